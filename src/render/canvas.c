#include "render/canvas.h"

#include "core/memory.h"
#include "core/text.h"
#include "render/picture.h"
#include "render/png.h"

#include <epoxy/egl.h>
#include <stdlib.h>

struct canvas {
    int width, height;
    EGLDisplay display;
    EGLContext context;
    uint8_t *read, *pixels; // As OpenGL gives them, and as callers want them.
};

// The display is never terminated, because every canvas in the program shares it.
static bool open_display(canvas_t *canvas, fault_t *fault) {
    if (!epoxy_has_egl())
        return fault_set(fault, _("no OpenGL: libEGL.so.1 is missing (%s)"), GL_ADVICE);
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        canvas->display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!canvas->display || !eglInitialize(canvas->display, NULL, NULL))
        return fault_set(fault, _("no OpenGL: no EGL driver can draw without a display (%s)"),
                         GL_ADVICE);
    return true;
}

static bool open_context(canvas_t *canvas, fault_t *fault) {
    static const EGLint wanted[][2] = {
        {EGL_CONTEXT_MAJOR_VERSION, 3},
        {EGL_CONTEXT_MINOR_VERSION, 3},
        {EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT},
        {EGL_NONE},
    };
    if (eglBindAPI(EGL_OPENGL_API))
        canvas->context = eglCreateContext(canvas->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                           (const EGLint *)wanted);
    if (!canvas->context ||
        !eglMakeCurrent(canvas->display, EGL_NO_SURFACE, EGL_NO_SURFACE, canvas->context))
        return fault_set(fault, _("OpenGL 3.3 is needed, and the driver does not offer it (%s)"),
                         GL_ADVICE);
    return gl_check(fault);
}

static bool open_framebuffer(const canvas_t *canvas, fault_t *fault) {
    picture_bind(&(picture_t){0}, GL_FRAMEBUFFER, canvas->width,
                 canvas->height); // Goes with the context.
    if (glGetError() == GL_NO_ERROR &&
        glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    return fault_set(fault,
                     _("a picture of %dx%d is too large for the OpenGL driver, which allows %d "
                       "pixels a side if it has the memory"),
                     canvas->width, canvas->height, limit);
}

canvas_t *canvas_open(int width, int height, fault_t *fault) {
    if (width < 1 || height < 1 || width > CANVAS_SIZE_LIMIT || height > CANVAS_SIZE_LIMIT) {
        fault_set(fault, _("a picture of %dx%d cannot be made: a side is 1 to %d pixels"), width,
                  height, CANVAS_SIZE_LIMIT);
        return NULL;
    }
    canvas_t *canvas = memory_alloc(sizeof *canvas);
    *canvas = (canvas_t){width, height};
    if (open_display(canvas, fault) && open_context(canvas, fault) &&
        open_framebuffer(canvas, fault))
        return canvas;
    canvas_close(canvas);
    return NULL;
}

void canvas_close(canvas_t *canvas) {
    if (!canvas)
        return;
    if (canvas->context) {
        if (eglGetCurrentContext() == canvas->context)
            eglMakeCurrent(canvas->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(canvas->display, canvas->context);
    }
    free(canvas->read);
    free(canvas->pixels);
    free(canvas);
}

const uint8_t *canvas_pixels(canvas_t *canvas) {
    size_t width = (size_t)canvas->width, height = (size_t)canvas->height;
    if (!canvas->pixels) {
        canvas->read = memory_alloc(width * height * 4);
        canvas->pixels = memory_alloc(width * height * 3);
    }
    glReadPixels(0, 0, canvas->width, canvas->height, GL_BGRA, GL_UNSIGNED_BYTE, canvas->read);
    uint8_t *to = canvas->pixels;
    for (size_t row = height; row-- > 0;) {
        const uint8_t *from = canvas->read + row * width * 4;
        for (size_t x = 0; x < width; x++, from += 4, to += 3)
            to[0] = from[2], to[1] = from[1], to[2] = from[0];
    }
    return canvas->pixels;
}

bool canvas_save_png(canvas_t *canvas, const char *path, fault_t *fault) {
    return png_save(path, canvas_pixels(canvas), canvas->width, canvas->height, fault);
}
