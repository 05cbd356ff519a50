#include "sim/movement.h"

enum { SEEN_TORSO = 1 << SIDE_COUNT };

static void measure_arm(movement_t *movement, side_t side, const bearing_t *before) {
    const bearing_t *bearing = &movement->motion.bearing;
    if (before->hands[side].known && bearing->hands[side].known)
        movement->paths[side] +=
            vec3_distance(before->hands[side].value, bearing->hands[side].value) /
            maxf(bearing->arm_length, 1e-3f);
    if (!bearing->arms[side].known)
        return;
    float lift = bearing_lift(bearing, side);
    movement->lows[side] = movement->seen >> side & 1 ? minf(movement->lows[side], lift) : lift;
    movement->highs[side] = maxf(movement->highs[side], lift);
    movement->seen |= 1u << side;
}

static void measure_torso(movement_t *movement) {
    float yaw = bearing_yaw(&movement->motion.bearing);
    movement->turned +=
        movement->seen & SEEN_TORSO ? maths_wrap((yaw - movement->yaw) * DEGREE) / DEGREE : 0;
    movement->left = maxf(movement->left, movement->turned);
    movement->right = maxf(movement->right, 0 - movement->turned); // Never minus zero.
    movement->yaw = yaw;
    movement->seen |= SEEN_TORSO;
}

static void measure_spin(movement_t *movement, side_t side, const tracked_pose_t *hand) {
    pose_t before, now;
    if (tracked_unpack(&movement->hands[side], &before) && tracked_unpack(hand, &now))
        movement->spins[side] += quat_angle(before.rotation, now.rotation) / DEGREE;
    movement->hands[side] = *hand;
}

void movement_step(movement_t *movement, const input_t *input) {
    skeleton_t skeleton = motion_skeleton(input, movement->senses);
    bearing_t before = movement->motion.bearing;
    moves_t moves = motion_step(&movement->motion, &skeleton, &input->calibration);
    movement->ticks++;
    movement->tracked_ticks += skeleton.seen != 0;
    movement->flaps += moves.both;
    movement->shakes += moves.shake > 0;
    movement->shake_sizes += moves.shake;
    for (int side = 0; side < SIDE_COUNT; side++) {
        movement->strokes[side] += moves.flaps[side] > 0;
        movement->stroke_sizes += moves.flaps[side];
        measure_arm(movement, side, &before);
        measure_spin(movement, side, &input->poses[TRACKED_LEFT + side]);
    }
    if (movement->motion.bearing.across.known)
        measure_torso(movement);
}
