#include "app/shell/shelf.h"

#include "games/games.h"

#include <stdlib.h>
#include <string.h>

static bool is_practice(catalog_levels_t levels, const catalog_level_t *level) {
    bool story = false, in_story = level->info.next[0] || level->info.ending.count > 0;
    for (int i = 0; i < levels.count; i++) {
        story = story || levels.items[i].info.next[0];
        in_story = in_story || strcmp(levels.items[i].info.next, level->name) == 0;
    }
    return story && !in_story;
}

static bool add_game(shelf_t *shelf, const game_t *game, fault_t *fault) {
    catalog_levels_t levels;
    if (!catalog_levels(game, &shelf->arena, &levels, fault))
        return false;
    for (int i = 0; i < levels.count; i++) {
        shelved_t level = {game, levels.items[i].info};
        if (!catalog_script(game, levels.items[i].file, &shelf->arena, &level.script, fault))
            return false;
        level.fingerprint = script_fingerprint(game, &level.script);
        level.practice = is_practice(levels, &levels.items[i]);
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

static int place_of(const shelf_t *shelf, const game_t *game, const char *name) {
    for (int i = 0; i < shelf->levels.count; i++) {
        const shelved_t *level = &shelf->levels.items[i];
        if (level->game == game && strcmp(level->script.level_name, name) == 0)
            return i;
    }
    return -1;
}

int shelf_find(const shelf_t *shelf, const stage_t *stage) {
    return place_of(shelf, stage->game, stage->script.level_name);
}

int shelf_next(const shelf_t *shelf, const stage_t *stage) {
    return place_of(shelf, stage->game, stage->info->next);
}

order_t shelf_order(const shelf_t *shelf, int level) {
    return (order_t){shelf->levels.items[level].game, &shelf->levels.items[level].script};
}
