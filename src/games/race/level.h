// Race's tracks and tuning, and the world that is built from them.
#pragma once
#include "sim/game.h"
#include "sim/land.h"
#include "sim/track.h"

enum { RACER_LIMIT = 8, LAP_LIMIT = 9, TOKEN_LIMIT = 128, SKIN_COUNT = 4, STRENGTH_COUNT = 3 };

typedef enum { GAIT_STAND, GAIT_WALK, GAIT_TROT, GAIT_GALLOP, GAIT_BOOST, GAIT_COUNT } race_gait_t;

// The outline's choices.
enum { CHOICE_MOUNT, CHOICE_RIDER, CHOICE_SKIN, CHOICE_HELP };

typedef struct {
    const char *id, *title;   // Its id is also that of its model and of its voice.
    float length, width;      // Of its collision shape.
    float walk, trot, gallop; // Top speeds.
    float acceleration, turn, weight;
    figure_t model;
} beast_t;

typedef struct {
    const char *id, *title;
} rider_t;

typedef LIST_OF(beast_t) beasts_t;

typedef struct {
    int tokens;
    float multiplier;
} section_t;

// How well opponents ride.
typedef struct {
    float pace, boost, attack, wander;
} strength_t;

typedef struct {
    tuning_base_t base;
    int racers, laps, strength;
    float intro, grace, patience;
    float gravity, brake, drag, reverse, grass, water, trot_seconds, help;
    float boost_least, boost_seconds, boost_acceleration;
    float dizzy_seconds, attack_reach, attack_seconds, attack_shove, attack_slowing;
    float crash_speed, crash_seconds;
    int shakes;
    float stuck_seconds;
    LIST_OF(section_t) sections;
    LIST_OF(strength_t) strengths;
    beasts_t mounts;
    LIST_OF(rider_t) riders;
} race_tuning_t;

typedef enum { TOKEN_BOOST, TOKEN_DIZZY } token_kind_t;

typedef struct {
    vec3_t at; // Once the world is built, its height is the world's.
    token_kind_t kind;
    int worth;
    follow_t follow;
    const char *id;
} token_t;

typedef struct {
    level_info_t info;
    int laps;
    track_t track;
    places_t spawns, fly_through;
    LIST_OF(token_t) tokens;
    beasts_t mounts;
    paths_t paths;
} race_level_t;

typedef struct {
    const race_level_t *level;
    const race_tuning_t *tuning;
    const track_t *track;
    const land_t *land;
    beasts_t mounts; // The track's own, and then the tuning's.
    int laps;
    float boost_limit; // Tokens in a full bar.
    grid_t clear;      // Negative near anything solid. Elsewhere there is only the terrain to meet.
    choice_t choices[CHOICE_LIMIT];
    movers_t movers;
} race_world_t;

extern const schema_t race_level_schema, race_tuning_schema;

const void *race_build(const content_t *level, const void *tuning, annexes_t *annexes,
                       arena_t *arena, fault_t *fault);
// The highest floor that is no more than `step` above a place.
float race_floor(const race_world_t *world, vec3_t place, float step);

static inline bool race_near_solids(const race_world_t *world, vec3_t place) {
    return grid_at(&world->clear, place) < 0;
}

// Radians a second, at full lock.
static inline float beast_turn_rate(const beast_t *mount, float speed) {
    return mount->turn * DEGREE * lerpf(1.5f, 1, minf(fabsf(speed) / mount->gallop, 1.3f));
}
