#include "forest.h"

#include "core/memory.h"
#include "core/random.h"
#include "core/system.h"
#include "render/stereo.h"

#include <stdlib.h>

enum { TREE, GROUND, MODEL_COUNT };
enum { TREE_COUNT = 2000, VISIBILITY = 150, TILE_SIDE = 30, TILE_STEPS = 3, TILES_ACROSS = 11 };

typedef struct {
    float radius, height;
} ring_t;

static vertex_t vertex_at(vec3_t position, vec3_t normal, colour_t colour) {
    normal = vec3_scale(vec3_unit(normal), 127);
    return (vertex_t){
        position,
        {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
        255,
        {(uint8_t)(colour.r * 255), (uint8_t)(colour.g * 255), (uint8_t)(colour.b * 255)}};
}

static void add_triangle(mesh_t *mesh, int a, int b, int c) {
    mesh->indices[mesh->index_count++] = (uint32_t)a;
    mesh->indices[mesh->index_count++] = (uint32_t)b;
    mesh->indices[mesh->index_count++] = (uint32_t)c;
}

static mesh_t empty_mesh(arena_t *arena, int most_vertices) {
    return (mesh_t){ARENA_NEW(arena, vertex_t, most_vertices),
                    ARENA_NEW(arena, uint32_t, 6 * most_vertices)};
}

// Lathes the rings, and closes them at a tip.
static mesh_t conifer(const ring_t *rings, int count, int sides, arena_t *arena) {
    mesh_t mesh = empty_mesh(arena, count * sides + 1);
    for (int ring = 0; ring < count; ring++)
        for (int side = 0; side < sides; side++) {
            vec3_t out = vec3_from_angles(side * TAU / sides, 0);
            float green = .25f + rings[ring].radius * .08f + rings[ring].height * .025f;
            mesh.vertices[mesh.vertex_count++] =
                vertex_at(vec3_along((vec3_t){0, rings[ring].height, 0}, out, rings[ring].radius),
                          vec3_along(out, VEC3_UP, .5f),
                          rings[ring].height < 1.5f ? (colour_t){.3f, .22f, .15f}
                                                    : (colour_t){.2f, green, .2f});
            int here = ring * sides + side, next = ring * sides + (side + 1) % sides;
            add_triangle(&mesh, here, next, ring + 1 < count ? next + sides : count * sides);
            if (ring + 1 < count)
                add_triangle(&mesh, here, next + sides, here + sides);
        }
    mesh.vertices[mesh.vertex_count++] =
        vertex_at((vec3_t){0, 9, 0}, VEC3_UP, (colour_t){.2f, .5f, .2f});
    return mesh;
}

// Of 300, 54 and 12 triangles.
static model_t tree(arena_t *arena) {
    static const ring_t fine[] = {{.4f, -1},    {.25f, 1.4f}, {2.3f, 1.6f}, {1.6f, 2.5f},
                                  {1.1f, 3.3f}, {1.9f, 3.2f}, {.9f, 4.7f},  {1.5f, 4.6f},
                                  {.6f, 6},     {1.1f, 5.9f}, {.35f, 7.3f}, {.7f, 7.2f},
                                  {.3f, 8.1f}};
    static const ring_t middle[] = {
        {.4f, -1}, {.25f, 1.4f}, {2.3f, 1.6f}, {.9f, 4.7f}, {1.5f, 4.6f}};
    static const ring_t coarse[] = {{.1f, 0}, {2.4f, 1.6f}};
    return (model_t){{{conifer(fine, COUNT_OF(fine), 12, arena), 25},
                      {conifer(middle, COUNT_OF(middle), 6, arena), 60},
                      {conifer(coarse, COUNT_OF(coarse), 4, arena), VISIBILITY}},
                     3};
}

static model_t ground(arena_t *arena) {
    const int across = TILE_STEPS + 1;
    mesh_t mesh = empty_mesh(arena, across * across);
    for (int row = 0; row < across; row++)
        for (int column = 0; column < across; column++) {
            vec3_t place = {(float)column / TILE_STEPS - .5f, 0, (float)row / TILE_STEPS - .5f};
            int at = mesh.vertex_count++;
            mesh.vertices[at] =
                vertex_at(vec3_scale(place, TILE_SIDE), VEC3_UP, (colour_t){.36f, .4f, .22f});
            if (row < TILE_STEPS && column < TILE_STEPS) {
                add_triangle(&mesh, at, at + across, at + 1);
                add_triangle(&mesh, at + 1, at + across, at + across + 1);
            }
        }
    return (model_t){{{mesh, VISIBILITY}}, 1};
}

static instance_t planted(random_t *random) {
    float away = sqrtf(random_between(random, 5 * 5, VISIBILITY * VISIBILITY));
    vec3_t place = vec3_scale(vec3_from_angles(random_between(random, 0, TAU), 0), away);
    quat_t turn = quat_from_angles(random_between(random, 0, TAU), 0);
    float size = random_between(random, .7f, 1.3f);
    return (instance_t){TREE, {place, turn}, {size, size, size}, {1, 1, 1, 1}};
}

// The sky is one colour, which Godot can have for the price of a clear.
scenery_t forest_scenery(arena_t *arena) {
    const colour_t fog = {.74f, .8f, .85f, 1};
    scenery_t scenery = {
        {fog, fog, fog, {.9f, .85f, .75f, 1}, {.55f, .58f, .66f, 1}, 40, 70, VISIBILITY},
        {ARENA_NEW(arena, model_t, MODEL_COUNT), MODEL_COUNT},
        {ARENA_NEW(arena, instance_t, TREE_COUNT + TILES_ACROSS * TILES_ACROSS)}};
    scenery.models.items[TREE] = tree(arena);
    scenery.models.items[GROUND] = ground(arena);
    random_t random = {1};
    while (scenery.instances.count < TREE_COUNT)
        scenery.instances.items[scenery.instances.count++] = planted(&random);
    for (int x = -TILES_ACROSS / 2; x <= TILES_ACROSS / 2; x++)
        for (int z = -TILES_ACROSS / 2; z <= TILES_ACROSS / 2; z++)
            scenery.instances.items[scenery.instances.count++] =
                (instance_t){GROUND,
                             {{x * TILE_SIDE, 0, z * TILE_SIDE}, QUAT_IDENTITY},
                             {1, 1, 1},
                             {1, 1, 1, 1}};
    return scenery;
}

camera_t forest_camera(int frame) {
    return (camera_t){{{0, 8, 0}, quat_from_angles(frame * TAU / FOREST_FRAMES, 0)}, 70 * DEGREE};
}

typedef ARRAY_OF(float) floats_t;

#define PUT(out, ...) put(out, (float[]){__VA_ARGS__}, COUNT_OF(((float[]){__VA_ARGS__})))

static void put(floats_t *out, const float *values, int count) {
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(out, values[i]);
}

static void put_pose(floats_t *out, pose_t pose) {
    PUT(out, pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
    PUT(out, pose.position.x, pose.position.y, pose.position.z);
}

static void put_lod(floats_t *out, const lod_t *lod) {
    PUT(out, lod->reach, lod->mesh.vertex_count);
    for (int i = 0; i < lod->mesh.vertex_count; i++) {
        vertex_t v = lod->mesh.vertices[i];
        PUT(out, v.position.x, v.position.y, v.position.z, v.normal[0], v.normal[1], v.normal[2],
            v.colour[0] / 255.0f, v.colour[1] / 255.0f, v.colour[2] / 255.0f);
    }
    PUT(out, lod->mesh.index_count);
    for (int i = lod->mesh.index_count; i-- > 0;) // Godot's triangles run clockwise.
        PUT(out, lod->mesh.indices[i]);
}

bool forest_write(const scenery_t *scenery, const char *path, fault_t *fault) {
    floats_t out = {0};
    atmosphere_t air = scenery->atmosphere;
    PUT(&out, FOREST_WARM_FRAMES, FOREST_FRAMES, forest_camera(0).fov / DEGREE, air.visibility);
    PUT(&out, STEREO_EYES_APART, STEREO_HALF_VIEW);
    for (int frame = 0; frame < FOREST_FRAMES; frame++)
        put_pose(&out, forest_camera(frame).pose);
    PUT(&out, air.fog.r, air.fog.g, air.fog.b, air.ambient.r, air.ambient.g, air.ambient.b,
        air.sun.r, air.sun.g, air.sun.b, air.sun_yaw, air.sun_pitch, scenery->models.count);
    for (int i = 0; i < scenery->models.count; i++) {
        PUT(&out, scenery->models.items[i].lod_count);
        for (int lod = 0; lod < scenery->models.items[i].lod_count; lod++)
            put_lod(&out, &scenery->models.items[i].lods[lod]);
    }
    PUT(&out, scenery->instances.count);
    for (int i = 0; i < scenery->instances.count; i++) {
        PUT(&out, scenery->instances.items[i].model, scenery->instances.items[i].scale.x);
        put_pose(&out, scenery->instances.items[i].pose);
    }
    bool written = file_write(path, out.items, out.count * sizeof(float), fault);
    free(out.items);
    return written;
}
