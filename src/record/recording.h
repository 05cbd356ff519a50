// A .limb file, open for reading. A cut or damaged one opens up to its last whole block.
// Reading unpacks and caches as it goes, so use a recording from one thread at a time.
#pragma once
#include "record/episode.h"

typedef struct {
    limb_header_t header;
    limb_end_t end; // Without a stored end: OUTCOME_INTERRUPTED, at the last whole tick.
    // What is wrong with the file, in words for the user, or NULL. A later call may set it, if the
    // file has changed or was built wrongly behind good checksums.
    const char *damage;
    LIST_OF(event_t) events;
    pause_list_t pauses;
    struct recording_store *store;
} recording_t;

recording_t *recording_open(const char *path, fault_t *fault);
void recording_close(recording_t *recording);
// NULL if this build lacks the game.
const game_t *recording_game(const recording_t *recording, fault_t *fault);
// Loads the level and tuning as they were played.
stage_t *recording_stage(const recording_t *recording, fault_t *fault);

// A file is outside data: its events' kinds and subjects, and its marks, may be any number.

// Blends the stored snapshots around `tick`, which may be fractional or out of range. `out` has the
// game's present shape: slots that the file lacks keep their zeroes.
void recording_snapshot(recording_t *recording, double tick, snapshot_t *out);
// The events after tick `after`, up to and with tick `until`.
const event_t *recording_events(const recording_t *recording, double after, double until,
                                int *count);
// Fills a value for each of the game's measures.
void recording_measure(recording_t *recording, const game_t *game, double *values);
// Likewise over the ticks after `after`, up to and with `until`, as record/tallier.h says.
void recording_measure_between(recording_t *recording, const game_t *game, uint32_t after,
                               uint32_t until, double *values);
// Its stressors, with the measures around each. They last until it is closed.
episode_list_t recording_episodes(recording_t *recording, const game_t *game);

// Gives `visit` the players' inputs of each tick, in order.
void recording_inputs(recording_t *recording, void (*visit)(void *context, const input_t *inputs),
                      void *context);

typedef LIST_OF(sample_t) sample_list_t;
typedef LIST_OF(frame_time_t) frame_time_list_t;

sample_list_t recording_samples(recording_t *recording, arena_t *arena);
frame_time_list_t recording_frames(recording_t *recording, arena_t *arena);

// Plays the stored inputs through today's rules, and compares every hash, event and snapshot and
// the end. The fault names the first tick that differs, or says that the rules are another version.
// A recording with no end is verified as far as it goes.
bool recording_verify(recording_t *recording, const stage_t *stage, fault_t *fault);
