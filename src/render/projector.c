#include "render/projector.h"

#define PLAIN_GREY 0.4f

static const char vertex_shader[] =
    "uniform mat4 to_clip; out vec4 shade;\n"
    "void main() {\n"
    "    shade = vec4(gl_VertexID % 2, gl_VertexID / 2, 0., 0.);\n"
    "    gl_Position = to_clip * vec4(shade.x * 2. - 1., 1. - shade.y * 2., 0., 1.);\n"
    "}\n";

static const char fragment_shader[] = "uniform sampler2D picture; in vec4 shade; out vec4 pixel;\n"
                                      "void main() { pixel = texture(picture, shade.xy); }\n";

// A driver that has taken the renderer's other shaders takes these.
static void open_projector(projector_t *projector) {
    projector->program = gl_program(vertex_shader, fragment_shader, &(fault_t){0});
    glGenVertexArrays(1, &projector->no_inputs);
    glGenTextures(1, &projector->texture);
    glBindTexture(GL_TEXTURE_2D, projector->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static void hold(projector_t *projector, photo_t photo) {
    photo_t held = projector->held;
    glBindTexture(GL_TEXTURE_2D, projector->texture);
    if (held.pixels == photo.pixels && held.serial == photo.serial)
        return;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (held.width != photo.width || held.height != photo.height)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, photo.width, photo.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, photo.width, photo.height, GL_RGB, GL_UNSIGNED_BYTE,
                    photo.pixels);
    projector->held = photo;
}

void projector_draw(projector_t *projector, photo_t photo, mat4 to_clip, viewport_t viewport) {
    float grey = photo.pixels ? 0 : PLAIN_GREY;
    gl_clear(viewport.x, viewport.y, viewport.width, viewport.height, grey);
    if (!photo.pixels)
        return;
    if (!projector->texture)
        open_projector(projector);
    hold(projector, photo);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glUseProgram(projector->program);
    glUniformMatrix4fv(glGetUniformLocation(projector->program, "to_clip"), 1, GL_FALSE, *to_clip);
    glBindVertexArray(projector->no_inputs);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void projector_close(const projector_t *projector) {
    glDeleteProgram(projector->program);
    glDeleteVertexArrays(1, &projector->no_inputs);
    glDeleteTextures(1, &projector->texture);
}
