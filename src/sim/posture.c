#include "sim/posture.h"

#include "sim/tick.h"

#define STEADYING (TICK_SECONDS / 0.035f) // Of each stage. Together they lag by 60 ms.
#define FORGETTING_SECONDS 0.4f

static void steady(steadied_t *steadied, const skeleton_t *skeleton, int from, int to) {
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
static void measure_arm(posture_t *posture, side_t side, bool elbowed) {
    vec3_t arm = posture->arms[side].value, hand = posture->hands[side].value;
    float length = vec3_length(arm) + vec3_distance(arm, hand);
    if (!posture->arms[side].known || !posture->hands[side].known)
        return;
    if (elbowed && posture->arm_length > 0)
        posture->arm_length = lerpf(posture->arm_length, length, TICK_SECONDS / 2);
    else
        posture->arm_length = maxf(posture->arm_length, length);
}

void posture_step(posture_t *posture, const skeleton_t *skeleton) {
    steady(&posture->across, skeleton, JOINT_SHOULDER + SIDE_LEFT, JOINT_SHOULDER + SIDE_RIGHT);
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool elbowed = skeleton_sees(skeleton, JOINT_ELBOW + side);
        steady(&posture->arms[side], skeleton, JOINT_SHOULDER + side,
               (elbowed ? JOINT_ELBOW : JOINT_WRIST) + side);
        steady(&posture->hands[side], skeleton, JOINT_SHOULDER + side, JOINT_WRIST + side);
        measure_arm(posture, side, elbowed);
    }
}

// The elbow leads, so that a bent arm flaps too, and the forearm adds its share.
float posture_lift(const posture_t *posture, side_t side) {
    vec3_t arm = vec3_along(posture->arms[side].value, posture->hands[side].value, 0.35f);
    return posture->arms[side].known ? maths_atan2(vec3_length(vec3_flat(arm)), -arm.y) / DEGREE
                                     : 0;
}

float posture_outward(const posture_t *posture, side_t side) {
    vec3_t across = posture->across.known ? vec3_unit(posture->across.value) : VEC3_RIGHT;
    return vec3_dot(vec3_unit(posture->arms[side].value), across) * (side == SIDE_LEFT ? -1 : 1);
}

float posture_yaw(const posture_t *posture) {
    return maths_atan2(-posture->across.value.z, posture->across.value.x) / DEGREE;
}

float posture_hand_height(const posture_t *posture, side_t side) {
    return posture->hands[side].value.y / maxf(posture->arm_length, 1e-3f);
}

float posture_parting(const posture_t *posture) {
    vec3_t right = vec3_add(posture->across.value, posture->hands[SIDE_RIGHT].value);
    return vec3_distance(right, posture->hands[SIDE_LEFT].value) / maxf(posture->arm_length, 1e-3f);
}
