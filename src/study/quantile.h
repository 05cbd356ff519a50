// Medians and their like, which a few wild values do not move.
#pragma once
#include "core/memory.h"

// Release with free(pile.items).
typedef ARRAY_OF(double) pile_t;

// Passes over a value that is not finite.
void pile_add(pile_t *pile, double value);
// The value that `share` of the rest are below, blended between neighbours; NaN if there are none.
// It sorts the pile.
double pile_quantile(pile_t *pile, double share);
// Likewise, and then releases the pile and leaves it empty.
double pile_end(pile_t *pile, double share);
