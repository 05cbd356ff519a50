// Draws a frame for a headset's eyes, and for onlookers in the window. It is the drawing thread's.
#pragma once
#include "app/shell/frame.h"
#include "render/picture.h"
#include "render/renderer.h"
#include "xr/vignette.h"

// Fill in the first two.
typedef struct {
    renderer_t *renderer;
    draw_list_t *list;
    curtains_t *curtains;
    int64_t curtained; // When the frame will be seen, if it is to show its curtain. Otherwise 0.
    vignette_t vignette;
    picture_t mirror; // Only beside a linear swapchain, whose image would be too dark to show.
} eyes_t;

// Adds what only a headset shows, to the list that frame_draw has filled.
void eyes_prepare(eyes_t *eyes, const frame_t *frame, int64_t now);
// Into the bound framebuffer. The eye's poses are in the seat.
void eyes_draw(eyes_t *eyes, const frame_t *frame, render_eye_t eye);
// Fills the window with the middle of the eye that has just been drawn.
void eyes_mirror(eyes_t *eyes, const frame_t *frame, render_eye_t eye);
// Fills the window while the headset wants no pictures.
void eyes_stand_in(eyes_t *eyes, const frame_t *frame);
void eyes_free(const eyes_t *eyes);
