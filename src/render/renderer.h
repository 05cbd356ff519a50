// Draws scenery and draw lists with the calling thread's OpenGL context, into its bound
// framebuffer.
#pragma once
#include "core/fault.h"
#include "scene/draw.h"

typedef struct renderer renderer_t;

typedef struct {
    int instances, triangles, draw_calls;
} render_counts_t;

// Needs OpenGL 3.3 and a depth buffer. The fault names what is missing.
renderer_t *renderer_open(fault_t *fault);
void renderer_close(renderer_t *renderer);
// Replaces the scenery, taking what it needs now. NULL leaves only overlays to draw.
void renderer_load(renderer_t *renderer, const scenery_t *scenery);
render_counts_t renderer_draw(renderer_t *renderer, const draw_list_t *list, int width, int height);
