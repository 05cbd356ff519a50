// Counts the gestures that a body makes over time, with the recogniser that the games use.
#pragma once
#include "sim/motion.h"

// It starts zeroed.
typedef struct {
    unsigned senses; // Of the game that was played, if any.
    motion_t motion;
    int flaps, strokes[SIDE_COUNT], shakes; // Each arm's strokes include those of the flaps.
    double stroke_sizes, shake_sizes;       // Sums.
} movement_t;

// Call it once a tick.
void movement_step(movement_t *movement, const input_t *input);
