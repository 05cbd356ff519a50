#include "easel.h"

#include "core/arena.h"
#include "core/memory.h"

#include <stdlib.h>

easel_t easel;
static arena_t arena;

static mesh_t square(rgb_t colour, uint8_t sun, uint8_t glow) {
    static uint32_t indices[] = {0, 1, 2, 2, 1, 3};
    vertex_t *vertices = ARENA_NEW(&arena, vertex_t, 4);
    for (int i = 0; i < 4; i++)
        vertices[i] = (vertex_t){{i % 2 ? 1 : -1, i / 2 ? 1 : -1, 0},
                                 {0, 0, 127},
                                 sun,
                                 {colour.r, colour.g, colour.b},
                                 glow};
    return (mesh_t){vertices, indices, 4, 6};
}

static mesh_t ball(void) {
    enum { ROWS = 7, COLUMNS = 9 };
    mesh_t mesh = {ARENA_NEW(&arena, vertex_t, ROWS * COLUMNS),
                   ARENA_NEW(&arena, uint32_t, ROWS * COLUMNS * 6), ROWS * COLUMNS};
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int row = i / COLUMNS, column = i % COLUMNS;
        vec3_t out = vec3_from_angles(column * TAU / (COLUMNS - 1), row * PI / (ROWS - 1) - PI / 2);
        mesh.vertices[i] = (vertex_t){
            out, {out.x * 127, out.y * 127, out.z * 127}, 255, {40 * row, 200, 30 * column}};
        const int corners[] = {0, 1, COLUMNS, COLUMNS, 1, COLUMNS + 1};
        for (int k = 0; k < 6 && row + 1 < ROWS && column + 1 < COLUMNS; k++)
            mesh.indices[mesh.index_count++] = i + corners[k];
    }
    return mesh;
}

int easel_open(void **unused) {
    (void)unused;
    fault_t fault;
    easel.canvas = canvas_open(WIDTH, HEIGHT, &fault);
    easel.renderer = easel.canvas ? renderer_open(&fault) : NULL;
    if (!easel.renderer) {
        print_error("%s\n", fault.text);
        return 1;
    }
    model_t *models = ARENA_NEW(&arena, model_t, MODEL_COUNT);
    const rgb_t grey = {128, 128, 128};
    models[MODEL_GREY] = (model_t){{{square(grey, 255, 0), 1e4f}}, 1};
    models[MODEL_GLOWING] = (model_t){{{square((rgb_t){51, 204, 255}, 255, 255), 1e4f}}, 1};
    models[MODEL_SHADED] = (model_t){{{square(grey, 0, 0), 1e4f}}, 1};
    models[MODEL_LODS] = (model_t){{{square((rgb_t){255, 0, 0}, 0, 255), 10},
                                    {square((rgb_t){0, 255, 0}, 0, 255), 20},
                                    {square((rgb_t){0, 0, 255}, 0, 255), 40}},
                                   3};
    models[MODEL_BALL] = (model_t){{{ball(), 1e4f}}, 1};
    easel.scenery = (scenery_t){.models = {models, MODEL_COUNT}};
    return 0;
}

int easel_close(void **unused) {
    (void)unused;
    renderer_close(easel.renderer);
    canvas_close(easel.canvas);
    arena_free(&arena);
    return 0;
}

// The sun is behind the camera.
int easel_reset(void **unused) {
    (void)unused;
    easel.scenery.atmosphere = (atmosphere_t){.sky = {.2f, .4f, .8f, 1},
                                              .fog = {.8f, .75f, .7f, 1},
                                              .mist = {.5f, .6f, .5f, 1},
                                              .sun = {1, .85f, .6f, 1},
                                              .ambient = {.4f, .5f, .7f, 1},
                                              .sun_yaw = 180,
                                              .sun_pitch = 20,
                                              .visibility = 100};
    easel.scenery.instances.count = 0;
    renderer_bypass(easel.renderer, easel.bypassing);
    draw_begin(&easel.list, WIDTH, HEIGHT);
    easel.list.camera = (camera_t){{{0, 50, 0}, QUAT_IDENTITY}, 70 * DEGREE};
    return 0;
}

void easel_draw(void) {
    renderer_load(easel.renderer, &easel.scenery);
    easel.counts = renderer_draw(easel.renderer, &easel.list, WIDTH, HEIGHT);
    easel.pixels = canvas_pixels(easel.canvas);
}

uint8_t *easel_copy(void) {
    return memcpy(memory_alloc(PICTURE_BYTES), easel.pixels, PICTURE_BYTES);
}

instance_t ahead(int model, float distance, float size) {
    return (instance_t){model, {{0, 50, -distance}, QUAT_IDENTITY}, {size, size, size}, WHITE};
}

rgb_t pixel_at(int x, int y) {
    const uint8_t *pixel = easel.pixels + 3 * (y * WIDTH + x);
    return (rgb_t){pixel[0], pixel[1], pixel[2]};
}

rgb_t middle_pixel(void) {
    return pixel_at(WIDTH / 2, HEIGHT / 2);
}

marks_t marks(void) {
    marks_t found = {WIDTH, -1, HEIGHT, -1};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            int green = pixel_at(x, y).g;
            if (green > 0)
                found = (marks_t){minf(found.left, x), maxf(found.right, x),
                                  minf(found.top, y),  y,
                                  found.count + 1,     found.light + green / 255.0};
        }
    return found;
}

int pixels_unlike(const uint8_t *other, int margin) {
    int count = 0;
    for (const uint8_t *ours = easel.pixels; ours < easel.pixels + PICTURE_BYTES;
         ours += 3, other += 3)
        count += abs(ours[0] - other[0]) > margin || abs(ours[1] - other[1]) > margin ||
                 abs(ours[2] - other[2]) > margin;
    return count;
}
