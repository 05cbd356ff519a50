#include "record/store.h"

#include "core/text.h"

#include <unistd.h>

bool ticks_in_order(const table_t *table, int64_t first, int64_t last, int most) {
    for (int row = 0, alike = 0; row < table->rows; row++) {
        int64_t tick = row_tick(table_row(table, row));
        alike = tick == first ? alike + 1 : 1;
        if (tick < first || tick > last || alike > most)
            return false;
        first = tick;
    }
    return true;
}

void store_note_damage(recording_t *recording, const char *wrong, int64_t offset, uint32_t ticks) {
    recording->damage = arena_format(&recording->store->arena,
                                     _("%s at byte %lld. The first %.1f seconds of play are whole"),
                                     wrong, (long long)offset, (double)ticks / TICK_RATE);
}

static bool read_table(store_t *store, const entry_t *entry, table_t *out) {
    piece_t piece = entry->piece;
    uint8_t *frame = bytes_room(&store->frame, (size_t)piece.size);
    return pread(fileno(store->file), frame, (size_t)piece.size, entry->offset) == piece.size &&
           unpacker_read_table(&store->unpacker, piece, frame, out) &&
           (piece.stream != STREAM_SNAPSHOTS || ticks_in_order(out, entry->after, entry->until, 1));
}

const table_t *store_load(recording_t *recording, stream_t stream, int entry) {
    store_t *store = recording->store;
    const entry_t *wanted = &store->streams[stream].entries.items[entry];
    loaded_t *loaded = store->streams[stream].loaded;
    if (loaded[0].entry != wanted) {
        loaded_t older = loaded[1];
        loaded[1] = loaded[0];
        loaded[0] = older;
    }
    if (loaded->entry != wanted)
        loaded->entry = read_table(store, wanted, &loaded->table) ? wanted : NULL;
    if (loaded->entry)
        return &loaded->table;
    if (!store->faulty)
        store_note_damage(recording, _("The recording is damaged"), wanted->offset, wanted->after);
    store->faulty = true;
    return NULL;
}

bool walk_next(walk_t *walk, row_t *out) {
    if (!walk->table || walk->row == walk->table->rows) {
        if (walk->entry == walk->recording->store->streams[walk->stream].entries.count)
            return false;
        walk->table = store_load(walk->recording, walk->stream, walk->entry);
        if (!walk->table)
            return false;
        walk->entry++;
        walk->row = 0;
    }
    *out = table_row(walk->table, walk->row++);
    return true;
}
