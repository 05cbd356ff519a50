// A ghost is a play, or one attempt from it, to be shown beside a live one. It is held whole in
// memory, so making one is slow and showing one never waits for the disk.
#pragma once
#include "core/memory.h"
#include "record/recording.h"

#include <stdatomic.h>

enum { GHOST_TICK_LIMIT = 60 * 60 * TICK_RATE };

// The ticks of a play at which something begins and ends.
typedef struct {
    uint32_t from, until;
} excerpt_t;

typedef struct {
    excerpt_t stretch;
    ARRAY_OF(event_t) events;
    ARRAY_OF(int32_t) words; // Packed snapshots, evenly spaced.
    snapshot_t before, after;
    arena_t arena;
} ghost_t;

// Whether the recording, which came from `path`, is of the stage's level: of any version of it, or
// of the same text under another name.
bool ghost_fits(const recording_t *recording, const char *path, const stage_t *stage,
                fault_t *fault);
// Finds the attempt that passed a checkpoint: from the last arrival at it, or setback to it, to the
// arrival at a later one. False if the play has none.
bool ghost_find_attempt(const recording_t *recording, const game_t *game, int checkpoint,
                        excerpt_t *out);
// Keeps GHOST_TICK_LIMIT ticks of the stretch at most.
ghost_t *ghost_of_recording(recording_t *recording, const game_t *game, excerpt_t stretch);
// Has the autopilot play until it passes the checkpoint, and keeps that attempt. NULL if it never
// does, or once another thread sets `stop`.
ghost_t *ghost_of_autopilot(const stage_t *stage, uint64_t seed, int checkpoint,
                            const atomic_bool *stop);
void ghost_free(ghost_t *ghost);

// Ticks are those of the ghost's own play, and may be fractional or outside its stretch.

void ghost_snapshot(ghost_t *ghost, double tick, snapshot_t *out);
// The events after tick `after`, up to and with tick `until`.
const event_t *ghost_events(const ghost_t *ghost, double after, double until, int *count);
// The tick at which it reached the checkpoint, or 0 if it did not.
uint32_t ghost_arrival(const ghost_t *ghost, int checkpoint);
