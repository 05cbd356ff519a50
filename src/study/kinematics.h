// Measures of a player's movement, from raw traces alone. docs/movement.md defines each.
#pragma once
#include "study/limbs.h"

// Where there is one for each side, add a side_t.
typedef enum {
    KINEMATIC_TRACKED_TIME,
    KINEMATIC_MOVING_TIME,
    KINEMATIC_MOVING_SHARE,
    KINEMATIC_RANGE,
    KINEMATIC_SYMMETRY = KINEMATIC_RANGE + SIDE_COUNT,
    KINEMATIC_TURN,
    KINEMATIC_TEMPO = KINEMATIC_TURN + SIDE_COUNT,
    KINEMATIC_UNEVENNESS,
    KINEMATIC_PEAK_SPEED,
    KINEMATIC_PEAK_SPIN = KINEMATIC_PEAK_SPEED + SIDE_COUNT,
    KINEMATIC_SPARC = KINEMATIC_PEAK_SPIN + SIDE_COUNT,
    KINEMATIC_JERK = KINEMATIC_SPARC + SIDE_COUNT,
    KINEMATIC_EFFICIENCY = KINEMATIC_JERK + SIDE_COUNT,
    KINEMATIC_PATH = KINEMATIC_EFFICIENCY + SIDE_COUNT,
    KINEMATIC_SPIN = KINEMATIC_PATH + SIDE_COUNT,
    KINEMATIC_HEAD_PEAK_SPIN = KINEMATIC_SPIN + SIDE_COUNT,
    KINEMATIC_REACTION,
    KINEMATIC_COUNT,
} kinematic_t;

// No key is also one of a game's.
extern const measure_t kinematic_measures[KINEMATIC_COUNT];

typedef struct {
    double values[KINEMATIC_COUNT]; // NaN for what was not tracked.
    // What the ranges were taken from. Each may be empty.
    angles_t lifts[SIDE_COUNT]; // Each arm, from hanging down.
    angles_t turn;              // The shoulders, or else the head, to the left of its usual way.
} kinematics_t;

// `cues` are seconds of play, in order. The angles live in the arena.
kinematics_t kinematics_of(const traces_t *traces, const double *cues, int cue_count,
                           arena_t *arena);
// Likewise, with its game's cues.
kinematics_t kinematics_of_play(recording_t *recording, const traces_t *traces, arena_t *arena);
// The first player's values alone.
void kinematics_measure(recording_t *recording, double values[KINEMATIC_COUNT]);
// Makes them what a mirror would have given.
void kinematics_swap_sides(double values[KINEMATIC_COUNT]);
