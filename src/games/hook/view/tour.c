// The camera behind the launcher. It drifts near the start, along a line that is proved clear.
#include "games/hook/report.h"
#include "games/hook/view/set.h"

// Wider than any post or lantern stands out from the solid thing that bears it.
#define ELBOW_ROOM 3.6f
#define ROUND_TRIP 70.0

// Sweeps both ways, as a capsule that starts in a surface may leave it.
static bool is_open(const collision_t *collision, vec3_t from, vec3_t to) {
    hit_t hit;
    return !collision_sweep(collision, (capsule_t){from, from, ELBOW_ROOM}, vec3_sub(to, from),
                            UINT32_MAX, &hit) &&
           !collision_sweep(collision, (capsule_t){to, to, ELBOW_ROOM}, vec3_sub(from, to),
                            UINT32_MAX, &hit);
}

// A place that the start can see is not inside a trunk.
static bool is_seen(const collision_t *collision, vec3_t eye, vec3_t place) {
    hit_t hit;
    return !collision_ray(collision, eye, vec3_unit(vec3_sub(place, eye)),
                          vec3_distance(eye, place), UINT32_MAX, &hit);
}

tour_t hook_plan_tour(const hook_world_t *world) {
    static const vec3_t lines[][2] = {
        {{-15, 5.5f, 17}, {-16, 4.5f, 6}}, {{-12, 6, 18}, {-13, 5, 12}},
        {{-17, 5, 8}, {-16, 4.5f, 1}},     {{-3, 9, 24}, {-9, 8, 21}},
        {{15, 5.5f, 17}, {16, 4.5f, 8}},   {{-13, 5, 2}, {-13, 5, -4}}};
    const checkpoint_t *start = &world->level->checkpoints.items[0];
    pose_t origin = {start->at, quat_from_angles(start->yaw * DEGREE, 0)};
    vec3_t eye = vec3_along(start->at, VEC3_UP, HOOK_EYE_HEIGHT);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        tour_t tour = {pose_apply(origin, lines[i][0]), pose_apply(origin, lines[i][1]),
                       pose_apply(origin, (vec3_t){0, 7, -14})};
        if (is_seen(world->collision, eye, tour.from) && is_seen(world->collision, eye, tour.to) &&
            is_open(world->collision, tour.from, tour.to))
            return tour;
    }
    return (tour_t){eye, eye, pose_apply(origin, (vec3_t){0, 5, -14})};
}

pose_t hook_tour_pose(const tour_t *tour, double seconds) {
    float phase = (float)fmod(seconds / ROUND_TRIP, 1) * TAU;
    vec3_t place = vec3_lerp(tour->from, tour->to, 0.5f - 0.5f * cosf(phase + 0.7f));
    vec3_t gaze = vec3_sub(tour->subject, place);
    // Looking to its left puts the subject on the right, clear of the menus.
    float yaw = vec3_yaw(gaze) + 0.2f + 0.05f * sinf(2 * phase);
    return (pose_t){place, quat_from_angles(yaw, vec3_pitch(gaze))};
}
