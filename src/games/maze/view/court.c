// The court before the great door, where the runner stands to listen and to practise.
#include "games/maze/view/scene.h"

#define COURT_LENGTH 30.0f
#define DOOR_TRAVEL 2.6f

enum { PLANTS = 44, PATH_ROWS = 12 };

void maze_draw_torch(const maze_scene_t *scene, vec3_t place, float size, int seed) {
    float phase = (float)fmod(scene->moment->seconds + seed, 100 * TAU);
    instance_t flame = instance_at(PIECE_FLAME, place, 3 * phase, size);
    flame.scale.y *= 0.9f + 0.1f * sinf(11 * phase) + 0.06f * sinf(17 * phase);
    scene_add(scene, flame, 0);
    scene_add(scene, instance_at(PIECE_BOWL, place, 0, size), 0);
    scene_glow(scene, vec3_along(place, VEC3_UP, 0.3f * size), 1.3f * size,
               colour_fade(FIREFLY_AMBER, 0.4f));
}

// From 0 to 1. Behind the launcher it stands ajar.
static float openness(const maze_scene_t *scene) {
    const maze_sight_t *door = scene_find(scene, LOOK_DOOR);
    if (door)
        return smoothstep(0.12f, 0.75f, door->sounding->progress);
    return scene->running ? 1 : scene->moment->snapshot ? 0 : 0.45f;
}

static void add(const maze_scene_t *scene, pose_t court, instance_t instance, uint64_t variant) {
    instance.pose = pose_mul(court, instance.pose);
    scene_add(scene, instance, variant);
}

static void draw_door(const maze_scene_t *scene, pose_t court) {
    float gap = DOOR_TRAVEL * openness(scene);
    add(scene, court, instance_at(PIECE_DOOR, (vec3_t){gap, 0, 0}, 0, 1), 0);
    // A leaf is the same upside down, which makes the left one of the right.
    instance_t left = instance_at(PIECE_DOOR, (vec3_t){-gap, 6, 0}, 0, 1);
    left.pose.rotation = quat_from_turn((vec3_t){0, 0, 180});
    add(scene, court, left, 0);
}

static void draw_jungle(const maze_scene_t *scene, pose_t court) {
    static const int kinds[] = {PIECE_BUSH, PIECE_PALM, PIECE_BUSH, PIECE_KAPOK};
    random_t random = {PLANTS};
    for (int i = 0; i < PLANTS; i++) {
        int kind = kinds[i / 2 % COUNT_OF(kinds)], side = i % 2 ? 1 : -1;
        float near = kind == PIECE_BUSH ? 6 : 8, out = random_between(&random, near, near + 7);
        float along = random_between(&random, kind == PIECE_BUSH ? 1 : -9, 16);
        float yaw = random_between(&random, 0, TAU), size = random_between(&random, 0.7f, 1.2f);
        add(scene, court, instance_at(kind, (vec3_t){side * out, 0, along}, yaw, size), i);
    }
}

void maze_draw_court(const maze_scene_t *scene) {
    if (scene->door < -COURT_LENGTH)
        return;
    pose_t court = way_at(scene, scene->door);
    add(scene, court, instance_at(PIECE_COURT, (vec3_t){0}, 0, 1), 0);
    for (int i = -1; i < PATH_ROWS; i++)
        add(scene, court, instance_at(PIECE_FLOOR, (vec3_t){0, i < 0 ? -0.02f : 0, 2.0f * i}, 0, 1),
            i + 1);
    draw_door(scene, court);
    draw_jungle(scene, court);
    for (int side = -1; side <= 1; side += 2)
        maze_draw_torch(scene, pose_apply(court, (vec3_t){side * 4.0f, 1.8f, 3.2f}), 1.3f, side);
}
