// The streams of a .limb file, and what the columns of each one mean. Add columns at the end of a
// row and streams at the end of the list: readers pass over both.
#pragma once
#include "record/limb.h"
#include "record/table.h"

// These numbers are stored in recordings.
typedef enum {
    STREAM_HEADER, // Not a table. It fills the first block.
    STREAM_INPUTS,
    STREAM_HASHES,
    STREAM_EVENTS,
    STREAM_SNAPSHOTS,
    STREAM_SAMPLES,
    STREAM_FRAMES,
    STREAM_PAUSES,
    STREAM_END,
    STREAM_STRESSORS,
    STREAM_COUNT,
} stream_t;

// How many cells the functions below write in a row of `stream`.
int stream_columns(stream_t stream, const limb_header_t *header);

// Each reading function takes any cells at all, and gives a value that is safe to use.
void inputs_to_row(const input_t *inputs, int players, int64_t *cells);
void inputs_from_row(row_t row, int players, input_t *inputs);
// The hash folds in every earlier state, so a difference that these bits miss at one tick, as one
// in 65,536 does, shows at the next.
int64_t hash_to_cell(uint64_t hash);
void event_to_row(const event_t *event, int64_t *cells);
event_t event_from_row(row_t row);
// Whether they are the same to the bit, apart from their times.
bool events_match(const event_t *a, const event_t *b);
void snapshot_to_row(uint32_t tick, const int32_t *words, int count, int64_t *cells);
// Lays out the words of a `stored` shape in another, slot by slot. Those it lacks are zero.
void snapshot_from_row(row_t row, snapshot_shape_t stored, snapshot_shape_t shape, int32_t *words);
void sample_to_row(const sample_t *sample, int64_t *cells);
sample_t sample_from_row(row_t row);
frame_time_t frame_from_row(row_t row);
void pause_to_row(const pause_t *pause, int64_t *cells);
pause_t pause_from_row(row_t row);
// A row says how one of the header's stressors stands, and replaces any earlier row about it.
void stressor_to_row(const stressor_t *stressor, int which, int64_t *cells);
void stressor_from_row(row_t row, stressor_list_t stressors);
void end_to_row(const limb_end_t *end, int64_t *cells);
// False if the outcome is not one with which a play ends.
bool end_from_row(row_t row, limb_end_t *out);

// Events, snapshots, pauses, stressors and the end all open with their tick.
static inline int64_t row_tick(row_t row) {
    return row.cells[0];
}
