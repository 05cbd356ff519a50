// A sampler gathers one player's readings, and gives the input of each tick. Feed it the readings
// stamped up to a tick's time, then take that tick.
#pragma once
#include "input/bindings.h"
#include "input/wheel.h"

// The latest of a player in a headset.
typedef struct {
    tracked_pose_t poses[TRACKED_COUNT];
    int64_t time; // That they are predicted for.
} tracking_t;

// How looking feels. 1 is the usual speed.
typedef struct {
    float mouse, stick;
    bool inverted; // Pushing the mouse or the stick away looks down.
    sway_mode_t sway;
    // NULL on a screen. It is borrowed, and read at each tick. With it, nothing pitches the view.
    const tracking_t *tracking;
    float snap;      // The view turns only in steps of this angle, or smoothly if it is 0.
    int turn_counts; // Of a gun that acts as a mouse, in one real turn; or 0 for a plain mouse.
} feel_t;

typedef struct {
    float levels[SCHEME_COUNT];
    bool down[SCHEME_COUNT];
    bool held; // As the rules last saw it.
    int edges; // Presses and releases that they have yet to see, one a tick.
} control_state_t;

typedef struct {
    bindings_t bindings;
    feel_t feel;
    control_state_t controls[CONTROL_LIMIT];
    float yaw, pitch;           // Turning not yet given out, in parts of TURN_FULL.
    int64_t gun_yaw, gun_pitch; // Likewise, times the counts in a turn, so that none is rounded.
    float key_turning;          // Seconds for which keys have been turning the view.
    bool snapped;               // The push that made the latest step goes on.
    int64_t buttons_changed, axes_changed; // When, or 0 if not since the last tick.
    // Only what was pressed last steers by tilt, and not one that has been left lying askew.
    bool pressed;
    sender_t presser;
    float tilt;
    handwheel_t hands;
} sampler_t;

// Starts with nothing held: what is already down counts only once it is pressed again.
sampler_t sampler_make(const bindings_t *bindings, feel_t feel);
// Returns whether the reading is a press or release of a bound key, button or trigger. Nothing
// else may be recorded, since other keys could spell what the player types elsewhere.
bool sampler_feed(sampler_t *sampler, const reading_t *reading);
input_t sampler_take(sampler_t *sampler, int64_t tick_time);
