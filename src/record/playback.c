// What is stored, as watching and measuring want it. None of this runs the rules.
#include "record/store.h"

#include "core/text.h"
#include "record/tallier.h"

#include <string.h>

enum { LIST_SIZE_LIMIT = 512 << 20 }; // Bytes of samples, or of frame times.

static void fit_blend(blend_t *blend, snapshot_shape_t shape) {
    if (blend->words && memcmp(&blend->from.shape, &shape, sizeof shape) == 0)
        return;
    arena_free(&blend->arena);
    blend->from = snapshot_make(shape, &blend->arena);
    blend->to = snapshot_make(shape, &blend->arena);
    blend->words = ARENA_NEW(&blend->arena, int32_t, snapshot_word_count(shape));
}

// The store's blend must fit `out`.
static void unpack_row(recording_t *recording, row_t row, snapshot_t *out) {
    int32_t *words = recording->store->blend.words;
    snapshot_from_row(row, recording->header.shape, out->shape, words);
    snapshot_unpack(out, words);
    out->tick = (uint32_t)row_cell(row, 0);
}

// The last entry whose snapshots may begin at or before `tick`, or else the first.
static int entry_near(const stream_index_t *index, double tick) {
    int low = 0, high = index->entries.count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (index->entries.items[middle].after <= tick)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

// A negative `row` counts from the end. A row that cannot be had has no cells.
static row_t snapshot_row(recording_t *recording, int entry, int row) {
    if (entry < 0 || entry >= recording->store->streams[STREAM_SNAPSHOTS].entries.count)
        return (row_t){0};
    const table_t *table = store_load(recording, STREAM_SNAPSHOTS, entry);
    return table ? table_row(table, row < 0 ? table->rows + row : row) : (row_t){0};
}

static void rows_around(recording_t *recording, double tick, row_t *from, row_t *to) {
    const stream_index_t *index = &recording->store->streams[STREAM_SNAPSHOTS];
    int entry = entry_near(index, tick), before = 0;
    const table_t *table = index->rows ? store_load(recording, STREAM_SNAPSHOTS, entry) : NULL;
    while (table && before < table->rows && (double)row_tick(table_row(table, before)) <= tick)
        before++;
    bool inside = table && before < table->rows;
    *to = inside ? table_row(table, before) : (row_t){0};
    *from = before > 0 ? table_row(table, before - 1) : snapshot_row(recording, entry - 1, -1);
    if (table && !inside)
        *to = snapshot_row(recording, entry + 1, 0);
}

void recording_snapshot(recording_t *recording, double tick, snapshot_t *out) {
    blend_t *blend = &recording->store->blend;
    row_t from, to;
    fit_blend(blend, out->shape);
    rows_around(recording, tick, &from, &to);
    if (!from.cells || !to.cells || (double)row_tick(from) == tick) {
        unpack_row(recording, from.cells ? from : to, out);
        return;
    }
    unpack_row(recording, from, &blend->from);
    unpack_row(recording, to, &blend->to);
    double part = (tick - blend->from.tick) / (blend->to.tick - blend->from.tick);
    snapshot_blend(out, &blend->from, &blend->to, (float)part);
}

// How many events come at or before `tick`.
static int events_until(const recording_t *recording, double tick) {
    int low = 0, high = recording->events.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (recording->events.items[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const event_t *recording_events(const recording_t *recording, double after, double until,
                                int *count) {
    int first = events_until(recording, after), end = events_until(recording, until);
    *count = end > first ? end - first : 0;
    return recording->events.items ? recording->events.items + first : NULL;
}

// From the last snapshot at or before the stretch.
static void tally_snapshots(recording_t *recording, tallier_t *tallier, uint32_t after) {
    snapshot_t *snapshot = &recording->store->blend.from;
    int entry = entry_near(&recording->store->streams[STREAM_SNAPSHOTS], after);
    row_t row, later;
    rows_around(recording, after, &row, &later);
    int64_t first = row.cells ? row_tick(row) : 0;
    walk_t walk = {recording, STREAM_SNAPSHOTS, .entry = entry > 0 ? entry - 1 : 0};
    while (walk_next(&walk, &row) && row_tick(row) <= tallier->until) {
        if (row_tick(row) < first)
            continue;
        unpack_row(recording, row, snapshot);
        tallier_snapshot(tallier, snapshot);
    }
}

void recording_measure_between(recording_t *recording, const game_t *game, uint32_t after,
                               uint32_t until, double *values) {
    snapshot_shape_t stored = recording->header.shape, least = game->shape;
    fit_blend(&recording->store->blend,
              (snapshot_shape_t){stored.poses > least.poses ? stored.poses : least.poses,
                                 stored.values > least.values ? stored.values : least.values,
                                 stored.marks > least.marks ? stored.marks : least.marks});
    tallier_t tallier = {game, until, .pauses = recording->pauses};
    tallier.events = recording_events(recording, after, until, &tallier.event_count);
    tallier_begin(&tallier);
    tally_snapshots(recording, &tallier, after);
    tallier_end(&tallier, values);
}

void recording_measure(recording_t *recording, const game_t *game, double *values) {
    recording_measure_between(recording, game, 0, TICK_LIMIT, values);
}

static void measure_flank(recording_t *recording, const game_t *game, flank_t *flank) {
    if (flank->until > flank->after)
        recording_measure_between(recording, game, flank->after, flank->until, flank->measures);
}

episode_list_t recording_episodes(recording_t *recording, const game_t *game) {
    episode_list_t list =
        episodes_make(recording->header.stressors, recording->end.ticks, &recording->store->arena);
    for (int i = 0; i < list.count; i++) {
        measure_flank(recording, game, &list.items[i].before);
        measure_flank(recording, game, &list.items[i].after);
    }
    return list;
}

// How many of a stream's rows fit in a list.
static int list_length(recording_t *recording, stream_t stream, size_t item_size) {
    int64_t rows = recording->store->streams[stream].rows;
    int most = (int)(LIST_SIZE_LIMIT / item_size);
    if (rows <= most)
        return (int)rows;
    recording->damage = arena_format(
        &recording->store->arena,
        _("The recording's samples or frame times unpack to over the limit of %d MB. The first %d "
          "were read"),
        LIST_SIZE_LIMIT >> 20, most);
    return most;
}

sample_list_t recording_samples(recording_t *recording, arena_t *arena) {
    int length = list_length(recording, STREAM_SAMPLES, sizeof(sample_t));
    sample_list_t list = {ARENA_NEW(arena, sample_t, length), 0};
    walk_t walk = {recording, STREAM_SAMPLES};
    for (row_t row; list.count < length && walk_next(&walk, &row);)
        list.items[list.count++] = sample_from_row(row);
    return list;
}

frame_time_list_t recording_frames(recording_t *recording, arena_t *arena) {
    int length = list_length(recording, STREAM_FRAMES, sizeof(frame_time_t));
    frame_time_list_t list = {ARENA_NEW(arena, frame_time_t, length), 0};
    walk_t walk = {recording, STREAM_FRAMES};
    for (row_t row; list.count < length && walk_next(&walk, &row);)
        list.items[list.count++] = frame_from_row(row);
    return list;
}

void recording_inputs(recording_t *recording, void (*visit)(void *context, const input_t *inputs),
                      void *context) {
    walk_t walk = {recording, STREAM_INPUTS};
    for (row_t row; walk_next(&walk, &row);) {
        input_t inputs[PLAYER_LIMIT];
        inputs_from_row(row, recording->header.players, inputs);
        visit(context, inputs);
    }
}
