// The way through the maze: straight, but for a corner at each call that is sounding.
#include "games/maze/view/scene.h"

// The turn begins this far before a corner, and ends this far after it.
#define TURN_BEFORE 2.5f
#define TURN_AFTER 3.5f

int way_side(const maze_scene_t *scene, const maze_sight_t *sight) {
    if (!scene->running || sight->look->kind != LOOK_CALL)
        return 0;
    return sight->sounding->place.x < 0 ? -1 : 1;
}

// From 0 to 1 once the corner has been answered.
static float taken(const maze_sight_t *sight) {
    return sight->answer == GESTURE_NONE ? 0 : smoothstep(0, 0.15f, sight->answered);
}

float way_turned(const maze_scene_t *scene, float lead) {
    float yaw = 0;
    for (const maze_sight_t *sight = scene->sights; sight < scene->sights + scene->sight_count;
         sight++)
        yaw -= way_side(scene, sight) * PI / 2 * taken(sight) *
               smoothstep(TURN_BEFORE, -TURN_AFTER, scene_distance(scene, sight) - lead);
    return yaw;
}

static pose_t onward(pose_t pose, float distance) {
    return (pose_t){pose_apply(pose, (vec3_t){0, 0, -distance}), pose.rotation};
}

// Along the way as far as `from`, and straight from there.
static pose_t unturned(const maze_scene_t *scene, float from, float distance) {
    pose_t pose = {.rotation = QUAT_IDENTITY};
    float reached = 0;
    for (const maze_sight_t *sight = scene->sights; sight < scene->sights + scene->sight_count;
         sight++) {
        float corner = scene_distance(scene, sight);
        if (!way_side(scene, sight) || corner >= from)
            continue;
        pose = onward(pose, corner - reached);
        pose.rotation =
            quat_mul(pose.rotation, quat_from_angles(-way_side(scene, sight) * PI / 2, 0));
        reached = corner;
    }
    return onward(pose, distance - reached);
}

void way_take_bearing(maze_scene_t *scene) {
    // The mean of points before and behind rounds the corners off.
    vec3_t runner = {0};
    for (int i = -2; i <= 2; i++)
        runner = vec3_along(runner, unturned(scene, i, i).position, 0.2f);
    float yaw = way_turned(scene, 0);
    // A headset's view must not swing, so there each corner is a cut.
    if (scene->moment->headset)
        yaw = roundf(yaw / (PI / 2)) * PI / 2;
    quat_t back = quat_from_angles(-yaw, 0);
    scene->bearing = (pose_t){quat_rotate(back, vec3_scale(runner, -1)), back};
}

pose_t way_straight(const maze_scene_t *scene, float from, float distance) {
    return pose_mul(scene->bearing, unturned(scene, from, distance));
}

pose_t way_at(const maze_scene_t *scene, float distance) {
    return way_straight(scene, distance, distance);
}
