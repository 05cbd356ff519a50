// A race in play. Players, opponents and the autopilot all ride by the same input.
#pragma once
#include "core/random.h"
#include "games/race/report.h"

enum {
    RACE_BUTTON_GO = 1 << 0,
    RACE_BUTTON_BRAKE = 1 << 1,
    RACE_BUTTON_BOOST = 1 << 2,
    RACE_BUTTON_ATTACK = 1 << 3,
    RACE_BUTTON_SHAKE = 1 << 4,
    RACE_BUTTON_RESET = 1 << 5,
};

#define STEP_HEIGHT 0.55f // What a mount steps up, and its body clears.

PADDING_FORBIDDEN
// The memory of whoever rides by the nodes.
typedef struct {
    random_t random;
    int32_t node, next; // The one that they make for, and the one that they have chosen after it.
    float drift, next_drift;
    int32_t boosting, resets;
    vec3_t mark;     // Where they were when they last got somewhere,
    uint32_t marked; // and when.
} driver_t;

typedef struct {
    vec3_t feet;
    float yaw, pitch, speed, rise;
    vec3_t shove; // A velocity that dies away.
    float steer, travelled, trotted, bar, boost_top, boost_left, dizzy;
    int32_t mount, rider, skin, helped;
    int32_t state, gait, footing, shakes;
    uint32_t since, leapt, swung, bumped, buttons;
    int32_t swing_side;

    whereabouts_t where;
    whereabouts_t safe; // The latest that was in bounds, and short of the next checkpoint.
    int32_t gate;       // The next to pass.
    float to_gate;      // Metres from `safe` to that, which riding backwards only adds to.
    int32_t lap;        // -1 until they first cross the start.
    float progress, strayed,
        contrary; // Metres of the race; seconds out of bounds, and the wrong way.
    int32_t place, time, air, boosts, crashes, resets;
    int32_t lap_times[LAP_LIMIT];
} racer_t;

typedef struct {
    vec3_t place, velocity;
    vec3_t seen; // Where it is once it has come in front of any wall.
} chaser_t;

typedef struct {
    random_t random;
    uint64_t seed;
    driver_t drivers[RACER_LIMIT];
    uint32_t tick, began;
    int32_t phase, countdown;
    int32_t count, players, home;
    uint32_t first_home, last_home; // The ticks at which the first and the last player finished.
    uint32_t returns[TOKEN_LIMIT];  // The tick at which each token is back.
    racer_t racers[RACER_LIMIT];
    chaser_t cameras[PLAYER_LIMIT];
    int32_t dropped; // The node, from 1, at which an author starts, or 0.
} race_t;
PADDING_ALLOWED

// One racer's part of a tick.
typedef struct {
    race_t *race;
    const race_world_t *world;
    event_list_t *events;
    int index;
    racer_t *racer;
} ride_t;

void race_start(void *state, const void *world, uint64_t seed);
void race_drop(void *state, const void *world, vec3_t place, float yaw);
outcome_t race_step(void *state, const void *world, const input_t *inputs, event_list_t *events);
void race_snapshot(const void *state, const void *world, snapshot_t *out);
int race_standings(const snapshot_t *snapshot, const void *world, standing_t *out);

// riding.c

void racer_tell(const ride_t *ride, int kind, float value);
void racer_become(const ride_t *ride, racer_state_t state);
void racer_ride(const ride_t *ride, const input_t *input);
// From nose to rump, at the height at which it meets walls.
capsule_t racer_capsule(const racer_t *racer, const beast_t *mount);

// travel.c

void racer_travel(const ride_t *ride);

// rivalry.c

// Starts an attack if `pressed`, and lands one that is due.
void racer_attack(const ride_t *ride, bool pressed);
// The nearest racer within reach of an attack to that side, -1 or 1, or NULL.
const racer_t *racer_victim(const race_t *race, const race_world_t *world, const racer_t *racer,
                            int side);
void racer_collect(const ride_t *ride);
void racers_jostle(race_t *race, const race_world_t *world, event_list_t *events);

// laps.c

// Follows a racer who has just come from `from` round the track.
void racer_keep_track(const ride_t *ride, vec3_t from);
void racer_send_back(const ride_t *ride, reset_t why);
// Puts a racer who has shrunk at their node.
void racer_replace(const ride_t *ride);
void racers_rank(race_t *race);

// driver.c

input_t driver_decide(driver_t *driver, const race_t *race, const race_world_t *world, int index,
                      const strength_t *strength);
// From -1 to 1: the steering that would keep a racer on the branch that they are on.
float driver_advise(const racer_t *racer, const race_world_t *world);

// chase.c

void chaser_place(chaser_t *chaser, const racer_t *racer);
void chaser_follow(chaser_t *chaser, const racer_t *racer, const race_world_t *world);
pose_t chaser_pose(const chaser_t *chaser, const racer_t *racer);

static inline vec3_t racer_ahead(const racer_t *racer) {
    return vec3_from_angles(racer->yaw, 0);
}

static inline const beast_t *racer_mount(const racer_t *racer, const race_world_t *world) {
    return &world->mounts.items[racer->mount];
}

static inline float race_since(const race_t *race, uint32_t tick) {
    return (race->tick - tick) * TICK_SECONDS;
}
