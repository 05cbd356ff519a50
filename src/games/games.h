// The games, with their rules alone. Adding one is a folder here and a line in list.inc.
#pragma once
#include "sim/game.h"

enum {
#define GAME(name) GAME_##name,
#include "games/list.inc"
#undef GAME
    GAME_COUNT
};

// Ends with NULL.
extern const game_t *const games[];

// NULL if there is no such game.
const game_t *game_find(const char *name);
// Where it is in the list, which it must be in.
int game_place(const game_t *game);
