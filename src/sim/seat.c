#include "sim/seat.h"

#include <string.h>

// Leaning farther than this from the seat cannot put a shot through a wall.
#define REACH_LIMIT 1.5f
// A head that is turned further than this has taken the body with it.
#define NECK_LIMIT (45 * DEGREE)

int32_t seat_tracked(const seat_t *seat) {
    int32_t bits = 0;
    for (int part = 0; part < TRACKED_COUNT; part++)
        bits |= tracked_unpack(&seat->poses[part], &(pose_t){0}) << part;
    return bits;
}

void seat_look(seat_t *seat, const input_t *input) {
    memcpy(seat->poses, input->poses, sizeof seat->poses);
    if (seat->mode != input->sway)
        seat->sway.ticks = 0; // What is newly followed begins gently.
    seat->mode = input->sway;
    seat->yaw = maths_wrap(seat->yaw + input_turn(input, AXIS_YAW));
    seat->pitch =
        clampf(seat->pitch + input_turn(input, AXIS_PITCH), -SEAT_PITCH_LIMIT, SEAT_PITCH_LIMIT);
}

// Within the seat.
static pose_t own_pose(const seat_t *seat, tracked_t part) {
    pose_t own;
    if (!tracked_unpack(&seat->poses[part], &own) &&
        !tracked_unpack(&seat->poses[TRACKED_HEAD], &own))
        own = (pose_t){.rotation = quat_from_axis(VEC3_RIGHT, seat->pitch)};
    return own;
}

// From the head's right, which stays level however far up or down it looks.
static vec3_t own_heading(const seat_t *seat) {
    pose_t head;
    if (!tracked_unpack(&seat->poses[TRACKED_HEAD], &head))
        return VEC3_AHEAD;
    return vec3_unit(vec3_cross(VEC3_UP, quat_rotate(head.rotation, VEC3_RIGHT)));
}

void seat_swing(seat_t *seat, const sway_tuning_t *tuning, vec3_t to_anchor, vec3_t velocity) {
    if (seat->mode == SWAY_LEVEL && seat->sway.phase == SWAY_RESTING)
        return;
    float gaze = vec3_yaw(own_heading(seat));
    float facing = maths_wrap(seat->yaw + gaze - clampf(gaze, -NECK_LIMIT, NECK_LIMIT));
    float turn =
        sway_step(&seat->sway, tuning, (sway_mode_t)seat->mode, facing, to_anchor, velocity);
    seat->yaw = maths_wrap(seat->yaw + turn);
}

pose_t seat_pose(const seat_t *seat, vec3_t eye) {
    quat_t level = quat_from_axis(VEC3_UP, seat->yaw);
    bool resting = seat->sway.phase == SWAY_RESTING;
    return (pose_t){eye, resting ? level : quat_mul(sway_tilt(&seat->sway), level)};
}

pose_t seat_part(const seat_t *seat, tracked_t part, vec3_t eye) {
    pose_t base = seat_pose(seat, eye), own = own_pose(seat, part);
    return (pose_t){pose_apply(base, vec3_limit(own.position, REACH_LIMIT)),
                    quat_mul(base.rotation, own.rotation)};
}

vec3_t seat_heading(const seat_t *seat) {
    return quat_rotate(quat_from_axis(VEC3_UP, seat->yaw), own_heading(seat));
}
