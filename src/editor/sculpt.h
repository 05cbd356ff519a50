// One stroke of the brush that shapes the ground. It works on a copy of the heights, and is then
// added to the terrain's `sculpt`, which grows with the ground covered and not with the strokes.
#pragma once
#include "editor/workshop.h"

typedef enum { SCULPT_RAISE, SCULPT_LOWER, SCULPT_LEVEL } sculpt_mode_t;

// A zeroed one has not begun.
typedef struct {
    grid_t before, heights;
    float level; // The height where it began.
    arena_t arena;
} sculpt_t;

void sculpt_begin(sculpt_t *sculpt, const grid_t *ground, vec3_t at);
// The ground at the middle moves by up to `metres`, and less towards the edge.
void sculpt_dab(sculpt_t *sculpt, sculpt_mode_t mode, vec3_t at, float radius, float metres);
// Into the workshop's land.
void sculpt_write(const sculpt_t *sculpt, workshop_t *workshop);
void sculpt_end(sculpt_t *sculpt);
