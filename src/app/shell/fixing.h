// The player's options that a study may fix, and those that it always does.
#pragma once
#include "app/shell/profile.h"

// Reads KEY=VALUE into `options`, which has OPTION_COUNT of them. A value is a number, on or off,
// or the name of a choice.
bool fixing_apply(const char *text, int *options, fault_t *fault);
// Gives the options that bear on a result the same values for everyone, and turns ghosts off.
void fixing_reset(int *options);
