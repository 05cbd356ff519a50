// A play of Flight or Ride, stepped through the input value, with its moment kept up to date.
#pragma once
#include "games/views.h"
#include "scene/outing.h"
#include "sim/run.h"

enum { HACK_EVENT_LIMIT = 4000 };

typedef struct {
    arena_t arena;
    stage_t *stage;
    run_t run;
    snapshot_t snapshot;
    moment_t moment;
    event_t events[HACK_EVENT_LIMIT];
} hack_t;

// `level` is a shipped level's name, or else the keys of a level on a bare, level plain. `setting`
// may be NULL. Returns NULL on a fault.
stage_t *hack_stage(const char *game, const char *level, const char *setting, fault_t *fault);
hack_t *hack_open(const char *game, const char *level, const char *setting);
void hack_close(hack_t *hack);
// Goes back to the end of the countdown.
void hack_restart(hack_t *hack);
// Holds the input for that long, and for at least a tick, unless the play ends.
outing_t hack_hold(hack_t *hack, input_t input, float seconds);
// How many events of that kind there have been.
int hack_count(const hack_t *hack, int kind);
