// Reads the bytes of a WAV, Ogg, FLAC or MP3 file, of any rate and with any number of channels.
#pragma once
#include "core/system.h"

enum { CLIP_MINUTE_LIMIT = 20 };

typedef struct {
    float *samples; // One channel after another. Release with free().
    int frames, rate;
    int stride; // From one channel to the next.
} decoded_t;

// False for a file that is not sound, is empty or is too long.
bool clip_seconds(source_t bytes, float *seconds, fault_t *fault);
// Mixes it down or spreads it out to 1 or 2 `channels`, each padded with silence to a multiple of
// `padding` frames. What cannot be read is silence.
decoded_t clip_decode(source_t bytes, int channels, int padding);
