// Where the player looks and where the rifle points, which need not be the same.
//
// On a screen the rifle is in the middle of the view, until a phone or a gyro moves it or the
// player looks aside. In a headset a hand, a phone or a gun points it, or else the gaze does.
#pragma once
#include "sim/pace.h"
#include "sim/seat.h"

PADDING_FORBIDDEN
typedef struct {
    float yaw, pitch;
} aim_angles_t;

// It starts zeroed.
typedef struct {
    seat_t seat;   // The view. Its hands are only those whose place is tracked.
    int32_t means; // What points the rifle.
    int32_t hand;  // The tracked_t that holds it.
    // Of the rifle: from the view's own angles on a screen, and within the seat in a headset.
    aim_angles_t aside;
    // Of what is in the hand: how it is, less the drift that recalibrating has found.
    aim_angles_t pointing, drift;
    float zoom;
    // Whichever of the hand and the gun has moved lately has the rifle.
    aim_angles_t rest;
    float gun_travel, gun_idle;
    pace_t pace;
} aim_t;
PADDING_ALLOWED

// Takes a tick's input. `zoom` is the scope's, or 1.
void aim_step(aim_t *aim, const input_t *input, float zoom);
// Shots leave from it along its -z.
pose_t aim_rifle(const aim_t *aim, vec3_t eye);
// The level way that the player asks to go, as a share of their speed.
vec3_t aim_walk(const aim_t *aim, const input_t *input);
