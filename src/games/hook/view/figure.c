// The player as an onlooker sees them: a traveller in a cloak and a straw hat.
#include "games/hook/view/figure.h"

#define THIGH 0.43f // A shin is as long.
#define ARM 0.3f    // Each half.
#define NECK ((vec3_t){0, 0.52f, 0})

static instance_t piece(int model, pose_t pose) {
    return (instance_t){model, pose, {1, 1, 1}, COLOUR_PLAIN};
}

// In the air the body hangs from its ropes, and leans into its flight.
static pose_t hips_of(const shot_t *shot) {
    vec3_t hips = vec3_along(shot->head.position, VEC3_UP, HOOK_HIP_HEIGHT - HOOK_EYE_HEIGHT);
    vec3_t up = vec3_add(VEC3_UP, vec3_limit(vec3_scale(vec3_flat(shot->velocity), 0.02f), 0.4f));
    for (int side = 0; side < HOOK_HANDS; side++) {
        const hand_t *hand = &shot->hands[side];
        if (hand->phase == HOOK_ATTACHED && !shot->grounded)
            up = vec3_along(up, vec3_unit(vec3_sub(hand->tip, hips)),
                            0.9f * smoothstep(0, 0.4f, shot_since(shot, HOOK_EVENT_ATTACH, side)));
    }
    float t = shot_since(shot, HOOK_EVENT_LAND, -1) / 0.1f;
    hips.y -= 0.25f * t * expf(1 - t);
    float yaw = vec3_yaw(quat_rotate(shot->head.rotation, VEC3_AHEAD));
    return (pose_t){hips, quat_mul(hook_tilt(up), quat_from_angles(yaw, 0))};
}

// Two bones of one length reach from `root` to `end`, with the joint bent toward `bend`.
static vec3_t joint_of(vec3_t root, vec3_t end, float bone, vec3_t bend) {
    vec3_t line = vec3_sub(end, root);
    float out = sqrtf(maxf(bone * bone - vec3_dot(line, line) / 4, 0));
    return vec3_along(vec3_lerp(root, end, 0.5f), vec3_unit(vec3_reject(bend, vec3_unit(line))),
                      out);
}

// A planted foot moves back as fast as the body moves on, so it doesn't slide.
static vec3_t walking_foot(const shot_t *shot, vec3_t hip, int side) {
    const float cycle = 0.5f, planted = 0.3f;
    float phase = (float)fmod(fabs(shot->moment->seconds) / cycle + side * 0.5, 1);
    float swing = maxf(phase - planted, 0) / (1 - planted);
    float along = phase < planted ? 0.5f - phase / planted : smoothstep(0, 1, swing) - 0.5f;
    vec3_t stride = vec3_limit(vec3_scale(vec3_flat(shot->velocity), cycle * planted), 1);
    vec3_t foot = vec3_along(hip, stride, along);
    foot.y = shot->head.position.y - HOOK_EYE_HEIGHT + 0.1f +
             0.35f * vec3_length(stride) * sinf(swing * PI);
    return foot;
}

static limb_t leg_of(const shot_t *shot, pose_t hips, int side) {
    float out = side == HOOK_LEFT ? -1 : 1;
    vec3_t hip = pose_apply(hips, (vec3_t){0.1f * out, 0, 0});
    vec3_t trailing = pose_apply(hips, (vec3_t){0.14f * out, -0.66f + 0.1f * out,
                                                0.12f * out + 0.06f * shot_wave(shot, 0.8f, out)});
    trailing = vec3_add(trailing, vec3_limit(vec3_scale(shot->velocity, -0.014f), 0.3f));
    vec3_t foot = shot->grounded ? walking_foot(shot, hip, side) : trailing;
    foot = vec3_add(hip, vec3_limit(vec3_sub(foot, hip), 2 * THIGH));
    vec3_t knee = joint_of(hip, foot, THIGH, quat_rotate(hips.rotation, VEC3_AHEAD));
    quat_t toes =
        quat_mul(hips.rotation, quat_from_angles(-0.15f * out, shot->grounded ? 0 : -0.7f));
    return (limb_t){hip, knee, {foot, toes}};
}

static limb_t arm_of(const shot_t *shot, pose_t hips, int side) {
    const hand_t *hand = &shot->hands[side];
    float out = side == HOOK_LEFT ? -1 : 1;
    vec3_t shoulder = pose_apply(hips, (vec3_t){0.21f * out, 0.43f, 0});
    vec3_t rest = {(shot->grounded ? 0.25f : 0.7f) * out, -0.6f, -0.5f};
    vec3_t aim = quat_rotate(hips.rotation, rest);
    if (hand->phase != HOOK_IDLE) {
        vec3_t line = vec3_sub(hand->tip, shoulder);
        aim = vec3_lerp(aim, vec3_unit(line), smoothstep(0.5f, 4, vec3_length(line)));
    }
    vec3_t wrist =
        hand->tracked ? hand->pose.position : vec3_along(shoulder, vec3_limit(aim, 1), 1.9f * ARM);
    vec3_t elbow = joint_of(shoulder, wrist, ARM, quat_rotate(hips.rotation, (vec3_t){out, -1, 1}));
    vec3_t forearm = vec3_sub(wrist, elbow);
    quat_t turn = quat_from_angles(vec3_yaw(forearm), vec3_pitch(forearm));
    return (limb_t){shoulder, elbow, {wrist, hand->tracked ? hand->pose.rotation : turn}};
}

limbs_t hook_skeleton(const shot_t *shot) {
    pose_t hips = hips_of(shot);
    return (limbs_t){hips,
                     {pose_apply(hips, NECK), quat_lerp(hips.rotation, shot->head.rotation, 0.6f)},
                     {arm_of(shot, hips, HOOK_LEFT), arm_of(shot, hips, HOOK_RIGHT)},
                     {leg_of(shot, hips, HOOK_LEFT), leg_of(shot, hips, HOOK_RIGHT)}};
}

// The cloak hangs from the neck, and the wind of the flight lifts it.
static void draw_cloak(const shot_t *shot, pose_t hips) {
    float wind = smoothstep(0, 18, vec3_length(shot->velocity));
    float flutter = wind * 0.1f * shot_wave(shot, 2.6f, 0);
    vec3_t ahead = quat_rotate(hips.rotation, VEC3_AHEAD);
    float lift =
        0.08f + 0.95f * wind * clampf(vec3_dot(vec3_unit(shot->velocity), ahead) + 0.3f, 0, 1);
    quat_t turn = quat_mul(hips.rotation, quat_from_angles(flutter, -lift - flutter));
    instance_t cloak = piece(KIT_CLOAK, (pose_t){pose_apply(hips, NECK), turn});
    cloak.scale.x += 0.15f * wind + flutter;
    shot_add(shot, cloak);
}

void hook_draw_figure(const shot_t *shot) {
    // An onlooker starts out in the player's own head.
    if (shot_distance(shot, shot->head.position) < 0.6f) {
        hook_draw_hands(shot);
        return;
    }
    limbs_t skeleton = hook_skeleton(shot);
    shot_add(shot, piece(KIT_BODY, skeleton.hips));
    shot_add(shot, piece(KIT_HEAD, skeleton.head));
    draw_cloak(shot, skeleton.hips);
    vec3_t feet = vec3_along(shot->head.position, VEC3_UP, 0.02f - HOOK_EYE_HEIGHT);
    if (shot->grounded)
        shot_add(shot, instance_at(KIT_SHADOW, feet, 0, 1));
    for (int side = 0; side < HOOK_HANDS; side++) {
        limb_t leg = skeleton.legs[side], arm = skeleton.arms[side];
        shot_add(shot, instance_between(KIT_LIMB, leg.root, leg.joint, 0.095f));
        shot_add(shot, instance_between(KIT_LIMB, leg.joint, leg.end.position, 0.075f));
        shot_add(shot, piece(KIT_BOOT, leg.end));
        shot_add(shot, instance_between(KIT_LIMB, arm.root, arm.joint, 0.07f));
        hook_draw_launcher(shot, side, arm.end, 1, 1);
    }
}
