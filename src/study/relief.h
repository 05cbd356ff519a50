// Draws a level's sketch under a map: water, contours, and what stands on the ground.
#pragma once
#include "sim/sketch.h"
#include "study/easel.h"

// Makes the rulers take in its course.
void relief_cover(const sketch_t *sketch, ruler_t *x, ruler_t *y);
// Within the laid rulers. Returns what it drew, for relief_key.
unsigned relief_draw(page_t *page, const sketch_t *sketch, const ruler_t *x, const ruler_t *y);
void relief_key(page_t *page, unsigned drawn);
