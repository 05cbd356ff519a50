#include "sim/mime.h"

#define BONE 0.27f // An upper arm, or a forearm.

static vec3_t mirrored(vec3_t right, int side) {
    return (vec3_t){side == SIDE_LEFT ? -right.x : right.x, right.y, right.z};
}

// Each direction is as for a right arm.
static skeleton_t mime(const vec3_t *uppers, const vec3_t *lowers, float yaw) {
    skeleton_t skeleton = {(1u << JOINT_KNEE) - 1, {{0, 0.7f, 0}}};
    quat_t turn = quat_from_axis(VEC3_UP, yaw);
    for (int side = 0; side < SIDE_COUNT; side++) {
        vec3_t shoulder = {0.18f, 0.48f, 0}, elbow = vec3_along(shoulder, uppers[side], BONE);
        vec3_t wrist = vec3_along(elbow, lowers[side], BONE);
        skeleton.joints[JOINT_HIP + side] = mirrored((vec3_t){0.1f, 0, 0}, side);
        skeleton.joints[JOINT_SHOULDER + side] = quat_rotate(turn, mirrored(shoulder, side));
        skeleton.joints[JOINT_ELBOW + side] = quat_rotate(turn, mirrored(elbow, side));
        skeleton.joints[JOINT_WRIST + side] = quat_rotate(turn, mirrored(wrist, side));
    }
    return skeleton;
}

skeleton_t mime_wings(float left, float right, float yaw) {
    vec3_t arms[] = {vec3_from_angles(-PI / 2, left - PI / 2),
                     vec3_from_angles(-PI / 2, right - PI / 2)};
    return mime(arms, arms, yaw);
}

skeleton_t mime_reins(float raised, float yaw) {
    vec3_t upper = vec3_from_angles(0, lerpf(-68, -32, raised) * DEGREE);
    vec3_t lower = vec3_from_angles(16 * DEGREE, lerpf(-24, 38, raised) * DEGREE);
    return mime((vec3_t[]){upper, upper}, (vec3_t[]){lower, lower}, yaw);
}
