#include "render/sky.h"

#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>

enum { DOME_SIDES = 24, SUN_SIDES = 20, CLOUD_STEPS = 28, CLOUD_PUFFS = 6 };

typedef struct {
    vec3_t toward;
    colour_t colour; // Laid over the haze by its opacity.
} sky_vertex_t;

typedef struct {
    ARRAY_OF(sky_vertex_t) vertices;
    ARRAY_OF(uint32_t) indices;
} sky_mesh_t;

static const char vertex_shader[] =
    AIR_GLSL "layout(location = 0) in vec3 toward;\n"
             "layout(location = 1) in vec4 colour;\n"
             "void main() {\n"
             "    vec4 clip = to_clip * vec4(toward * 1e6, 0.);\n"
             "    gl_Position = vec4(clip.xy, clip.w * .999995, clip.w);\n"
             "    vec3 seen = mix(haze(toward), colour.rgb, colour.a);\n"
             "    shade = vec4(mix(seen, veil.rgb, veil.a), 1.);\n"
             "}\n";

static void add_vertex(sky_mesh_t *mesh, vec3_t toward, colour_t colour, float opacity) {
    colour.a = opacity;
    ARRAY_PUSH(&mesh->vertices, (sky_vertex_t){vec3_unit(toward), colour});
}

// Joins the last `rows` x `columns` vertices into a sheet.
static void join(sky_mesh_t *mesh, int rows, int columns) {
    int first = mesh->vertices.count - rows * columns;
    const int corners[] = {0, 1, columns, columns, 1, columns + 1};
    for (int row = 0; row + 1 < rows; row++)
        for (int column = 0; column + 1 < columns; column++)
            for (int i = 0; i < COUNT_OF(corners); i++)
                ARRAY_PUSH(&mesh->indices, (uint32_t)(first + row * columns + column + corners[i]));
}

static void add_dome(sky_mesh_t *mesh) {
    static const float pitches[] = {-90, -50, -19, -12, -5, 0, 8, 17, 26, 35, 48, 68, 90};
    for (int row = 0; row < COUNT_OF(pitches); row++)
        for (int side = 0; side <= DOME_SIDES; side++)
            add_vertex(
                mesh, vec3_from_angles(side % DOME_SIDES * TAU / DOME_SIDES, pitches[row] * DEGREE),
                (colour_t){0}, 0);
    join(mesh, COUNT_OF(pitches), DOME_SIDES + 1);
}

static colour_t whitened(colour_t colour, float by) {
    return (colour_t){lerpf(colour.r, 1, by), lerpf(colour.g, 1, by), lerpf(colour.b, 1, by), 1};
}

static void add_sun(sky_mesh_t *mesh, const atmosphere_t *atmosphere) {
    static const struct {
        float radius, white, opacity;
    } rings[] = {{0, 1, 1},         {.034f, .85f, 1}, {.04f, .6f, .7f},
                 {.08f, .4f, .35f}, {.14f, .2f, .1f}, {.24f, 0, 0}};
    vec3_t middle = atmosphere_sunward(atmosphere), out = vec3_perpendicular(middle);
    for (int ring = 0; ring < COUNT_OF(rings); ring++)
        for (int side = 0; side <= SUN_SIDES; side++) {
            quat_t turn = quat_from_axis(middle, side % SUN_SIDES * TAU / SUN_SIDES);
            add_vertex(mesh, vec3_along(middle, quat_rotate(turn, out), rings[ring].radius),
                       whitened(atmosphere->sun, rings[ring].white), rings[ring].opacity);
        }
    join(mesh, COUNT_OF(rings), SUN_SIDES + 1);
}

// The outline of a row of round puffs, largest in the middle, in half-widths of the cloud.
static void heap_puffs(float heights[CLOUD_STEPS + 1], random_t *random) {
    for (int puff = 0; puff < CLOUD_PUFFS; puff++) {
        float middle = lerpf(-.75f, .75f, puff / (CLOUD_PUFFS - 1.0f));
        float radius = .25f + (.75f - fabsf(middle)) * random_between(random, 0, .45f);
        for (int step = 0; step <= CLOUD_STEPS; step++) {
            float off = 2.0f * step / CLOUD_STEPS - 1 - middle;
            heights[step] = maxf(heights[step], sqrtf(maxf(radius * radius - off * off, 0)));
        }
    }
}

// Crisp on top, and fading into the sky toward its base.
static void add_cloud(sky_mesh_t *mesh, float yaw, float pitch, float half_width, colour_t colour,
                      random_t *random) {
    float heights[CLOUD_STEPS + 1] = {0};
    heap_puffs(heights, random);
    float squash = random_between(random, .45f, .7f);
    float opacity = lerpf(.4f, .75f, smoothstep(0, 30 * DEGREE, pitch));
    for (int step = 0; step <= CLOUD_STEPS; step++) {
        float along = yaw + (2.0f * step / CLOUD_STEPS - 1) * half_width / cosf(pitch);
        float rise = heights[step] * half_width * squash;
        add_vertex(mesh, vec3_from_angles(along, pitch), colour, 0);
        add_vertex(mesh, vec3_from_angles(along, pitch + rise), colour,
                   opacity * heights[step] * 1.8f);
    }
    join(mesh, CLOUD_STEPS + 1, 2);
}

// A cloud is opaque even where it has faded, so each keeps to a slot of its own, clear of the sun.
static void add_clouds(sky_mesh_t *mesh, const atmosphere_t *atmosphere) {
    static const struct {
        float pitch;
        int slots;
    } bands[] = {{5, 15}, {12, 11}, {21, 8}, {33, 6}, {48, 4}};
    random_t random = {7};
    vec3_t sunward = atmosphere_sunward(atmosphere);
    for (int band = 0; band < COUNT_OF(bands); band++)
        for (int slot = 0; slot < bands[band].slots; slot++) {
            float room = TAU / bands[band].slots;
            float yaw = band + room * (slot + random_between(&random, -.1f, .1f));
            float pitch = (bands[band].pitch + random_between(&random, -1.2f, 1.2f)) * DEGREE;
            float half_width = room * cosf(pitch) * random_between(&random, .24f, .4f);
            float from_sun = vec3_distance(vec3_from_angles(yaw, pitch), sunward);
            if (random_between(&random, 0, 1) < atmosphere->clouds * 1.4f &&
                from_sun > half_width + .15f)
                add_cloud(mesh, yaw, pitch, half_width, whitened(atmosphere->fog, .55f), &random);
        }
}

bool sky_open(sky_t *sky, fault_t *fault) {
    sky->mesh = gl_mesh_open();
    gl_input(0, 3, GL_FLOAT, sizeof(sky_vertex_t), offsetof(sky_vertex_t, toward));
    gl_input(1, 4, GL_FLOAT, sizeof(sky_vertex_t), offsetof(sky_vertex_t, colour));
    sky->program = air_program(vertex_shader, fault);
    return sky->program != 0;
}

void sky_close(sky_t *sky) {
    glDeleteProgram(sky->program);
    gl_mesh_close(&sky->mesh);
    free(sky->indices);
}

void sky_load(sky_t *sky, const atmosphere_t *atmosphere) {
    sky_mesh_t mesh = {0};
    add_dome(&mesh);
    add_sun(&mesh, atmosphere);
    add_clouds(&mesh, atmosphere);
    gl_mesh_bind(&sky->mesh);
    glBufferData(GL_ARRAY_BUFFER, mesh.vertices.count * sizeof(sky_vertex_t), mesh.vertices.items,
                 GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.indices.count * sizeof(uint32_t), mesh.indices.items,
                 GL_STATIC_DRAW);
    sky->index_count = mesh.indices.count;
    free(mesh.vertices.items);
    free(sky->indices);
    sky->indices = mesh.indices.items;
    sky->vertex_count = mesh.vertices.count;
    air_set_atmosphere(sky->program, atmosphere);
}

void sky_draw(const sky_t *sky, const eye_t *eye, bypass_t *bypass, render_counts_t *counts) {
    air_set_eye(sky->program, eye);
    gl_mesh_bind(&sky->mesh);
    if (bypass)
        bypass_add_mesh(bypass, FILL_SKY,
                        (shaded_mesh_t){NULL, sky->indices, sky->vertex_count, sky->index_count});
    else
        glDrawElements(GL_TRIANGLES, sky->index_count, GL_UNSIGNED_INT, NULL);
    counts->triangles += sky->index_count / 3;
    counts->draw_calls++;
}
