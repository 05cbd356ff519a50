// Hook's content, as loaded, and the world that is built from it.
#pragma once
#include "sim/atmosphere.h"
#include "sim/collision.h"
#include "sim/course.h"
#include "sim/game.h"
#include "sim/path.h"
#include "sim/sway.h"
#include "sim/trigger.h"

#define HOOK_DECK_THICKNESS 0.6f
#define HOOK_WALL_THICKNESS 1.2f
#define HOOK_TRUNK_TAPER 0.45f // A trunk's radius at its top, as a share of that at its foot.
#define HOOK_BOUGH_TAPER 0.5f  // Likewise, from a bough's root to its tip.

#define HOOK_PLATFORM_THICKNESS 0.4f
#define HOOK_BULB_RADIUS 0.9f
#define HOOK_DIARY_REACH 2.5f
#define HOOK_APPROACH 110.0f // The longest flight in from the level before.

// The most of each in a level: each has its place in the state, or is looked at in every tick.
enum {
    HOOK_VINE_LIMIT = 16,
    HOOK_PLATFORM_LIMIT = 16,
    HOOK_DRIFTER_LIMIT = 32,
    HOOK_ZONE_LIMIT = 64,
    HOOK_DIARY_LIMIT = 16,
};

// What a surface is made of. These numbers are stored in recordings.
typedef enum {
    HOOK_PLANKS,
    HOOK_STONE,
    HOOK_MOSS,
    HOOK_BARK,
    HOOK_LOGS,
    HOOK_BAMBOO
} hook_material_t;

typedef struct {
    const char *id;
    vec3_t at; // Its foot.
    float radius, height;
} hook_tree_t;

typedef struct {
    const char *id;
    vec3_t from, to;
    float radius;
    bool grip; // Grown over with crystal, so that it takes a hook anywhere.
} hook_bough_t;

typedef struct {
    const char *id;
    vec3_t at;                // The middle of its top.
    float width, length, yaw; // Before its yaw, in degrees, the width lies along x.
    hook_material_t material; // Planks, stone or moss.
    follow_t follow;
} hook_deck_t;

// It takes a hook but stops nobody, so that a player can be flung straight past it.
typedef struct {
    const char *id;
    vec3_t at;
    float radius;
    float cord; // How far above it the bough that it hangs from passes.
    follow_t follow;
} hook_crystal_t;

// A palisade of logs.
typedef struct {
    const char *id;
    vec3_t at; // Its middle.
    float width, height, yaw;
    follow_t follow;
} hook_wall_t;

// A deck or a wall that follows a path. It has no stump or ties.
typedef struct {
    const hook_deck_t *deck; // One of
    const hook_wall_t *wall; // these two.
    const mover_t *mover;
} hook_ferry_t;

// A crystal that hangs from nothing and moves: back and forth along `sway`, or round an ellipse if
// it has an `orbit` too.
typedef struct {
    const char *id;
    vec3_t at, sway, orbit;
    float radius;
    float period, phase;  // Seconds, and a share of a period.
    const mover_t *mover; // Of one that was a crystal on a path. It moves by this instead.
} hook_drifter_t;

// A bulb on a stretchy vine. Reeling draws it toward the player, and it then flings them.
typedef struct {
    const char *id;
    vec3_t at;     // The bulb, at rest.
    float cord;    // How far above it the bough that it hangs from passes.
    float stretch; // The farthest that it can be drawn.
} hook_vine_t;

// A bamboo floor on four upright ropes, one at each corner, so that it stays level as it swings.
// It takes a hook on top only.
typedef struct {
    const char *id;
    vec3_t at; // The middle of its top, hanging at rest.
    float width, length, yaw;
    float ropes; // Their length. A bough passes over their tops.
} hook_platform_t;

// An upright box of air.
typedef struct {
    const char *id;
    vec3_t at, size; // Its middle and, before its yaw, its whole extent.
    float yaw;
} hook_zone_t;

typedef struct {
    hook_zone_t zone;
    vec3_t velocity;     // Of the air, whatever the yaw.
    float period, phase; // With a period it comes in gusts, and blows for half of it.
} hook_wind_t;

// Found by coming within HOOK_DIARY_REACH.
typedef struct {
    const char *id, *title;
    vec3_t at; // On the floor.
    LIST_OF(const char *) lines;
} hook_diary_t;

typedef struct {
    int seed;
    float spacing, clearing, depth;
} hook_forest_t;

typedef LIST_OF(hook_tree_t) hook_trees_t;
typedef LIST_OF(hook_bough_t) hook_boughs_t;

typedef struct {
    level_info_t info;
    atmosphere_t atmosphere;
    hook_forest_t forest;
    float fall_height; // Below this a player has fallen. The ground is at 0, and is never reached.
    course_t checkpoints;
    LIST_OF(hook_deck_t) decks;
    LIST_OF(hook_crystal_t) crystals;
    LIST_OF(hook_wall_t) walls;
    hook_trees_t trees;
    hook_boughs_t boughs;
    LIST_OF(hook_drifter_t) drifters;
    LIST_OF(hook_vine_t) vines;
    LIST_OF(hook_platform_t) platforms;
    LIST_OF(hook_wind_t) winds;
    LIST_OF(hook_zone_t) fogs; // They blind, and stop nothing.
    LIST_OF(hook_zone_t) boxes;
    LIST_OF(hook_diary_t) diaries;
    trigger_list_t triggers;
    paths_t paths;
} hook_level_t;

typedef struct {
    tuning_base_t base;
    float gravity, drag, top_speed;
    float walk_speed, walk_grip, jump_speed, air_control;
    float hook_range, hook_speed, aim_assist;
    float rope_catch;
    float reel_speed, reel_acceleration, reel_straightening;
    float vine_draw, vine_power;
    float haul_speed, wind_grip;
    float respawn_delay;
    sway_tuning_t camera;
} hook_tuning_t;

typedef enum {
    HOOK_CRYSTAL,
    HOOK_BOUGH,
    HOOK_VINE,
    HOOK_DRIFTER,
    HOOK_PLATFORM,
    HOOK_FERRY
} hook_grip_kind_t;

// Something that takes a hook, or a ferry, and its core at rest. Only a bough's core has any
// length.
typedef struct {
    vec3_t from, to;
    hook_grip_kind_t kind;
    int index;                    // In the level's list of that kind.
    const collision_t *collision; // Its own, at rest, if it can move.
} hook_grip_t;

// Collision layers. The tag of a grip's surface and of its halo is its place in the world's grips.
enum {
    HOOK_LAYER_SOLID = 1,    // Stops players and shots.
    HOOK_LAYER_GRIP = 2,     // Takes a hook.
    HOOK_LAYER_HALO = 4,     // Unseen, around a grip: a shot through it is led to the grip.
    HOOK_MATERIAL_SHIFT = 8, // The bits from here up hold a hook_material_t.
};

typedef struct {
    const hook_level_t *level;
    const hook_tuning_t *tuning;
    hook_trees_t trees;   // The level's, then the forest's.
    hook_trees_t stumps;  // One under each deck, in the decks' order.
    hook_boughs_t boughs; // The level's, then one over each crystal, each vine and each platform.
    LIST_OF(hook_grip_t) grips;
    int first_mover;              // The grips from here on can move.
    const collision_t *collision; // All that cannot.
    movers_t movers;
    LIST_OF(hook_crystal_t) crystals; // As they were written, with those that became drifters.
    LIST_OF(hook_ferry_t) ferries;
} hook_world_t;

extern const schema_t hook_level_schema, hook_tuning_schema;

// The game's `build`, with the names that its triggers may use.
const hook_world_t *hook_world_build(const content_t *content, const hook_tuning_t *tuning,
                                     const vocabulary_t *words, arena_t *arena, fault_t *fault);

// Takes what follows a path out of the level's lists: crystals become drifters, and the rest
// ferries.
bool hook_movers_build(hook_world_t *world, const content_t *content, arena_t *arena,
                       fault_t *fault);
// What moves a grip along a path, or NULL.
const mover_t *hook_grip_mover(const hook_world_t *world, int grip);

// Where a drifter is, that many seconds into a play.
vec3_t hook_drifter_place(const hook_drifter_t *drifter, double seconds);
vec3_t hook_drifter_velocity(const hook_drifter_t *drifter, double seconds);
// From 0 to 1: how hard a wind blows then.
float hook_wind_strength(const hook_wind_t *wind, double seconds);
// How far inside the zone a point is. Outside, it is negative.
float hook_zone_depth(const hook_zone_t *zone, vec3_t point);

// Platforms are the last of the grips, in the level's order.
static inline int hook_first_platform(const hook_world_t *world) {
    return world->grips.count - world->level->platforms.count;
}

// Ferries come just before them. From here on, the grips are solid and can be ridden.
static inline int hook_first_ferry(const hook_world_t *world) {
    return hook_first_platform(world) - world->ferries.count;
}
