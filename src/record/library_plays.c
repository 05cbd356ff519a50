// The library's plays, and the bests and unlocks that come of them.
#include "record/library_state.h"

#include <libgen.h>
#include <string.h>
#include <time.h>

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

const char *library_report_path(library_t *library, int64_t player, const char *recording,
                                arena_t *arena, fault_t *fault) {
    const char *folder = arena_format(arena, "%s/reports", library->folder);
    if (!make_private_folder(folder, fault))
        return NULL;
    if (!player && !recording)
        return arena_format(arena, "%s/class.html", folder);
    const char *name = recording ? basename(arena_format(arena, "%s", recording)) : "progress";
    return arena_format(arena, "%s/player-%lld-%.*s.html", folder, (long long)player,
                        (int)strcspn(name, "."), name);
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

const char *full_path(const library_t *library, const char *stored, arena_t *arena) {
    if (!stored[0])
        return NULL;
    return stored[0] == '/' ? stored : arena_format(arena, "%s/%s", library->folder, stored);
}

static bool insert_play(library_t *library, const play_t *play, int64_t *id, fault_t *fault) {
    arena_t arena = {0};
    query_t query = query_begin(
        library->database,
        "INSERT INTO plays (player, game, level, title, fingerprint, recording, utc, outcome, "
        "ticks, assists) VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, 'interrupted', 0, ?)",
        "itttitit", play->player, play->game, play->level, play->title, (int64_t)play->fingerprint,
        stored_path(library, play->recording, &arena), play->utc,
        play->assists ? play->assists : "");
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

merit_t play_merit(const game_t *game, uint32_t ticks, const double *measures) {
    double medal = game->medals ? measures[1] : MEDAL_NONE;
    return (merit_t){ticks, game->measure_count > 0 ? measures[0] : NAN,
                     medal > 0 && medal <= MEDAL_GOLD ? (medal_t)medal : MEDAL_NONE};
}

double play_standing(const play_t *play) {
    if (play->ranking == RANK_QUICKEST)
        return play->outcome == OUTCOME_FINISHED ? (double)play->merit.ticks : NAN;
    if (play->ranking == RANK_LOWEST)
        return play->merit.score;
    // Scoring nothing is no best to be proud of, unless it won a medal.
    return play->merit.score == 0 && !play->merit.medal ? NAN : -play->merit.score;
}

bool library_end_play(library_t *library, const play_t *play, fault_t *fault) {
    query_t query =
        query_begin(library->database,
                    "UPDATE plays SET outcome = ?, ticks = ?, score = ?, medal = ?, standing = ?, "
                    "timed_out = ?, checkpoint = ? WHERE id = ?",
                    "tididiii", outcome_name(play->outcome), (int64_t)play->merit.ticks,
                    play->merit.score, (int64_t)play->merit.medal, play_standing(play),
                    (int64_t)play->timed_out, (int64_t)play->checkpoint, play->id);
    return query_end(&query, fault);
}

static merit_t read_merit(const query_t *query, int column) {
    int64_t medal = query_number(query, column + 2);
    return (merit_t){(uint32_t)query_number(query, column), query_real(query, column + 1),
                     medal > 0 && medal <= MEDAL_GOLD ? (medal_t)medal : MEDAL_NONE};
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
        .merit = read_merit(query, 9),
        .player_name = query_text(query, 12, arena),
        .timed_out = query_number(query, 13) != 0,
        .checkpoint = (int)query_number(query, 14),
        .assists = query_text(query, 15, arena),
    };
}

#define SELECT_PLAYS                                                                       \
    "SELECT id, player, game, level, title, fingerprint, recording, utc, outcome, ticks, " \
    "score, medal, (SELECT name FROM players WHERE players.id = player), "                 \
    "timed_out, checkpoint, assists FROM plays "

static bool read_plays(const library_t *library, query_t *query, arena_t *arena, play_list_t *out,
                       fault_t *fault) {
    ARRAY_OF(play_t) found = {0};
    while (query_row(query))
        ARRAY_PUSH(&found, read_play(library, query, arena));
    *out = (play_list_t){rows_keep(found.items, found.count, sizeof(play_t), arena), found.count};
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

bool library_all_plays(library_t *library, int skip, int most, arena_t *arena, play_list_t *out,
                       fault_t *fault) {
    query_t query =
        query_begin(library->database,
                    SELECT_PLAYS "WHERE player IS NOT NULL ORDER BY id DESC LIMIT ? OFFSET ?", "ii",
                    (int64_t)most, (int64_t)skip);
    return read_plays(library, &query, arena, out, fault);
}

player_t library_owner(library_t *library, int64_t play, arena_t *arena) {
    query_t query = query_begin(
        library->database,
        "SELECT player, name FROM plays JOIN players ON players.id = player WHERE plays.id = ?",
        "i", play);
    player_t owner = {0};
    if (query_row(&query))
        owner = (player_t){query_number(&query, 0), query_text(&query, 1, arena)};
    query_end(&query, &(fault_t){0});
    return owner;
}

bool library_move_play(library_t *library, int64_t play, int64_t player, fault_t *fault) {
    query_t query = query_begin(library->database,
                                "UPDATE plays SET player = ? WHERE id = ? AND player IS NOT NULL",
                                "ii", player, play);
    return query_end(&query, fault);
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
        "WHERE player = ? AND fingerprint = ? AND standing IS NOT NULL ORDER BY standing, id",
        "ii", player, (int64_t)fingerprint);
    bool found = false;
    while (!found && query_row(&query)) {
        *out = read_play(library, &query, arena);
        found = out->recording && file_exists(out->recording);
    }
    query_end(&query, &(fault_t){0});
    return found;
}

best_t library_best(library_t *library, int64_t player, uint64_t fingerprint) {
    query_t query =
        query_begin(library->database,
                    "SELECT standing, ticks, score, medal FROM plays WHERE player = ? AND "
                    "fingerprint = ? AND standing IS NOT NULL ORDER BY standing, id LIMIT 1",
                    "ii", player, (int64_t)fingerprint);
    best_t best = {0};
    if (query_row(&query))
        best = (best_t){true, query_real(&query, 0), read_merit(&query, 1)};
    query_end(&query, &(fault_t){0});
    return best;
}

static bool has_row(query_t *query) {
    bool found = query_row(query);
    query_end(query, &(fault_t){0});
    return found;
}

bool library_has_finished(library_t *library, int64_t player, const char *game, const char *level) {
    query_t query = query_begin(library->database,
                                "SELECT 1 FROM plays WHERE player = ? AND game = ? AND level = ? "
                                "AND outcome = 'finished' LIMIT 1",
                                "itt", player, game, level);
    return has_row(&query);
}

bool library_unlock(library_t *library, int64_t player, unlock_t unlock, fault_t *fault) {
    query_t query = query_begin(library->database, "REPLACE INTO unlocks VALUES (?, ?, ?, ?)",
                                "ittt", player, unlock.game, unlock.series, unlock.name);
    return query_end(&query, fault);
}

bool library_has_unlocked(library_t *library, int64_t player, unlock_t unlock) {
    query_t query = query_begin(
        library->database,
        "SELECT 1 FROM unlocks WHERE player = ? AND game = ? AND series = ? AND name = ?", "ittt",
        player, unlock.game, unlock.series, unlock.name);
    return has_row(&query);
}
