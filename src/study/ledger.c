// Opens a ledger.
#include "core/text.h"
#include "record/files.h"
#include "study/ledger_state.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

// A person is the hash of an ID. The checks keep a merged file from bringing in what no reader
// expects.
static const char *const migrations[] = {
    "CREATE TABLE study (id TEXT NOT NULL, simulated INTEGER NOT NULL);"
    "CREATE TABLE versions (name TEXT PRIMARY KEY NOT NULL, utc INTEGER NOT NULL,"
    " protocol TEXT NOT NULL);"
    "CREATE TABLE seats (person INTEGER PRIMARY KEY,"
    " position INTEGER NOT NULL CHECK (position BETWEEN 1 AND 1000000));"
    "CREATE INDEX seats_by_position ON seats (position);"
    "CREATE TABLE erasures (person INTEGER PRIMARY KEY, utc INTEGER NOT NULL);"
    "CREATE TABLE visits (key INTEGER PRIMARY KEY, person INTEGER NOT NULL,"
    " participant TEXT NOT NULL, position INTEGER NOT NULL CHECK (position BETWEEN 1 AND 1000000),"
    " number INTEGER NOT NULL CHECK (number BETWEEN 1 AND 1000000), grp TEXT NOT NULL,"
    " version TEXT NOT NULL REFERENCES versions, began INTEGER NOT NULL,"
    " state INTEGER NOT NULL CHECK (state IN (0, 1, 2)));"
    "CREATE INDEX visits_by_person ON visits (person);"
    "CREATE TABLE steps (visit INTEGER NOT NULL REFERENCES visits ON DELETE CASCADE,"
    " step INTEGER NOT NULL, kind TEXT NOT NULL, part INTEGER NOT NULL CHECK (part IN (0, 1, 2)),"
    " condition TEXT NOT NULL, round INTEGER NOT NULL, questionnaire TEXT NOT NULL, done INTEGER,"
    " PRIMARY KEY (visit, step)) WITHOUT ROWID;"
    "CREATE TABLE answers (visit INTEGER NOT NULL, step INTEGER NOT NULL, trial INTEGER NOT NULL,"
    " minute INTEGER NOT NULL, utc INTEGER NOT NULL, place INTEGER NOT NULL, item TEXT NOT NULL,"
    " value REAL NOT NULL, PRIMARY KEY (visit, step, trial, minute, utc, place),"
    " FOREIGN KEY (visit, step) REFERENCES steps ON DELETE CASCADE) WITHOUT ROWID;"
    "CREATE TABLE trials (key INTEGER PRIMARY KEY, visit INTEGER NOT NULL, step INTEGER NOT NULL,"
    " number INTEGER NOT NULL, block INTEGER NOT NULL, number_in_block INTEGER NOT NULL,"
    " game TEXT NOT NULL, level TEXT NOT NULL, seed INTEGER NOT NULL, tick_limit INTEGER NOT NULL,"
    " began INTEGER NOT NULL, pauses INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0,"
    " ended INTEGER, whole INTEGER NOT NULL DEFAULT 0,"
    " outcome INTEGER NOT NULL DEFAULT 4 CHECK (outcome IN (1, 2, 3, 4)), ticks INTEGER,"
    " frames INTEGER, dropped_frames INTEGER, unreached INTEGER,"
    " FOREIGN KEY (visit, step) REFERENCES steps ON DELETE CASCADE);"
    "CREATE INDEX trials_by_step ON trials (visit, step);"
    "CREATE TABLE onsets (trial INTEGER NOT NULL REFERENCES trials ON DELETE CASCADE,"
    " onset INTEGER NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL, seconds REAL NOT NULL,"
    " neutral INTEGER NOT NULL, PRIMARY KEY (trial, onset)) WITHOUT ROWID;"
    "CREATE TABLE measures (trial INTEGER NOT NULL REFERENCES trials ON DELETE CASCADE,"
    " onset INTEGER NOT NULL, stretch INTEGER NOT NULL, place INTEGER NOT NULL, key TEXT NOT NULL,"
    " value REAL NOT NULL, PRIMARY KEY (trial, onset, stretch, place)) WITHOUT ROWID;",
    "CREATE TABLE copies (path TEXT PRIMARY KEY NOT NULL, utc INTEGER NOT NULL);",
    "ALTER TABLE trials ADD device TEXT NOT NULL DEFAULT '';",
};

static const database_desc_t ledger_desc = {0x4c696d53, migrations, COUNT_OF(migrations)};

const char *ledger_folder(const char *data, const char *id, bool simulated, arena_t *arena) {
    assert(study_id_is_sound(id));
    return arena_format(arena, "%s/%s/%s", data, simulated ? "simulations" : "studies", id);
}

bool ledger_exists(const char *data, const char *id, bool simulated) {
    arena_t arena = {0};
    const char *folder = ledger_folder(data, id, simulated, &arena);
    bool exists = file_exists(arena_format(&arena, "%s/study.db", folder));
    arena_free(&arena);
    return exists;
}

static bool read_label(sqlite3 *database, arena_t *arena, ledger_source_t *out, fault_t *fault) {
    query_t query = query_begin(database, "SELECT id, simulated FROM study", "");
    bool found = query_row(&query);
    out->id = found ? query_text(&query, 0, arena) : "";
    out->simulated = found && query_number(&query, 1);
    return query_end(&query, fault);
}

// The mark is inside the file, so that moving a folder cannot pass simulated data off as people's.
static bool check_label(ledger_t *ledger, const char *id, fault_t *fault) {
    ledger_source_t label;
    if (!read_label(ledger->database, &ledger->arena, &label, fault))
        return false;
    if (!label.id[0])
        return LEDGER_RUN(ledger, fault,
                          "INSERT INTO study SELECT ?, ? WHERE NOT EXISTS (SELECT 1 FROM study)",
                          "ti", id, (int64_t)ledger->simulated);
    if (label.simulated != ledger->simulated)
        return fault_set(
            fault,
            label.simulated ? _("%s: this is simulated data, where people's belongs. Move it away")
                            : _("%s: this is people's data, where simulated belongs. Move it away"),
            ledger->folder);
    return strcmp(label.id, id) == 0 ||
           fault_set(fault, _("%s: this is the data of another study, %s. Move it away"),
                     ledger->folder, word_quote(label.id).text);
}

static bool open_folder(ledger_t *ledger, const char *data, const char *id, fault_t *fault) {
    arena_t *arena = &ledger->arena;
    const char *folder = ledger_folder(data, id, ledger->simulated, arena);
    if (!make_private_folder(data, fault) || !make_private_folder(folder, fault) ||
        !make_private_folder(arena_format(arena, "%s/recordings", folder), fault))
        return false;
    ledger->folder = path_resolve(folder, arena);
    if (!ledger->folder)
        return fault_from_errno(fault, folder);
    ledger->database =
        database_open(arena_format(arena, "%s/study.db", ledger->folder), &ledger_desc, fault);
    // A simulation can be run again, so it need not wait for the disk.
    return ledger->database &&
           LEDGER_RUN(ledger, fault,
                      ledger->simulated ? "PRAGMA synchronous = OFF" : "PRAGMA synchronous = FULL",
                      "") &&
           check_label(ledger, id, fault);
}

ledger_t *ledger_open(const char *data, const char *id, bool simulated, fault_t *fault) {
    ledger_t *ledger = memory_alloc(sizeof *ledger);
    *ledger = (ledger_t){.simulated = simulated, .lock = -1};
    if (open_folder(ledger, data, id, fault))
        return ledger;
    ledger_close(ledger);
    return NULL;
}

void ledger_close(ledger_t *ledger) {
    if (!ledger)
        return;
    sqlite3_close(ledger->database);
    if (ledger->lock >= 0)
        close(ledger->lock);
    arena_free(&ledger->arena);
    free(ledger);
}

bool ledger_identify(const char *folder, arena_t *arena, ledger_source_t *out, fault_t *fault) {
    *out = (ledger_source_t){path_resolve(folder, arena)};
    if (!out->folder)
        return fault_from_errno(fault, folder);
    sqlite3 *database =
        database_open(arena_format(arena, "%s/study.db", out->folder), &ledger_desc, fault);
    bool read = database && read_label(database, arena, out, fault);
    sqlite3_close(database);
    return read && (study_id_is_sound(out->id) ||
                    fault_set(fault, _("%s: this is not the data of any study"), folder));
}

// A disk that has no locks refuses in some other way, which must not stop a study.
bool ledger_hold(ledger_t *ledger, const char *participant, bool held, fault_t *fault) {
    if (ledger->lock < 0)
        ledger->lock = open(arena_format(&ledger->arena, "%s/lock", ledger->folder),
                            O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    struct flock lock = {.l_type = held ? F_WRLCK : F_UNLCK,
                         .l_start = participant_key(participant) % INT32_MAX,
                         .l_len = 1};
    return fcntl(ledger->lock, F_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES) ||
           fault_set(fault, _("%s is taking the study in another window. Close that first"),
                     participant);
}

int64_t ledger_fresh_key(void) {
    uint64_t bits;
    chance_fill(&bits, sizeof bits);
    return (int64_t)(bits >> 1 | 1);
}

const char *recording_in(const char *folder, int64_t trial, arena_t *arena) {
    return arena_format(arena, "%s/recordings/%016" PRIx64 ".limb", folder, (uint64_t)trial);
}

const char *ledger_recording(const ledger_t *ledger, int64_t trial, arena_t *arena) {
    return recording_in(ledger->folder, trial, arena);
}
