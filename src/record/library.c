#include "record/library.h"

#include "core/memory.h"
#include "core/text.h"
#include "record/library_state.h"
#include "record/name.h"

#include <stdlib.h>
#include <string.h>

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

    // `seat` orders the class, and `absent` is the date of a day away.
    "ALTER TABLE players ADD seat INTEGER;"
    "ALTER TABLE players ADD enrolled INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE players ADD absent TEXT;"
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;"
    // Of the plays of one stage the best has the least `standing`, which is NULL for one that
    // cannot be.
    "ALTER TABLE plays ADD score REAL;"
    "ALTER TABLE plays ADD medal INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE plays ADD standing REAL;"
    "ALTER TABLE plays ADD timed_out INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE plays ADD checkpoint INTEGER NOT NULL DEFAULT 0;"
    "UPDATE plays SET standing = ticks WHERE outcome = 'finished';"
    "CREATE INDEX bests ON plays (player, fingerprint, standing) WHERE standing IS NOT NULL;"
    "DROP INDEX finishes;"
    "CREATE INDEX finishes ON plays (player, game, level) WHERE outcome = 'finished';"
    "CREATE TABLE unlocks (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  game TEXT NOT NULL, series TEXT NOT NULL, name TEXT NOT NULL,"
    "  PRIMARY KEY (player, game, series, name)) WITHOUT ROWID;",

    "ALTER TABLE plays ADD assists TEXT NOT NULL DEFAULT '';"
    "CREATE TABLE digests (play INTEGER PRIMARY KEY REFERENCES plays ON DELETE CASCADE,"
    "  version INTEGER NOT NULL, device TEXT NOT NULL, conditions TEXT NOT NULL,"
    "  measures TEXT NOT NULL);",
};

static const database_desc_t library_desc = {0x4c494d42, migrations, COUNT_OF(migrations)}; // LIMB

// A folder that is already there keeps its permissions: it could be anything that the user named.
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

static bool list_players(library_t *library, int64_t most, arena_t *arena, player_list_t *out,
                         fault_t *fault) {
    ARRAY_OF(player_t) found = {0};
    query_t query =
        query_begin(library->database,
                    "SELECT id, name FROM players ORDER BY turn DESC, id LIMIT ?", "i", most);
    while (query_row(&query))
        ARRAY_PUSH(&found, (player_t){query_number(&query, 0), query_text(&query, 1, arena)});
    *out =
        (player_list_t){rows_keep(found.items, found.count, sizeof(player_t), arena), found.count};
    return query_end(&query, fault);
}

bool library_players(library_t *library, arena_t *arena, player_list_t *out, fault_t *fault) {
    return list_players(library, INT64_MAX, arena, out, fault);
}

bool library_find_player(library_t *library, const char *typed, arena_t *arena, player_t *out,
                         fault_t *fault) {
    const char *name = name_check(typed, arena, fault);
    if (!name)
        return false;
    query_t query = query_begin(library->database, "SELECT id, name FROM players WHERE folded = ?",
                                "t", name_fold(name, arena));
    bool found = query_row(&query);
    if (found)
        *out = (player_t){query_number(&query, 0), query_text(&query, 1, arena)};
    return query_end(&query, fault) &&
           (found || fault_set(fault, _("There is no player called \"%s\""), name));
}

static bool choose_by_name(library_t *library, const char *typed, arena_t *arena, player_t *out,
                           fault_t *fault) {
    const char *name = name_check(typed, arena, fault);
    if (!name)
        return false;
    query_t query = query_begin(library->database,
                                "INSERT INTO players (name, folded, turn) VALUES (?, ?, " NEXT_TURN
                                ") ON CONFLICT (folded) DO UPDATE SET turn = excluded.turn "
                                "RETURNING id, name",
                                "tt", name, name_fold(name, arena));
    if (query_row(&query))
        *out = (player_t){query_number(&query, 0), query_text(&query, 1, arena)};
    // On a full disk a known player can still be chosen, though the choice is not remembered.
    return query_end(&query, fault) ||
           library_find_player(library, name, arena, out, &(fault_t){0});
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
    *out = (settings_t){rows_keep(found.items, found.count, sizeof(char *), arena), found.count};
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

int library_setting(library_t *library, const char *key, int usual) {
    query_t query =
        query_begin(library->database, "SELECT value FROM settings WHERE key = ?", "t", key);
    int value = query_row(&query) ? (int)query_number(&query, 0) : usual;
    query_end(&query, &(fault_t){0});
    return value;
}

bool library_set_setting(library_t *library, const char *key, int value, fault_t *fault) {
    query_t query = query_begin(library->database, "REPLACE INTO settings VALUES (?, ?)", "ti", key,
                                (int64_t)value);
    return query_end(&query, fault);
}
