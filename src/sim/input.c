#include "sim/input.h"

static int16_t quantise(float value, int steps) {
    return (int16_t)clampi(maths_round(value * steps), -INT16_MAX, INT16_MAX);
}

tracked_pose_t tracked_pack(pose_t pose) {
    enum { PLACE = TRACKED_STEPS, TURN = TRACKED_ROTATION_STEPS };
    vec3_t p = pose.position;
    quat_t q = quat_unit(pose.rotation);
    return (tracked_pose_t){
        {quantise(p.x, PLACE), quantise(p.y, PLACE), quantise(p.z, PLACE)},
        {quantise(q.x, TURN), quantise(q.y, TURN), quantise(q.z, TURN), quantise(q.w, TURN)}};
}

bool tracked_unpack(const tracked_pose_t *tracked, pose_t *pose) {
    const int16_t *p = tracked->position, *q = tracked->rotation;
    if (!(q[0] | q[1] | q[2] | q[3]))
        return false;
    *pose = (pose_t){vec3_scale((vec3_t){p[0], p[1], p[2]}, 1.0f / TRACKED_STEPS),
                     quat_unit((quat_t){q[0], q[1], q[2], q[3]})};
    return true;
}
