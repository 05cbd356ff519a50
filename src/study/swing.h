// How far, and how regularly, an angle swings to and fro.
#pragma once
#include "core/base.h"

// Degrees at each point of a curve, or NaN.
typedef LIST_OF(float) angles_t;

typedef struct {
    // What the best quarter of its swings pass. If it never swings, both are its usual angle.
    double low, high;
    // Cycles a minute, and how much one differs from the next, as a percentage. NaN with too few.
    double tempo, unevenness;
} swing_t;

// `jitter` is in degrees. With no angle at all, the low and the high are NaN.
swing_t swing_measure(angles_t angles, double jitter);
