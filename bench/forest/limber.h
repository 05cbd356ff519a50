// Limber's side of the trials. Each is a process of its own, and marks its progress as trial.h
// asks.
#pragma once
#include "core/fault.h"

enum { LEVEL_FRAMES = 400 };

// With $STILL, the camera does not turn.
bool limber_draw_forest(fault_t *fault);
// The autopilot plays level 1 into a recording, whose sound is then mixed into a file beside it.
bool limber_play_level(const char *recording, fault_t *fault);
// Draws LEVEL_FRAMES frames, evenly spread through a recording, with the head-up display.
bool limber_draw_level(const char *recording, fault_t *fault);
