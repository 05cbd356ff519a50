// Rays and moving capsules against fixed triangles. Every answer is bit-exact across machines.
// Triangles have two sides. Queries allocate nothing, and any number of threads may make them.
#pragma once
#include "core/arena.h"
#include "core/maths.h"

typedef struct {
    uint32_t layers; // A query meets the triangle only if it asks for one of these bits.
    int32_t tag;     // The owner's own number for it.
} surface_t;

typedef struct {
    vec3_t corners[3];
    surface_t surface;
} triangle_t;

// All points within `radius` of the segment.
typedef struct {
    vec3_t from, to;
    float radius;
} capsule_t;

typedef struct {
    float distance; // How far the ray or the capsule went.
    vec3_t point;   // On the triangle.
    vec3_t normal;  // Unit, pointing back toward the ray or the capsule.
    surface_t surface;
} hit_t;

// A capsule stops about this far from what it meets, so that rounding never leaves it inside.
// It passes whatever it would clear by half as much.
#define COLLISION_SKIN 0.01f

typedef struct collision collision_t;

// Copies the triangles, of which there may be none. Those without area are left out.
const collision_t *collision_build(const triangle_t *triangles, int count, arena_t *arena);
// Finds the nearest hit along the unit vector `direction`, up to `reach`.
bool collision_ray(const collision_t *collision, vec3_t origin, vec3_t direction, float reach,
                   uint32_t layers, hit_t *hit);
// Finds how far the capsule can go along `motion`, if not all the way. One that starts at the
// skin, or overlapping, may move along or away from that surface, but hits it at 0 moving in.
bool collision_sweep(const collision_t *collision, capsule_t capsule, vec3_t motion,
                     uint32_t layers, hit_t *hit);
