// The entries of a board, in order. Counting down a long board is slow, so milestones stand along
// it, each knowing how many entries are ahead of it, and all counting starts from the nearest.
#pragma once
#include "server/boards.h"
#include "server/sql.h"

// Where an entry is. Of two that stand equal, the earlier upload is ahead.
typedef struct {
    int64_t board;
    double standing; // Lower is better.
    int64_t recording;
} rank_key_t;

typedef struct {
    int64_t rank, uploaded;
    const char *id, *nickname, *picks;
    int64_t ticks;
    double score;
} rank_entry_t;

typedef LIST_OF(rank_entry_t) rank_entries_t;

// Notes that a board is in use, so that it can be found once its rules are old.
void ranks_open_board(sql_t *sql, const board_t *board, bool autopilot);
// The number that the board last had under those rules, or 0.
int64_t ranks_old_board(sql_t *sql, const board_t *board, int64_t rules, bool autopilot);

// The recording must be stored, and its board open.
void ranks_add(sql_t *sql, rank_key_t key, double score, const char *picks);
void ranks_remove(sql_t *sql, rank_key_t key);
int64_t ranks_total(sql_t *sql, int64_t board);
// From 1.
int64_t ranks_find(sql_t *sql, rank_key_t key);
rank_entries_t ranks_page(sql_t *sql, int64_t board, int64_t skip, int most, arena_t *arena);
