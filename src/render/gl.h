// What the renderer's parts share of OpenGL. They keep to what 3.3 core and WebGL 2 both have.
#pragma once
#include "core/fault.h"

#include <epoxy/gl.h>

#define GL_ADVICE "on Debian, install libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri"

// Whether the thread's context will do. Until this has passed, an OpenGL call may abort.
bool gl_check(fault_t *fault);
// Sources have no #version line. Transform feedback captures a vertex's position and `shade`.
// Returns 0 on a fault.
GLuint gl_program(const char *vertex, const char *fragment, fault_t *fault);
// Frees what compiling took, which in Mesa is several megabytes.
void gl_release_compiler(void);
// Whether the driver draws on the processor.
bool gl_is_software(void);

typedef struct {
    GLuint array, vertices, indices;
} gl_mesh_t;

// Makes an empty one, and binds it.
gl_mesh_t gl_mesh_open(void);
void gl_mesh_close(const gl_mesh_t *mesh);
// With both its buffers.
void gl_mesh_bind(const gl_mesh_t *mesh);
// The framebuffer that is bound for drawing.
GLuint gl_target(void);
// Fills a part of it with a grey.
void gl_clear(int x, int y, int width, int height, float grey);
// Reads an input from the bound buffer. Whole numbers arrive scaled to 1.
void gl_input(GLuint location, int count, GLenum type, size_t stride, size_t offset);
