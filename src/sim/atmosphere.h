// A level's sky, light and fog. Rules never read it; it is here because levels carry it.
#pragma once
#include "core/maths.h"
#include "core/schema.h"

typedef struct {
    colour_t sky;  // Overhead.
    colour_t fog;  // At the horizon, and what distant things fade to.
    colour_t mist; // Below the horizon, and what low things fade to.
    colour_t sun, ambient;
    float sun_yaw, sun_pitch; // Degrees.
    float visibility;         // The distance at which fog hides everything.
    float mist_height;        // Mist thickens from here down to height 0.
    float clouds;             // The share of the sky that they cover.
} atmosphere_t;

extern const schema_t atmosphere_schema;

// The unit vector toward the sun.
static inline vec3_t atmosphere_sunward(const atmosphere_t *atmosphere) {
    return vec3_from_angles(atmosphere->sun_yaw * DEGREE, atmosphere->sun_pitch * DEGREE);
}
