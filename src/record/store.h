// What an open recording keeps to itself: an index of its pieces, which are unpacked on demand.
#pragma once
#include "record/block.h"
#include "record/recording.h"
#include "record/streams.h"

typedef struct {
    piece_t piece;
    uint32_t after, until; // Its block brings the file from one of these ticks to the other.
    int64_t offset;        // Of its frame.
} entry_t;

typedef struct {
    const entry_t *entry;
    table_t table;
} loaded_t;

typedef struct {
    ARRAY_OF(entry_t) entries;
    int64_t rows;
    // The two tables used last, newest first: a blend may reach across the end of one.
    loaded_t loaded[2];
} stream_index_t;

// Two snapshots to blend, and words to unpack them from.
typedef struct {
    snapshot_t from, to;
    int32_t *words;
    arena_t arena;
} blend_t;

typedef struct recording_store {
    const char *path;
    FILE *file;
    stream_index_t streams[STREAM_COUNT];
    ARRAY_OF(event_t) events;
    ARRAY_OF(pause_t) pauses;
    blend_t blend;
    bytes_t frame;
    unpacker_t unpacker;
    bool faulty; // A piece that passed its block's checksum turned out to be unreadable.
    arena_t arena;
} store_t;

// Whether the rows' ticks run from `first` to `last`, with no more than `most` rows to a tick.
bool ticks_in_order(const table_t *table, int64_t first, int64_t last, int most);
// Sets the recording's damage: what is `wrong`, where, and how much play comes before it.
void store_note_damage(recording_t *recording, const char *wrong, int64_t offset, uint32_t ticks);
// The table of a stream's entry, good until two others of that stream are loaded. NULL if it is
// damaged, which is then noted.
const table_t *store_load(recording_t *recording, stream_t stream, int entry);

// Goes through a stream's rows in order, as far as they can be read.
typedef struct {
    recording_t *recording;
    stream_t stream;
    int entry, row;
    const table_t *table;
} walk_t;

// A row is good until the next call.
bool walk_next(walk_t *walk, row_t *out);
