// Arms, guessed from the way that a phone in each hand points.
#pragma once
#include "sim/input.h"

// A game with SENSE_HELD adds one of these to its senses, if what is held stands for an arm.
enum {
    SENSE_WINGS = 1 << 8, // Held out to the side.
    SENSE_REINS = 1 << 9, // Held out in front.
    SENSE_ARMS = SENSE_WINGS | SENSE_REINS,
};

// Nobody, if the game has no such sense, nothing is held, or a tracker sees the player's own arms.
skeleton_t held_skeleton(const input_t *input, unsigned senses);
