// Patrol's levels and tuning, and the world that is built from them.
#pragma once
#include "sim/game.h"
#include "sim/nav.h"

enum { AGENT_LIMIT = 2000, BARRIER_LIMIT = 16, SPAWN_AREA_LIMIT = 2000, COVER_LIMIT = 4000 };

// In metres. The shapes that shots meet are the same, so figures are drawn to them.
#define PERSON_RADIUS 0.3f
#define STANDING_HEIGHT 1.8f
#define CROUCHING_HEIGHT 1.15f
#define BROW 0.13f // From the eyes to the top of the head.

// These numbers are stored in recordings, as are the next.
typedef enum { TEAM_ENEMY, TEAM_ALLY, TEAM_BYSTANDER, TEAM_COUNT } team_t;

typedef enum {
    ROLE_SOLDIER,   // Or an unarmed bystander.
    ROLE_COMMANDER, // Goes where triggers send them, never fights, and cannot be brought down.
    ROLE_BOARD,     // A painted figure on a post, which one hit knocks flat.
} role_t;

// Once the world is built, each place in these has the height of the ground.

typedef struct {
    const char *id;
    vec3_t at;
    float radius;
} spawn_area_t;

typedef LIST_OF(spawn_area_t) spawn_areas_t;

typedef struct {
    const char *id;
    places_t points; // A loop.
} beat_t;

// One who is put in place by the level, and not by chance.
typedef struct {
    const char *id;
    team_t team;
    role_t role;
    vec3_t at;
    float yaw; // Degrees.
    int route;
    bool hidden;     // Until a trigger shows them.
    float returns;   // A board comes up again after about this many seconds, if not 0,
    float stays;     // and goes down by itself after this many, if not 0.
    follow_t follow; // Only a board follows a path, but anyone can respawn.
} placed_t;

// A wall that crumbles when it has been shot enough.
typedef struct {
    const char *id;
    vec3_t at, size; // The middle of its foot, and its whole width, height and thickness.
    float yaw;
    int hits;
    bool hidden; // Shots don't harm it until a trigger shows it.
    float respawn;
} barrier_t;

// See generate.h. With no sites, the level is not generated.
typedef struct {
    int sites, strays, starts, ally_areas, enemy_areas, routes;
    float gap;
} generation_t;

typedef struct {
    level_info_t info;
    bool drill;      // No fallen enemy ends it, but only a trigger or the time limit.
    bool bottomless; // The magazine never empties.
    float seconds;   // Its time limit, unless the tuning has one.
    float facing;    // Degrees, at the start of a level that has only one.
    spawn_areas_t starts, ally_areas, enemy_areas;
    LIST_OF(beat_t) routes;
    places_t cover; // Each is beside something that hides one who crouches there, from one side.
    LIST_OF(placed_t) people;
    LIST_OF(barrier_t) barriers;
    trigger_list_t triggers;
    generation_t generate;
    paths_t paths;
} patrol_level_t;

typedef struct {
    int magazine, spare; // Rounds.
    float interval, reload, range, zoom, scope_seconds;
    int damage;
} rifle_t;

typedef struct {
    float walk, run, turn_speed;
    float sight, cone, hearing, alert; // Metres, but for the cone's whole width in degrees.
    float reaction, interval, accuracy;
    int damage, health;
    float pursue, cover, flank; // The odds of each, on meeting a foe.
} soldiery_t;

typedef struct {
    tuning_base_t base;
    int allies, enemies, bystanders, area_most;
    float time_limit;
    float speed, crouch_speed, jump, gravity;
    int health;
    float recovery, respawn;
    float view, notice, meant; // Degrees wide, metres, and degrees: see docs/patrol-measures.md.
    rifle_t rifle;
    soldiery_t agents;
} patrol_tuning_t;

typedef struct {
    const patrol_level_t *level;
    const patrol_tuning_t *tuning;
    const land_t *land;
    nav_t nav;
    const collision_t *barriers[BARRIER_LIMIT];
    int spawned[TEAM_COUNT]; // How many of each the areas are filled with.
    int agent_count;         // The level's people come first, in order.
    uint32_t tick_limit;
    movers_t movers;
} patrol_world_t;

extern const schema_t patrol_level_schema, patrol_tuning_schema;
extern const game_t patrol_game;

const void *patrol_build(const content_t *content, const void *tuning, annexes_t *annexes,
                         arena_t *arena, fault_t *fault);
