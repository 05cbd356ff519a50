// One or two weightless ropes that hold a point. Both are solved at once and exactly, so a pair
// never fights or trembles.
#pragma once
#include "core/maths.h"

typedef struct {
    vec3_t anchor;
    float length; // The farthest that the point may go.
    float haul;   // The least speed toward the anchor while the rope is taut.
} rope_t;

typedef struct {
    int count;
    rope_t items[2];
} ropes_t;

// The nearest thing to `step` that the ropes let the point take.
vec3_t ropes_limit_step(const ropes_t *ropes, vec3_t point, vec3_t step);
// The nearest thing to `velocity` that the taut ropes allow.
vec3_t ropes_limit_velocity(const ropes_t *ropes, vec3_t point, vec3_t velocity);
