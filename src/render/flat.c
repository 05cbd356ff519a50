#include "render/flat.h"

#include <stdlib.h>

static const char vertex_shader[] = "layout(location = 0) in vec3 position;\n"
                                    "layout(location = 1) in vec4 shape;\n"
                                    "layout(location = 2) in vec4 colour;\n"
                                    "uniform mat4 to_clip;\n"
                                    "out vec4 at, shade;\n"
                                    "void main() {\n"
                                    "    gl_Position = to_clip * vec4(position, 1.);\n"
                                    "    at = shape;\n"
                                    "    shade = colour;\n"
                                    "}\n";

#define COVERING(share)                                              \
    "uniform sampler2D glyphs; in vec4 at, shade; out vec4 pixel;\n" \
    "void main() { pixel = shade * clamp(" share ", 0., 1.); }\n"

static const char *const fragment_shaders[INK_COUNT] = {
    [INK_CRISP] = COVERING("at.z * (1. - at.w * at.w) - length(at.xy) + .5"),
    [INK_SOFT] = "in vec4 at, shade; out vec4 pixel;\n"
                 "void main() {\n"
                 "    float inside = max(1. - dot(at.xy, at.xy) / (at.z * at.z), 0.);\n"
                 "    pixel = shade * (inside * inside);\n"
                 "}\n",
    [INK_GLYPH] = COVERING("textureLod(glyphs, at.xy, 0.).r"),
};

bool flat_open(flat_t *flat, fault_t *fault) {
    flat->mesh = gl_mesh_open();
    gl_input(0, 3, GL_FLOAT, sizeof(flat_vertex_t), offsetof(flat_vertex_t, x));
    gl_input(1, 4, GL_FLOAT, sizeof(flat_vertex_t), offsetof(flat_vertex_t, u));
    gl_input(2, 4, GL_FLOAT, sizeof(flat_vertex_t), offsetof(flat_vertex_t, colour));
    for (int ink = 0; ink < INK_COUNT; ink++) {
        flat->programs[ink] = gl_program(vertex_shader, fragment_shaders[ink], fault);
        if (!flat->programs[ink])
            return false;
    }
    return true;
}

void flat_close(flat_t *flat) {
    for (int ink = 0; ink < INK_COUNT; ink++)
        glDeleteProgram(flat->programs[ink]);
    gl_mesh_close(&flat->mesh);
    free(flat->vertices.items);
    free(flat->runs.items);
}

void flat_begin(flat_t *flat, int width, int height, render_counts_t *counts) {
    flat->width = width;
    flat->height = height;
    flat->counts = counts;
    glm_mat4_identity(flat->to_clip);
}

void flat_cross_section(flat_vertex_t pair[2], flat_point_t point, float dx, float dy,
                        float beyond) {
    for (int side = 0; side < 2; side++) {
        float out = (side ? 1 : -1) * (point.radius + .5f);
        pair[side] = (flat_vertex_t){point.x + dx * beyond - dy * out,
                                     point.y + dy * beyond + dx * out,
                                     point.depth,
                                     beyond,
                                     out,
                                     point.radius,
                                     .colour = point.colour};
    }
}

void flat_strip(flat_t *flat, ink_t ink, const flat_vertex_t *pairs, int pair_count) {
    static const int corners[] = {0, 1, 2, 2, 1, 3};
    if (flat->runs.count == 0 || flat->runs.items[flat->runs.count - 1].ink != ink)
        ARRAY_PUSH(&flat->runs, (flat_run_t){ink});
    for (int quad = 0; quad + 1 < pair_count; quad++) {
        for (int i = 0; i < COUNT_OF(corners); i++) {
            flat_vertex_t vertex = pairs[2 * quad + corners[i]];
            vertex.x = 2 * vertex.x / flat->width - 1;
            vertex.y = 1 - 2 * vertex.y / flat->height;
            ARRAY_PUSH(&flat->vertices, vertex);
        }
        flat->runs.items[flat->runs.count - 1].count += COUNT_OF(corners);
    }
}

void flat_flush(flat_t *flat) {
    gl_mesh_bind(&flat->mesh);
    glBufferData(GL_ARRAY_BUFFER, flat->vertices.count * sizeof(flat_vertex_t),
                 flat->vertices.items, GL_STREAM_DRAW);
    for (int i = 0, first = 0; i < flat->runs.count; first += flat->runs.items[i++].count) {
        GLuint program = flat->programs[flat->runs.items[i].ink];
        glUseProgram(program);
        glUniformMatrix4fv(glGetUniformLocation(program, "to_clip"), 1, GL_FALSE,
                           (const float *)flat->to_clip);
        glDrawArrays(GL_TRIANGLES, first, flat->runs.items[i].count);
    }
    flat->counts->triangles += flat->vertices.count / 3;
    flat->counts->draw_calls += flat->runs.count;
    flat->vertices.count = flat->runs.count = 0;
}
