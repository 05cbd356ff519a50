// Counts and measures what a body does over time, with the recogniser that the games use.
#pragma once
#include "sim/motion.h"

// It starts zeroed.
typedef struct {
    unsigned senses; // Of the game that was played, if any.
    motion_t motion;
    uint32_t ticks, tracked_ticks;
    int flaps, strokes[SIDE_COUNT], shakes;    // Each arm's strokes include those of the flaps.
    double stroke_sizes, shake_sizes;          // Sums.
    float lows[SIDE_COUNT], highs[SIDE_COUNT]; // Each arm's least and most lift, in degrees.
    double paths[SIDE_COUNT]; // How far each hand went about its shoulder, in arms' lengths.
    float yaw, turned, left,
        right;     // The torso's latest yaw, its turn since the start, and the most each way.
    uint32_t seen; // A bit for each arm that has been, and one for the torso.
    tracked_pose_t hands[SIDE_COUNT];
    double spins[SIDE_COUNT]; // How far each held or tracked hand has turned, in degrees.
} movement_t;

// Call it once a tick.
void movement_step(movement_t *movement, const input_t *input);
