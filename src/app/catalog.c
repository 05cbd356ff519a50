#include "app/catalog.h"

#include "audio/clip.h"
#include "core/text.h"
#include "record/recording.h"
#include "scene/import.h"
#include "sim/recipe.h"

#include <string.h>
#include <strings.h>

static const char *config_folder(arena_t *arena) {
    return user_folder("XDG_CONFIG_HOME", ".config", arena);
}

const char *catalog_own_folder(const game_t *game, arena_t *arena) {
    const char *config = config_folder(arena);
    return config ? arena_format(arena, "%s/%s", config, game->name) : NULL;
}

static bool has_level(path_list_t files, const char *name, arena_t *arena) {
    bool found = false;
    for (int i = 0; i < files.count && !found; i++)
        found = strcmp(catalog_level_name(files.items[i], arena), name) == 0;
    return found;
}

// The user's own come last. Progress is kept by name, so none may take a shipped level's.
static path_list_t level_files(const game_t *game, arena_t *arena) {
    const char *folder = catalog_own_folder(game, arena);
    path_list_t shipped = catalog_shipped_files(game, arena), own = {0};
    if (folder)
        own = folder_list(folder, "*.yaml", arena);
    path_list_t all = {ARENA_NEW(arena, const char *, shipped.count + own.count)};
    for (; all.count < shipped.count; all.count++)
        all.items[all.count] = shipped.items[all.count];
    for (int i = 0; i < own.count; i++)
        if (!has_level(shipped, catalog_level_name(own.items[i], arena), arena))
            all.items[all.count++] = own.items[i];
    return all;
}

bool catalog_levels(const game_t *game, arena_t *arena, catalog_levels_t *out, fault_t *fault) {
    catalog_levels_t shipped, own;
    if (!catalog_shipped_levels(game, arena, &shipped, fault))
        return false;
    path_list_t files = level_files(game, arena);
    int first_own = catalog_shipped_files(game, arena).count;
    catalog_read_levels(game, (path_list_t){files.items + first_own, files.count - first_own},
                        arena, &own, fault);
    *out = (catalog_levels_t){ARENA_NEW(arena, catalog_level_t, files.count),
                              shipped.count + own.count};
    for (int i = 0; i < out->count; i++)
        out->items[i] = i < shipped.count ? shipped.items[i] : own.items[i - shipped.count];
    return true;
}

static const char *find_level(const game_t *game, const char *level, arena_t *arena,
                              fault_t *fault) {
    catalog_levels_t levels = {0};
    if (!level)
        return catalog_levels(game, arena, &levels, fault) ? levels.items[0].file : NULL;
    path_list_t files = level_files(game, arena);
    const char *names = "";
    for (int i = 0; i < files.count; i++) {
        const char *name = catalog_level_name(files.items[i], arena);
        if (strcasecmp(name, level) == 0)
            return files.items[i];
        names = arena_format(arena, "%s%s%s", names, i ? ", " : "", name);
    }
    if (file_exists(level) || strpbrk(level, "/."))
        return level;
    fault_set(fault, _("%s has no level \"%s\", and there is no such file. Its levels: %s"),
              game->name, level, names);
    return NULL;
}

script_t catalog_blank_script(const game_t *game, arena_t *arena) {
    return (script_t){.annexes = {.content = catalog_path("", arena),
                                  .game = game->name,
                                  .stories = config_folder(arena),
                                  .time_sound = clip_seconds,
                                  .import_figure = import_figure}};
}

bool catalog_script(const game_t *game, const char *level, arena_t *arena, script_t *out,
                    fault_t *fault) {
    const char *file = find_level(game, level, arena, fault);
    if (!file)
        return false;
    *out = catalog_blank_script(game, arena);
    return catalog_read_script(game, file, arena, out, fault);
}

static bool is_listed(const game_t *game, const char *level) {
    arena_t arena = {0};
    bool found = has_level(level_files(game, &arena), level, &arena);
    arena_free(&arena);
    return found;
}

static bool check_name(const content_t *level, const char *const *value, const char *const *names,
                       fault_t *fault) {
    int place = content_choose(level, value, names, fault);
    return place >= 0 &&
           (strcmp(*value, names[place]) == 0 ||
            content_fault(level, value, fault, _("write this as \"%s\""), names[place]));
}

static bool check_next(const game_t *game, const content_t *level, arena_t *arena, fault_t *fault) {
    const level_info_t *info = level->root;
    path_list_t files = level_files(game, arena);
    const char **names = ARENA_NEW(arena, const char *, files.count + 1);
    for (int i = 0; i < files.count; i++)
        names[i] = catalog_level_name(files.items[i], arena);
    return !info->next[0] || check_name(level, &info->next, names, fault);
}

static bool check_music(const game_t *game, const content_t *level, arena_t *arena,
                        fault_t *fault) {
    const level_info_t *info = level->root;
    if (!info->music[0])
        return true;
    const char *file = catalog_path(arena_format(arena, "%s/sounds.yaml", game->name), arena);
    const recipes_t *recipes = recipes_load(file, arena, fault);
    if (!recipes)
        return false;
    const char **names = ARENA_NEW(arena, const char *, recipes->scores.count + 1);
    for (int i = 0; i < recipes->scores.count; i++)
        names[i] = recipes->scores.items[i].id;
    return check_name(level, &info->music, names, fault);
}

bool catalog_check_names(const stage_t *stage, fault_t *fault) {
    if (!stage->info->next[0] && !stage->info->music[0])
        return true;
    // A stage does not keep the places of its values, which a fault gives.
    const game_t *game = stage->game;
    arena_t arena = {0};
    content_t level;
    bool found = content_parse(game->level_schema, stage->script.level, (settings_t){0}, &arena,
                               &level, fault) &&
                 check_next(game, &level, &arena, fault) &&
                 (game->outline(stage->world).sounds || check_music(game, &level, &arena, fault));
    arena_free(&arena);
    return found;
}

stage_t *catalog_stage(const game_t *game, const char *level, settings_t settings, fault_t *fault) {
    arena_t arena = {0};
    script_t script;
    stage_t *stage = NULL;
    if (catalog_script(game, level, &arena, &script, fault)) {
        script.settings = settings;
        stage = stage_open(game, &script, fault);
    }
    arena_free(&arena);
    return stage;
}

stage_t *catalog_stage_after(const stage_t *stage, fault_t *fault) {
    const char *next = stage->info->next;
    if (is_listed(stage->game, next))
        return catalog_stage(stage->game, next, stage->script.settings, fault);
    fault_set(fault, _("%s: its next level is \"%s\", and %s has no level of that name"),
              stage->script.level.name, next, stage->game->name);
    return NULL;
}

static stage_t *stage_like(const game_t *game, const script_t *raced, settings_t settings,
                           fault_t *fault) {
    if (is_listed(game, raced->level_name))
        return catalog_stage(game, raced->level_name, settings, fault);
    arena_t arena = {0};
    script_t script = {raced->level_name, raced->level, .settings = settings,
                       .annexes = raced->annexes};
    stage_t *stage = catalog_read_tuning(game, &arena, &script.tuning, fault)
                         ? stage_open(game, &script, fault)
                         : NULL;
    arena_free(&arena);
    return stage;
}

stage_t *catalog_stage_to_race(const char *path, settings_t settings, fault_t *fault) {
    recording_t *recording = recording_open(path, fault);
    const game_t *game = recording ? recording_game(recording, fault) : NULL;
    stage_t *stage = game ? stage_like(game, &recording->header.script, settings, fault) : NULL;
    recording_close(recording);
    return stage;
}
