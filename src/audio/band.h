// Plays a score round and round with FluidSynth. The same calls always give the same frames.
#pragma once
#include "scene/cue.h"
#include "sim/recipe.h"

typedef struct band band_t;

// It loads every instrument, which is slow, and one thread at a time may be in it. NULL if the
// score, the library or the soundfont is missing.
band_t *band_open(const score_t *score, fault_t *fault);
void band_close(band_t *band);
// The next `count` frames at MIXER_RATE, left then right. `meter` is as at the first of them, and
// NULL lets the score keep its own time. At a tempo of 0 it waits, with its notes let go.
void band_render(band_t *band, const meter_t *meter, float *frames, int count);
