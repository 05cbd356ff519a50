// A body is an upright capsule that slides along whatever it meets.
#pragma once
#include "sim/space.h"

typedef struct {
    vec3_t feet, velocity;
} body_t;

typedef struct {
    float radius, height;
    uint32_t layers; // What stops it.
} body_shape_t;

// What a move met.
typedef struct {
    bool floor;          // Something level enough to stand on,
    surface_t underfoot; // which was this.
    float speed;         // Of the hardest impact, or 0,
    hit_t hit;           // which was here.
} contact_t;

// Moves by the velocity for `seconds`, and takes from it whatever was going into a surface.
contact_t body_move(body_t *body, const body_shape_t *shape, const space_t *space, float seconds);
capsule_t body_capsule(vec3_t feet, const body_shape_t *shape);
// Whether the surface is level enough to stand on.
bool body_can_stand(const hit_t *hit);
