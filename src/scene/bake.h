// Works out light once, by rays, so that drawing needs no shadow map.
#pragma once
#include "scene/scenery.h"
#include "sim/collision.h"

typedef struct {
    const collision_t *casters;
    uint32_t layers; // Those that cast shadows.
    vec3_t sunward;
    float dapple; // The share of the light that unseen leaves overhead take, in patches.
} sunlight_t;

// Darkens each vertex by up to `strength`, as far as the mesh's own nearby parts hide it.
void bake_occlusion(mesh_t *mesh, float strength);
// The share of sunlight that reaches a point: for a small instance, the `a` of its tint.
float bake_sun_at(const sunlight_t *sunlight, vec3_t point);
// Sets the sun of each vertex for a mesh that stands at `pose`.
void bake_sun(mesh_t *mesh, pose_t pose, const sunlight_t *sunlight);
