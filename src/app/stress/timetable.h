// A play's stressors as it goes on: which is due, and the measures around each. One comes at a
// time, and another that falls due meanwhile waits. It counts only ticks, so a neutral twin keeps
// step.
#pragma once
#include "app/stress/kit.h"
#include "core/memory.h"
#include "record/episode.h"

typedef struct {
    double before[MEASURE_LIMIT], after[MEASURE_LIMIT];
} flank_values_t;

// A zeroed one has no stressors, and takes every call.
typedef struct {
    const stress_kit_t *kit;
    const game_t *game;
    stressor_list_t list;
    stressor_t *latest; // The last to have begun, or NULL.
    stressor_t *next;   // The next whose time is known, or NULL,
    uint32_t next_tick; // and the tick that it will follow.

    // The last ten seconds of play, and somewhat more.
    ARRAY_OF(event_t) events;
    ARRAY_OF(pause_t) pauses;
    int32_t *snapshots; // A ring, in which each has its tick and then its words.
    int snapshot_count, snapshot_limit;
    snapshot_t unpacked;
    flank_values_t *values; // For each of the list,
    int *order;             // whose places these are, in the order in which they began.
    int begun, measured;
} timetable_t;

timetable_t timetable_make(const stress_kit_t *kit, bool neutral, const stage_t *stage,
                           uint64_t seed, arena_t *arena);
// Give these in order. `words` come from snapshot_pack.
void timetable_event(timetable_t *timetable, const event_t *event);
void timetable_snapshot(timetable_t *timetable, uint32_t tick, const int32_t *words);
void timetable_pause(timetable_t *timetable, pause_t pause);
// After each tick that leaves the play going on. Returns the stressor that begins now, or NULL.
stressor_t *timetable_tick(timetable_t *timetable, uint32_t tick);
// The tick with which a stressor that has begun is over, if play goes on beneath it.
uint32_t timetable_end_tick(const stressor_t *stressor);
// Whether that tick is in the ten seconds after a real stressor.
bool timetable_stressed(const timetable_t *timetable, uint32_t tick);
// Once, as the play ends. It releases all that is not in the arena.
episode_list_t timetable_close(timetable_t *timetable, uint32_t ticks, arena_t *arena);
