// A backup is a data folder, so `--data` opens it and copying it back restores it.
#include "record/class.h"

#include "core/text.h"
#include "record/library_state.h"

#include <string.h>

static bool keep_only(library_t *copy, player_list_t players, arena_t *arena, fault_t *fault) {
    const char *ids = "0";
    for (int i = 0; i < players.count; i++)
        ids = arena_format(arena, "%s,%lld", ids, (long long)players.items[i].id);
    query_t query = query_begin(
        copy->database, arena_format(arena, "DELETE FROM players WHERE id NOT IN (%s)", ids), "");
    return query_end(&query, fault);
}

// One from anywhere but recordings/ is brought in, under a name that cannot clash.
static bool copy_recording(library_t *library, library_t *copy, int64_t play, const char *stored,
                           arena_t *arena, fault_t *fault) {
    const char *from = full_path(library, stored, arena), *slash = strrchr(stored, '/');
    if (!from || !file_exists(from))
        return true;
    bool usual = strncmp(stored, "recordings/", 11) == 0 && slash == stored + 10;
    const char *name =
        usual ? stored : arena_format(arena, "recordings/play-%lld.limb", (long long)play);
    if (!copy_recording_file(from, full_path(copy, name, arena), fault))
        return false;
    query_t query = query_begin(copy->database, "UPDATE plays SET recording = ? WHERE id = ?", "ti",
                                name, play);
    return query_end(&query, fault);
}

static bool copy_recordings(library_t *library, library_t *copy, arena_t *arena, fault_t *fault) {
    query_t query = query_begin(copy->database, "DELETE FROM plays WHERE player IS NULL", "");
    if (!query_end(&query, fault) || !transaction_begin(copy->database, fault))
        return false;
    query = query_begin(copy->database, "SELECT id, recording FROM plays ORDER BY id", "");
    bool copied = true;
    while (copied && query_row(&query))
        copied = copy_recording(library, copy, query_number(&query, 0),
                                query_text(&query, 1, arena), arena, fault);
    return transaction_end(copy->database, query_end(&query, fault) && copied, fault);
}

static bool fill(library_t *library, player_list_t players, const char *draft, arena_t *arena,
                 fault_t *fault) {
    query_t query = query_begin(library->database, "VACUUM INTO ?", "t",
                                arena_format(arena, "%s/library.db", path_resolve(draft, arena)));
    library_t *copy = query_end(&query, fault) ? library_open(draft, fault) : NULL;
    bool filled = copy && (players.count == 0 || keep_only(copy, players, arena, fault)) &&
                  copy_recordings(library, copy, arena, fault);
    // A copy is made without the log, which lets several programs share a library.
    if (filled)
        sqlite3_exec(copy->database, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    library_close(copy);
    return filled;
}

bool library_back_up(library_t *library, player_list_t players, const char *folder,
                     fault_t *fault) {
    if (!folder[0] || file_exists(folder))
        return fault_set(fault, _("%s: a backup needs the name of a new folder"), folder);
    arena_t arena = {0};
    draft_t draft;
    bool made = folder_draft_begin(&draft, folder, &arena, fault) &&
                folder_draft_end(&draft, fill(library, players, draft.path, &arena, fault), fault);
    arena_free(&arena);
    return made;
}
