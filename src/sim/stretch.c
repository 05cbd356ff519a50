// Calibration: learns how far a player moves when they are asked to.
#include "sim/motion.h"
#include "sim/tick.h"

#define REST_SECONDS 1.0f
#define REST_DRIFT 12.0f // Degrees of turn that start the rest again.
#define LEAST_TURN 10.0f
#define STROKES_WANTED 3.0f

static void learn_turn(stretch_t *stretch) {
    float turned = maths_wrap((bearing_yaw(&stretch->bearing) - stretch->facing) * DEGREE) / DEGREE;
    if (stretch->rested >= REST_SECONDS) {
        stretch->left = maxf(stretch->left, turned);
        stretch->right = maxf(stretch->right, -turned);
        return;
    }
    stretch->rested = (fabsf(turned) > REST_DRIFT ? 0 : stretch->rested) + TICK_SECONDS;
    stretch->facing += turned * TICK_SECONDS / stretch->rested;
}

void stretch_step(stretch_t *stretch, const skeleton_t *skeleton) {
    bearing_step(&stretch->bearing, skeleton);
    if (stretch->bearing.across.known)
        learn_turn(stretch);
    for (int side = 0; side < SIDE_COUNT; side++) {
        stroke_t *stroke = &stretch->arms[side];
        if (!stretch->bearing.arms[side].known ||
            !stroke_step(stroke, bearing_lift(&stretch->bearing, side),
                         (stroke_rule_t){LEAST_ARM_RANGE}))
            continue;
        // Wide strokes weigh more, so that a wobble on the way does not narrow the range.
        float weight = (stroke->top - stroke->bottom) * (stroke->top - stroke->bottom);
        stretch->strokes[side]++;
        stretch->weights[side] += weight;
        stretch->lows[side] += stroke->bottom * weight;
        stretch->highs[side] += stroke->top * weight;
    }
}

float stretch_rest_known(const stretch_t *stretch) {
    return minf(stretch->rested / REST_SECONDS, 1);
}

float stretch_arms_known(const stretch_t *stretch) {
    return minf(maxf(stretch->strokes[SIDE_LEFT], stretch->strokes[SIDE_RIGHT]) / STROKES_WANTED,
                1);
}

// Each way counts once they have turned that far, and are on their way back.
float stretch_turn_known(const stretch_t *stretch) {
    float turned = maths_wrap((bearing_yaw(&stretch->bearing) - stretch->facing) * DEGREE) / DEGREE;
    bool left = stretch->left >= LEAST_TURN && turned < 0.7f * stretch->left;
    bool right = stretch->right >= LEAST_TURN && -turned < 0.7f * stretch->right;
    return (left + right) / 2.0f;
}

void stretch_apply(const stretch_t *stretch, calibration_t *calibration) {
    if (stretch_rest_known(stretch) == 1)
        calibration->facing = (int16_t)maths_round(stretch->facing);
    // Steering is full a little short of their furthest, which nobody can hold.
    if (minf(stretch->left, stretch->right) >= LEAST_TURN)
        calibration->turn = (int16_t)maths_round(
            clampf(0.8f * minf(stretch->left, stretch->right), LEAST_TURN, USUAL_TURN));
    for (int side = 0; side < SIDE_COUNT && stretch_arms_known(stretch) > 0; side++) {
        bool moved = stretch->strokes[side] > 0;
        float weight = moved ? stretch->weights[side] : 1;
        calibration->low[side] = (int16_t)(moved ? floorf(stretch->lows[side] / weight) : 1);
        calibration->high[side] = (int16_t)(moved ? ceilf(stretch->highs[side] / weight) : 1);
    }
}
