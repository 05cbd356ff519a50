// What the renderer's parts share of OpenGL. They keep to what 3.3 core and WebGL 2 both have.
#pragma once
#include "core/fault.h"

#include <epoxy/gl.h>

#define GL_ADVICE "on Debian, install libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri"

// Whether the thread's context will do. Until this has passed, an OpenGL call may abort.
bool gl_check(fault_t *fault);
// Sources have no #version line. Returns 0 on a fault.
GLuint gl_program(const char *vertex, const char *fragment, fault_t *fault);
// Makes a buffer and leaves it bound.
GLuint gl_buffer(GLenum target, const void *bytes, size_t size);
// Makes a vertex array and leaves it bound.
GLuint gl_vertex_array(void);
// Reads an input from the bound buffer. Whole numbers arrive scaled to 1.
void gl_input(GLuint location, int count, GLenum type, size_t stride, size_t offset);
