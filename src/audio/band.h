// Plays a MIDI file round and round with FluidSynth. The same file always gives the same frames.
#pragma once
#include "core/fault.h"

typedef struct band band_t;

// `file` is among the scores that the build made. It is slow, and one thread at a time may be in
// it. NULL if the score, the library or the soundfont is missing.
band_t *band_open(const char *file, float gain, fault_t *fault);
void band_close(band_t *band);
// The next `count` frames at MIXER_RATE, left then right.
void band_render(band_t *band, float *frames, int count);
