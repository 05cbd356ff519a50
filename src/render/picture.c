#include "render/picture.h"

void picture_bind(picture_t *picture, GLenum role, int width, int height) {
    if (!picture->framebuffer) {
        glGenFramebuffers(1, &picture->framebuffer);
        glGenTextures(1, &picture->colours);
        glGenRenderbuffers(1, &picture->depths);
    }
    glBindFramebuffer(role, picture->framebuffer);
    glBindTexture(GL_TEXTURE_2D, picture->colours);
    if (picture->width == width && picture->height == height)
        return;
    picture->width = width;
    picture->height = height;
    GLenum order = gl_is_software() ? GL_BGRA : GL_RGBA; // Mesa lays it out as it is offered.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, order, GL_UNSIGNED_BYTE, NULL);
    glFramebufferTexture2D(role, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture->colours, 0);
    if (!picture->has_depth)
        return;
    glBindRenderbuffer(GL_RENDERBUFFER, picture->depths);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
    glFramebufferRenderbuffer(role, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, picture->depths);
}

void picture_free(const picture_t *picture) {
    glDeleteFramebuffers(1, &picture->framebuffer);
    glDeleteTextures(1, &picture->colours);
    glDeleteRenderbuffers(1, &picture->depths);
}
