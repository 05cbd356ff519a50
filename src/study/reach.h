// Cuts a curve into reaches: single movements, each of which ends as the limb rests or turns back.
// A hesitation on the way stays within its reach, since that is what smoothness must see.
#pragma once
#include "core/memory.h"
#include "study/curve.h"

typedef struct {
    int from, to; // Its first and last points.
    bool whole;   // Neither end was lost to a gap.
    bool follows; // It came straight after the one before, with no rest.
    float length, peak_speed;
} reach_t;

// Release with free(reaches.items).
typedef ARRAY_OF(reach_t) reaches_t;

reaches_t reaches_find(const curve_t *curve);
// The shortest way between its ends, as a share of the way that it took.
double reach_efficiency(const curve_t *curve, const reach_t *reach);
