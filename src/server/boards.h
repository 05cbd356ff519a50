// The boards that this server keeps: one for each shipped level, and one more for each setting that
// a mode of its game makes.
#pragma once
#include "record/catalog.h"

typedef struct {
    const game_t *game;
    const char *level, *title, *file;
    const char *setting;  // "" for none.
    const char *mode;     // What the game's menus call that setting, or "".
    uint64_t fingerprint; // A stage's.
    uint64_t seed;
    int64_t number; // In the database. It is even, and the next is the autopilot's.
} board_t;

typedef LIST_OF(board_t) board_list_t;

// Those of one game, or with NULL of all.
bool boards_load(const game_t *game, arena_t *arena, board_list_t *out, fault_t *fault);
// NULL if there is none. Letter case is ignored.
const board_t *boards_find(board_list_t boards, const char *game, const char *level,
                           const char *setting);
// The server's own copy of what is played there.
bool board_script(const board_t *board, arena_t *arena, script_t *out, fault_t *fault);
// It follows from the names and the version alone, so every server has the same one.
uint64_t board_seed(const board_t *board, uint32_t rules_version);
