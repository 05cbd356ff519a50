// A framebuffer of our own. On llvmpipe its bytes are in a window's order, so that a blit
// between them is a plain copy.
#pragma once
#include "render/gl.h"

// A zeroed one is empty.
typedef struct {
    bool has_depth;
    int width, height;
    GLuint framebuffer, colours, depths;
} picture_t;

// Makes it that size, if it is not, and binds it as `role`, and its colours as the texture.
void picture_bind(picture_t *picture, GLenum role, int width, int height);
void picture_free(const picture_t *picture);
