// Turns fingers, or a dragged mouse, into swipes and taps. A swipe counts as soon as it has gone
// far enough, and a tap as the finger lifts.
#pragma once
#include "input/reading.h"

#include <SDL_events.h>

// A zeroed one is untouched.
typedef struct {
    int fingers;
    bool paired; // A second finger has joined the first.
    bool spent;  // This touch has given its gesture.
    SDL_FingerID first;
    float x, y;        // Where it began, in the pointer's coordinates.
    float right, down; // How far it has gone.
    int64_t since;
} toucher_t;

// Each of these gives a gesture as a press and a release, and returns 2, or else 0.

// `width` and `height` are the window's, in the pointer's coordinates.
int toucher_read(toucher_t *toucher, const SDL_Event *event, float width, float height, int64_t now,
                 reading_t *out);
// The left button stands for a finger.
int toucher_drag(toucher_t *toucher, const reading_t *mouse, reading_t *out);
// Call it often, for the gesture that only time makes.
int toucher_wait(toucher_t *toucher, int64_t now, reading_t *out);

// For players: "Swipe up".
const char *touch_name(touch_t touch);
