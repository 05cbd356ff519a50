// The player in a headset: what it tells of them, and how they work menus. Screens know nothing of
// it, since it gives them readings and interruptions as any device does.
#pragma once
#include "app/shell/frame.h"
#include "input/sampler.h"
#include "xr/headset.h"
#include "xr/panel.h"
#include "xr/steady.h"

typedef struct shell shell_t;

// A zeroed one has no headset.
typedef struct {
    headset_t *headset;
    headset_status_t status;
    bool fitted;     // The player has confirmed their height.
    int64_t seen;    // When the head was last tracked,
    int64_t sampled; // and when the poses were last recorded.
    pose_t poses[TRACKED_COUNT];
    bool tracked[TRACKED_COUNT];
    steady_t hands[2];
    controllers_t controllers;
    tracking_t tracking; // What the rules get.

    panel_t panel;
    int hand; // The one that points.
    struct {
        bool by_gaze, hits;
        pose_t ray;
        float distance;
        overlay_point_t at, told; // Now, and as the menu last heard.
    } pointer;
    dwell_t dwell;
} wearer_t;

// wearer.c

// Moves the picture into the headset that headset_find gave, and takes it over, also on a fault.
bool wearer_begin(shell_t *shell, headset_t *headset, fault_t *fault);
// Stops the drawing thread, and closes any headset.
void wearer_end(shell_t *shell);
// Closes the headset, and goes on in the window.
void wearer_leave(shell_t *shell);
// Once a beat.
void wearer_read(shell_t *shell);
// Shakes whatever the player holds.
void wearer_feel(shell_t *shell, const pulse_t pulses[2]);

// pointing.c

// Follows the pointing hand or the gaze over the top screen's menu.
void pointing_follow(shell_t *shell);
// Gives a press or release of the controllers the pointer's place.
void pointing_place(shell_t *shell, reading_t *reading);
// Adds the pointer to the frame, and says where its menus go.
void pointing_show(shell_t *shell, frame_t *frame);
