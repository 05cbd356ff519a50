// Arms, guessed from the way that a phone in each hand points.
#pragma once
#include "sim/input.h"

// Nobody, if the game has no such sense, nothing is held, or a tracker sees the player's own arms.
skeleton_t held_skeleton(const input_t *input, unsigned senses);
