// Sword's content, and all that follows from it: where the cannon stands, and how melons fly.
#pragma once
#include "games/sword/report.h"
#include "sim/kingdom.h"

#define SWORD_EYES ((vec3_t){0, 1.3f, 0})
#define SWORD_TARGET ((vec3_t){0, 1.15f, -0.85f}) // In front of the chest, and within reach.
#define SWORD_PIVOT_HEIGHT 0.95f                  // Of the cannon's barrel.

typedef struct {
    float rate, power, tilt, aside, spread, spread_up;
} cannon_t;

typedef enum { PILOT_BLADE, PILOT_SKELETON } pilot_moves_t;

typedef struct {
    tuning_base_t base;
    pilot_moves_t autopilot_moves;
    int melons;
    float gold, silver;
    cannon_t cannon;
    float gravity, melon_radius;
    float blade_length, cut_speed, swish_speed, slash_help;
    vec3_t camera;
    float camera_lag;
} sword_tuning_t;

typedef struct {
    kingdom_level_t kingdom;
    const char *stand;
    float rate, power, spread, size; // They multiply the tuning's.
} sword_level_t;

typedef struct {
    kingdom_t kingdom;
    const sword_tuning_t *tuning;
    pose_t yard; // In the land.
    cannon_t cannon;
    float radius;
    vec3_t pivot;
    float flight; // Seconds from a shot until it is within reach.
} sword_world_t;

extern const schema_t sword_level_schema, sword_tuning_schema;

const void *sword_build(const content_t *level, const void *tuning, annexes_t *annexes,
                        arena_t *arena, fault_t *fault);
// Of a melon that was fired at `aim`, `age` seconds ago.
vec3_t melon_velocity(const sword_world_t *world, vec3_t aim, float age);
vec3_t melon_place(const sword_world_t *world, vec3_t aim, float age);
vec3_t blade_tip(const sword_world_t *world, pose_t blade);
// Turns -z to a direction, with no roll.
quat_t sword_pointing(vec3_t direction);
