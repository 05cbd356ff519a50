// The levels that menus offer: every game's, in order.
#pragma once
#include "app/catalog.h"
#include "app/shell/loader.h"
#include "core/memory.h"

typedef struct {
    const game_t *game;
    level_info_t info;
    script_t script;
    uint64_t fingerprint;
    bool practice; // Its game has a story, and this level is outside it.
} shelved_t;

// A zeroed one is empty.
typedef struct {
    ARRAY_OF(shelved_t) levels;
    arena_t arena;
} shelf_t;

// After a fault it still has the levels of the other games.
bool shelf_fill(shelf_t *shelf, fault_t *fault);
void shelf_free(shelf_t *shelf);
// The place of the stage's level, whatever its settings, or -1.
int shelf_find(const shelf_t *shelf, const stage_t *stage);
// The place of the level that follows the stage's, or -1.
int shelf_next(const shelf_t *shelf, const stage_t *stage);
order_t shelf_order(const shelf_t *shelf, int level);
