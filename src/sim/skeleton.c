#include "sim/skeleton.h"

static int16_t pack_metres(float metres) {
    return (int16_t)maths_round(clampf(metres * SKELETON_STEPS, -INT16_MAX, INT16_MAX));
}

tracked_skeleton_t skeleton_pack(const skeleton_t *skeleton) {
    tracked_skeleton_t tracked = {0};
    for (int joint = 0; joint < JOINT_COUNT; joint++) {
        vec3_t place = skeleton->joints[joint];
        if (!skeleton_sees(skeleton, joint) || !isfinite(place.x + place.y + place.z))
            continue;
        tracked.seen |= 1 << joint;
        tracked.joints[joint][0] = pack_metres(place.x);
        tracked.joints[joint][1] = pack_metres(place.y);
        tracked.joints[joint][2] = pack_metres(place.z);
    }
    return tracked;
}

skeleton_t skeleton_unpack(const tracked_skeleton_t *tracked) {
    skeleton_t skeleton = {tracked->seen};
    for (int joint = 0; joint < JOINT_COUNT; joint++) {
        const int16_t *steps = tracked->joints[joint];
        skeleton.joints[joint] =
            vec3_scale((vec3_t){steps[0], steps[1], steps[2]}, 1.0f / SKELETON_STEPS);
    }
    return skeleton;
}

skeleton_t skeleton_blend(const skeleton_t *from, const skeleton_t *to, float t) {
    skeleton_t blend = t < 0.5f ? *from : *to;
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        if (skeleton_sees(from, joint) && skeleton_sees(to, joint))
            blend.joints[joint] = vec3_lerp(from->joints[joint], to->joints[joint], t);
    return blend;
}
