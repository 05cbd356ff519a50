#include "render/gl.h"

#include "core/text.h"

#include <dlfcn.h>

static bool can_load(const char *library) {
    return dlopen(library, RTLD_LAZY) != NULL;
}

bool gl_check(fault_t *fault) {
    if (!can_load("libGL.so.1") && !can_load("libOpenGL.so.0"))
        return fault_set(fault, _("no OpenGL: libGL.so.1 is missing (%s)"), GL_ADVICE);
    int version = epoxy_gl_version();
    if (version == 0)
        return fault_set(fault, _("no OpenGL: there is no context to draw with (%s)"), GL_ADVICE);
    if (version < 33)
        return fault_set(fault, _("OpenGL 3.3 is needed, and the driver has only %d.%d (%s)"),
                         version / 10, version % 10, GL_ADVICE);
    return true;
}

static bool attach(GLuint program, GLenum stage, const char *source, fault_t *fault) {
    const char *parts[] = {"#version 330 core\n", source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[512] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glDeleteShader(shader);
    return compiled || fault_set(fault, _("the OpenGL driver refused a shader: %s"), log);
}

static bool link_stages(GLuint program, fault_t *fault) {
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    char log[512] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || fault_set(fault, _("the OpenGL driver refused a shader: %s"), log);
}

GLuint gl_program(const char *vertex, const char *fragment, fault_t *fault) {
    GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, vertex, fault) &&
        attach(program, GL_FRAGMENT_SHADER, fragment, fault) && link_stages(program, fault))
        return program;
    glDeleteProgram(program);
    return 0;
}

GLuint gl_buffer(GLenum target, const void *bytes, size_t size) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, bytes, GL_STATIC_DRAW);
    return buffer;
}

GLuint gl_vertex_array(void) {
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    return array;
}

void gl_input(GLuint location, int count, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, (GLsizei)stride, (void *)offset);
}
