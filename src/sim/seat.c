#include "sim/seat.h"

#include <string.h>

#define PITCH_LIMIT (89 * DEGREE)
// Leaning farther than this from the seat cannot put a shot through a wall.
#define REACH_LIMIT 1.5f

int32_t seat_tracked(const seat_t *seat) {
    int32_t bits = 0;
    for (int part = 0; part < TRACKED_COUNT; part++)
        bits |= tracked_unpack(&seat->poses[part], &(pose_t){0}) << part;
    return bits;
}

void seat_look(seat_t *seat, const input_t *input) {
    memcpy(seat->poses, input->poses, sizeof seat->poses);
    seat->mode = input->sway;
    seat->yaw = maths_wrap(seat->yaw + input_turn(input, AXIS_YAW));
    seat->pitch = clampf(seat->pitch + input_turn(input, AXIS_PITCH), -PITCH_LIMIT, PITCH_LIMIT);
}

void seat_swing(seat_t *seat, vec3_t to_anchor, vec3_t velocity) {
    (void)seat, (void)to_anchor, (void)velocity;
}

pose_t seat_pose(const seat_t *seat, vec3_t eye) {
    return (pose_t){eye, quat_from_axis(VEC3_UP, seat->yaw)};
}

pose_t seat_part(const seat_t *seat, tracked_t part, vec3_t eye) {
    pose_t base = seat_pose(seat, eye), own;
    if (!tracked_unpack(&seat->poses[part], &own) &&
        !tracked_unpack(&seat->poses[TRACKED_HEAD], &own))
        own = (pose_t){.rotation = quat_from_axis(VEC3_RIGHT, seat->pitch)};
    return (pose_t){pose_apply(base, vec3_limit(own.position, REACH_LIMIT)),
                    quat_mul(base.rotation, own.rotation)};
}

vec3_t seat_heading(const seat_t *seat) {
    // From the head's right, which stays level however far up or down it looks.
    vec3_t right = quat_rotate(seat_part(seat, TRACKED_HEAD, (vec3_t){0}).rotation, VEC3_RIGHT);
    return vec3_unit(vec3_cross(VEC3_UP, right));
}
