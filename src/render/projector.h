// Draws a photograph as one textured quad. Its shader is made when it is first needed.
#pragma once
#include "render/eye.h"
#include "render/gl.h"

// A zeroed one is ready for use.
typedef struct {
    GLuint program, texture, no_inputs;
    photo_t held; // In the texture.
} projector_t;

// On black, in the viewport. `to_clip` places the quad, which runs from -1 to 1 each way.
void projector_draw(projector_t *projector, photo_t photo, mat4 to_clip, viewport_t viewport);
void projector_close(const projector_t *projector);
