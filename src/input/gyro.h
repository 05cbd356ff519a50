// Gamepads' gyros. One becomes a tracker when it is first swung, so that a gamepad which lies on a
// table, or is played by its sticks, takes no hand. A click of the right stick recentres it.
#pragma once
#include "input/fusion.h"
#include "input/gamepad.h"
#include "input/timing.h"

typedef struct {
    SDL_JoystickID id;
    bool on, swung;
    vec3_t acceleration;
    clocks_t clocks;
    fusion_t fusion;
} gyro_t;

// A zeroed one has none. Each is in the same place as its gamepad.
typedef struct {
    gyro_t gyros[GAMEPAD_LIMIT];
    bool eager; // None needs to be swung.
    // They are wheels. One joins at a click of its right stick, and leaves at a click of its left.
    bool wheels;
} gyros_t;

// Switches the sensors of the gamepads that are now open on or off. Call it often.
void gyros_want(gyros_t *gyros, const gamepads_t *gamepads, bool wanted, report_sink_t sink);
// Any event may be given. `time` is its stamp.
void gyros_read(gyros_t *gyros, const SDL_Event *event, int64_t time, report_sink_t sink);
