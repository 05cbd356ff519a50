#include "record/class.h"

#include "core/text.h"
#include "record/library_state.h"

#include <errno.h>
#include <stdio.h>

#define TODAY "date('now', 'localtime')"
#define NEXT_SEAT "(SELECT ifnull(max(seat), 0) + 1 FROM players)"

bool class_list(library_t *library, arena_t *arena, pupil_list_t *out, fault_t *fault) {
    ARRAY_OF(pupil_t) found = {0};
    query_t query =
        query_begin(library->database,
                    "SELECT id, name, NOT enrolled, absent IS " TODAY ", "
                    "(SELECT count(*) FROM plays WHERE player = players.id) "
                    "FROM players ORDER BY iif(enrolled, seat, NULL) NULLS LAST, folded",
                    "");
    while (query_row(&query)) {
        player_t player = {query_number(&query, 0), query_text(&query, 1, arena)};
        seating_t seating = query_number(&query, 2)   ? SEAT_NONE
                            : query_number(&query, 3) ? SEAT_AWAY
                                                      : SEAT_HERE;
        ARRAY_PUSH(&found, (pupil_t){player, seating, (int)query_number(&query, 4)});
    }
    *out = (pupil_list_t){rows_keep(found.items, found.count, sizeof(pupil_t), arena), found.count};
    return query_end(&query, fault);
}

static bool enrol(library_t *library, const char *typed, arena_t *arena, fault_t *fault) {
    const char *name = name_check(typed, arena, fault);
    if (!name)
        return false;
    query_t query =
        query_begin(library->database,
                    "INSERT INTO players (name, folded, enrolled, seat) VALUES (?, ?, 1, " NEXT_SEAT
                    ") ON CONFLICT (folded) DO UPDATE SET enrolled = 1, "
                    "seat = ifnull(seat, excluded.seat)",
                    "tt", name, name_fold(name, arena));
    return query_end(&query, fault);
}

bool class_enrol(library_t *library, name_list_t names, fault_t *fault) {
    if (!transaction_begin(library->database, fault))
        return false;
    arena_t arena = {0};
    bool enrolled = true;
    for (int i = 0; enrolled && i < names.count; i++)
        enrolled = enrol(library, names.items[i], &arena, fault);
    arena_free(&arena);
    return transaction_end(library->database, enrolled, fault);
}

bool class_seat(library_t *library, int64_t player, seating_t seating, fault_t *fault) {
    query_t query = query_begin(
        library->database,
        "UPDATE players SET enrolled = ?, seat = ifnull(seat, " NEXT_SEAT "), "
        "absent = iif(?, " TODAY ", NULL) WHERE id = ?",
        "iii", (int64_t)(seating != SEAT_NONE), (int64_t)(seating == SEAT_AWAY), player);
    return query_end(&query, fault);
}

bool class_dismiss(library_t *library, fault_t *fault) {
    query_t query = query_begin(library->database,
                                "UPDATE players SET enrolled = 0, seat = NULL, absent = NULL", "");
    return query_end(&query, fault);
}

static bool rename_to(library_t *library, int64_t player, const char *name, arena_t *arena,
                      fault_t *fault) {
    player_t other;
    if (library_find_player(library, name, arena, &other, &(fault_t){0}) && other.id != player)
        return fault_set(fault, _("There is already a player called \"%s\""), other.name);
    query_t query =
        query_begin(library->database, "UPDATE players SET name = ?, folded = ? WHERE id = ?",
                    "tti", name, name_fold(name, arena), player);
    return query_end(&query, fault);
}

bool library_rename(library_t *library, int64_t player, const char *name, fault_t *fault) {
    arena_t arena = {0};
    const char *checked = name_check(name, &arena, fault);
    bool renamed = checked && rename_to(library, player, checked, &arena, fault);
    arena_free(&arena);
    return renamed;
}

// A file that another play also names is not only theirs.
static bool remove_recordings(library_t *library, int64_t player, fault_t *fault) {
    arena_t arena = {0};
    query_t query = query_begin(library->database,
                                "SELECT recording FROM plays WHERE player = ?1 AND recording <> '' "
                                "AND recording NOT LIKE '/%' AND recording NOT LIKE '%../%' EXCEPT "
                                "SELECT recording FROM plays WHERE player IS NOT ?1",
                                "i", player);
    bool removed = true;
    while (removed && query_row(&query)) {
        const char *path = full_path(library, query_text(&query, 0, &arena), &arena);
        removed = remove(path) == 0 || errno == ENOENT || fault_from_errno(fault, path);
    }
    arena_free(&arena);
    return query_end(&query, fault) && removed;
}

// The class's report names them too.
static bool remove_reports(library_t *library, int64_t player, fault_t *fault) {
    arena_t arena = {0};
    const char *folder = arena_format(&arena, "%s/reports", library->folder);
    const char *patterns[] = {arena_format(&arena, "player-%lld-*.html", (long long)player),
                              "class.html"};
    bool removed = true;
    for (int n = 0; n < COUNT_OF(patterns); n++) {
        path_list_t paths = folder_list(folder, patterns[n], &arena);
        for (int i = 0; removed && i < paths.count; i++)
            removed = remove(paths.items[i]) == 0 || fault_from_errno(fault, paths.items[i]);
    }
    arena_free(&arena);
    return removed;
}

// The recordings go first: after a fault, the player is still there to be deleted again.
bool library_delete(library_t *library, int64_t player, fault_t *fault) {
    if (!remove_recordings(library, player, fault) || !remove_reports(library, player, fault))
        return false;
    query_t query = query_begin(library->database, "DELETE FROM players WHERE id = ?", "i", player);
    if (!query_end(&query, fault))
        return false;
    // Or the name would linger in the log.
    sqlite3_wal_checkpoint_v2(library->database, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    return true;
}
