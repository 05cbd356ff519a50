// Smooth noise, the same on every machine.
#pragma once
#include "core/maths.h"

// From -1 to 1, with features about a unit across. Any point is safe.
float noise_at(vec3_t point, uint32_t seed);
// Three unrelated values of noise_at.
vec3_t noise_vector(vec3_t point, uint32_t seed);
