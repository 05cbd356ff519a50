#include "games/sword/wielder.h"

#include "games/sword/world.h"
#include "sim/motion.h"

// The body's measurements, in metres.
#define HIPS ((vec3_t){0, 0.7f, 0.04f})
#define SPINE 0.37f
#define NECK 0.23f // From between the shoulders to the eyes.
#define SHOULDER 0.15f
#define HIP 0.08f
#define UPPER_ARM 0.22f
#define FOREARM 0.2f
#define LEG 0.32f // Each half.
#define PALM 0.05f

#define HAND_REACH 1.5f // From the seat.

#define GUARD_PITCH (32 * DEGREE)
#define MOUSE_GAIN 1.6f
#define STICK_YAW (55 * DEGREE)
#define STICK_PITCH (50 * DEGREE)
#define STICK_SECONDS 0.07f
#define SLASH_SECONDS 0.12f // To its middle, with no melon to time it by.
#define RECOVERY_SECONDS 0.4f

static skeleton_t standing(void) {
    skeleton_t body = {1u << JOINT_HEAD | 3u << JOINT_SHOULDER};
    vec3_t neck = vec3_along(HIPS, VEC3_UP, SPINE);
    body.joints[JOINT_HEAD] = vec3_along(neck, VEC3_UP, NECK);
    for (int side = 0; side < SIDE_COUNT; side++) {
        body.joints[JOINT_SHOULDER + side] =
            vec3_along(neck, VEC3_RIGHT, side_sign(side) * SHOULDER);
        body.joints[JOINT_HIP + side] = vec3_along(HIPS, VEC3_RIGHT, side_sign(side) * HIP);
    }
    return body;
}

// The upper arm hangs forward, and is drawn some of the way after the blade.
static vec3_t upper_arm(side_t side, vec3_t direction) {
    vec3_t hanging = {0.25f * side_sign(side), -0.75f, -0.6f};
    return vec3_scale(vec3_unit(vec3_along(hanging, direction, 0.6f)), UPPER_ARM);
}

// The elbow moves a little with the blade, so this closes on the answer.
vec3_t wielder_aim(side_t side, vec3_t place) {
    vec3_t reach = vec3_sub(place, standing().joints[JOINT_SHOULDER + side]),
           direction = VEC3_AHEAD;
    for (int i = 0; i < 4; i++)
        direction = vec3_unit(vec3_sub(reach, upper_arm(side, direction)));
    return direction;
}

static void bend_arm(skeleton_t *body, side_t side, vec3_t direction) {
    vec3_t elbow = vec3_add(body->joints[JOINT_SHOULDER + side], upper_arm(side, direction));
    body->joints[JOINT_ELBOW + side] = elbow;
    body->joints[JOINT_WRIST + side] = vec3_along(elbow, direction, FOREARM);
}

skeleton_t wielder_pointing(side_t side, vec3_t direction) {
    skeleton_t body = standing();
    bend_arm(&body, side, direction);
    body.seen |= 3u << JOINT_HIP | 1u << (JOINT_ELBOW + side) | 1u << (JOINT_WRIST + side);
    return body;
}

static bool sees_pair(const skeleton_t *skeleton, int joint) {
    return (skeleton->seen >> joint & 3) == 3;
}

static vec3_t middle(const skeleton_t *skeleton, int joint) {
    return vec3_lerp(skeleton->joints[joint], skeleton->joints[joint + 1], 0.5f);
}

static vec3_t way(vec3_t from, vec3_t to) {
    return vec3_unit(vec3_sub(to, from));
}

static void copy_pair(skeleton_t *body, const skeleton_t *real, int joint, vec3_t at, float half) {
    vec3_t right = way(real->joints[joint], real->joints[joint + 1]);
    for (int side = 0; side < SIDE_COUNT; side++)
        body->joints[joint + side] = vec3_along(at, right, side_sign(side) * half);
    body->seen |= 3u << joint;
}

// Each joint of a limb follows the one before it, which is SIDE_COUNT earlier.
static void copy_bone(skeleton_t *body, const skeleton_t *real, int joint, float length) {
    int parent = joint - SIDE_COUNT;
    if (!skeleton_sees(real, joint) || !skeleton_sees(body, parent))
        return;
    body->joints[joint] =
        vec3_along(body->joints[parent], way(real->joints[parent], real->joints[joint]), length);
    body->seen |= 1u << joint;
}

// Takes only the directions of the player's bones.
static skeleton_t resized(const skeleton_t *real) {
    skeleton_t body = standing();
    if (!sees_pair(real, JOINT_SHOULDER))
        return body;
    vec3_t real_neck = middle(real, JOINT_SHOULDER), up = VEC3_UP;
    if (sees_pair(real, JOINT_HIP)) {
        copy_pair(&body, real, JOINT_HIP, HIPS, HIP);
        up = way(middle(real, JOINT_HIP), real_neck);
    }
    vec3_t neck = vec3_along(HIPS, up, SPINE);
    copy_pair(&body, real, JOINT_SHOULDER, neck, SHOULDER);
    if (skeleton_sees(real, JOINT_HEAD))
        up = way(real_neck, real->joints[JOINT_HEAD]);
    body.joints[JOINT_HEAD] = vec3_along(neck, up, NECK);
    for (int side = 0; side < SIDE_COUNT; side++) {
        copy_bone(&body, real, JOINT_ELBOW + side, UPPER_ARM);
        copy_bone(&body, real, JOINT_WRIST + side, FOREARM);
        copy_bone(&body, real, JOINT_KNEE + side, LEG);
        copy_bone(&body, real, JOINT_ANKLE + side, LEG);
    }
    return body;
}

static vec3_t from_seat(vec3_t place) {
    return vec3_add(SWORD_EYES, vec3_limit(place, HAND_REACH));
}

// A headset knows no elbows, and a phone that is held in it has no place.
static skeleton_t with_arms(skeleton_t body) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        vec3_t shoulder = body.joints[JOINT_SHOULDER + side],
               wrist = body.joints[JOINT_WRIST + side];
        if (vec3_distance(wrist, SWORD_EYES) == 0) {
            body.seen &= ~(1u << (JOINT_WRIST + side));
            continue;
        }
        float half = vec3_distance(shoulder, wrist) / 2;
        vec3_t bend = vec3_reject((vec3_t){0.5f * side_sign(side), -1, 0.3f}, way(shoulder, wrist));
        body.joints[JOINT_ELBOW + side] =
            vec3_along(vec3_lerp(shoulder, wrist, 0.5f), vec3_unit(bend),
                       sqrtf(maxf(UPPER_ARM * UPPER_ARM - half * half, 0)));
        body.seen |= 1u << (JOINT_ELBOW + side);
    }
    return body;
}

// In a headset the body keeps its true size, since the hands must be seen where they are felt.
static void follow_body(wielder_t *wielder, const input_t *input) {
    skeleton_t real = motion_skeleton(input, 0);
    quat_t square = quat_from_axis(VEC3_UP, -input->calibration.facing * DEGREE);
    wielder->headset = tracked_unpack(&input->poses[TRACKED_HEAD], &wielder->head);
    bool guessed = wielder->headset && !input->skeleton.seen;
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        real.joints[joint] =
            guessed ? from_seat(real.joints[joint]) : quat_rotate(square, real.joints[joint]);
    wielder->body = guessed ? with_arms(real) : resized(&real);
    if (wielder->headset)
        wielder->head.position = from_seat(wielder->head.position);
    else
        wielder->head = (pose_t){wielder->body.joints[JOINT_HEAD], QUAT_IDENTITY};
}

// The mouse leaves the blade where it is put, and keys or a stick lean it from there.
static vec3_t steer(wielder_t *wielder, const input_t *input) {
    wielder->mouse_yaw = clampf(wielder->mouse_yaw + MOUSE_GAIN * input_turn(input, AXIS_YAW),
                                -70 * DEGREE, 70 * DEGREE);
    wielder->mouse_pitch = clampf(wielder->mouse_pitch + MOUSE_GAIN * input_turn(input, AXIS_PITCH),
                                  -75 * DEGREE, 45 * DEGREE);
    float share = TICK_SECONDS / (TICK_SECONDS + STICK_SECONDS);
    wielder->yaw = lerpf(wielder->yaw, -STICK_YAW * input_stick(input, AXIS_RIGHT), share);
    wielder->pitch = lerpf(wielder->pitch, STICK_PITCH * input_stick(input, AXIS_FORWARD), share);
    return vec3_from_angles(wielder->mouse_yaw + wielder->yaw,
                            minf(GUARD_PITCH + wielder->mouse_pitch + wielder->pitch, 85 * DEGREE));
}

static void follow_buttons(wielder_t *wielder, uint32_t buttons, vec3_t guard, quarry_t quarry) {
    uint32_t pressed = buttons & ~wielder->buttons;
    float rate = wielder->slash > 0.5f ? wielder->slash_rate : 0.5f / RECOVERY_SECONDS;
    wielder->buttons = buttons;
    wielder->slash = maxf(wielder->slash - rate * TICK_SECONDS, 0);
    if (wielder->slash > 0 || !(pressed & (SWORD_BUTTON_SLASH | SWORD_BUTTON_BACKHAND)))
        return;
    bool found = quarry.seconds > 0;
    wielder->slash = 1;
    wielder->slash_way = (pressed & SWORD_BUTTON_SLASH ? -1 : 1) * side_sign(wielder->side);
    wielder->slash_rate = 0.5f / (found ? quarry.seconds : SLASH_SECONDS);
    wielder->slash_through = found ? wielder_aim((side_t)wielder->side, quarry.place)
                                   : vec3_unit(vec3_along(guard, VEC3_UP, -0.3f));
}

// A slash draws back, sweeps down across the front, and returns.
static quat_t slashed(const wielder_t *wielder, vec3_t guard) {
    float done = 1 - wielder->slash, sweep = wielder->slash > 0 ? maths_sin(TAU * done) : 0;
    vec3_t middle = vec3_lerp(guard, wielder->slash_through,
                              smoothstep(0, 0.3f, done) * smoothstep(1, 0.7f, done));
    return quat_from_angles(vec3_yaw(middle) + 50 * DEGREE * sweep * wielder->slash_way,
                            vec3_pitch(middle) + 20 * DEGREE * sweep);
}

static quat_t follow_controls(wielder_t *wielder, const input_t *input, quarry_t quarry) {
    vec3_t guard = steer(wielder, input);
    follow_buttons(wielder, input->buttons, guard, quarry);
    return slashed(wielder, guard);
}

// A tracked hand must be the chosen one, but a phone is taken to be in it, whichever it was given
// to.
static sword_grip_t find_grip(const wielder_t *wielder, const input_t *input, pose_t *hand) {
    for (int i = 0; i < SIDE_COUNT; i++) {
        if (!tracked_unpack(&input->poses[TRACKED_LEFT + (wielder->side ^ i)], hand))
            continue;
        if (vec3_dot(hand->position, hand->position) == 0)
            return GRIP_HELD;
        if (i == 0)
            return GRIP_HAND;
    }
    return skeleton_sees(&wielder->body, JOINT_WRIST + wielder->side) ? GRIP_FOREARM
                                                                      : GRIP_CONTROLS;
}

void wielder_step(wielder_t *wielder, const input_t *input, quarry_t quarry) {
    side_t side = input->calibration.left_handed ? SIDE_LEFT : SIDE_RIGHT;
    wielder->side = (int32_t)side;
    follow_body(wielder, input);
    skeleton_t *body = &wielder->body;
    pose_t hand = {0};
    wielder->grip = find_grip(wielder, input, &hand);
    if (wielder->grip == GRIP_HAND) {
        wielder->blade = (pose_t){from_seat(hand.position), hand.rotation};
        return;
    }
    if (wielder->grip == GRIP_FOREARM)
        hand.rotation = quat_between(VEC3_AHEAD, vec3_sub(body->joints[JOINT_WRIST + side],
                                                          body->joints[JOINT_ELBOW + side]));
    else if (wielder->grip == GRIP_CONTROLS)
        hand.rotation = follow_controls(wielder, input, quarry);
    vec3_t direction = quat_rotate(hand.rotation, VEC3_AHEAD);
    if (!skeleton_sees(body, JOINT_WRIST + side))
        bend_arm(body, side, direction);
    wielder->blade =
        (pose_t){vec3_along(body->joints[JOINT_WRIST + side], direction, PALM), hand.rotation};
}
