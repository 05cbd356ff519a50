// A stressor's sound, as the mixer takes it: left then right, at MIXER_RATE.
#pragma once
#include "core/system.h"

// A zeroed one is silence. Release it with free(din.samples).
typedef struct {
    float *samples;
    int frames;
} din_t;

// From a WAV, Ogg, FLAC or MP3 file, or one that medium.h converts.
bool din_read(const char *path, din_t *out, fault_t *fault);
// One of those that ship, by its id in stressors/parts/sounds.yaml.
bool din_make(const char *id, din_t *out, fault_t *fault);
// Adds another to it, which is released.
void din_mix(din_t *din, din_t more);
// Cuts it to `length` without a click. Then it is turned down, never up, until the RMS of its
// loudest tenth of a second, in either ear, is at most `level` decibels and no sample clips.
void din_fit(din_t *din, int64_t length, float level);
