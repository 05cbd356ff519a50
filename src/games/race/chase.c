// The chase camera. It is in the rules because it has a velocity, and a view remembers nothing.
#include "games/race/racer.h"

#define STIFFNESS 5.5f // Radians a second, of a spring that is critically damped.
#define LENS_ROOM 0.35f

static vec3_t subject_of(const racer_t *racer) {
    return vec3_along(racer->feet, VEC3_UP, 1.7f);
}

static vec3_t station_of(const racer_t *racer) {
    return vec3_along(vec3_along(racer->feet, VEC3_UP, 3.5f), racer_ahead(racer), -4.6f);
}

void chaser_place(chaser_t *chaser, const racer_t *racer) {
    *chaser = (chaser_t){station_of(racer), .seen = station_of(racer)};
}

// It is damped towards most of the racer's velocity, so that speed stretches it back a little.
void chaser_follow(chaser_t *chaser, const racer_t *racer, const race_world_t *world) {
    vec3_t pull = vec3_scale(vec3_sub(station_of(racer), chaser->place), STIFFNESS * STIFFNESS);
    vec3_t lag = vec3_sub(vec3_scale(racer_ahead(racer), 0.8f * racer->speed), chaser->velocity);
    chaser->velocity =
        vec3_along(chaser->velocity, vec3_along(pull, lag, 2 * STIFFNESS), TICK_SECONDS);
    chaser->place = vec3_along(chaser->place, chaser->velocity, TICK_SECONDS);
    chaser->place.y = maxf(chaser->place.y, maxf(land_floor(world->land, chaser->place), 0) + 1);

    // A wall brings it in at once, and it eases out again.
    vec3_t subject = subject_of(racer), out = vec3_sub(chaser->place, subject);
    float reach = minf(vec3_length(out), vec3_distance(chaser->seen, subject) + 6 * TICK_SECONDS +
                                             fabsf(racer->speed) * TICK_SECONDS);
    hit_t hit;
    if (collision_sweep(world->land->collision, (capsule_t){subject, subject, LENS_ROOM},
                        vec3_limit(out, reach), LAND_SOLID, &hit))
        reach = hit.distance;
    chaser->seen = vec3_add(subject, vec3_limit(out, reach));
}

pose_t chaser_pose(const chaser_t *chaser, const racer_t *racer) {
    vec3_t gaze = vec3_sub(vec3_along(subject_of(racer), racer_ahead(racer), 2.0f), chaser->seen);
    return (pose_t){chaser->seen, quat_from_angles(vec3_yaw(gaze), vec3_pitch(gaze))};
}
