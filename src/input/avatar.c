#include "input/avatar.h"

#include <strings.h>

// The right one of a pair follows the left.
enum {
    ROOT = AVATAR_ROOT,
    HIPS,
    SPINE,
    CHEST,
    UPPER_CHEST,
    NECK,
    HEAD,
    COLLAR,
    ARM = COLLAR + SIDE_COUNT,
    FOREARM = ARM + SIDE_COUNT,
    HAND = FOREARM + SIDE_COUNT,
    THIGH = HAND + SIDE_COUNT,
    SHIN = THIGH + SIDE_COUNT,
    FOOT = SHIN + SIDE_COUNT,
};

enum { NO_JOINT = -1 };

// Each comes after its parent. `usual` is its place for senders that give only turns.
static const struct {
    const char *name;
    int parent, joint;
    vec3_t usual;
} bones[AVATAR_BONE_COUNT] = {
    [ROOT] = {"root", ROOT, NO_JOINT},
    [HIPS] = {"Hips", ROOT, NO_JOINT},
    [SPINE] = {"Spine", HIPS, NO_JOINT, {0, 0.1f}},
    [CHEST] = {"Chest", SPINE, NO_JOINT, {0, 0.14f}},
    [UPPER_CHEST] = {"UpperChest", CHEST, NO_JOINT, {0, 0.12f}},
    [NECK] = {"Neck", UPPER_CHEST, NO_JOINT, {0, 0.14f}},
    [HEAD] = {"Head", NECK, JOINT_HEAD, {0, 0.1f}},
    [COLLAR] = {"LeftShoulder", UPPER_CHEST, NO_JOINT, {-0.04f, 0.1f}},
    [COLLAR + 1] = {"RightShoulder", UPPER_CHEST, NO_JOINT, {0.04f, 0.1f}},
    [ARM] = {"LeftUpperArm", COLLAR, JOINT_SHOULDER, {-0.13f, 0}},
    [ARM + 1] = {"RightUpperArm", COLLAR + 1, JOINT_SHOULDER + 1, {0.13f, 0}},
    [FOREARM] = {"LeftLowerArm", ARM, JOINT_ELBOW, {-0.27f, 0}},
    [FOREARM + 1] = {"RightLowerArm", ARM + 1, JOINT_ELBOW + 1, {0.27f, 0}},
    [HAND] = {"LeftHand", FOREARM, JOINT_WRIST, {-0.25f, 0}},
    [HAND + 1] = {"RightHand", FOREARM + 1, JOINT_WRIST + 1, {0.25f, 0}},
    [THIGH] = {"LeftUpperLeg", HIPS, JOINT_HIP, {-0.09f, -0.05f}},
    [THIGH + 1] = {"RightUpperLeg", HIPS, JOINT_HIP + 1, {0.09f, -0.05f}},
    [SHIN] = {"LeftLowerLeg", THIGH, JOINT_KNEE, {0, -0.42f}},
    [SHIN + 1] = {"RightLowerLeg", THIGH + 1, JOINT_KNEE + 1, {0, -0.42f}},
    [FOOT] = {"LeftFoot", SHIN, JOINT_ANKLE, {0, -0.42f}},
    [FOOT + 1] = {"RightFoot", SHIN + 1, JOINT_ANKLE + 1, {0, -0.42f}},
};

int avatar_bone(const char *name) {
    for (int bone = 0; bone < AVATAR_BONE_COUNT; bone++)
        if (strcasecmp(bones[bone].name, name) == 0)
            return bone;
    return -1;
}

void avatar_pose(avatar_t *avatar, int bone, pose_t pose) {
    avatar->posed |= 1U << bone;
    avatar->bones[bone] =
        (pose_t){vec3_length(pose.position) > 0 ? pose.position : bones[bone].usual,
                 quat_unit(pose.rotation)};
}

// A bone that an avatar lacks is skipped over: its children are placed within its parent.
skeleton_t avatar_skeleton(const avatar_t *avatar) {
    skeleton_t skeleton = {0};
    pose_t placed[AVATAR_BONE_COUNT] = {[ROOT] = {.rotation = QUAT_IDENTITY}};
    for (int bone = 0; bone < AVATAR_BONE_COUNT; bone++) {
        int parent = bones[bone].parent, joint = bones[bone].joint, above = bones[parent].joint;
        bool posed = avatar->posed >> bone & 1;
        placed[bone] = posed ? pose_mul(placed[parent], avatar->bones[bone]) : placed[parent];
        if (!posed || joint == NO_JOINT || (above != NO_JOINT && !skeleton_sees(&skeleton, above)))
            continue;
        skeleton.seen |= 1U << joint;
        skeleton.joints[joint] = placed[bone].position;
    }
    return skeleton;
}
