// Limber's side of the trials. Each is a process of its own, and marks its progress as trial.h
// asks.
#pragma once
#include "core/fault.h"

enum {
    MONO_WIDTH = 1280,
    MONO_HEIGHT = 720,
    STEREO_WIDTH = 2 * 960,
    STEREO_HEIGHT = 1080,
    LEVEL_FRAMES = 400,
};

// With $STILL, the camera does not turn. With $STEREO, it has two eyes.
bool limber_draw_forest(fault_t *fault);
// The autopilot plays a level, for five minutes at most, into a recording, whose sound is then
// mixed into a file beside it.
bool limber_play_level(const char *game, const char *level, int players, const char *recording,
                       fault_t *fault);
// Draws LEVEL_FRAMES frames, evenly spread through a recording, with the head-up display.
bool limber_draw_level(const char *recording, fault_t *fault);
