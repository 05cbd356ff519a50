// Recognises walking or jogging on the spot in a skeleton, whatever its size and the way that it
// faces. It needs the hips and the knees, and does better with the ankles.
#pragma once
#include "sim/bearing.h"

PADDING_FORBIDDEN
// It starts zeroed.
typedef struct {
    steadied_t hips, feet;         // From the left to the right.
    steadied_t thighs[SIDE_COUNT]; // From each hip to its knee.
    float lead;                    // The side_sign of the leg that made the latest step, or 0.
    float since, interval; // Seconds from that step, and before it. The second is 0 unless walking.
    float lift;            // The most that one foot has been above the other since.
    float speed;
} pace_t;
PADDING_ALLOWED

// Call it once a tick. Returns how fast they are going, from 0 to 1 for a jog.
float pace_step(pace_t *pace, const skeleton_t *skeleton);
