#include "scene/puppet.h"

static vec3_t spine_of(const skeleton_t *body) {
    if (!puppet_sees_both(body, JOINT_SHOULDER) || !puppet_sees_both(body, JOINT_HIP))
        return VEC3_UP;
    return vec3_sub(puppet_between(body, JOINT_SHOULDER), puppet_between(body, JOINT_HIP));
}

// Leans along `up`, and then twists about it until it is square with a pair of joints.
static quat_t squared(const skeleton_t *body, joint_t pair, vec3_t up) {
    quat_t lean = quat_between(VEC3_UP, up);
    vec3_t across = vec3_sub(body->joints[pair + SIDE_RIGHT], body->joints[pair]);
    across = quat_rotate(quat_inverse(lean), across);
    return quat_mul(lean, quat_from_angles(maths_atan2(-across.z, across.x), 0));
}

// Points the bones above a pair's ends as the body's lie, from the joint `top` down.
static void follow_limbs(const rig_t *rig, stance_t *stance, const skeleton_t *body, int top,
                         const char *ends) {
    int pair = rig_bone(rig, ends);
    for (int side = 0; pair >= 0 && rig->bones[pair].paired && side < SIDE_COUNT; side++) {
        int bones[] = {rig->bones[pair + side].parent, pair + side};
        for (int i = 0; i < COUNT_OF(bones); i++) {
            int from = top + i * SIDE_COUNT + side, to = from + SIDE_COUNT;
            if (puppet_sees(body, from) && puppet_sees(body, to))
                stance_point(rig, stance, bones[i], vec3_sub(body->joints[to], body->joints[from]));
        }
    }
}

void puppet_follow_from_waist(const rig_t *rig, stance_t *stance, const skeleton_t *body) {
    if (puppet_sees_both(body, JOINT_SHOULDER)) {
        quat_t chest = squared(body, JOINT_SHOULDER, spine_of(body));
        stance_face(rig, stance, rig_bone(rig, "chest"), chest);
        vec3_t neck = vec3_sub(body->joints[JOINT_HEAD], puppet_between(body, JOINT_SHOULDER));
        // Trackers put the head at the nose, well ahead of the neck, so half its lean is nearer
        // true.
        if (puppet_sees(body, JOINT_HEAD))
            stance_face(rig, stance, rig_bone(rig, "head"),
                        quat_lerp(chest, squared(body, JOINT_SHOULDER, neck), 0.5f));
    }
    follow_limbs(rig, stance, body, JOINT_SHOULDER, "hand");
}

static void stand_on_ground(const rig_t *rig, stance_t *stance, int hips) {
    float gap = INFINITY;
    quat_t heading =
        quat_from_angles(vec3_yaw(quat_rotate(stance->bones[hips].rotation, VEC3_AHEAD)), 0);
    for (int bone = 0; bone < rig->bone_count; bone++)
        if (rig->bones[bone].foot) {
            gap = minf(gap, stance_bone(rig, stance, bone).position.y - rig->bones[bone].at.y);
            stance_face(rig, stance, bone, heading);
        }
    if (isfinite(gap))
        stance->bones[hips].position.y -= gap;
}

void puppet_follow(const rig_t *rig, stance_t *stance, const skeleton_t *body) {
    int hips = rig_bone(rig, "hips");
    if (hips >= 0) {
        if (puppet_sees_both(body, JOINT_HIP))
            stance_face(rig, stance, hips, squared(body, JOINT_HIP, VEC3_UP));
        follow_limbs(rig, stance, body, JOINT_HIP, "foot");
        stand_on_ground(rig, stance, hips);
    }
    puppet_follow_from_waist(rig, stance, body);
}
