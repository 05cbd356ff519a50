// A player's body, as any tracker sees it. Left and right are the player's own. Places are metres
// in the room: y is up, and a player who faces the screen looks along -z with their right hand at
// +x. The origin means nothing, as some trackers put it at the hips and others on the floor.
#pragma once
#include "core/maths.h"

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } side_t;

// Each pair is the left one and then the right, so JOINT_WRIST + side names a wrist. These numbers
// are stored in recordings.
typedef enum {
    JOINT_HEAD,
    JOINT_SHOULDER,
    JOINT_ELBOW = JOINT_SHOULDER + SIDE_COUNT,
    JOINT_WRIST = JOINT_ELBOW + SIDE_COUNT,
    JOINT_HIP = JOINT_WRIST + SIDE_COUNT,
    JOINT_KNEE = JOINT_HIP + SIDE_COUNT,
    JOINT_ANKLE = JOINT_KNEE + SIDE_COUNT,
    JOINT_COUNT = JOINT_ANKLE + SIDE_COUNT,
} joint_t;

enum { SKELETON_STEPS = 512 };

// A zeroed one is nobody.
typedef struct {
    uint32_t seen; // A bit for each joint whose place is known.
    vec3_t joints[JOINT_COUNT];
} skeleton_t;

// As rules are given it, in parts of SKELETON_STEPS to the metre.
typedef struct {
    uint16_t seen;
    int16_t joints[JOINT_COUNT][3];
} tracked_skeleton_t;

// A joint that is not finite becomes unseen.
tracked_skeleton_t skeleton_pack(const skeleton_t *skeleton);
skeleton_t skeleton_unpack(const tracked_skeleton_t *tracked);
// A joint that only one of them sees is taken from the nearer.
skeleton_t skeleton_blend(const skeleton_t *from, const skeleton_t *to, float t);

// Which way along x that side lies.
static inline float side_sign(int side) {
    return side == SIDE_LEFT ? -1 : 1;
}

static inline bool skeleton_sees(const skeleton_t *skeleton, int joint) {
    return skeleton->seen >> joint & 1;
}
