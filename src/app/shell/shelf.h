// The games and levels that menus offer. A game's levels are read when they are first needed.
#pragma once
#include "app/catalog.h"
#include "app/shell/loader.h"
#include "core/memory.h"
#include "games/games.h"

typedef struct {
    const game_t *game;
    level_info_t info;
    script_t script;
    bool practice; // Its series has a story, and this level is outside it.
} shelved_t;

// What a player knows as one game: all of a game's levels, or those that name one series.
typedef struct {
    const game_t *game;
    const char *title, *summary;
} series_t;

typedef LIST_OF(shelved_t) shelved_list_t;

// A zeroed one is empty. What it hands out lasts as long as it does.
typedef struct {
    ARRAY_OF(series_t) series;
    shelved_list_t levels[GAME_COUNT]; // Those of one series stand together, in order.
    bool read[GAME_COUNT];
    fault_t fault; // The latest, until it is cleared.
    arena_t arena;
} shelf_t;

// Lists the series. It reads only the games whose levels can name one.
void shelf_fill(shelf_t *shelf);
void shelf_free(shelf_t *shelf);
// The game's levels are read again when they are next needed.
void shelf_forget(shelf_t *shelf, const game_t *game);
// Empty after a fault.
shelved_list_t shelf_levels(shelf_t *shelf, const series_t *series);
// The series that the stage's level belongs to, or NULL if no such series ships.
const series_t *shelf_series(const shelf_t *shelf, const game_t *game, const level_info_t *info);
// NULL if the game has no level of that name.
const shelved_t *shelf_find(shelf_t *shelf, const game_t *game, const char *name);

static inline order_t shelf_order(const shelved_t *level) {
    return (order_t){level->game, &level->script};
}
