#include "record/library.h"

#include "core/memory.h"
#include "core/text.h"
#include "record/database.h"
#include "record/name.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

// Each takes the file from one version to the next. Once released, none ever changes.
static const char *const migrations[] = {
    // `folded` is the name as compared. `turn` is highest for the most recent player: a count,
    // because clocks go back.
    "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,"
    "  folded TEXT NOT NULL UNIQUE, turn INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX players_by_turn ON players (turn);"
    "CREATE TABLE options (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (player, key)) WITHOUT ROWID;"
    // The autopilot's plays have NULL for a player, which no query for a player matches.
    "CREATE TABLE plays (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  player INTEGER REFERENCES players ON DELETE CASCADE, game TEXT NOT NULL,"
    "  level TEXT NOT NULL, title TEXT NOT NULL, fingerprint INTEGER NOT NULL,"
    "  recording TEXT NOT NULL, utc INTEGER NOT NULL, outcome TEXT NOT NULL,"
    "  ticks INTEGER NOT NULL);"
    "CREATE INDEX plays_by_time ON plays (player, utc);"
    "CREATE INDEX plays_by_stage ON plays (fingerprint, utc);"
    "CREATE INDEX finishes ON plays (player, fingerprint, ticks) WHERE outcome = 'finished';",
};

static const database_desc_t library_desc = {0x4c494d42, migrations, COUNT_OF(migrations)}; // LIMB

struct library {
    sqlite3 *database;
    const char *folder; // Absolute, with links resolved.
    arena_t arena;
};

// A folder that is already there keeps its permissions: it could be anything that the user named.
static bool make_private_folder(const char *path, fault_t *fault) {
    bool is_new = !file_exists(path);
    if (!folder_make(path, fault))
        return false;
    // Some file systems, as on a memory stick, have no permissions to set.
    if (is_new)
        chmod(path, S_IRWXU);
    return true;
}

static bool open_folder(library_t *library, const char *folder, fault_t *fault) {
    arena_t *arena = &library->arena;
    if (!make_private_folder(folder, fault))
        return false;
    library->folder = path_resolve(folder, arena);
    if (!library->folder)
        return fault_from_errno(fault, folder);
    if (!make_private_folder(arena_format(arena, "%s/recordings", library->folder), fault))
        return false;
    const char *file = arena_format(arena, "%s/library.db", library->folder);
    library->database = database_open(file, &library_desc, fault);
    return library->database != NULL;
}

library_t *library_open(const char *folder, fault_t *fault) {
    library_t *library = memory_alloc(sizeof *library);
    if (open_folder(library, folder, fault))
        return library;
    library_close(library);
    return NULL;
}

void library_close(library_t *library) {
    if (!library)
        return;
    sqlite3_close(library->database);
    arena_free(&library->arena);
    free(library);
}

// Moves an array's items into the arena.
static void *keep(void *items, int count, size_t item_size, arena_t *arena) {
    void *kept = arena_copy(arena, items, item_size * (size_t)count);
    free(items);
    return kept;
}

static bool list_players(library_t *library, int64_t most, arena_t *arena, player_list_t *out,
                         fault_t *fault) {
    ARRAY_OF(player_t) found = {0};
    query_t query = query_begin(
        library->database, "SELECT id, name FROM players ORDER BY turn DESC LIMIT ?", "i", most);
    while (query_row(&query))
        ARRAY_PUSH(&found, (player_t){query_number(&query, 0), query_text(&query, 1, arena)});
    *out = (player_list_t){keep(found.items, found.count, sizeof(player_t), arena), found.count};
    return query_end(&query, fault);
}

bool library_players(library_t *library, arena_t *arena, player_list_t *out, fault_t *fault) {
    return list_players(library, INT64_MAX, arena, out, fault);
}

#define NEXT_TURN "(SELECT ifnull(max(turn), 0) + 1 FROM players)"

static bool find_player(library_t *library, const char *folded, arena_t *arena, player_t *out) {
    query_t query = query_begin(library->database, "SELECT id, name FROM players WHERE folded = ?",
                                "t", folded);
    bool found = query_row(&query);
    if (found)
        *out = (player_t){query_number(&query, 0), query_text(&query, 1, arena)};
    return query_end(&query, &(fault_t){0}) && found;
}

static bool choose_by_name(library_t *library, const char *typed, arena_t *arena, player_t *out,
                           fault_t *fault) {
    const char *name = name_trim(typed, arena);
    if (!name)
        return fault_set(fault, _("A name must be plain text on one line"));
    if (strlen(name) > PLAYER_NAME_LIMIT)
        return fault_set(fault,
                         _("That name is too long: the limit is %d bytes, or as many plain "
                           "letters"),
                         PLAYER_NAME_LIMIT);
    const char *folded = name_fold(name, arena);
    if (!folded[0])
        return fault_set(fault, _("A name cannot be empty"));
    query_t query = query_begin(library->database,
                                "INSERT INTO players (name, folded, turn) VALUES (?, ?, " NEXT_TURN
                                ") ON CONFLICT (folded) DO UPDATE SET turn = excluded.turn "
                                "RETURNING id, name",
                                "tt", name, folded);
    if (query_row(&query))
        *out = (player_t){query_number(&query, 0), query_text(&query, 1, arena)};
    // On a full disk a known player can still be chosen, though the choice is not remembered.
    return query_end(&query, fault) || find_player(library, folded, arena, out);
}

bool library_choose_player(library_t *library, const char *name, arena_t *arena, player_t *out,
                           fault_t *fault) {
    if (name)
        return choose_by_name(library, name, arena, out, fault);
    player_list_t recent;
    if (!list_players(library, 1, arena, &recent, fault))
        return false;
    if (recent.count == 0)
        return choose_by_name(library, _("Player"), arena, out, fault);
    *out = recent.items[0];
    return true;
}

bool library_options(library_t *library, int64_t player, arena_t *arena, settings_t *out,
                     fault_t *fault) {
    ARRAY_OF(const char *) found = {0};
    query_t query = query_begin(
        library->database, "SELECT key || '=' || value FROM options WHERE player = ? ORDER BY key",
        "i", player);
    while (query_row(&query))
        ARRAY_PUSH(&found, query_text(&query, 0, arena));
    *out = (settings_t){keep(found.items, found.count, sizeof(char *), arena), found.count};
    return query_end(&query, fault);
}

bool library_set_option(library_t *library, int64_t player, const char *key, const char *value,
                        fault_t *fault) {
    assert(!strchr(key, '='));
    const char *sql = value ? "REPLACE INTO options (player, key, value) VALUES (?, ?, ?)"
                            : "DELETE FROM options WHERE player = ? AND key = ?";
    query_t query = query_begin(library->database, sql, value ? "itt" : "it", player, key, value);
    return query_end(&query, fault);
}

const char *library_recording_path(library_t *library, const char *game, int64_t utc,
                                   arena_t *arena) {
    char when[32];
    struct tm parts;
    strftime(when, sizeof when, "%Y%m%d-%H%M%S", gmtime_r(&(time_t){utc / SECOND}, &parts));
    // Chance keeps apart two programs that have both yet to make their file.
    const char *path;
    do {
        uint32_t chance;
        sqlite3_randomness(sizeof chance, &chance);
        path = arena_format(arena, "%s/recordings/%s-%s-%08x.limb", library->folder, when, game,
                            chance);
    } while (file_exists(path));
    return path;
}

// Relative if it is inside the data folder, so that the folder can move, and otherwise absolute.
// The file itself need not exist yet.
static const char *stored_path(const library_t *library, const char *path, arena_t *arena) {
    if (!path)
        return "";
    const char *parent = path_resolve(dirname(arena_format(arena, "%s", path)), arena);
    if (parent)
        path = arena_format(arena, "%s/%s", strcmp(parent, "/") == 0 ? "" : parent,
                            basename(arena_format(arena, "%s", path)));
    size_t length = strlen(library->folder);
    bool inside = strncmp(path, library->folder, length) == 0 && path[length] == '/';
    return inside ? path + length + 1 : path;
}

static const char *full_path(const library_t *library, const char *stored, arena_t *arena) {
    if (!stored[0])
        return NULL;
    return stored[0] == '/' ? stored : arena_format(arena, "%s/%s", library->folder, stored);
}

static bool insert_play(library_t *library, const play_t *play, int64_t *id, fault_t *fault) {
    arena_t arena = {0};
    query_t query = query_begin(
        library->database,
        "INSERT INTO plays (player, game, level, title, fingerprint, recording, utc, outcome, "
        "ticks) VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, 'interrupted', 0)",
        "itttiti", play->player, play->game, play->level, play->title, (int64_t)play->fingerprint,
        stored_path(library, play->recording, &arena), play->utc);
    bool inserted = query_end(&query, fault);
    *id = sqlite3_last_insert_rowid(library->database);
    arena_free(&arena);
    return inserted;
}

static bool make_most_recent(library_t *library, int64_t player, fault_t *fault) {
    query_t query = query_begin(
        library->database, "UPDATE players SET turn = " NEXT_TURN " WHERE id = ?", "i", player);
    return query_end(&query, fault);
}

bool library_begin_play(library_t *library, play_t *play, fault_t *fault) {
    int64_t id = play->id = 0;
    if (!transaction_begin(library->database, fault))
        return false;
    bool noted =
        insert_play(library, play, &id, fault) && make_most_recent(library, play->player, fault);
    if (!transaction_end(library->database, noted, fault))
        return false;
    play->id = id;
    return true;
}

bool library_end_play(library_t *library, const play_t *play, fault_t *fault) {
    query_t query =
        query_begin(library->database, "UPDATE plays SET outcome = ?, ticks = ? WHERE id = ?",
                    "tii", outcome_name(play->outcome), (int64_t)play->ticks, play->id);
    return query_end(&query, fault);
}

static outcome_t outcome_named(const char *name) {
    for (outcome_t outcome = OUTCOME_FINISHED; outcome < OUTCOME_INTERRUPTED; outcome++)
        if (strcmp(outcome_name(outcome), name) == 0)
            return outcome;
    return OUTCOME_INTERRUPTED;
}

static play_t read_play(const library_t *library, const query_t *query, arena_t *arena) {
    return (play_t){
        .id = query_number(query, 0),
        .player = query_number(query, 1),
        .game = query_text(query, 2, arena),
        .level = query_text(query, 3, arena),
        .title = query_text(query, 4, arena),
        .fingerprint = (uint64_t)query_number(query, 5),
        .recording = full_path(library, query_text(query, 6, arena), arena),
        .utc = query_number(query, 7),
        .outcome = outcome_named(query_text(query, 8, arena)),
        .ticks = (uint32_t)query_number(query, 9),
    };
}

#define SELECT_PLAYS                                                                           \
    "SELECT id, player, game, level, title, fingerprint, recording, utc, outcome, ticks FROM " \
    "plays "

static bool read_plays(const library_t *library, query_t *query, arena_t *arena, play_list_t *out,
                       fault_t *fault) {
    ARRAY_OF(play_t) found = {0};
    while (query_row(query))
        ARRAY_PUSH(&found, read_play(library, query, arena));
    *out = (play_list_t){keep(found.items, found.count, sizeof(play_t), arena), found.count};
    return query_end(query, fault);
}

bool library_plays(library_t *library, int64_t player, int skip, int most, arena_t *arena,
                   play_list_t *out, fault_t *fault) {
    query_t query =
        query_begin(library->database,
                    SELECT_PLAYS "WHERE player = ? ORDER BY utc DESC, id DESC LIMIT ? OFFSET ?",
                    "iii", player, (int64_t)most, (int64_t)skip);
    return read_plays(library, &query, arena, out, fault);
}

bool library_plays_of(library_t *library, uint64_t fingerprint, int most, arena_t *arena,
                      play_list_t *out, fault_t *fault) {
    query_t query = query_begin(
        library->database,
        SELECT_PLAYS "WHERE fingerprint = ? AND recording <> '' ORDER BY utc DESC, id DESC LIMIT ?",
        "ii", (int64_t)fingerprint, (int64_t)most);
    return read_plays(library, &query, arena, out, fault);
}

bool library_best_play(library_t *library, int64_t player, uint64_t fingerprint, arena_t *arena,
                       play_t *out) {
    query_t query = query_begin(
        library->database,
        SELECT_PLAYS
        "WHERE player = ? AND fingerprint = ? AND outcome = 'finished' ORDER BY ticks, id",
        "ii", player, (int64_t)fingerprint);
    bool found = false;
    while (!found && query_row(&query)) {
        *out = read_play(library, &query, arena);
        found = out->recording && file_exists(out->recording);
    }
    query_end(&query, &(fault_t){0});
    return found;
}

uint32_t library_best(library_t *library, int64_t player, uint64_t fingerprint) {
    query_t query = query_begin(library->database,
                                "SELECT min(ticks) FROM plays WHERE player = ? AND fingerprint = ? "
                                "AND outcome = 'finished'",
                                "ii", player, (int64_t)fingerprint);
    uint32_t ticks = query_row(&query) ? (uint32_t)query_number(&query, 0) : 0;
    query_end(&query, &(fault_t){0});
    return ticks;
}
