#include "render/linear.h"

// One triangle that covers the viewport. `shade` is a place in the picture.
static const char vertex_shader[] =
    "out vec4 shade;\n"
    "void main() {\n"
    "    shade = vec4(gl_VertexID % 2 * 2, gl_VertexID / 2 * 2, 0., 0.);\n"
    "    gl_Position = vec4(shade.xy * 2. - 1., 0., 1.);\n"
    "}\n";

static const char fragment_shader[] =
    "uniform sampler2D picture; in vec4 shade; out vec4 pixel;\n"
    "void main() {\n"
    "    vec3 srgb = textureLod(picture, shade.xy, 0.).rgb;\n"
    "    vec3 curve = pow((srgb + .055) / 1.055, vec3(2.4));\n"
    "    pixel = vec4(mix(srgb / 12.92, curve, step(.04045, srgb)), 1.);\n"
    "}\n";

bool linear_open(linear_t *linear, fault_t *fault) {
    glGenVertexArrays(1, &linear->no_inputs);
    linear->program = gl_program(vertex_shader, fragment_shader, fault);
    return linear->program != 0;
}

void linear_close(linear_t *linear) {
    glDeleteProgram(linear->program);
    glDeleteVertexArrays(1, &linear->no_inputs);
    picture_free(&linear->picture);
}

void linear_begin(linear_t *linear, int width, int height) {
    linear->target = gl_target();
    picture_bind(&linear->picture, GL_FRAMEBUFFER, width, height);
}

void linear_finish(const linear_t *linear, viewport_t viewport) {
    glBindFramebuffer(GL_FRAMEBUFFER, linear->target);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glDisable(GL_BLEND);
    glBindTexture(GL_TEXTURE_2D, linear->picture.colours);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glUseProgram(linear->program);
    glBindVertexArray(linear->no_inputs);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
