#include "record/ghost.h"

#include "core/text.h"
#include "sim/run.h"

#include <stdlib.h>
#include <string.h>

enum { STRIDE = 4 }; // Ticks between snapshots, as most recordings have them.

// Follows a play's events, in search of the attempt that passes a checkpoint.
typedef struct {
    int checkpoint, setback;
    bool there; // The player holds the checkpoint.
    bool past;
    excerpt_t attempt;
} search_t;

bool ghost_fits(const recording_t *recording, const char *path, const stage_t *stage,
                fault_t *fault) {
    const limb_header_t *header = &recording->header;
    const script_t *theirs = &header->script, *ours = &stage->script;
    if (strcmp(header->game, stage->game->name) != 0)
        return fault_set(fault, _("%s: this ghost is from the game \"%s\", not \"%s\""), path,
                         header->game, stage->game->name);
    if (strcmp(theirs->level_name, ours->level_name) != 0 &&
        strcmp(theirs->level.text, ours->level.text) != 0)
        return fault_set(fault, _("%s: this ghost is from the level \"%s\", not \"%s\""), path,
                         theirs->level_name, ours->level_name);
    if (!stage_is_for(stage, header->seed))
        return fault_set(fault, _("%s: this ghost played in the world of another seed"), path);
    return recording->end.ticks > 0 || fault_set(fault, _("%s: there is no play in it"), path);
}

static search_t search_for(const game_t *game, int checkpoint) {
    return (search_t){checkpoint, game->setback, .there = checkpoint == 0};
}

// Returns whether the event begins an attempt.
static bool follow(search_t *search, const event_t *event) {
    bool arrives = event->kind == EVENT_CHECKPOINT;
    if (search->past || (!arrives && event->kind != search->setback))
        return false;
    if (arrives && event->subject > search->checkpoint) {
        search->past = true;
        search->attempt.until = event->tick;
    }
    if (event->subject != search->checkpoint)
        return false;
    search->there = true;
    search->attempt.from = event->tick;
    return true;
}

bool ghost_find_attempt(const recording_t *recording, const game_t *game, int checkpoint,
                        excerpt_t *out) {
    search_t search = search_for(game, checkpoint);
    for (int i = 0; i < recording->events.count; i++)
        follow(&search, &recording->events.items[i]);
    *out = search.attempt;
    return search.there && search.past;
}

static ghost_t *make(const game_t *game) {
    ghost_t *ghost = memory_alloc(sizeof *ghost);
    ghost->before = snapshot_make(game->shape, &ghost->arena);
    ghost->after = snapshot_make(game->shape, &ghost->arena);
    return ghost;
}

// Rounding down could show the moment before a setback.
static uint32_t first_kept(uint32_t from) {
    return (from + STRIDE - 1) / STRIDE * STRIDE;
}

static void keep_snapshot(ghost_t *ghost) {
    int count = snapshot_word_count(ghost->before.shape);
    snapshot_pack(&ghost->before, ARRAY_EXTEND(&ghost->words, count));
}

ghost_t *ghost_of_recording(recording_t *recording, const game_t *game, excerpt_t stretch) {
    ghost_t *ghost = make(game);
    if (stretch.until - stretch.from > GHOST_TICK_LIMIT)
        stretch.until = stretch.from + GHOST_TICK_LIMIT;
    ghost->stretch = stretch;
    for (uint32_t tick = first_kept(stretch.from); tick < stretch.until + STRIDE; tick += STRIDE) {
        recording_snapshot(recording, tick, &ghost->before);
        keep_snapshot(ghost);
    }
    int count;
    const event_t *events = recording_events(recording, stretch.from, stretch.until, &count);
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&ghost->events, events[i]);
    return ghost;
}

// Keeps the latest tick, and forgets all that came before the present attempt.
static void keep_tick(ghost_t *ghost, search_t *search, const run_t *run) {
    for (int i = 0; i < run->events.count; i++) {
        ARRAY_PUSH(&ghost->events, run->events.items[i]);
        if (follow(search, &run->events.items[i]))
            ghost->events.count = ghost->words.count = 0;
    }
    if (search->there && (run->tick % STRIDE == 0 || search->past)) {
        run_snapshot(run, &ghost->before);
        keep_snapshot(ghost);
    }
}

ghost_t *ghost_of_autopilot(const stage_t *stage, uint64_t seed, int checkpoint,
                            const atomic_bool *stop) {
    ghost_t *ghost = make(stage->game);
    search_t search = search_for(stage->game, checkpoint);
    arena_t arena = {0};
    run_t run;
    run_start(&run, stage, stage_is_for(stage, seed) ? seed : stage->script.seed, &arena);
    keep_tick(ghost, &search, &run);
    while (!search.past && run.outcome == OUTCOME_PLAYING && run.tick < GHOST_TICK_LIMIT &&
           !atomic_load(stop)) {
        input_t input = run_pilot(&run);
        run_step(&run, &input, 0);
        keep_tick(ghost, &search, &run);
    }
    arena_free(&arena);
    ghost->stretch = search.attempt;
    if (search.there && search.past)
        return ghost;
    ghost_free(ghost);
    return NULL;
}

void ghost_free(ghost_t *ghost) {
    if (!ghost)
        return;
    free(ghost->events.items);
    free(ghost->words.items);
    arena_free(&ghost->arena);
    free(ghost);
}

static void unpack(const ghost_t *ghost, int place, snapshot_t *out) {
    snapshot_unpack(out, ghost->words.items + (size_t)place * snapshot_word_count(out->shape));
    out->tick = first_kept(ghost->stretch.from) + (uint32_t)place * STRIDE;
}

void ghost_snapshot(ghost_t *ghost, double tick, snapshot_t *out) {
    int last = ghost->words.count / snapshot_word_count(out->shape) - 1;
    double place = fmin(fmax((tick - first_kept(ghost->stretch.from)) / STRIDE, 0), last);
    int before = (int)place;
    unpack(ghost, before, &ghost->before);
    unpack(ghost, before < last ? before + 1 : last, &ghost->after);
    snapshot_blend(out, &ghost->before, &ghost->after, (float)(place - before));
}

const event_t *ghost_events(const ghost_t *ghost, double after, double until, int *count) {
    recording_t events_alone = {.events = {ghost->events.items, ghost->events.count}};
    return recording_events(&events_alone, after, until, count);
}

uint32_t ghost_arrival(const ghost_t *ghost, int checkpoint) {
    for (int i = 0; i < ghost->events.count; i++) {
        const event_t *event = &ghost->events.items[i];
        if (event->kind == EVENT_CHECKPOINT && event->subject == checkpoint)
            return event->tick;
    }
    return 0;
}
