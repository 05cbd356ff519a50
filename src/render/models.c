#include "render/models.h"

enum {
    IN_POSITION,
    IN_NORMAL,
    IN_SUN,
    IN_COLOUR,
    IN_PLACE,
    IN_TURN,
    IN_SCALE,
    IN_TINT,
    IN_TRANSPARENCY,
    IN_COUNT
};

// All the work is here and none in pixels, of which there are a hundred times as many.
static const char vertex_shader[] = AIR_GLSL
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in vec3 normal;\n"
    "layout(location = 2) in float sunlit;\n"
    "layout(location = 3) in vec4 colour;\n" // With the glow.
    "layout(location = 4) in vec3 place;\n"
    "layout(location = 5) in vec4 turn;\n"
    "layout(location = 6) in vec3 scale;\n"
    "layout(location = 7) in vec4 tint;\n"
    "layout(location = 8) in float transparency;\n"
    "uniform vec3 eye, sunlight, ambient;\n"
    "uniform float visibility, mist_height, veil_visibility;\n"
    "vec3 turned(vec3 v) { return v + 2. * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }\n"
    // Leaves the lower tones alone, and bends the rest toward white without reaching it.
    "vec3 tone_mapped(vec3 light) {\n"
    "    vec3 over = max(light - .6, 0.);\n"
    "    return min(light, .6) + .4 * over / (over + .4);\n"
    "}\n"
    "vec3 lit(vec3 own) {\n"
    "    vec3 facing = turned(normal / scale);\n"
    "    facing *= inversesqrt(dot(facing, facing) + 1e-12);\n"
    "    vec3 light = ambient * (.9 + .3 * facing.y + .25 * dot(facing, sunward)) +\n"
    "                 sunlight * (sunlit * tint.a * max(dot(facing, sunward), 0.));\n"
    "    return pow(tone_mapped(pow(own + 1e-6, vec3(2.2)) * light), vec3(1. / 2.2));\n"
    "}\n"
    // The share of a colour that is left, from 1 at the eye to 0 at `far` = 1.
    "float clarity(float far) {\n"
    "    float near = max(1. - far, 0.);\n"
    "    return near * near * (1. + 2. * far);\n"
    "}\n"
    "void main() {\n"
    "    vec3 offset = place - eye + turned(position * scale);\n"
    "    gl_Position = to_clip * vec4(offset, 1.);\n"
    "    float away = length(offset) + 1e-6, far = away / visibility;\n"
    "    float low = clamp((mist_height - offset.y - eye.y) / (mist_height + 1e-3), 0., 1.);\n"
    "    float misted = low * (2. - low) * (1. - clarity(far * 3.)) * min(mist_height, 1.);\n"
    "    float present = clamp((1. - far) / .15, 0., 1.);\n" // From MODELS_FADE_FROM.
    "    vec3 own = max(colour.rgb * tint.rgb, 0.);\n"
    "    vec3 seen = mix(haze(offset / away), lit(own), clarity(far) * (1. - misted));\n"
    "    seen = mix(seen, min(own, 1.), colour.a * present);\n"
    "    seen = mix(seen, veil.rgb, veil.a * (1. - clarity(away / veil_visibility)));\n"
    "    shade = vec4(seen, present * (transparency > 0. ? 1. - transparency : 1.));\n"
    "}\n";

// The bound buffer holds things of `size` bytes, in the first of which a vertex starts `at`.
static void read_vertices(size_t size, size_t at) {
    gl_input(IN_POSITION, 3, GL_FLOAT, size, at + offsetof(vertex_t, position));
    gl_input(IN_NORMAL, 3, GL_BYTE, size, at + offsetof(vertex_t, normal));
    gl_input(IN_SUN, 1, GL_UNSIGNED_BYTE, size, at + offsetof(vertex_t, sun));
    gl_input(IN_COLOUR, 4, GL_UNSIGNED_BYTE, size, at + offsetof(vertex_t, colour));
}

static void read_instances(size_t size, size_t at) {
    gl_input(IN_PLACE, 3, GL_FLOAT, size, at + offsetof(instance_t, pose.position));
    gl_input(IN_TURN, 4, GL_FLOAT, size, at + offsetof(instance_t, pose.rotation));
    gl_input(IN_SCALE, 3, GL_FLOAT, size, at + offsetof(instance_t, scale));
    gl_input(IN_TINT, 4, GL_FLOAT, size, at + offsetof(instance_t, tint));
    gl_input(IN_TRANSPARENCY, 1, GL_FLOAT, size, at + offsetof(instance_t, transparency));
}

static gl_mesh_t open_instanced(void) {
    gl_mesh_t mesh = gl_mesh_open();
    for (GLuint input = IN_PLACE; input < IN_COUNT; input++)
        glVertexAttribDivisor(input, 1);
    return mesh;
}

bool models_open(models_t *models, fault_t *fault) {
    glGenBuffers(1, &models->instances);
    models->placed = gl_mesh_open();
    read_vertices(sizeof(placed_vertex_t), offsetof(placed_vertex_t, vertex));
    read_instances(sizeof(placed_vertex_t), offsetof(placed_vertex_t, instance));
    models->mesh = open_instanced();
    models->fresh = open_instanced();
    models->program = air_program(vertex_shader, fault);
    return models->program != 0;
}

void models_close(models_t *models) {
    glDeleteProgram(models->program);
    glDeleteBuffers(1, &models->instances);
    gl_mesh_close(&models->mesh);
    gl_mesh_close(&models->fresh);
    gl_mesh_close(&models->placed);
}

static void upload(const gl_mesh_t *mesh, const stock_t *stock, GLenum usage) {
    gl_mesh_bind(mesh);
    glBufferData(GL_ARRAY_BUFFER, stock->vertices.count * sizeof(vertex_t), stock->vertices.items,
                 usage);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, stock->indices.count * sizeof(uint32_t),
                 stock->indices.items, usage);
}

void models_refresh(const models_t *models, const stock_t *fresh) {
    upload(&models->fresh, fresh, GL_STREAM_DRAW);
}

void models_load(models_t *models, const stock_t *stock) {
    models->stock = stock;
    upload(&models->mesh, stock, GL_STATIC_DRAW);
    models->visibility = stock->atmosphere.visibility;
    air_set_atmosphere(models->program, &stock->atmosphere);
}

void models_place(const models_t *models, const instance_t *instances, int count) {
    glBindBuffer(GL_ARRAY_BUFFER, models->instances);
    glBufferData(GL_ARRAY_BUFFER, count * sizeof *instances, instances, GL_STREAM_DRAW);
}

// WebGL 2 cannot start a draw at an instance or a vertex, so the inputs move instead.
void models_draw(const models_t *models, const stock_t *stock, const kept_lod_t *lod, int first,
                 int count) {
    gl_mesh_bind(stock == models->stock ? &models->mesh : &models->fresh);
    read_vertices(sizeof(vertex_t), lod->first_vertex * sizeof(vertex_t));
    glBindBuffer(GL_ARRAY_BUFFER, models->instances);
    read_instances(sizeof(instance_t), first * sizeof(instance_t));
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    const void *indices = (const void *)(lod->first_index * sizeof(uint32_t));
    glDrawElementsInstanced(GL_TRIANGLES, lod->index_count, GL_UNSIGNED_INT, indices, count);
}

void models_bind_placed(const models_t *models, const placed_vertex_t *vertices, int count) {
    gl_mesh_bind(&models->placed);
    glBufferData(GL_ARRAY_BUFFER, count * sizeof *vertices, vertices, GL_STREAM_DRAW);
}
