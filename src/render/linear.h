// The way to a framebuffer that holds linear light. The picture is drawn and blended in sRGB, as
// for any other, and converted at the end, so the two look alike.
#pragma once
#include "render/picture.h"
#include "render/renderer.h"

typedef struct {
    GLuint program, no_inputs, target;
    picture_t picture;
} linear_t;

bool linear_open(linear_t *linear, fault_t *fault);
void linear_close(linear_t *linear);
// Binds a picture of that size in place of the framebuffer.
void linear_begin(linear_t *linear, int width, int height);
// Binds the framebuffer again, and converts the picture into it.
void linear_finish(const linear_t *linear, viewport_t viewport);
