// Gives a mixer the sounds that a game or a stage needs.
#pragma once
#include "audio/mixer.h"
#include "sim/stage.h"

// `stage` may be NULL, to make a start on the game's sounds while it loads.
bool soundtrack_load(mixer_t *mixer, const game_t *game, const stage_t *stage, fault_t *fault);
