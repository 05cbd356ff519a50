// Runs Patrol's real rules, with a test at the controls.
#pragma once
#include "games/patrol/field.h"
#include "sim/run.h"
#include "support/test.h"

#define ONE_START "starts: [{at: [0, 0, 0], radius: 0}]\n"

typedef struct {
    stage_t *stage;
    run_t run;
    theatre_t theatre;
    input_t input;
    bool piloted;
    int counts[PATROL_EVENT_END];
    event_t latest[PATROL_EVENT_END];
    arena_t arena;
} skirmish_t;

// On level ground, with `props` of the sorts wall (20 m wide), hurdle and sandbags. With NULL for
// them, `level` is the name of a shipped one. `tuning` is YAML.
stage_t *skirmish_stage(const char *level, const char *props, const char *tuning, fault_t *fault);
skirmish_t *skirmish_open(const char *level, const char *props, const char *tuning, uint64_t seed);
void skirmish_restart(skirmish_t *skirmish, uint64_t seed);
void skirmish_close(skirmish_t *skirmish);
void skirmish_hold(skirmish_t *skirmish, uint32_t buttons, float seconds);
// Presses for a tick, and waits for the rifle.
void skirmish_tap(skirmish_t *skirmish, uint32_t buttons);
// Plays on until there is such an event. False if none comes in time.
bool skirmish_await(skirmish_t *skirmish, int kind, float seconds);
