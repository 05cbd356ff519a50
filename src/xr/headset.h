// A headset, through OpenXR. One thread draws its frames while another reads it, and neither waits
// for the other. Every pose is in the player's seat (sim/input.h).
#pragma once
#include "input/controllers.h"
#include "render/renderer.h"
#include "scene/cue.h"
#include "sim/input.h"

typedef struct headset headset_t;

typedef struct {
    char name[256];
    bool tracks_hands; // Bare ones.
} headset_model_t;

// NULL on a fault, which says what to install or to do. It needs no display.
headset_t *headset_find(fault_t *fault);
headset_model_t headset_model(const headset_t *headset);
// These two need the OpenGL context, and the drawing thread to be stopped.
bool headset_start(headset_t *headset, fault_t *fault);
void headset_close(headset_t *headset);

// For the thread that reads it.

typedef enum {
    HEADSET_WORN,
    HEADSET_AWAY,      // It is off the head, or shows something else.
    HEADSET_UNTRACKED, // It does not know where it is.
    HEADSET_QUIT,      // The player told the runtime to close the program.
    HEADSET_LOST,      // For good.
} headset_status_t;

typedef struct {
    headset_status_t status;
    pose_t poses[TRACKED_COUNT];
    bool tracked[TRACKED_COUNT];
    int64_t time; // That the poses are predicted for.
    controllers_state_t controllers;
} headset_reading_t;

// The fault is set with HEADSET_LOST.
headset_reading_t headset_read(headset_t *headset, fault_t *fault);
// Puts the seat's origin at the eyes, as they are now. False while the head is not tracked.
bool headset_measure(headset_t *headset, bool standing);
void headset_pulse(headset_t *headset, int hand, pulse_t pulse);

// For the thread that draws.

// Draws one eye into the bound framebuffer. `eye` is as predicted for the time at which it will be
// seen, and has no panels or vignette. The left is 0, and comes first.
typedef void headset_painter_t(void *context, int side, render_eye_t eye);

// Follows the runtime's events, waits until it wants a frame, and has it painted. Returns false,
// perhaps at once, if nothing was.
bool headset_draw(headset_t *headset, headset_painter_t *paint, void *context);
// When the runtime expects to display the latest frame that it asked for, as clock_now() would say.
int64_t headset_display_time(const headset_t *headset);
