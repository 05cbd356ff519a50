#include "render/gl.h"

#include "core/text.h"

#include <dlfcn.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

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
    static const char *const captured[] = {"gl_Position", "shade"};
    glTransformFeedbackVaryings(program, COUNT_OF(captured), captured, GL_INTERLEAVED_ATTRIBS);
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

void gl_release_compiler(void) {
    if (epoxy_has_gl_extension("GL_ARB_ES2_compatibility"))
        glReleaseShaderCompiler();
#ifdef __GLIBC__
    malloc_trim(0); // It was in small pieces, which free() keeps.
#endif
}

bool gl_is_software(void) {
    return strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
}

gl_mesh_t gl_mesh_open(void) {
    gl_mesh_t mesh;
    glGenVertexArrays(1, &mesh.array);
    glGenBuffers(1, &mesh.vertices);
    glGenBuffers(1, &mesh.indices);
    gl_mesh_bind(&mesh);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices);
    return mesh;
}

void gl_mesh_close(const gl_mesh_t *mesh) {
    glDeleteVertexArrays(1, &mesh->array);
    glDeleteBuffers(2, (GLuint[]){mesh->vertices, mesh->indices});
}

void gl_mesh_bind(const gl_mesh_t *mesh) {
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
}

GLuint gl_target(void) {
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    return (GLuint)target;
}

void gl_input(GLuint location, int count, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, (GLsizei)stride, (void *)offset);
}

void gl_clear(int x, int y, int width, int height, float grey) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(x, y, width, height);
    glClearColor(grey, grey, grey, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}
