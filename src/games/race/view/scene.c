// Reads a moment of a race, and says where it is seen from.
#include "games/race/view/set.h"

#define SHOW_AHEAD 9.0f         // Of the line.
#define LEAST_FOV (55 * DEGREE) // That shows both a mount's feet and the horizon.

static runner_t read_runner(const race_world_t *world, const snapshot_t *snapshot, int index) {
    const vec3_t most = {WORLD_REACH, WORLD_REACH, WORLD_REACH};
    const float *values = racer_values(snapshot, index);
    const int32_t *marks = racer_marks(snapshot, index);
    pose_t pose = snapshot->poses[index];
    pose = (pose_t){vec3_max(vec3_min(pose.position, most), vec3_scale(most, -1)),
                    quat_unit(pose.rotation)};
    float gallop =
        world->mounts.items[clampi(marks[RACER_MOUNT], 0, world->mounts.count - 1)].gallop;
    return (runner_t){pose,
                      vec3_yaw(quat_rotate(pose.rotation, VEC3_AHEAD)),
                      clampf(values[RACER_SPEED], 0, 200),
                      clampf(values[RACER_TRAVELLED], 0, 1e7f),
                      clampf(values[RACER_BAR], 0, world->boost_limit),
                      clampf(values[RACER_SIZE], 0, 1),
                      clampf(values[RACER_DIZZY], 0, 60),
                      smoothstep(gallop, 1.5f * gallop, values[RACER_SPEED]),
                      clampi(marks[RACER_PLACE], 1, RACER_LIMIT),
                      clampi(marks[RACER_LAP], 0, world->laps),
                      marks};
}

race_scene_t race_scene_read(const race_set_t *set, const moment_t *moment) {
    const snapshot_t *snapshot = moment->snapshot;
    race_scene_t scene = {set, moment};
    if (!snapshot)
        return scene;
    scene.count = clampi(snapshot->marks[RACE_MARK_RACERS], 1, RACER_LIMIT);
    scene.players = clampi(snapshot->marks[RACE_MARK_PLAYERS], 1, scene.count);
    scene.own = clampi(moment->player, 0, clampi(scene.count, 1, PLAYER_LIMIT) - 1);
    scene.phase = clampi(snapshot->marks[RACE_MARK_PHASE], RACE_INTRO, RACE_RUNNING);
    scene.clock = clampf(
        (float)(moment->seconds - (double)snapshot->marks[RACE_MARK_BEGAN] / TICK_RATE), 0, 1e5f);
    for (int i = 0; i < scene.count; i++)
        scene.runners[i] = read_runner(set->world, snapshot, i);
    return scene;
}

// Its seat is level.
static camera_t camera_at(pose_t pose, float fov) {
    float yaw = vec3_yaw(quat_rotate(pose.rotation, VEC3_RIGHT)) + PI / 2;
    return (camera_t){pose, fov, {pose.position, quat_from_angles(yaw, 0)}};
}

static camera_t camera_between(vec3_t eye, vec3_t subject, float fov) {
    vec3_t gaze = vec3_sub(subject, eye);
    return camera_at((pose_t){eye, quat_from_angles(vec3_yaw(gaze), vec3_pitch(gaze))}, fov);
}

// It looks a little below its way, and at last at the grid, as it slows.
static camera_t fly_through(const race_scene_t *scene) {
    const race_world_t *world = scene->set->world;
    const places_t *path = &world->level->fly_through;
    float time = minf(scene->clock / maxf(world->tuning->intro, 0.1f), 1),
          share = time * (2 - time);
    vec3_t eye = bezier_at(path, share), ahead = bezier_at(path, minf(share + 0.25f, 1));
    vec3_t grid = vec3_along(scene->runners[scene->count / 2].pose.position, VEC3_UP, 1.5f);
    ahead.y -= 0.12f * vec3_distance(eye, ahead);
    return camera_between(eye, vec3_lerp(ahead, grid, smoothstep(0.55f, 0.95f, share)),
                          scene->moment->fov * 0.85f);
}

// Boost widens it, and dizziness rolls it.
static camera_t chase(const race_scene_t *scene) {
    const runner_t *own = race_own(scene);
    pose_t pose = scene->moment->snapshot->poses[RACE_POSE_CAMERAS + scene->own];
    float roll = 5 * DEGREE * minf(own->dizzy, 1) * sinf(PI * own->dizzy);
    pose.rotation = quat_mul(quat_unit(pose.rotation), quat_from_axis(VEC3_AHEAD, roll));
    float fov = scene->moment->fov, calm = maxf(0.84f * fov, minf(fov, LEAST_FOV));
    return camera_at(pose, calm + 0.22f * fov * own->rush);
}

// It never pitches, rolls or bobs, and does not fall off.
static camera_t saddle(const race_scene_t *scene) {
    pose_t seat = {race_own(scene)->pose.position, quat_from_angles(race_own(scene)->yaw, 0)};
    seat.position =
        pose_apply(seat, racer_eyes(scene->set->racers, scene->moment->snapshot, scene->own));
    return (camera_t){seat, scene->moment->fov, seat};
}

pose_t race_show_place(const race_world_t *world) {
    const gate_t *line = world->track->gates.items;
    vec3_t at = vec3_along(line->at, line->ahead, SHOW_AHEAD);
    at.y = land_floor(world->land, at);
    return (pose_t){at, quat_from_angles(vec3_yaw(line->ahead), 0)};
}

static camera_t showground(const race_scene_t *scene) {
    pose_t place = race_show_place(scene->set->world);
    return camera_between(pose_apply(place, (vec3_t){0.8f, 1.9f, -5.2f}),
                          pose_apply(place, (vec3_t){0, 1.1f, 0}), 44 * DEGREE);
}

camera_t race_camera(const race_scene_t *scene) {
    const moment_t *moment = scene->moment;
    const race_world_t *world = scene->set->world;
    if (!moment->snapshot)
        return moment->choices ? showground(scene) : landscape_tour(world->land, moment);
    if (moment->onlooker)
        return camera_at(*moment->onlooker, moment->fov);
    if (moment->headset)
        return saddle(scene);
    return scene->phase == RACE_INTRO && world->level->fly_through.count > 0 ? fly_through(scene)
                                                                             : chase(scene);
}
