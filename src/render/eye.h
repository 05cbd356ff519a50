// An eye is a camera as matrices, for a picture of some size. The renderer's parts assume no more
// of it than a perspective, which need not be symmetric.
#pragma once
#include "render/renderer.h"

#include <cglm/cglm.h>

#define EYE_NEAR 0.1f
// The depth, in clip space, that parts the world from the sky behind it.
#define EYE_BACKDROP 0.99999f

typedef struct {
    vec3_t position;
    vec3_t head; // What both eyes must agree on is measured from here.
    int width, height;
    veil_t veil; // With its numbers in range.
    // Both take points relative to `position`, which keeps precision far from the origin.
    mat4 view, to_clip;
    mat4 projection;
    vec4 planes[6]; // In the world, facing inward.
} eye_t;

eye_t eye_make(const render_eye_t *wanted, veil_t veil, float far);
// A direction in the world, as the eye has it.
vec3_t eye_turn(const eye_t *eye, vec3_t direction);
