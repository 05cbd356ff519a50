// A stand-in for a headset: two parallel eyes at the list's camera, drawn side by side.
#pragma once
#include "render/renderer.h"

#define STEREO_EYES_APART 0.064f
// The tangent of half the angle across the shorter side of an eye's picture.
#define STEREO_HALF_VIEW 0.9f

// The size is that of the whole picture, whose left half is the left eye's. The list's overlay is
// fixed to the head.
render_counts_t stereo_draw(renderer_t *renderer, const draw_list_t *list, int width, int height);
