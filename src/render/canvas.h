// An OpenGL context and a picture to draw into, with no display. Opening one makes it current.
#pragma once
#include "core/fault.h"

enum { CANVAS_SIZE_LIMIT = 16384 };

typedef struct canvas canvas_t;

// The fault names what is missing.
canvas_t *canvas_open(int width, int height, fault_t *fault);
void canvas_close(canvas_t *canvas);
// What has been drawn, as rows of RGB from the top. The canvas owns it until the next call.
const uint8_t *canvas_pixels(canvas_t *canvas);
bool canvas_save_png(canvas_t *canvas, const char *path, fault_t *fault);
