// What a play of Hook measures, from its stored events and snapshots alone.
#pragma once
#include "sim/game.h"

enum {
    HOOK_MEASURE_CHECKPOINTS,
    HOOK_MEASURE_FALLS,
    HOOK_MEASURE_SHOTS,
    HOOK_MEASURE_SWINGS,
    HOOK_MEASURE_ACCURACY,
    HOOK_MEASURE_REELS,
    HOOK_MEASURE_JUMPS,
    HOOK_MEASURE_DIARIES,
    HOOK_MEASURE_DISTANCE,
    HOOK_MEASURE_TOP_SPEED,
    HOOK_MEASURE_ROPE_TIME,
    HOOK_MEASURE_FLIGHT_TIME,
    HOOK_MEASURE_COUNT,
};

typedef struct {
    double values[HOOK_MEASURE_COUNT];
    // Of the last snapshot.
    bool begun;
    uint32_t tick;
    int32_t cut;
    vec3_t head;
} hook_tally_t;

extern const measure_t hook_measures[HOOK_MEASURE_COUNT];

void hook_tally_event(void *tally, const event_t *event);
void hook_tally_snapshot(void *tally, const snapshot_t *snapshot);
void hook_measure(const void *tally, double *values);
