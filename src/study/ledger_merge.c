// Brings other machines' ledgers into this one. Keys are random, so a row that is in both is the
// same row, perhaps at a later stage.
#include "core/text.h"
#include "record/files.h"
#include "study/ledger_state.h"

#include <string.h>
#include <sys/stat.h>

#define WAS_ERASED(visits, erasures)                                                              \
    "EXISTS (SELECT 1 FROM " erasures " AS erasure WHERE erasure.person = " visits ".person AND " \
    "erasure.utc >= " visits ".began)"
#define OUR_VISIT " visit IN (SELECT key FROM main.visits)"

static const char *const merging[] = {
    "INSERT OR IGNORE INTO main.seats SELECT * FROM other.seats",
    "INSERT INTO main.versions SELECT * FROM other.versions WHERE name IN (SELECT version FROM "
    "other.visits AS visit WHERE NOT " WAS_ERASED(
        "visit", "main.erasures") ") ON CONFLICT DO "
                                  "UPDATE SET utc = min(utc, excluded.utc)",
    "INSERT INTO main.visits SELECT * FROM other.visits AS visit WHERE NOT " WAS_ERASED(
        "visit", "main.erasures") " ON CONFLICT DO UPDATE SET state = max(state, excluded.state)",
    "INSERT INTO main.steps SELECT * FROM other.steps WHERE" OUR_VISIT
    " ON CONFLICT DO UPDATE SET done = ifnull(done, excluded.done)",
    "INSERT OR IGNORE INTO main.answers SELECT * FROM other.answers WHERE" OUR_VISIT,
    // A trial that was still going on when it was last merged gives way to its outcome.
    "DELETE FROM main.trials AS ours WHERE EXISTS (SELECT 1 FROM other.trials AS theirs WHERE "
    "theirs.key = ours.key AND theirs.ended NOT NULL AND (ours.ended IS NULL OR theirs.whole > "
    "ours.whole))",
    "CREATE TEMP TABLE fresh AS SELECT key FROM other.trials WHERE" OUR_VISIT
    " AND key NOT IN (SELECT key FROM main.trials)",
    "INSERT INTO main.trials SELECT * FROM other.trials WHERE key IN temp.fresh",
    "INSERT INTO main.onsets SELECT * FROM other.onsets WHERE trial IN temp.fresh",
    "INSERT INTO main.measures SELECT * FROM other.measures WHERE trial IN temp.fresh",
    "DROP TABLE temp.fresh",
};

// Where this ledger has data that the erasure would cover, it may be another person's under the
// same ID, so it is for the researcher to erase.
static bool take_erasures(ledger_t *ledger, const char *folder, arena_t *arena, merger_t *out,
                          fault_t *fault) {
    (void)folder;
    query_t query =
        query_begin(ledger->database,
                    "SELECT DISTINCT participant FROM main.visits AS visit WHERE " WAS_ERASED(
                        "visit", "other.erasures"),
                    "");
    ARRAY_OF(const char *) ids = {0};
    for (int i = 0; i < out->to_erase.count; i++)
        ARRAY_PUSH(&ids, out->to_erase.items[i]);
    while (query_row(&query))
        ARRAY_PUSH(&ids, query_text(&query, 0, arena));
    out->to_erase = (id_list_t){rows_keep(ids.items, ids.count, sizeof(char *), arena), ids.count};
    return query_end(&query, fault) &&
           LEDGER_RUN(ledger, fault,
                      "INSERT INTO main.erasures SELECT * FROM other.erasures AS theirs WHERE NOT "
                      "EXISTS (SELECT 1 FROM main.visits WHERE person = theirs.person AND began <= "
                      "theirs.utc) ON CONFLICT DO UPDATE SET utc = max(utc, excluded.utc)",
                      "");
}

static off_t size_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

// A recording only grows, so the longer is the later.
static bool take_recordings(ledger_t *ledger, const char *folder, merger_t *out, fault_t *fault) {
    query_t query =
        query_begin(ledger->database, "SELECT key, whole FROM other.trials WHERE" OUR_VISIT, "");
    bool copied = true;
    while (copied && query_row(&query)) {
        arena_t arena = {0};
        const char *from = recording_in(folder, query_number(&query, 0), &arena);
        const char *to = ledger_recording(ledger, query_number(&query, 0), &arena);
        if (size_of(from) > size_of(to))
            copied = copy_recording_file(from, to, fault);
        out->lacking += query_number(&query, 1) && !file_exists(to);
        arena_free(&arena);
    }
    return query_end(&query, fault) && copied;
}

// The rows come first, so that no file is ever here without saying whose it is.
static bool take_data(ledger_t *ledger, const char *folder, arena_t *arena, merger_t *out,
                      fault_t *fault) {
    (void)arena;
    int64_t refused = 0;
    // A plain BEGIN, so that the other file is only read.
    bool taken = LEDGER_RUN(ledger, fault, "BEGIN", "");
    for (int i = 0; taken && i < COUNT_OF(merging); i++)
        taken = LEDGER_RUN(ledger, fault, merging[i], "");
    taken = taken && ledger_number(query_begin(ledger->database,
                                               "SELECT count(*) FROM other.visits WHERE key NOT IN "
                                               "(SELECT key FROM main.visits)",
                                               ""),
                                   &refused, fault);
    out->refused += (int)refused;
    return transaction_end(ledger->database, taken, fault) &&
           take_recordings(ledger, folder, out, fault);
}

typedef bool taker_t(ledger_t *ledger, const char *folder, arena_t *arena, merger_t *out,
                     fault_t *fault);

static bool take_from(ledger_t *ledger, const ledger_source_t *source, taker_t *take,
                      arena_t *arena, merger_t *out, fault_t *fault) {
    assert(source->simulated == ledger->simulated);
    if (strcmp(source->folder, ledger->folder) == 0)
        return true;
    fault_t why;
    bool attached = LEDGER_RUN(ledger, &why, "ATTACH ? AS other", "t",
                               arena_format(arena, "%s/study.db", source->folder));
    bool taken = attached && take(ledger, source->folder, arena, out, &why);
    if (attached)
        LEDGER_RUN(ledger, &(fault_t){0}, "DETACH other", "");
    return taken || fault_set(fault, _("%s could not be merged. %s"), source->folder, why.text);
}

// Every erasure comes before any data, so that the order of the sources does not matter.
bool ledger_merge(ledger_t *ledger, const ledger_source_t *sources, int count, arena_t *arena,
                  merger_t *out, fault_t *fault) {
    ledger_count_t before, after;
    *out = (merger_t){0};
    bool merged = ledger_count(ledger, NULL, &before, fault);
    for (int i = 0; merged && i < 2 * count; i++)
        merged = take_from(ledger, &sources[i % count], i < count ? take_erasures : take_data,
                           arena, out, fault);
    if (!merged || !ledger_count(ledger, NULL, &after, fault))
        return false;
    out->added = (ledger_count_t){after.visits - before.visits, after.trials - before.trials,
                                  after.answers - before.answers};
    return true;
}
