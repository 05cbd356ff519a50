// Samples that are played just as they are, from an exact time, over all else that the mixer makes.
#pragma once
#include "core/base.h"

// A zeroed one is none. Times are clock_now()'s.
typedef struct {
    int64_t at;
    const float *samples; // Left then right, at MIXER_RATE. Borrowed.
    int frames;
    bool alone; // All else is silenced, for as long as it is called for.
} interjection_t;

// A zeroed one is idle.
typedef struct {
    interjection_t wanted;
    bool begun;
    int played;     // Frames.
    int64_t onset;  // When its first was handed on,
    int64_t origin; // and when that would have been, by the pace that the card has kept since.
    float hush;     // From 0 to 1: how far all else has been silenced.
    float last[2];  // Its latest frame, which dies away if it is cut off.
} interjector_t;

// One with another time cuts off what was playing, and its samples are then no longer used.
void interjector_want(interjector_t *interjector, interjection_t wanted);
// Adds to frames whose first is handed on at `time`.
void interjector_mix(interjector_t *interjector, float *frames, int count, int64_t time,
                     float gain);
