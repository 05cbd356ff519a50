// The figure that a VMC sender poses: bones that are each placed within their parent.
#pragma once
#include "sim/skeleton.h"

enum { AVATAR_BONE_COUNT = 21, AVATAR_ROOT = 0 };

// A zeroed one has no bones.
typedef struct {
    uint32_t posed; // A bit for each.
    pose_t bones[AVATAR_BONE_COUNT];
} avatar_t;

// By its name in Unity's humanoid. -1 for one that moves no joint of ours, such as a finger.
int avatar_bone(const char *name);
void avatar_pose(avatar_t *avatar, int bone, pose_t pose);
// A joint is seen once it and the limb that leads to it have been posed.
skeleton_t avatar_skeleton(const avatar_t *avatar);
