// What Race tells its view: its events, and the slots of its snapshots. These numbers are stored in
// recordings.
#pragma once
#include "games/race/level.h"

// Each one's subject is a racer, and its place is where. Players are the first racers.
enum {
    RACE_EVENT_LAP = EVENT_GAME, // value: its seconds
    RACE_EVENT_HOME,             // They have finished. value: their place
    RACE_EVENT_GAIT,             // They changed up. value: to which
    RACE_EVENT_BOOST,
    RACE_EVENT_TOKEN,  // value: which
    RACE_EVENT_DIZZY,  // Likewise.
    RACE_EVENT_ATTACK, // value: -1 to the left, or 1
    RACE_EVENT_STRUCK, // value: by whom
    RACE_EVENT_BUMP,   // Into a wall or another racer. value: the speed of it
    RACE_EVENT_CRASH,  // Likewise.
    RACE_EVENT_SHAKE,
    RACE_EVENT_RECOVER,
    RACE_EVENT_LAND,  // value: the seconds in the air
    RACE_EVENT_RESET, // value: a reset_t
};

typedef enum { RESET_BOUNDS, RESET_MISSED, RESET_STUCK } reset_t;
typedef enum { RACE_INTRO, RACE_COUNTDOWN, RACE_RUNNING } race_phase_t;
typedef enum { RACER_RIDING, RACER_THROWN, RACER_SHRINKING, RACER_GROWING } racer_state_t;
typedef enum { FOOTING_ROAD, FOOTING_GRASS, FOOTING_WATER, FOOTING_BOARDS, FOOTING_AIR } footing_t;

#define RESET_SECONDS 0.45f // To shrink, and again to grow.
#define SWING_SECONDS 0.55f // Of an attack, which lands at SWING_LANDS.
#define SWING_LANDS 0.2f

// Poses: each racer's feet, and then each player's chase camera. A camera jumps only while its
// racer is shrunk to nothing.
enum { RACE_POSE_CAMERAS = RACER_LIMIT, RACE_POSE_COUNT = RACE_POSE_CAMERAS + PLAYER_LIMIT };

// Of each racer.
enum {
    RACER_SPEED,
    RACER_TRAVELLED, // Metres, forwards, for their gait.
    RACER_STEER,     // From -1 to 1, to the right.
    RACER_BAR,       // Tokens in their boost bar.
    RACER_SIZE,      // From 0 to 1.
    RACER_DIZZY,     // Seconds left.
    RACER_VALUE_COUNT,
};

// Likewise. Times are in ticks.
enum {
    RACER_MOUNT,
    RACER_RIDER,
    RACER_SKIN,
    RACER_STATE,
    RACER_SINCE, // The tick at which that began.
    RACER_GAIT,
    RACER_FOOTING,
    RACER_SWING, // The tick at which their latest attack began, negative if to the left; or 0.
    RACER_SHAKES_LEFT,
    RACER_WRONG_WAY,
    RACER_PLACE, // From 1.
    RACER_LAP,   // How many they have completed.
    RACER_TIME,  // Their whole race, or 0 until they finish.
    RACER_AIR,
    RACER_BOOSTS,
    RACER_CRASHES,
    RACER_LAP_TIMES,
    RACER_MARK_COUNT = RACER_LAP_TIMES + LAP_LIMIT,
};

enum {
    RACE_MARK_PHASE,
    RACE_MARK_BEGAN, // The tick at which the phase did.
    RACE_MARK_RACERS,
    RACE_MARK_PLAYERS,
    RACE_MARK_TAKEN, // A bit for each token that is away.
    RACE_MARK_FIRST_RACER = RACE_MARK_TAKEN + TOKEN_LIMIT / 32,
    RACE_MARK_COUNT = RACE_MARK_FIRST_RACER + RACER_LIMIT * RACER_MARK_COUNT,
    RACE_VALUE_COUNT = RACER_LIMIT * RACER_VALUE_COUNT,
};

extern const game_t race_game;

static inline float *racer_values(const snapshot_t *snapshot, int racer) {
    return snapshot->values + racer * RACER_VALUE_COUNT;
}

static inline int32_t *racer_marks(const snapshot_t *snapshot, int racer) {
    return snapshot->marks + RACE_MARK_FIRST_RACER + racer * RACER_MARK_COUNT;
}
