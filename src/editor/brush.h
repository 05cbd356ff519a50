// Paints and erases scenery. The ground is cut into square cells, and each gets one thing at most,
// at a random place, so that a wood is even but not regular.
#pragma once
#include "editor/stuff.h"

typedef struct {
    stuffs_t stuffs;
    float radius, cell;
    float spacing;      // The least, from any prop or, with no land, from anything.
    uint64_t seed;      // While it stays the same, going over a place again adds nothing.
    const land_t *land; // Whose water, roads and fields stay clear, or NULL.
} brush_t;

// Each returns how many, and leaves the step for its caller to commit.
int brush_paint(workshop_t *workshop, const brush_t *brush, vec3_t at);
int brush_erase(workshop_t *workshop, const brush_t *brush, vec3_t at);
