#include "app/shell/shelf.h"

#include <stdlib.h>
#include <string.h>

static bool is_in(const shelved_t *level, const char *series) {
    return strcmp(game_series(level->game, &level->info), series) == 0;
}

static bool is_practice(shelved_list_t series, const shelved_t *level) {
    bool story = false, in_story = level->info.next[0] || level->info.ending.count > 0;
    for (int i = 0; i < series.count; i++) {
        const char *next = series.items[i].info.next;
        story = story || next[0];
        in_story = in_story || strcmp(next, level->script.level_name) == 0;
    }
    return story && !in_story;
}

static shelved_list_t levels_in(shelved_list_t all, const char *series) {
    shelved_list_t found = {0};
    for (int i = 0; i < all.count; i++)
        if (is_in(&all.items[i], series) && found.count++ == 0)
            found.items = &all.items[i];
    return found;
}

// After the others of its series, or else last.
static void insert(shelved_list_t *all, shelved_t level) {
    shelved_list_t fellows = levels_in(*all, game_series(level.game, &level.info));
    int place = fellows.items ? (int)(fellows.items - all->items) + fellows.count : all->count;
    memmove(all->items + place + 1, all->items + place, (all->count++ - place) * sizeof level);
    all->items[place] = level;
}

static shelved_list_t read_levels(shelf_t *shelf, const game_t *game) {
    catalog_levels_t levels;
    if (!catalog_levels(game, &shelf->arena, &levels, &shelf->fault))
        return (shelved_list_t){0};
    shelved_list_t all = {ARENA_NEW(&shelf->arena, shelved_t, levels.count)};
    for (const catalog_level_t *level = levels.items; all.count < levels.count; level++)
        insert(&all, (shelved_t){game, level->info, {level->name, .level.name = level->file}});
    for (shelved_t *level = all.items; level < all.items + all.count; level++)
        level->practice = is_practice(levels_in(all, game_series(game, &level->info)), level);
    return all;
}

// Their scripts have only names.
static shelved_list_t titles_of(shelf_t *shelf, const game_t *game) {
    int place = game_place(game);
    if (!shelf->read[place])
        shelf->levels[place] = read_levels(shelf, game);
    shelf->read[place] = true;
    return shelf->levels[place];
}

static shelved_list_t levels_of(shelf_t *shelf, const game_t *game) {
    shelved_list_t all = titles_of(shelf, game);
    for (int i = 0; i < all.count; i++) {
        script_t *script = &all.items[i].script;
        if (!script->tuning.text &&
            !catalog_script(game, script->level.name, &shelf->arena, script, &shelf->fault))
            return shelf->levels[game_place(game)] = (shelved_list_t){0};
    }
    return all;
}

static void add_series(shelf_t *shelf, const game_t *game) {
    shelved_list_t all = titles_of(shelf, game);
    for (const shelved_t *level = all.items; level && level < all.items + all.count; level++) {
        const char *title = game_series(game, &level->info);
        bool own = strcmp(title, game->title) == 0;
        if (!shelf_series(shelf, game, &level->info))
            ARRAY_PUSH(&shelf->series,
                       (series_t){game, title, own ? game->summary : level->info.summary});
    }
}

void shelf_fill(shelf_t *shelf) {
    for (const game_t *const *game = games; *game; game++)
        if (schema_find((*game)->level_schema, "series") >= 0)
            add_series(shelf, *game);
        else
            ARRAY_PUSH(&shelf->series, (series_t){*game, (*game)->title, (*game)->summary});
}

void shelf_free(shelf_t *shelf) {
    free(shelf->series.items);
    arena_free(&shelf->arena);
}

void shelf_forget(shelf_t *shelf, const game_t *game) {
    shelf->read[game_place(game)] = false;
}

shelved_list_t shelf_levels(shelf_t *shelf, const series_t *series) {
    return levels_in(levels_of(shelf, series->game), series->title);
}

const series_t *shelf_series(const shelf_t *shelf, const game_t *game, const level_info_t *info) {
    for (int i = 0; i < shelf->series.count; i++) {
        const series_t *series = &shelf->series.items[i];
        if (series->game == game && strcmp(series->title, game_series(game, info)) == 0)
            return series;
    }
    return NULL;
}

const shelved_t *shelf_find(shelf_t *shelf, const game_t *game, const char *name) {
    shelved_list_t all = name[0] ? levels_of(shelf, game) : (shelved_list_t){0};
    for (int i = 0; i < all.count; i++)
        if (strcmp(all.items[i].script.level_name, name) == 0)
            return &all.items[i];
    return NULL;
}
