// A run steps a stage's rules and keeps their hash. Live play and verification both go through it.
#pragma once
#include "sim/stage.h"

typedef struct {
    const stage_t *stage;
    uint64_t seed;
    uint32_t tick;
    uint64_t hash; // Of every state so far.
    outcome_t outcome;
    event_list_t events; // Of the latest tick.
    void *state, *pilot;
    size_t state_size;
} run_t;

// The stage must be for that seed.
void run_start(run_t *run, const stage_t *stage, uint64_t seed, arena_t *arena);
// Before the first step: comes in from the level before, instead of standing at the start.
void run_arrive(run_t *run, const arrival_t *arrival);
// `time` is stamped on the tick's events.
void run_step(run_t *run, const input_t *inputs, int64_t time);
void run_snapshot(const run_t *run, snapshot_t *out);
// What the autopilot would do next.
input_t run_pilot(run_t *run);
// Likewise for a player after the first.
input_t run_copilot(run_t *run, int player);
