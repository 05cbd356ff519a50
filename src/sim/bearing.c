#include "sim/bearing.h"

#include "sim/tick.h"

#define STEADYING (TICK_SECONDS / 0.035f) // Of each stage. Together they lag by 60 ms.
#define FORGETTING_SECONDS 0.4f

void steadied_step(steadied_t *steadied, const skeleton_t *skeleton, int from, int to) {
    if (!skeleton_sees(skeleton, from) || !skeleton_sees(skeleton, to)) {
        steadied->stale += TICK_SECONDS;
        if (steadied->stale > FORGETTING_SECONDS)
            *steadied = (steadied_t){0};
        return;
    }
    vec3_t now = vec3_sub(skeleton->joints[to], skeleton->joints[from]);
    float share = steadied->known ? STEADYING : 1;
    vec3_t first = vec3_lerp(steadied->first, now, share);
    *steadied = (steadied_t){first, vec3_lerp(steadied->value, first, share), .known = 1};
}

// A bent arm's two bones give its length. Without an elbow, the longest reach so far must do.
static void measure_arm(bearing_t *bearing, side_t side, bool elbowed) {
    vec3_t arm = bearing->arms[side].value, hand = bearing->hands[side].value;
    float length = vec3_length(arm) + vec3_distance(arm, hand);
    if (!bearing->arms[side].known || !bearing->hands[side].known)
        return;
    if (elbowed && bearing->arm_length > 0)
        bearing->arm_length = lerpf(bearing->arm_length, length, TICK_SECONDS / 2);
    else
        bearing->arm_length = maxf(bearing->arm_length, length);
}

// The left joint of each pair becomes the pair's middle.
static void steady_spine(bearing_t *bearing, skeleton_t middles) {
    for (int joint = JOINT_SHOULDER; joint < JOINT_COUNT; joint += SIDE_COUNT) {
        middles.joints[joint] = vec3_lerp(middles.joints[joint], middles.joints[joint + 1], 0.5f);
        if (!skeleton_sees(&middles, joint + 1))
            middles.seen &= ~(1u << joint);
    }
    steadied_step(&bearing->spine[SPINE_TRUNK], &middles, JOINT_HIP, JOINT_SHOULDER);
    steadied_step(&bearing->spine[SPINE_NECK], &middles, JOINT_SHOULDER, JOINT_HEAD);
}

void bearing_step(bearing_t *bearing, const skeleton_t *skeleton) {
    steadied_step(&bearing->across, skeleton, JOINT_SHOULDER + SIDE_LEFT,
                  JOINT_SHOULDER + SIDE_RIGHT);
    steady_spine(bearing, *skeleton);
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool elbowed = skeleton_sees(skeleton, JOINT_ELBOW + side);
        steadied_step(&bearing->arms[side], skeleton, JOINT_SHOULDER + side,
                      (elbowed ? JOINT_ELBOW : JOINT_WRIST) + side);
        steadied_step(&bearing->hands[side], skeleton, JOINT_SHOULDER + side, JOINT_WRIST + side);
        measure_arm(bearing, side, elbowed);
    }
}

// The elbow leads, so that a bent arm flaps too, and the forearm adds its share.
float bearing_lift(const bearing_t *bearing, side_t side) {
    vec3_t arm = vec3_along(bearing->arms[side].value, bearing->hands[side].value, 0.35f);
    return bearing->arms[side].known ? maths_atan2(vec3_length(vec3_flat(arm)), -arm.y) / DEGREE
                                     : 0;
}

float bearing_outward(const bearing_t *bearing, side_t side) {
    vec3_t across = bearing->across.known ? vec3_unit(bearing->across.value) : VEC3_RIGHT;
    return vec3_dot(vec3_unit(bearing->arms[side].value), across) * side_sign(side);
}

float bearing_yaw(const bearing_t *bearing) {
    return maths_atan2(-bearing->across.value.z, bearing->across.value.x) / DEGREE;
}

float bearing_lean(const bearing_t *bearing, spine_t part) {
    vec3_t ahead = vec3_unit(vec3_cross(VEC3_UP, bearing->across.value));
    vec3_t spine = bearing->spine[part].value;
    return maths_atan2(vec3_dot(spine, ahead), spine.y) / DEGREE;
}

float bearing_hand_height(const bearing_t *bearing, side_t side) {
    return bearing->hands[side].value.y / maxf(bearing->arm_length, 1e-3f);
}

float bearing_parting(const bearing_t *bearing) {
    vec3_t right = vec3_add(bearing->across.value, bearing->hands[SIDE_RIGHT].value);
    return vec3_distance(right, bearing->hands[SIDE_LEFT].value) / maxf(bearing->arm_length, 1e-3f);
}
