#include "sim/motion.h"

#include "sim/tick.h"

// A flap rises and falls by this share of the arm's range, and its top is beyond the second.
#define FLAP_TRAVEL 0.27f
#define FLAP_TOP 0.545f
#define FLAP_FULL 0.8f // The share at which its size is 1.
#define ARMS_TOGETHER_SECONDS 0.3f

// In arms' lengths, for a player with the usual range.
#define SHAKE_TRAVEL 0.2f // It counts once the hands have fallen this far,
#define SHAKE_LEAST 0.29f // if they rose at least this far.
#define SHAKE_FULL 0.6f
#define SHAKE_PARTING 1.25f // The hands stay closer than this,
#define SHAKE_TILT 0.4f     // differ less in height,
#define SHAKE_TOP 0.35f     // and rise no higher.
#define SHAKE_SECONDS 0.9f  // The longest that they stay up.
#define HANDS_TOGETHER_SECONDS 0.16f

#define POSTURE_SECONDS 3.0f // As long as a countdown.
#define LEAN_SECONDS 0.3f    // It is smoothed over this, so that the rocking of a flap is no lean.
#define LEAN_FULL 2.0f       // Slacks beyond the slack.

typedef struct {
    float low, span; // In degrees.
    bool idle;       // It did not move when the player was asked to.
} range_t;

static range_t range_of(const calibration_t *calibration, side_t side) {
    const float usual_low = 10, usual_span = 140;
    float low = calibration->low[side], span = calibration->high[side] - low;
    if (span < LEAST_ARM_RANGE)
        return (range_t){usual_low, usual_span, calibration->high[side] != 0};
    return (range_t){low, span};
}

// The shoulders hang from the neck, and face between where the hands and the head do.
static skeleton_t guess_skeleton(const input_t *input, pose_t head) {
    skeleton_t skeleton = {1u << JOINT_HEAD | 3u << JOINT_SHOULDER, {head.position}};
    vec3_t neck = vec3_along(pose_apply(head, (vec3_t){0, -0.1f, 0.08f}), VEC3_UP, -0.12f);
    vec3_t ahead = vec3_scale(vec3_flat(quat_rotate(head.rotation, VEC3_AHEAD)), 0.1f),
           *wrists = &skeleton.joints[JOINT_WRIST];
    for (int side = 0; side < SIDE_COUNT; side++) {
        pose_t hand;
        if (tracked_unpack(&input->poses[TRACKED_LEFT + side], &hand)) {
            skeleton.seen |= 1u << (JOINT_WRIST + side);
            wrists[side] = hand.position;
        }
    }
    if (skeleton.seen >> JOINT_WRIST == 3) {
        ahead =
            vec3_add(ahead, vec3_cross(VEC3_UP, vec3_sub(wrists[SIDE_RIGHT], wrists[SIDE_LEFT])));
        ahead = vec3_add(ahead, vec3_flat(vec3_sub(vec3_lerp(wrists[0], wrists[1], 0.5f), neck)));
    }
    vec3_t right = vec3_cross(vec3_unit(ahead), VEC3_UP);
    skeleton.joints[JOINT_SHOULDER + SIDE_LEFT] = vec3_along(neck, right, -0.17f);
    skeleton.joints[JOINT_SHOULDER + SIDE_RIGHT] = vec3_along(neck, right, 0.17f);
    return skeleton;
}

skeleton_t motion_skeleton(const input_t *input, unsigned senses) {
    skeleton_t held = held_skeleton(input, senses);
    pose_t head;
    if (held.seen)
        return held;
    if (!input->skeleton.seen && tracked_unpack(&input->poses[TRACKED_HEAD], &head))
        return guess_skeleton(input, head);
    return skeleton_unpack(&input->skeleton);
}

// Whether this side's stroke joins one that the other has just made.
static bool joins(float waits[SIDE_COUNT], side_t side, float seconds) {
    bool joined = waits[!side] > 0;
    waits[!side] = 0;
    waits[side] = joined ? 0 : seconds;
    return joined;
}

static void follow_arm(motion_t *motion, side_t side, range_t range, moves_t *moves) {
    stroke_t *stroke = &motion->arms[side];
    if (!motion->bearing.arms[side].known) {
        *stroke = (stroke_t){0};
        return;
    }
    float degrees = bearing_lift(&motion->bearing, side), lift = (degrees - range.low) / range.span;
    float outward = bearing_outward(&motion->bearing, side);
    // An arm that cannot reach the level is spread at the best that it can do.
    float level = minf(80, range.low + 0.85f * range.span);
    moves->lifts[side] = clampf(lift, 0, 1);
    moves->spread[side] = smoothstep(0.3f, 0.95f, outward / maths_sin(level * DEGREE));
    motion->reach[side] = stroke_is_up(stroke) ? maxf(motion->reach[side], outward) : outward;
    // An arm that follows the other down has less far to go.
    bool follows = motion->arm_waits[!side] > 0 && stroke_is_up(stroke);
    stroke_rule_t rule = {follows ? FLAP_TRAVEL / 2 : FLAP_TRAVEL, 0.1f};
    if (!stroke_step(stroke, lift, rule) || stroke->top < FLAP_TOP ||
        motion->reach[side] < 0.3f * maths_sin(level * DEGREE))
        return;
    moves->flaps[side] = minf((stroke->top - stroke->bottom) / FLAP_FULL, 1);
    moves->both |= joins(motion->arm_waits, side, ARMS_TOGETHER_SECONDS);
}

static void follow_hand(motion_t *motion, side_t side, range_t range, bool alone, moves_t *moves) {
    stroke_t *stroke = &motion->hands[side];
    if (!motion->bearing.hands[side].known) {
        *stroke = (stroke_t){0};
        return;
    }
    float scale = clampf(range.span / 100, 0.4f, 1);
    stroke_rule_t rule = {SHAKE_TRAVEL * scale, 0.15f * scale};
    if (!stroke_step(stroke, bearing_hand_height(&motion->bearing, side), rule) ||
        stroke->seconds > SHAKE_SECONDS || stroke->top > SHAKE_TOP ||
        stroke->top - stroke->bottom < SHAKE_LEAST * scale)
        return;
    float size = minf((stroke->top - stroke->bottom) / (SHAKE_FULL * scale), 1);
    if (alone)
        moves->shake = size;
    else if (joins(motion->hand_waits, side, HANDS_TOGETHER_SECONDS) &&
             motion->parting < SHAKE_PARTING && motion->tilt < SHAKE_TILT)
        moves->shake = (size + motion->hand_size) / 2;
    motion->hand_size = size;
}

static void follow_reins(motion_t *motion, const range_t *ranges, moves_t *moves) {
    bool up = stroke_is_up(&motion->hands[SIDE_LEFT]) || stroke_is_up(&motion->hands[SIDE_RIGHT]);
    motion->parting = maxf(up ? motion->parting : 0, bearing_parting(&motion->bearing));
    float tilt = bearing_hand_height(&motion->bearing, SIDE_LEFT) -
                 bearing_hand_height(&motion->bearing, SIDE_RIGHT);
    motion->tilt = maxf(up ? motion->tilt : 0, fabsf(tilt));
    motion->since_shake = minf(motion->since_shake + TICK_SECONDS, 2);
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool alone =
            !ranges[side].idle && (ranges[!side].idle || !motion->bearing.hands[!side].known);
        follow_hand(motion, side, ranges[side], alone, moves);
    }
    if (moves->shake == 0)
        return;
    moves->shake_rate = 1 / maxf(motion->since_shake, 0.15f);
    motion->since_shake = 0;
}

// The posture at rest is the one in which the player is first seen. A head moves more than a trunk
// without meaning to, so it has more slack, and serves only when the hips are out of view.
static float follow_lean(motion_t *motion) {
    static const float slacks[SPINE_COUNT] = {6, 9}; // In degrees.
    float lean = 0;
    for (int part = SPINE_COUNT - 1; part >= 0; part--) {
        if (!motion->bearing.spine[part].known)
            continue;
        float degrees = bearing_lean(&motion->bearing, part) - motion->rests[part];
        if (motion->rested[part] < POSTURE_SECONDS) {
            motion->rested[part] += TICK_SECONDS;
            motion->rests[part] += degrees * TICK_SECONDS / minf(motion->rested[part], 1);
        } else {
            lean = degrees / slacks[part];
        }
    }
    motion->lean = lerpf(motion->lean, lean, TICK_SECONDS / LEAN_SECONDS);
    return clampf((motion->lean - clampf(motion->lean, -1, 1)) / LEAN_FULL, -1, 1);
}

moves_t motion_step(motion_t *motion, const skeleton_t *skeleton,
                    const calibration_t *calibration) {
    const range_t ranges[] = {range_of(calibration, SIDE_LEFT), range_of(calibration, SIDE_RIGHT)};
    moves_t moves = {0};
    bearing_step(&motion->bearing, skeleton);
    for (int side = 0; side < SIDE_COUNT; side++) {
        motion->arm_waits[side] = maxf(motion->arm_waits[side] - TICK_SECONDS, 0);
        motion->hand_waits[side] = maxf(motion->hand_waits[side] - TICK_SECONDS, 0);
    }
    for (int side = 0; side < SIDE_COUNT; side++)
        follow_arm(motion, side, ranges[side], &moves);
    // One good arm holds out both wings.
    for (int side = 0; side < SIDE_COUNT; side++)
        if (ranges[side].idle || !motion->bearing.arms[side].known) {
            moves.lifts[side] = maxf(moves.lifts[side], moves.lifts[!side]);
            moves.spread[side] = maxf(moves.spread[side], moves.spread[!side]);
        }
    follow_reins(motion, ranges, &moves);
    moves.lean = follow_lean(motion);
    float turned =
        maths_wrap((bearing_yaw(&motion->bearing) - calibration->facing) * DEGREE) / DEGREE;
    if (motion->bearing.across.known)
        moves.turn =
            clampf(turned / (calibration->turn > 0 ? calibration->turn : USUAL_TURN), -1, 1);
    return moves;
}
