// Takes a participant out of a ledger, or everyone out of a simulated one.
#include "core/text.h"
#include "record/files.h"
#include "study/ledger_state.h"

#include <errno.h>
#include <stdio.h>

static bool remove_file(const char *path, fault_t *fault) {
    return remove(path) == 0 || errno == ENOENT || fault_from_errno(fault, path);
}

static bool remove_matches(ledger_t *ledger, const char *pattern, fault_t *fault) {
    arena_t arena = {0};
    path_list_t files =
        folder_list(arena_format(&arena, "%s/recordings", ledger->folder), pattern, &arena);
    bool removed = true;
    for (int i = 0; removed && i < files.count; i++)
        removed = remove_file(files.items[i], fault);
    arena_free(&arena);
    return removed;
}

// A merge that was cut short may have left hidden drafts, of anyone's.
static bool remove_recordings(ledger_t *ledger, int64_t person, fault_t *fault) {
    arena_t arena = {0};
    query_t query = query_begin(
        ledger->database,
        "SELECT trials.key FROM visits JOIN trials ON visit = visits.key WHERE person = ?", "i",
        person);
    bool removed = remove_matches(ledger, ".*.limb", fault);
    while (removed && query_row(&query))
        removed = remove_file(ledger_recording(ledger, query_number(&query, 0), &arena), fault);
    arena_free(&arena);
    return query_end(&query, fault) && removed;
}

bool ledger_count(ledger_t *ledger, const char *participant, ledger_count_t *out, fault_t *fault) {
    query_t query =
        query_begin(ledger->database,
                    "WITH theirs AS (SELECT key FROM visits WHERE ?1 OR person = ?2) "
                    "SELECT (SELECT count(*) FROM theirs), "
                    "(SELECT count(*) FROM trials WHERE visit IN theirs), "
                    "(SELECT count(*) FROM answers WHERE visit IN theirs)",
                    "ii", (int64_t)!participant, participant ? participant_key(participant) : 0);
    *out = (ledger_count_t){0};
    if (query_row(&query))
        *out = (ledger_count_t){(int)query_number(&query, 0), (int)query_number(&query, 1),
                                (int)query_number(&query, 2)};
    return query_end(&query, fault);
}

// Its time is no earlier than any visit's, even if the clock has been put back.
bool ledger_note_copy(ledger_t *ledger, const char *path, fault_t *fault) {
    const char *whole = path_resolve(path, &ledger->arena);
    return LEDGER_RUN(ledger, fault,
                      "REPLACE INTO copies SELECT ?, max(?, ifnull(max(began), 0)) FROM visits",
                      "ti", whole ? whole : path, clock_utc());
}

bool ledger_copies(ledger_t *ledger, const char *participant, arena_t *arena, path_list_t *out,
                   fault_t *fault) {
    query_t query = query_begin(ledger->database,
                                "SELECT path FROM copies WHERE utc >= (SELECT min(began) FROM "
                                "visits WHERE person = ?) ORDER BY path",
                                "i", participant_key(participant));
    ARRAY_OF(const char *) paths = {0};
    while (query_row(&query))
        ARRAY_PUSH(&paths, query_text(&query, 0, arena));
    *out = (path_list_t){rows_keep(paths.items, paths.count, sizeof(char *), arena), paths.count};
    return query_end(&query, fault);
}

static bool remove_rows(ledger_t *ledger, int64_t person, fault_t *fault) {
    bool removed =
        transaction_begin(ledger->database, fault) &&
        LEDGER_RUN(
            ledger, fault,
            "REPLACE INTO erasures SELECT ?1, max(utc) FROM (SELECT ?2 AS utc UNION SELECT "
            "began FROM visits WHERE person = ?1 UNION SELECT utc FROM erasures WHERE person "
            "= ?1)",
            "ii", person, clock_utc()) &&
        LEDGER_RUN(ledger, fault, "DELETE FROM visits WHERE person = ?", "i", person) &&
        LEDGER_RUN(ledger, fault,
                   "DELETE FROM versions WHERE name NOT IN (SELECT version FROM visits)", "");
    return transaction_end(ledger->database, removed, fault);
}

// Deleted rows are zeroed in the file, but the log still has their pages as they were.
static bool scrub(ledger_t *ledger, fault_t *fault) {
    int64_t busy;
    return LEDGER_RUN(ledger, fault, "VACUUM", "") &&
           ledger_number(query_begin(ledger->database, "PRAGMA wal_checkpoint(TRUNCATE)", ""),
                         &busy, fault) &&
           (!busy || fault_set(fault,
                               _("%s: another program is reading the study, so traces are left in "
                                 "its log. Close that, and erase again"),
                               ledger->folder));
}

// The files go first, since only the rows say whose they are.
bool ledger_erase(ledger_t *ledger, const char *participant, fault_t *fault) {
    int64_t person = participant_key(participant);
    if (!ledger_hold(ledger, participant, true, fault))
        return false;
    bool erased = remove_recordings(ledger, person, fault) && remove_rows(ledger, person, fault) &&
                  scrub(ledger, fault);
    return ledger_hold(ledger, participant, false, fault) && erased;
}

bool ledger_is_seated(ledger_t *ledger, const char *participant) {
    int64_t seated;
    return ledger_number(query_begin(ledger->database, "SELECT 1 FROM seats WHERE person = ?", "i",
                                     participant_key(participant)),
                         &seated, &(fault_t){0}) &&
           seated;
}

bool ledger_clear(ledger_t *ledger, fault_t *fault) {
    static const char *const emptying[] = {"DELETE FROM visits", "DELETE FROM versions",
                                           "DELETE FROM seats", "DELETE FROM erasures"};
    assert(ledger->simulated);
    bool cleared = transaction_begin(ledger->database, fault);
    for (int i = 0; cleared && i < COUNT_OF(emptying); i++)
        cleared = LEDGER_RUN(ledger, fault, emptying[i], "");
    return transaction_end(ledger->database, cleared, fault) &&
           remove_matches(ledger, "*.limb", fault);
}
