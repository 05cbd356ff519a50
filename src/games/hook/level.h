// Hook's content, as loaded, and the world that is built from it.
#pragma once
#include "sim/atmosphere.h"
#include "sim/collision.h"
#include "sim/course.h"
#include "sim/game.h"
#include "sim/trigger.h"

#define HOOK_DECK_THICKNESS 0.6f
#define HOOK_WALL_THICKNESS 1.2f
#define HOOK_TRUNK_TAPER 0.45f // A trunk's radius at its top, as a share of that at its foot.
#define HOOK_BOUGH_TAPER 0.5f  // Likewise, from a bough's root to its tip.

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
} hook_deck_t;

// It takes a hook but stops nobody, so that a player can be flung straight past it.
typedef struct {
    const char *id;
    vec3_t at;
    float radius;
    float cord; // How far above it the bough that it hangs from passes.
} hook_crystal_t;

// A palisade of logs.
typedef struct {
    const char *id;
    vec3_t at; // Its middle.
    float width, height, yaw;
} hook_wall_t;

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
    trigger_list_t triggers;
} hook_level_t;

typedef struct {
    tuning_base_t base;
    float gravity, drag, top_speed;
    float walk_speed, walk_grip, jump_speed, air_control;
    float hook_range, hook_speed, aim_assist;
    float rope_catch;
    float reel_speed, reel_acceleration, reel_straightening;
    float respawn_delay;
} hook_tuning_t;

// Where a hook can hold: the core of a crystal, which has no length, or of a bough.
typedef struct {
    vec3_t from, to;
} hook_grip_t;

// Collision layers. The tag of a grip's surface and of its halo is its place in the world's grips.
enum {
    HOOK_LAYER_SOLID = 1, // Stops players and shots.
    HOOK_LAYER_GRIP = 2,  // Takes a hook.
    HOOK_LAYER_HALO = 4,  // Unseen, around a grip: a shot through it is led to the grip.
};

typedef struct {
    const hook_level_t *level;
    const hook_tuning_t *tuning;
    hook_trees_t trees;   // The level's, then the forest's.
    hook_trees_t stumps;  // One under each deck, in the decks' order.
    hook_boughs_t boughs; // The level's, then one from the nearest tree for each crystal.
    LIST_OF(hook_grip_t) grips;
    const collision_t *collision;
} hook_world_t;

extern const schema_t hook_level_schema, hook_tuning_schema;

// The game's `build`, with the names that its triggers may use.
const hook_world_t *hook_world_build(const content_t *content, const hook_tuning_t *tuning,
                                     const vocabulary_t *words, arena_t *arena, fault_t *fault);
