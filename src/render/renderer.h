// Draws scenery and draw lists with the calling thread's OpenGL context, into its bound
// framebuffer.
#pragma once
#include "core/fault.h"
#include "scene/draw.h"

typedef struct renderer renderer_t;

typedef struct {
    int instances; // Those left after culling.
    int triangles, draw_calls;
} render_counts_t;

// Needs an OpenGL 3.3 core context and a font. The fault names what is missing. The framebuffer
// should have 8 bits a colour and no depth, stencil, multisampling or sRGB conversion: the renderer
// keeps depths itself, and its shaders write sRGB.
renderer_t *renderer_open(fault_t *fault);
void renderer_close(renderer_t *renderer);
// Whether the renderer fills the world's pixels itself (see bypass.h), as it does at first on
// llvmpipe if the processor has AVX2. The picture is the same either way.
void renderer_bypass(renderer_t *renderer, bool bypassing);
// Replaces the scenery, taking what it needs now. NULL leaves only overlays to draw.
void renderer_load(renderer_t *renderer, const scenery_t *scenery);
render_counts_t renderer_draw(renderer_t *renderer, const draw_list_t *list, int width, int height);
