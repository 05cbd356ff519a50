// A tiny game of the tests' own, and plays of it made as the session makes them.
#pragma once
#include "record/recorder.h"
#include "record/recording.h"
#include "sim/run.h"

enum { TOY_EVENT_PRESS = EVENT_GAME, TOY_MEASURES = 3 };

// A puck that the axes push. It finishes at the tick that its level gives as `length`.
extern const game_t toy_game;

stage_t *toy_stage(int length);
limb_header_t toy_header(const stage_t *stage, uint64_t seed);

typedef struct {
    const stage_t *stage;
    recorder_t *recorder;
    run_t run;
    snapshot_t snapshot;
    int32_t *words;
    void *tally;
    arena_t arena;
} toy_play_t;

toy_play_t toy_begin(const char *path, const stage_t *stage, uint64_t seed);
toy_play_t toy_begin_as(const char *path, const stage_t *stage, limb_header_t header);
// One tick, with seeded input, and now and then a sample, a frame time or a pause.
void toy_step(toy_play_t *play);
// `measures`, if given, takes those that were tallied live.
bool toy_end(toy_play_t *play, double *measures, fault_t *fault);
// Records `ticks` of a play in a new scratch file, and returns its path.
const char *toy_record(const stage_t *stage, uint64_t seed, uint32_t ticks);

// Fails the test unless the file opens.
recording_t *must_open(const char *path);
void must_verify(recording_t *recording, const stage_t *stage);
// A scratch path that names no file yet.
const char *fresh_path(void);
