#include "app/shell/shelf.h"

#include "games/games.h"

#include <stdlib.h>
#include <string.h>

static bool add_game(shelf_t *shelf, const game_t *game, fault_t *fault) {
    catalog_levels_t levels;
    if (!catalog_levels(game, &shelf->arena, &levels, fault))
        return false;
    for (int i = 0; i < levels.count; i++) {
        shelved_t level = {game, levels.items[i].info};
        if (!catalog_script(game, levels.items[i].file, &shelf->arena, &level.script, fault))
            return false;
        level.fingerprint = script_fingerprint(game, &level.script);
        ARRAY_PUSH(&shelf->levels, level);
    }
    return true;
}

bool shelf_fill(shelf_t *shelf, fault_t *fault) {
    bool whole = true;
    for (int i = 0; games[i]; i++)
        whole = add_game(shelf, games[i], fault) && whole;
    return whole;
}

void shelf_free(shelf_t *shelf) {
    free(shelf->levels.items);
    arena_free(&shelf->arena);
}

int shelf_find(const shelf_t *shelf, const stage_t *stage) {
    for (int i = 0; i < shelf->levels.count; i++) {
        const shelved_t *level = &shelf->levels.items[i];
        if (level->game == stage->game &&
            strcmp(level->script.level_name, stage->script.level_name) == 0)
            return i;
    }
    return -1;
}

order_t shelf_order(const shelf_t *shelf, int level) {
    return (order_t){shelf->levels.items[level].game, &shelf->levels.items[level].script};
}
