// Opening checks every block and indexes it, but unpacks only the header, events, pauses, stressors
// and end.
#include "record/recording.h"

#include "core/text.h"
#include "record/header.h"
#include "record/store.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { READ_BUFFER_SIZE = 64 << 10 };

typedef struct {
    recording_t *recording;
    block_t block;
    // The block's pieces of the streams that we know. Those that it lacks have no rows.
    entry_t entries[STREAM_COUNT];
    table_t tables[STREAM_COUNT];
    int64_t blocks, cells;
} scan_t;

static bool open_file(store_t *store, fault_t *fault) {
    // Asked first, because opening a pipe would wait for its writer.
    struct stat status;
    if (stat(store->path, &status) != 0)
        return fault_from_errno(fault, store->path);
    if (S_ISDIR(status.st_mode))
        return fault_set(fault, _("%s: this is a folder, not a recording"), store->path);
    if (!S_ISREG(status.st_mode))
        return fault_set(fault, _("%s: this is not an ordinary file"), store->path);
    store->file = fopen(store->path, "rbe");
    if (!store->file)
        return fault_from_errno(fault, store->path);
    setvbuf(store->file, arena_alloc(&store->arena, READ_BUFFER_SIZE), _IOFBF, READ_BUFFER_SIZE);
    return true;
}

static bool unpack_header(recording_t *recording, const block_t *block) {
    store_t *store = recording->store;
    const piece_t *first = block->pieces.items;
    const bytes_t *plain = &store->unpacker.plain;
    return block->pieces.count > 0 && first->stream == STREAM_HEADER &&
           unpacker_read(&store->unpacker, *first, block->frames, BLOCK_SIZE_LIMIT) &&
           header_decode((cursor_t){plain->items, (size_t)plain->count}, &store->arena,
                         &recording->header);
}

static bool read_header(recording_t *recording, block_t *block, fault_t *fault) {
    store_t *store = recording->store;
    if (!signature_read(store->file, store->path, block, fault))
        return false;
    block_state_t state = block_read(store->file, block);
    if (state == BLOCK_NONE || state == BLOCK_CUT)
        return fault_set(fault, _("%s: the recording is cut off within its header"), store->path);
    if (state == BLOCK_DAMAGED || !unpack_header(recording, block))
        return fault_set(fault, _("%s: the recording's header is damaged"), store->path);
    script_t *script = &recording->header.script;
    script->level.name = arena_format(&store->arena, _("%s (its level)"), store->path);
    script->tuning.name = arena_format(&store->arena, _("%s (its tuning)"), store->path);
    return true;
}

static bool sort_pieces(scan_t *scan) {
    const block_t *block = &scan->block;
    int64_t offset = block->frames_at;
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        scan->entries[stream] = (entry_t){0};
    for (int i = 0; i < block->pieces.count; offset += block->pieces.items[i++].size) {
        piece_t piece = block->pieces.items[i];
        if (piece.stream >= STREAM_COUNT)
            continue;
        int64_t cells = (int64_t)piece.rows * piece.columns;
        entry_t *entry = &scan->entries[piece.stream];
        if (piece.stream == STREAM_HEADER || entry->piece.rows || !cells ||
            cells > TABLE_CELL_LIMIT)
            return false;
        *entry = (entry_t){piece, scan->recording->end.ticks, block->last_tick, offset};
        scan->cells += cells;
    }
    return true;
}

// Each tick has its inputs and its hash, which also shows up a block that is missing or repeated.
static bool counts_agree(const scan_t *scan) {
    int64_t ticks = (int64_t)scan->block.last_tick - scan->recording->end.ticks;
    return scan->entries[STREAM_INPUTS].piece.rows == ticks &&
           scan->entries[STREAM_HASHES].piece.rows == ticks &&
           scan->entries[STREAM_SNAPSHOTS].piece.rows <= ticks + 1 &&
           scan->entries[STREAM_END].piece.rows <= 1;
}

static bool unpack(scan_t *scan, stream_t stream, int64_t first_tick, int most_a_tick) {
    const entry_t *entry = &scan->entries[stream];
    table_t *table = &scan->tables[stream];
    table->rows = 0;
    if (entry->piece.rows == 0)
        return true;
    const uint8_t *frame = scan->block.frames + (entry->offset - scan->block.frames_at);
    return unpacker_read_table(&scan->recording->store->unpacker, entry->piece, frame, table) &&
           ticks_in_order(table, first_tick, entry->until, most_a_tick);
}

static bool check_block(scan_t *scan) {
    const table_t *end = &scan->tables[STREAM_END];
    return sort_pieces(scan) && counts_agree(scan) &&
           unpack(scan, STREAM_EVENTS, scan->recording->end.ticks + 1, EVENT_LIMIT) &&
           unpack(scan, STREAM_PAUSES, 0, INT_MAX) && unpack(scan, STREAM_STRESSORS, 0, INT_MAX) &&
           unpack(scan, STREAM_END, scan->block.last_tick, 1) &&
           (end->rows == 0 || end_from_row(table_row(end, 0), &scan->recording->end));
}

static int64_t rows_with_block(const scan_t *scan, stream_t stream) {
    return scan->recording->store->streams[stream].rows + scan->entries[stream].piece.rows;
}

// These bound the memory that a file can take, and the time to go through it.
static bool within_limits(scan_t *scan, fault_t *fault) {
    const char *path = scan->recording->store->path;
    if (scan->block.last_tick > TICK_LIMIT)
        return fault_set(fault, _("%s: the recording is over the limit of 12 hours"), path);
    const struct {
        int64_t count, limit;
        const char *things;
    } limits[] = {
        {++scan->blocks, 1 << 20, N_("blocks")},
        {scan->cells, INT64_C(1) << 32, N_("stored numbers")},
        {rows_with_block(scan, STREAM_EVENTS), 8 << 20, N_("events")},
        {rows_with_block(scan, STREAM_PAUSES), 1 << 20, N_("pauses")},
    };
    for (int i = 0; i < COUNT_OF(limits); i++)
        if (limits[i].count > limits[i].limit)
            return fault_set(fault, _("%s: the recording is over the limit of %lld %s"), path,
                             (long long)limits[i].limit, _(limits[i].things));
    return true;
}

static void keep_block(scan_t *scan) {
    store_t *store = scan->recording->store;
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        store->streams[stream].rows += scan->entries[stream].piece.rows;
        if (scan->entries[stream].piece.rows > 0)
            ARRAY_PUSH(&store->streams[stream].entries, scan->entries[stream]);
    }
    const table_t *events = &scan->tables[STREAM_EVENTS], *pauses = &scan->tables[STREAM_PAUSES];
    for (int row = 0; row < events->rows; row++)
        ARRAY_PUSH(&store->events, event_from_row(table_row(events, row)));
    for (int row = 0; row < pauses->rows; row++)
        ARRAY_PUSH(&store->pauses, pause_from_row(table_row(pauses, row)));
    const table_t *stressors = &scan->tables[STREAM_STRESSORS];
    for (int row = 0; row < stressors->rows; row++)
        stressor_from_row(table_row(stressors, row), scan->recording->header.stressors);
    scan->recording->end.ticks = scan->block.last_tick;
}

static void note_stop(recording_t *recording, block_state_t state, int64_t offset) {
    uint32_t ticks = recording->end.ticks;
    if (state == BLOCK_NONE)
        recording->damage = arena_format(
            &recording->store->arena,
            _("The recording has no end: the play was interrupted, or is still going on. The first "
              "%.1f seconds of play are whole"),
            (double)ticks / TICK_RATE);
    else if (state == BLOCK_CUT)
        store_note_damage(recording, _("The recording is cut off"), offset, ticks);
    else
        store_note_damage(recording, _("The recording is damaged"), offset, ticks);
}

static bool read_blocks(scan_t *scan, fault_t *fault) {
    recording_t *recording = scan->recording;
    while (recording->end.outcome == OUTCOME_INTERRUPTED) {
        int64_t offset = scan->block.end;
        block_state_t state = block_read(recording->store->file, &scan->block);
        if (state == BLOCK_WHOLE && !check_block(scan))
            state = BLOCK_DAMAGED;
        if (state != BLOCK_WHOLE) {
            note_stop(recording, ferror(recording->store->file) ? BLOCK_DAMAGED : state, offset);
            return true;
        }
        if (!within_limits(scan, fault))
            return false;
        keep_block(scan);
    }
    return true;
}

static bool scan_file(recording_t *recording, fault_t *fault) {
    scan_t scan = {recording};
    bool opened = read_header(recording, &scan.block, fault) && read_blocks(&scan, fault);
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        free(scan.tables[stream].cells.items);
    block_free(&scan.block);
    return opened;
}

recording_t *recording_open(const char *path, fault_t *fault) {
    recording_t *recording = memory_alloc(sizeof *recording);
    store_t *store = recording->store = memory_alloc(sizeof *store);
    store->path = arena_format(&store->arena, "%s", path);
    recording->end.outcome = OUTCOME_INTERRUPTED;
    if (!open_file(store, fault) || !scan_file(recording, fault)) {
        recording_close(recording);
        return NULL;
    }
    recording->events.items = store->events.items;
    recording->events.count = store->events.count;
    recording->pauses.items = store->pauses.items;
    recording->pauses.count = store->pauses.count;
    return recording;
}

void recording_close(recording_t *recording) {
    if (!recording)
        return;
    store_t *store = recording->store;
    if (store->file)
        fclose(store->file);
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        stream_index_t *index = &store->streams[stream];
        free(index->entries.items);
        for (int i = 0; i < COUNT_OF(index->loaded); i++)
            free(index->loaded[i].table.cells.items);
    }
    free(store->events.items);
    free(store->pauses.items);
    free(store->frame.items);
    unpacker_free(&store->unpacker);
    arena_free(&store->blend.arena);
    arena_free(&store->arena);
    free(store);
    free(recording);
}
