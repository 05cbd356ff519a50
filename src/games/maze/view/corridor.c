// The corridors, row by row. As a call begins, the maze rebuilds itself round the corner: what lay
// straight on sinks, and the new way rises.
#include "games/maze/view/scene.h"

#define ROW 2.0f
#define HALF_WIDTH 3.0f
#define BEHIND 12.0f
#define REBUILD_SECONDS 0.3f
#define SUNK 13.0f // Deep enough to hide a tree.

enum { BAY = 6 }; // Rows from one pair of torches to the next.

typedef struct {
    int64_t number;
    pose_t pose;
    float distance;
    float risen; // From 0 to 1.
} row_t;

static float risen(const maze_sight_t *corner) {
    return smoothstep(0, REBUILD_SECONDS, corner->clock);
}

// A corner's own stones go again once it is behind the runner.
static float standing(const maze_sight_t *corner) {
    return risen(corner) * smoothstep(1, 0.93f, corner->sounding->progress);
}

// How much of a thing stands on that side, if it must keep `room` from the middle of a corner.
static float left_standing(const maze_scene_t *scene, const row_t *row, int side, float room) {
    float share = row->risen;
    for (const maze_sight_t *sight = scene->sights; sight < scene->sights + scene->sight_count;
         sight++)
        if (way_side(scene, sight) == side &&
            fabsf(scene_distance(scene, sight) - row->distance) < room)
            share = minf(share, 1 - (row->distance > scene_distance(scene, sight) ? standing(sight)
                                                                                  : risen(sight)));
    return share;
}

static instance_t piece_at(int piece, pose_t pose, vec3_t offset, float yaw) {
    instance_t instance = instance_at(piece, offset, yaw, 1);
    instance.pose = pose_mul(pose, instance.pose);
    return instance;
}

// Torches light the rows beside them.
static colour_t row_tint(int64_t number, random_t *random) {
    float phase = (float)(number % BAY) / BAY, warmth = powf(0.5f + 0.5f * cosf(TAU * phase), 2);
    colour_t tint =
        colour_lerp((colour_t){0.88f, 0.92f, 1, 1}, (colour_t){1.5f, 1.14f, 0.72f, 1}, warmth);
    return colour_shade(tint, random_between(random, 0.92f, 1.08f));
}

static void draw_growth(const maze_scene_t *scene, const row_t *row, int side, random_t *random) {
    static const int kinds[] = {PIECE_PALM, PIECE_KAPOK, PIECE_BUSH, PIECE_PALM};
    int kind = random_below(random, 2 * COUNT_OF(kinds));
    float share = left_standing(scene, row, side, 10);
    if (kind >= COUNT_OF(kinds) || share <= 0)
        return;
    bool on_wall = kinds[kind] == PIECE_BUSH;
    vec3_t offset = {side * (on_wall ? 4 : random_between(random, 5.5f, 8)),
                     (on_wall ? 3.8f : 0) - SUNK * (1 - share)};
    instance_t plant =
        piece_at(kinds[kind], row->pose, offset, side * PI / 2 + random_between(random, -1, 1));
    plant.scale = vec3_scale(plant.scale, random_between(random, 0.7f, 1.1f));
    plant.tint.r = random_between(random, 0.7f, 1.3f);
    scene_add(scene, plant, random_next(random));
}

static void draw_side(const maze_scene_t *scene, const row_t *row, int side, colour_t tint) {
    random_t random = {(uint64_t)row->number * 3 + side};
    draw_growth(scene, row, side, &random);
    float share = left_standing(scene, row, side, HALF_WIDTH + 0.9f), drop = 6 * (share - 1);
    if (share <= 0)
        return;
    instance_t wall = piece_at(PIECE_WALL, row->pose, (vec3_t){0, drop, 0}, side < 0 ? PI : 0);
    wall.tint = tint;
    scene_add(scene, wall, hash_bytes(side, &row->number, sizeof row->number) >> 8);
    if (row->number % BAY != 0)
        return;
    instance_t pier = piece_at(PIECE_PIER, row->pose, (vec3_t){side * 3.45f, drop, 0}, 0);
    pier.tint = colour_lerp(tint, COLOUR_PLAIN, 0.3f);
    scene_add(scene, pier, row->number / BAY);
    maze_draw_torch(scene, pose_apply(row->pose, (vec3_t){side * 2.55f, 2.7f + drop, 0.3f}), 0.8f,
                    (int)(row->number % 64) + side);
}

static void draw_row(const maze_scene_t *scene, const row_t *row) {
    random_t random = {(uint64_t)row->number};
    instance_t floor = piece_at(PIECE_FLOOR, row->pose, (vec3_t){0}, 0);
    floor.tint = row_tint(row->number, &random);
    scene_add(scene, floor, random_next(&random));
    for (int side = -1; side <= 1; side += 2)
        draw_side(scene, row, side, floor.tint);
    float share = minf(left_standing(scene, row, -1, 5), left_standing(scene, row, 1, 5));
    if (row->number % (3 * BAY) == 0 && share >= 1)
        scene_add(scene, piece_at(PIECE_ARCH, row->pose, (vec3_t){0}, 0), random_next(&random));
}

// The row as the way now lies and, while a corner before it is being built, as it lay.
static void draw_row_at(const maze_scene_t *scene, int64_t number, float distance) {
    row_t row = {number, way_at(scene, distance), distance, 1};
    for (const maze_sight_t *sight = scene->sights; sight < scene->sights + scene->sight_count;
         sight++) {
        float corner = scene_distance(scene, sight);
        if (!way_side(scene, sight) || corner >= distance || risen(sight) >= 1)
            continue;
        row.risen = minf(row.risen, risen(sight));
        draw_row(scene, &(row_t){number, way_straight(scene, corner, distance), distance,
                                 1 - risen(sight)});
    }
    draw_row(scene, &row);
}

static void draw_corner(const maze_scene_t *scene, const maze_sight_t *corner) {
    int side = way_side(scene, corner);
    pose_t pose = way_at(scene, scene_distance(scene, corner));
    float drop = 6 * (standing(corner) - 1);
    scene_add(scene, piece_at(PIECE_CROSSING, pose, (vec3_t){0, drop / 40, 0}, 0), 0);
    // The two outer walls go on until they meet.
    for (int i = 0; i < 2; i++) {
        scene_add(scene,
                  piece_at(PIECE_WALL, pose, (vec3_t){-side * 0.05f, drop, -0.9f - i * ROW},
                           side > 0 ? PI : 0),
                  i);
        scene_add(
            scene,
            piece_at(PIECE_WALL, pose, (vec3_t){-side * (0.1f + i * ROW), drop, -0.05f}, PI / 2),
            i + 2);
    }
    for (int i = 0; i < 3; i++) {
        static const vec3_t piers[] = {{3.6f, 0, 3.6f}, {3.7f, 0, 4.9f}, {4.9f, 0, 3.7f}};
        scene_add(scene,
                  piece_at(PIECE_PIER, pose, (vec3_t){side * piers[i].x, drop, piers[i].z}, 0), i);
    }
    scene_add(scene, piece_at(PIECE_KAPOK, pose, (vec3_t){0, 2 * drop, -8}, 0), 0);
}

void maze_draw_corridors(const maze_scene_t *scene) {
    float behind = scene->moment->headset || scene->moment->onlooker
                       ? scene->set->atmosphere.visibility
                       : BEHIND;
    float from = maxf(-behind, scene->door + ROW / 2);
    for (int64_t number = (int64_t)ceil((scene->covered + from) / ROW);; number++) {
        float distance = (float)((double)number * ROW - scene->covered);
        if (distance > scene->set->atmosphere.visibility)
            break;
        draw_row_at(scene, number, distance);
    }
    for (const maze_sight_t *sight = scene->sights; sight < scene->sights + scene->sight_count;
         sight++)
        if (way_side(scene, sight))
            draw_corner(scene, sight);
}

void maze_shade_floors(dresser_t *dresser) {
    variants_t floors = dresser->kit[PIECE_FLOOR];
    for (int i = 0; i < floors.count; i++) {
        const mesh_t *mesh = &dresser->models.items[floors.first + i].lods[0].mesh;
        for (vertex_t *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
             vertex++)
            vertex->sun = (uint8_t)(255 * smoothstep(-1.8f, -0.4f, vertex->position.x));
    }
}
