// Simple solids as triangles, for collision_build.
#pragma once
#include "core/memory.h"
#include "sim/collision.h"

typedef ARRAY_OF(triangle_t) solids_t;

// `size` is the whole extent along each of the pose's axes.
void solids_box(solids_t *solids, pose_t middle, vec3_t size, surface_t surface);
// Closed at both ends, which must differ.
void solids_tube(solids_t *solids, vec3_t from, vec3_t to, float from_radius, float to_radius,
                 surface_t surface);
void solids_ball(solids_t *solids, vec3_t middle, float radius, surface_t surface);
