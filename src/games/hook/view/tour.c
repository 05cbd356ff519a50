// The camera behind the launcher. It drifts near the start, along a line that is proved clear.
#include "games/hook/report.h"
#include "games/hook/view/set.h"

// Posts, stubs and ropes aren't solid. They stand out less than this from things that are,
#define ELBOW_ROOM 3.6f
// except for gates, which rise this much further above a deck.
#define HEADROOM 11.0f
#define ROUND_TRIP 70.0

static bool can_move(const collision_t *collision, vec3_t from, vec3_t to) {
    hit_t hit;
    return !collision_sweep(collision, (capsule_t){from, from, ELBOW_ROOM}, vec3_sub(to, from),
                            HOOK_LAYER_SOLID | HOOK_LAYER_GRIP, &hit);
}

static bool can_see(const collision_t *collision, vec3_t eye, vec3_t place) {
    hit_t hit;
    return !collision_ray(collision, eye, vec3_unit(vec3_sub(place, eye)),
                          vec3_distance(eye, place), HOOK_LAYER_SOLID, &hit);
}

bool hook_tour_meets(const tour_t *tour, vec3_t from, vec3_t to) {
    for (int i = 0; i <= 8; i++) {
        vec3_t place = vec3_lerp(tour->from, tour->to, i / 8.0f);
        if (vec3_distance(place, vec3_nearest_on_segment(place, from, to)) < 1.5f)
            return true;
    }
    return false;
}

// What moves is in no collision, and nor is fog.
static bool misses_parts(const hook_level_t *level, const tour_t *tour) {
    vec3_t middle = vec3_lerp(tour->from, tour->to, 0.5f), flat = vec3_flat(middle);
    float room = ELBOW_ROOM + vec3_distance(middle, tour->from);
    bool clear = true;
    for (int i = 0; i < level->vines.count; i++)
        clear &= vec3_distance(flat, vec3_flat(level->vines.items[i].at)) > room;
    for (int i = 0; i < level->platforms.count; i++) {
        const hook_platform_t *platform = &level->platforms.items[i];
        clear &= vec3_distance(flat, vec3_flat(platform->at)) >
                 room + hypotf(platform->width, platform->length) / 2;
    }
    for (int i = 0; i < level->drifters.count; i++) {
        const hook_drifter_t *drifter = &level->drifters.items[i];
        for (int step = 0; step < 64; step++)
            clear &=
                vec3_distance(middle, hook_drifter_place(drifter, drifter->period * step / 64)) >
                room + drifter->radius;
    }
    for (int i = 0; i < level->fogs.count; i++)
        for (int step = 0; step < 8; step++)
            clear &= hook_zone_depth(&level->fogs.items[i],
                                     vec3_lerp(middle, tour->subject, step / 8.0f)) <
                     (step ? -1 : -room);
    return clear;
}

// A place that the start can see is not inside a trunk. Sweeps go both ways, as a capsule that
// starts in a surface may leave it.
static bool is_clear(const hook_world_t *world, const tour_t *tour, vec3_t eye) {
    for (int i = 0; i <= 2; i++) {
        vec3_t place = vec3_lerp(tour->from, tour->to, i / 2.0f);
        if (!can_see(world->collision, eye, place) ||
            !can_move(world->collision, place, vec3_along(place, VEC3_UP, -HEADROOM)))
            return false;
    }
    for (int i = 0; i < world->level->crystals.count; i++) {
        const hook_crystal_t *crystal = &world->level->crystals.items[i];
        if (hook_tour_meets(tour, crystal->at, vec3_along(crystal->at, VEC3_UP, crystal->cord)))
            return false;
    }
    return misses_parts(world->level, tour) && can_move(world->collision, tour->from, tour->to) &&
           can_move(world->collision, tour->to, tour->from);
}

// Tries short arcs round the start, the handsomest first. With no room it stands at the start.
tour_t hook_plan_tour(const hook_world_t *world) {
    static const float distances[] = {27, 23, 19, 31, 37};
    static const float bearings[] = {155, 170, 140, 185, 125, 205, 105, 230, 255, 80, 280, 55, 305};
    const checkpoint_t *start = &world->level->checkpoints.items[0];
    vec3_t eye = vec3_along(start->at, VEC3_UP, HOOK_EYE_HEIGHT);
    float yaw = start->yaw * DEGREE;
    vec3_t subject = vec3_along(vec3_along(eye, VEC3_UP, 3), vec3_from_angles(yaw, 0), 3);
    for (int i = 0; i < COUNT_OF(distances) * COUNT_OF(bearings); i++) {
        float bearing = yaw + bearings[i / COUNT_OF(distances)] * DEGREE;
        float distance = distances[i % COUNT_OF(distances)];
        tour_t tour = {vec3_along(eye, vec3_from_angles(bearing + 0.12f, 0.08f), distance),
                       vec3_along(eye, vec3_from_angles(bearing - 0.12f, 0.15f), distance - 2),
                       subject};
        if (is_clear(world, &tour, eye))
            return tour;
    }
    return (tour_t){eye, eye, vec3_along(subject, vec3_from_angles(yaw, 0), 12)};
}

pose_t hook_tour_pose(const tour_t *tour, double seconds) {
    float phase = (float)fmod(seconds / ROUND_TRIP, 1) * TAU;
    vec3_t place = vec3_lerp(tour->from, tour->to, 0.5f - 0.5f * cosf(phase + 0.7f));
    vec3_t gaze = vec3_sub(tour->subject, place);
    // Looking to its left puts the subject on the right, clear of the menus.
    float yaw = vec3_yaw(gaze) + 0.26f + 0.03f * sinf(2 * phase);
    return (pose_t){place, quat_from_angles(yaw, vec3_pitch(gaze))};
}
