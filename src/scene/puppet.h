// Poses a rig as a tracked body stands. Only directions are copied, so a body of any size, place or
// proportions will do. The rig's bones are hips, chest and head, and the pairs arm, forearm, hand,
// thigh, shin and foot. Any that it lacks are passed over.
#pragma once
#include "scene/stance.h"
#include "sim/skeleton.h"

// What the tracker cannot see stays as `stance` has it.
void puppet_follow_from_waist(const rig_t *rig, stance_t *stance, const skeleton_t *body);
// The hips and legs too, with the lower foot on the ground.
void puppet_follow(const rig_t *rig, stance_t *stance, const skeleton_t *body);

// Half-way between a pair of joints.
static inline vec3_t puppet_between(const skeleton_t *body, joint_t pair) {
    return vec3_lerp(body->joints[pair], body->joints[pair + SIDE_RIGHT], 0.5f);
}

// Whether the joint is seen, and at a place that a body could be.
static inline bool puppet_sees(const skeleton_t *body, int joint) {
    return skeleton_sees(body, joint) && vec3_length(body->joints[joint]) < 1000;
}

static inline bool puppet_sees_both(const skeleton_t *body, joint_t pair) {
    return puppet_sees(body, pair) && puppet_sees(body, (int)pair + SIDE_RIGHT);
}
