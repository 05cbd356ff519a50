// Vectors in double, for the steps of collision where a float's rounding would show.
#pragma once
#include "core/maths.h"

typedef struct {
    double x, y, z;
} precise_t;

static inline precise_t precise_from(vec3_t v) {
    return (precise_t){v.x, v.y, v.z};
}

static inline vec3_t precise_round(precise_t v) {
    return (vec3_t){(float)v.x, (float)v.y, (float)v.z};
}

static inline precise_t precise_sub(precise_t a, precise_t b) {
    return (precise_t){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline precise_t precise_scale(precise_t v, double by) {
    return (precise_t){v.x * by, v.y * by, v.z * by};
}

static inline precise_t precise_along(precise_t from, precise_t direction, double distance) {
    return precise_sub(from, precise_scale(direction, -distance));
}

static inline double precise_dot(precise_t a, precise_t b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline precise_t precise_cross(precise_t a, precise_t b) {
    return (precise_t){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// The unit normal of the side from which the corners run anticlockwise, or zero without area.
static inline precise_t precise_normal(precise_t a, precise_t b, precise_t c) {
    precise_t normal = precise_cross(precise_sub(b, a), precise_sub(c, a));
    double length = sqrt(precise_dot(normal, normal));
    return length > 0 ? precise_scale(normal, 1 / length) : (precise_t){0};
}
