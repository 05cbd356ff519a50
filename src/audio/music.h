// Streams the score that is called for, a second ahead, and fades it into the next.
#pragma once
#include "audio/band.h"
#include "audio/output.h"
#include "core/job.h"

enum { DECK_COUNT = 2, STRIP_COUNT = 4, STRIP_FRAMES = MIXER_RATE / 4 };

typedef struct {
    const score_t *score; // NULL while it is free.
    ALuint source, buffers[STRIP_COUNT];
    int strips;     // How many it has been given.
    float presence; // From 0 to 1 as it fades. It stops some way below 0.

    job_t job;
    // The job's while it is busy.
    band_t *band;
    float strip[STRIP_FRAMES][2];
    fault_t fault;
} deck_t;

typedef struct {
    const output_t *output;
    deck_t decks[DECK_COUNT];
    const score_t *failed; // The latest that could not be played.
} music_t;

// Call these between output_enter and output_leave. `music` starts zeroed.
void music_open(music_t *music, const output_t *output);
void music_close(music_t *music);
// `wanted` may be NULL. False, the first time that a score cannot be played.
bool music_update(music_t *music, const score_t *wanted, float gain, float seconds, fault_t *fault);
