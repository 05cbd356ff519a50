#pragma once
#include "scene/view.h"

// Adds what the player's hands feel in a moment of play.
void hook_feel(const moment_t *moment, int fresh, cue_list_t *out);
