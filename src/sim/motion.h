// Recognises flaps, shakes of the reins and turns of the torso in a skeleton. It judges by angles
// and by the player's own range, so their size, their place and the way that they face don't
// matter.
#pragma once
#include "sim/bearing.h"
#include "sim/held.h"
#include "sim/stroke.h"

// In degrees. An arm whose calibrated range is less than the first is not in use.
#define LEAST_ARM_RANGE 18.0f
#define USUAL_TURN 35.0f

// What the body is doing now.
typedef struct {
    float flaps[SIDE_COUNT];  // A downstroke ended in this step, of this size up to 1; or 0.
    bool both;                // It completed a flap of both arms together.
    float shake, shake_rate;  // Likewise for both hands together, and how many a second.
    float turn;               // Of the torso, from -1 at the player's full right to 1 at full left.
    float lifts[SIDE_COUNT];  // From 0, for an arm at the bottom of its range, to 1 at the top.
    float spread[SIDE_COUNT]; // From 0 to 1, for an arm held straight out to its side.
    float lean; // From -1, for fully back from their posture at rest, to 1, for fully forward.
} moves_t;

PADDING_FORBIDDEN
// The recogniser's memory, which may be part of a game's state. It starts zeroed.
typedef struct {
    bearing_t bearing;
    stroke_t arms[SIDE_COUNT], hands[SIDE_COUNT];
    float reach[SIDE_COUNT]; // The furthest out to its side that each arm has been in this stroke.
    float parting, tilt; // The furthest apart that the hands have been in this one, and in height.
    // Seconds for which the other arm, or hand, can still join one that has made its stroke.
    float arm_waits[SIDE_COUNT], hand_waits[SIDE_COUNT];
    float hand_size, since_shake;
    float rests[SPINE_COUNT],
        rested[SPINE_COUNT]; // Degrees of lean, and seconds spent learning it.
    float lean;
} motion_t;

// Learns a player's range while they show it. It starts zeroed.
typedef struct {
    bearing_t bearing;
    float rested, facing, left, right; // Seconds, and degrees.
    stroke_t arms[SIDE_COUNT];
    float strokes[SIDE_COUNT];
    float weights[SIDE_COUNT], lows[SIDE_COUNT], highs[SIDE_COUNT]; // Sums over those.
} stretch_t;
PADDING_ALLOWED

// The input's skeleton or else one guessed: from what is held, if the game's senses make arms of
// that, or from a headset and its hands.
skeleton_t motion_skeleton(const input_t *input, unsigned senses);
// Call it once a tick. A skeleton that is the same as the last, or has unseen joints, is safe.
moves_t motion_step(motion_t *motion, const skeleton_t *skeleton, const calibration_t *calibration);

// Call it once a tick, while the player faces the screen, flaps, and turns each way.
void stretch_step(stretch_t *stretch, const skeleton_t *skeleton);
// From 0 to 1: how much has been seen of their stance at rest, of their arms and of their turn.
float stretch_rest_known(const stretch_t *stretch);
float stretch_arms_known(const stretch_t *stretch);
float stretch_turn_known(const stretch_t *stretch);
// Sets what has been learnt so far, and leaves the rest.
void stretch_apply(const stretch_t *stretch, calibration_t *calibration);
