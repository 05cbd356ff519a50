#include "app/stress/timetable.h"

#include "record/tallier.h"

#include <stdlib.h>
#include <string.h>

static uint32_t ticks_of(float seconds) {
    return (uint32_t)maths_round(seconds * TICK_RATE);
}

uint32_t timetable_end_tick(const stressor_t *stressor) {
    int64_t ticks = (stressor->length * TICK_RATE + SECOND - 1) / SECOND;
    return stressor->tick + (stressor->pauses ? 0 : (uint32_t)ticks);
}

static void find_next(timetable_t *timetable) {
    stressor_t *next = NULL;
    for (int i = 0; i < timetable->list.count; i++) {
        stressor_t *other = &timetable->list.items[i];
        if (!other->state && other->planned && (!next || other->planned < next->planned))
            next = other;
    }
    const stressor_t *latest = timetable->latest;
    uint32_t clear = latest ? timetable_end_tick(latest) + STRESS_REST_TICKS : 0;
    timetable->next = next;
    timetable->next_tick = next && next->planned > clear ? next->planned : clear;
}

static int slot_size(const timetable_t *timetable) {
    return 1 + snapshot_word_count(timetable->unpacked.shape);
}

timetable_t timetable_make(const stress_kit_t *kit, bool neutral, const stage_t *stage,
                           uint64_t seed, arena_t *arena) {
    timetable_t made = {kit, stage->game, stress_plan_lay_out(kit->plan, stage->game, seed, arena)};
    for (int i = 0; i < made.list.count; i++) {
        made.list.items[i].length = kit->stimuli[made.list.items[i].entry].length;
        made.list.items[i].neutral |= neutral;
    }
    made.unpacked = snapshot_make(stage->shape, arena);
    made.snapshot_limit = FLANK_TICKS / TICK_RATE * stage->tuning->snapshot_rate + 4;
    made.snapshots = ARENA_NEW(arena, int32_t, made.snapshot_limit * slot_size(&made));
    made.values = ARENA_NEW(arena, flank_values_t, made.list.count);
    made.order = ARENA_NEW(arena, int, made.list.count);
    find_next(&made);
    return made;
}

// The gap counts from one that has come, and from one that an earlier event has set off.
static bool is_clear(const timetable_t *timetable, uint32_t tick) {
    uint32_t gap = ticks_of(timetable->kit->plan->gap);
    for (int i = 0; i < timetable->list.count; i++) {
        const stressor_t *other = &timetable->list.items[i];
        if (other->state ? tick < other->tick + gap : other->event >= 0 && other->planned)
            return false;
    }
    return true;
}

static void set_off(timetable_t *timetable, const event_t *event) {
    for (int i = 0; i < timetable->list.count; i++) {
        stressor_t *waiting = &timetable->list.items[i];
        if (waiting->event != event->kind || waiting->planned)
            continue;
        if (is_clear(timetable, event->tick))
            waiting->planned =
                event->tick + ticks_of(timetable->kit->plan->stressors.items[waiting->entry].delay);
        find_next(timetable);
        return;
    }
}

static int events_until(const timetable_t *timetable, int64_t tick) {
    int count = 0;
    while (count < timetable->events.count && timetable->events.items[count].tick <= tick)
        count++;
    return count;
}

static void forget_events(timetable_t *timetable, int64_t until) {
    int old = events_until(timetable, until);
    timetable->events.count -= old;
    if (old > 0)
        memmove(timetable->events.items, timetable->events.items + old,
                timetable->events.count * sizeof(event_t));
}

void timetable_event(timetable_t *timetable, const event_t *event) {
    if (!timetable->kit)
        return;
    ARRAY_PUSH(&timetable->events, *event);
    set_off(timetable, event);
}

static int32_t *slot(const timetable_t *timetable, int which) {
    return timetable->snapshots + which % timetable->snapshot_limit * slot_size(timetable);
}

void timetable_snapshot(timetable_t *timetable, uint32_t tick, const int32_t *words) {
    if (!timetable->kit)
        return;
    int32_t *to = slot(timetable, timetable->snapshot_count++);
    *to = (int32_t)tick;
    memcpy(to + 1, words, sizeof *words * (size_t)(slot_size(timetable) - 1));
}

void timetable_pause(timetable_t *timetable, pause_t pause) {
    if (timetable->kit)
        ARRAY_PUSH(&timetable->pauses, pause);
}

// Up to the present tick.
static void measure(timetable_t *timetable, uint32_t after, uint32_t until, double *values) {
    int old = events_until(timetable, after), first = timetable->snapshot_count - 1;
    tallier_t tallier = {timetable->game,
                         until,
                         old ? timetable->events.items + old : timetable->events.items,
                         timetable->events.count - old,
                         {timetable->pauses.items, timetable->pauses.count}};
    while ((uint32_t)*slot(timetable, first) > after)
        first--;
    tallier_begin(&tallier);
    for (int i = first; i < timetable->snapshot_count; i++) {
        snapshot_unpack(&timetable->unpacked, slot(timetable, i) + 1);
        timetable->unpacked.tick = (uint32_t)*slot(timetable, i);
        tallier_snapshot(&tallier, &timetable->unpacked);
    }
    tallier_end(&tallier, values);
}

static void measure_after(timetable_t *timetable, uint32_t now) {
    if (timetable->measured == timetable->begun)
        return;
    int which = timetable->order[timetable->measured];
    if (timetable->list.items[which].tick + FLANK_TICKS != now)
        return;
    measure(timetable, now - FLANK_TICKS, now, timetable->values[which].after);
    timetable->measured++;
}

stressor_t *timetable_tick(timetable_t *timetable, uint32_t tick) {
    measure_after(timetable, tick);
    if (tick % TICK_RATE == 0)
        forget_events(timetable, (int64_t)tick - FLANK_TICKS);
    if (!timetable->next || tick < timetable->next_tick)
        return NULL;
    stressor_t *stressor = timetable->latest = timetable->next;
    int which = timetable->order[timetable->begun++] = (int)(stressor - timetable->list.items);
    stressor->state = STRESSOR_UNSHOWN;
    stressor->tick = tick;
    measure(timetable, tick > FLANK_TICKS ? tick - FLANK_TICKS : 0, tick,
            timetable->values[which].before);
    find_next(timetable);
    return stressor;
}

bool timetable_stressed(const timetable_t *timetable, uint32_t tick) {
    for (int i = timetable->measured; i < timetable->begun; i++) {
        const stressor_t *stressor = &timetable->list.items[timetable->order[i]];
        if (!stressor->neutral && tick <= stressor->tick + FLANK_TICKS)
            return true;
    }
    return false;
}

// One that reaches the play's end is measured now, since that has a snapshot of its own.
static void fill_flank(timetable_t *timetable, flank_t *flank, const double *values, uint32_t end) {
    if (flank->until == flank->after)
        return;
    if (flank->until == end)
        measure(timetable, flank->after, end, flank->measures);
    else
        memcpy(flank->measures, values, sizeof *values * (size_t)timetable->game->measure_count);
}

episode_list_t timetable_close(timetable_t *timetable, uint32_t ticks, arena_t *arena) {
    // A recording has only its header's word for those that never came.
    for (int i = 0; i < timetable->list.count; i++)
        if (!timetable->list.items[i].state && timetable->list.items[i].event >= 0)
            timetable->list.items[i].planned = 0;
    episode_list_t episodes = episodes_make(timetable->list, ticks, arena);
    for (int i = 0; i < timetable->begun; i++) {
        const flank_values_t *values = &timetable->values[timetable->order[i]];
        fill_flank(timetable, &episodes.items[i].before, values->before, ticks);
        fill_flank(timetable, &episodes.items[i].after, values->after, ticks);
    }
    free(timetable->events.items);
    free(timetable->pauses.items);
    timetable->next = NULL;
    return episodes;
}
