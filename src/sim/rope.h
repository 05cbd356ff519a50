// One or two weightless ropes that hold a point. Both are solved at once and exactly, so a pair
// never fights or trembles.
#pragma once
#include "core/maths.h"

typedef struct {
    vec3_t anchor;
    float length; // The farthest that the point may go.
    float haul;   // The least speed toward the anchor while the rope is taut.
    vec3_t drift; // The anchor's own velocity.
} rope_t;

typedef struct {
    int count;
    rope_t items[2];
} ropes_t;

typedef struct {
    float speed, acceleration;
} winch_t;

// The nearest thing to `step` that the ropes let the point take.
vec3_t ropes_limit_step(const ropes_t *ropes, vec3_t point, vec3_t step);
// The nearest thing to `velocity` that the taut ropes allow.
vec3_t ropes_limit_velocity(const ropes_t *ropes, vec3_t point, vec3_t velocity);
// The rope as a winch leaves it after a tick, down to the length `least`. The winch takes up slack
// at once, and gains on whatever speed the point already has toward the anchor, so it never winds
// up against something in the way.
rope_t rope_wind(rope_t rope, const winch_t *winch, vec3_t point, vec3_t velocity, float least);
// The least length that one of two ropes may be wound to in a tick. A straight pair would pull
// without limit, so they keep a little sag.
float rope_least_beside(const rope_t *rope, const rope_t *other);
