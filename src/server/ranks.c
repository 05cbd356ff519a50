#include "server/ranks.h"

#include <float.h>

enum { STRIDE = 256 }; // Milestones are laid this many entries apart, once they are twice as far.

#define AT_KEY "board = $1 AND (standing, recording)"
#define IN_ORDER " ORDER BY standing, recording"

typedef struct {
    rank_key_t key;
    int64_t ahead;
} milestone_t;

static void lay(sql_t *sql, milestone_t milestone) {
    sql_run(sql, "INSERT INTO milestones VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING", "idii",
            milestone.key.board, milestone.key.standing, milestone.key.recording, milestone.ahead);
}

void ranks_open_board(sql_t *sql, const board_t *board, bool autopilot) {
    int64_t number = board->number + autopilot;
    sql_run(sql,
            "INSERT INTO boards (number, game, level, setting, rules, autopilot, opened)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
            "itttiii", number, board->game->name, board->level, board->setting,
            (int64_t)board->game->rules_version, (int64_t)autopilot, clock_utc());
    lay(sql, (milestone_t){{number, -DBL_MAX}});
}

int64_t ranks_old_board(sql_t *sql, const board_t *board, int64_t rules, bool autopilot) {
    const sql_value_t *row = SQL_FIRST(
        sql,
        "SELECT number FROM boards WHERE game = $1 AND level = $2 AND setting = $3 AND rules = $4"
        " AND autopilot = $5 ORDER BY opened DESC LIMIT 1",
        "tttii", board->game->name, board->level, board->setting, rules, (int64_t)autopilot);
    return row ? row->number : 0;
}

int64_t ranks_total(sql_t *sql, int64_t board) {
    const sql_value_t *row =
        SQL_FIRST(sql, "SELECT total FROM boards WHERE number = $1", "i", board);
    return row ? row->number : 0;
}

static milestone_t read_milestone(int64_t board, const sql_value_t *row) {
    return row ? (milestone_t){{board, row[0].real, row[1].number}, row[2].number}
               : (milestone_t){{board}};
}

static milestone_t milestone_before(sql_t *sql, rank_key_t key) {
    return read_milestone(
        key.board, SQL_FIRST(sql,
                             "SELECT standing, recording, ahead FROM milestones WHERE " AT_KEY
                             " <= ($2, $3) ORDER BY standing DESC, recording DESC LIMIT 1",
                             "idi", key.board, key.standing, key.recording));
}

static void split_if_long(sql_t *sql, rank_key_t key) {
    milestone_t before = milestone_before(sql, key);
    const sql_value_t *after = SQL_FIRST(
        sql, "SELECT ahead FROM milestones WHERE " AT_KEY " > ($2, $3)" IN_ORDER " LIMIT 1", "idi",
        key.board, key.standing, key.recording);
    if ((after ? after->number : ranks_total(sql, key.board)) - before.ahead < 2 * STRIDE)
        return;
    const sql_value_t *middle =
        SQL_FIRST(sql,
                  "SELECT standing, recording, $4 + $5 FROM entries WHERE " AT_KEY
                  " >= ($2, $3)" IN_ORDER " LIMIT 1 OFFSET $5",
                  "idiii", key.board, before.key.standing, before.key.recording, before.ahead,
                  (int64_t)STRIDE);
    lay(sql, read_milestone(key.board, middle));
}

static void recount(sql_t *sql, rank_key_t key, int64_t change) {
    sql_run(sql, "UPDATE milestones SET ahead = ahead + $4 WHERE " AT_KEY " > ($2, $3)", "idii",
            key.board, key.standing, key.recording, change);
    sql_run(sql, "UPDATE boards SET total = total + $2 WHERE number = $1", "ii", key.board, change);
}

void ranks_add(sql_t *sql, rank_key_t key, double score, const char *picks) {
    sql_run(sql,
            "INSERT INTO entries SELECT $1, $2, serial, id, nickname, ticks, $4, $5"
            " FROM recordings WHERE serial = $3",
            "ididt", key.board, key.standing, key.recording, score, picks);
    recount(sql, key, 1);
    split_if_long(sql, key);
}

void ranks_remove(sql_t *sql, rank_key_t key) {
    sql_run(sql, "DELETE FROM entries WHERE board = $1 AND standing = $2 AND recording = $3", "idi",
            key.board, key.standing, key.recording);
    recount(sql, key, -1);
}

int64_t ranks_find(sql_t *sql, rank_key_t key) {
    milestone_t before = milestone_before(sql, key);
    // The limit ends the count, where a database would not stop at a bound on two columns.
    const sql_value_t *between = SQL_FIRST(
        sql,
        "SELECT count(*) FROM (SELECT standing, recording FROM entries WHERE " AT_KEY
        " >= ($2, $3)" IN_ORDER " LIMIT $6) AS near WHERE (standing, recording) <= ($4, $5)",
        "ididii", key.board, before.key.standing, before.key.recording, key.standing, key.recording,
        (int64_t)2 * STRIDE);
    return before.ahead + (between ? between->number : 0);
}

rank_entries_t ranks_page(sql_t *sql, int64_t board, int64_t skip, int most, arena_t *arena) {
    milestone_t before =
        read_milestone(board, SQL_FIRST(sql,
                                        "SELECT standing, recording, ahead FROM milestones WHERE"
                                        " board = $1 AND ahead <= $2 ORDER BY ahead DESC LIMIT 1",
                                        "ii", board, skip));
    sql_rows_t rows = sql_run(sql,
                              "SELECT recording, id, nickname, picks, ticks, score FROM entries"
                              " WHERE " AT_KEY " >= ($2, $3)" IN_ORDER " LIMIT $4 OFFSET $5",
                              "idiii", board, before.key.standing, before.key.recording,
                              (int64_t)most, skip - before.ahead);
    rank_entries_t page = {ARENA_NEW(arena, rank_entry_t, rows.count), rows.count};
    for (int i = 0; i < rows.count; i++) {
        const sql_value_t *row = sql_row(rows, i);
        page.items[i] = (rank_entry_t){skip + i + 1, row[0].number, row[1].text, row[2].text,
                                       row[3].text,  row[4].number, row[5].real};
    }
    return page;
}
