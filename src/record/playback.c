// What is stored, as watching and measuring want it. None of this runs the rules.
#include "record/store.h"

#include "core/text.h"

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

void recording_measure(recording_t *recording, const game_t *game, double *values) {
    arena_t arena = {0};
    void *tally = arena_alloc(&arena, game->tally_size);
    blend_t *blend = &recording->store->blend;
    walk_t snapshots = {recording, STREAM_SNAPSHOTS};
    int event = 0;
    fit_blend(blend, game->shape);
    maths_reset_flags();
    for (bool more = true; more;) {
        row_t row;
        more = walk_next(&snapshots, &row);
        int64_t until = more ? row_tick(row) : TICK_LIMIT;
        while (event < recording->events.count && recording->events.items[event].tick <= until)
            game->tally_event(tally, &recording->events.items[event++]);
        if (more) {
            unpack_row(recording, row, &blend->from);
            game->tally_snapshot(tally, &blend->from);
        }
    }
    game->measure(tally, values);
    arena_free(&arena);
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
