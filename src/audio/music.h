// Plays the score that is called for, a block at a time, and fades it into the next.
#pragma once
#include "audio/band.h"
#include "audio/output.h"
#include "core/job.h"

enum { DECK_COUNT = 2, STRIP_COUNT = 4 };

// A score, and a hash of all that it is made from.
typedef struct {
    score_t score;
    uint64_t key;
} piece_t;

typedef struct {
    const piece_t *piece; // NULL for none.
    meter_t meter;
    int64_t told, moved; // When the meter was last given, and last had another beat.
} music_orders_t;

typedef enum { DECK_FREE, DECK_LOADING, DECK_PLAYING, DECK_UNLOADING } deck_state_t;

typedef struct {
    deck_state_t state;
    float presence; // From 0 to 1 as it fades.
    float gain;     // At the end of the last block.
    bool metered;
    meter_t meter; // As at the next block.

    job_t job;
    // The job's while it is busy.
    piece_t piece;
    arena_t arena;
    band_t *band;
    fault_t fault;
} deck_t;

typedef struct {
    const output_t *output;
    ALuint source, strips[STRIP_COUNT];
    int queued; // How many strips the source has been given, since it started.
    deck_t decks[DECK_COUNT];
    uint64_t failed; // The key of the latest that could not be played.
} music_t;

// Call these between output_enter and output_leave. `music` starts zeroed.
void music_open(music_t *music, const output_t *output);
void music_close(music_t *music);
// Call it before each block, which begins at `time`. False, the first time that a score cannot be
// played.
bool music_update(music_t *music, const music_orders_t *orders, float gain, int64_t time,
                  fault_t *fault);
