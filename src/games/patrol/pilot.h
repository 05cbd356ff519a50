// Patrol's autopilot. It knows where the enemies are, to look for them, but fires only at what has
// been in its sight for its delay. In a tutorial it follows the pointer and the words.
#pragma once
#include "games/patrol/field.h"

typedef struct {
    random_t random;
    float hampered; // Seconds.
    int target;
    uint32_t began; // Of the encounter with it.
    double due;     // The tick, and its fraction, from which it acts on that.
    float error[2]; // Of its next shot, in yaw and pitch.
    vec3_t goal, stood;
    legs_t legs;
    int32_t line, heard;
    uint32_t spoken, buttons;
} patrol_pilot_t;

input_t patrol_pilot(void *pilot, const void *state, const void *world, uint64_t seed);
void patrol_hamper(void *pilot, float seconds);
