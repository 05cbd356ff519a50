#include "sim/held.h"

#include "sim/mime.h"

// Arms are alike on either side, so together they face as the torso does, whether they are spread
// or in front, and whichever hand has which phone.
static float yaw_of_two(const vec3_t *ways) {
    vec3_t square = vec3_cross(VEC3_UP, vec3_sub(ways[SIDE_RIGHT], ways[SIDE_LEFT]));
    vec3_t ahead = vec3_flat(vec3_add(ways[SIDE_LEFT], ways[SIDE_RIGHT]));
    ahead = vec3_along(ahead, square, square.z > 0 ? -1 : 1);
    return vec3_yaw(vec3_along(ahead, VEC3_AHEAD, 0.05f));
}

// A wing may be out to either side. One that points ahead could be either, so it does not steer,
// and nor does anything upright, which has no heading.
static float yaw_of_one(vec3_t way, bool wing) {
    float yaw = wing ? maths_wrap(2 * vec3_yaw(way) + PI) / 2 : vec3_yaw(way);
    float sure = wing ? smoothstep(85 * DEGREE, 55 * DEGREE, fabsf(yaw)) : 1;
    return yaw * sure * smoothstep(0.1f, 0.35f, vec3_length(vec3_flat(way)));
}

static skeleton_t posed(vec3_t way, float yaw, bool wing) {
    float pitch = vec3_pitch(way);
    return wing ? mime_wings(pitch + PI / 2, pitch + PI / 2, yaw)
                : mime_reins(clampf((pitch / DEGREE + 20) / 60, -0.8f, 1.3f), yaw);
}

skeleton_t held_skeleton(const input_t *input, unsigned senses) {
    vec3_t ways[SIDE_COUNT] = {0};
    bool holds[SIDE_COUNT], wing = senses & SENSE_WINGS;
    for (int side = 0; side < SIDE_COUNT; side++) {
        pose_t hand;
        holds[side] = tracked_unpack(&input->poses[TRACKED_LEFT + side], &hand);
        if (holds[side] && vec3_dot(hand.position, hand.position) > 0)
            return (skeleton_t){0};
        if (holds[side])
            ways[side] = quat_rotate(hand.rotation, VEC3_AHEAD);
    }
    if (!(senses & SENSE_ARMS) || input->skeleton.seen || !(holds[0] || holds[1]))
        return (skeleton_t){0};
    float yaw = holds[0] && holds[1] ? yaw_of_two(ways) : yaw_of_one(ways[holds[1]], wing);
    skeleton_t body = posed(ways[SIDE_LEFT], yaw, wing), right = posed(ways[SIDE_RIGHT], yaw, wing);
    for (int joint = JOINT_ELBOW; joint <= JOINT_WRIST; joint += SIDE_COUNT) {
        body.joints[joint + SIDE_RIGHT] = right.joints[joint + SIDE_RIGHT];
        for (int side = 0; side < SIDE_COUNT; side++)
            body.seen &= ~((unsigned)!holds[side] << (joint + side));
    }
    return body;
}
