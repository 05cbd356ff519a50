#include "record/catalog.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

const char *catalog_path(const char *name, arena_t *arena) {
    const char *folder = program_folder(arena);
    const char *beside = arena_format(arena, "%s/limber-content", folder);
    const char *content =
        file_exists(beside) ? beside : arena_format(arena, "%s/" LIMBER_CONTENT, folder);
    const char *resolved = path_resolve(content, arena);
    return arena_format(arena, "%s/%s", resolved ? resolved : content, name);
}

const char *catalog_level_name(const char *file, arena_t *arena) {
    const char *slash = strrchr(file, '/'), *name = slash ? slash + 1 : file;
    const char *dot = strrchr(name, '.');
    return arena_format(arena, "%.*s",
                        (int)(dot && dot != name ? (size_t)(dot - name) : strlen(name)), name);
}

path_list_t catalog_shipped_files(const game_t *game, arena_t *arena) {
    return folder_list(catalog_path(arena_format(arena, "%s/levels", game->name), arena), "*.yaml",
                       arena);
}

static int by_order(const void *a, const void *b) {
    const catalog_level_t *left = a, *right = b;
    int difference = left->info.order - right->info.order;
    return difference ? difference : strcmp(left->name, right->name);
}

// A file that levels draw on is passed over.
static bool add_level(const game_t *game, const char *file, arena_t *arena, catalog_levels_t *out,
                      fault_t *fault) {
    source_t source;
    content_t level;
    fault_t why;
    if (!file_read(file, CONTENT_SIZE_LIMIT, arena, &source, fault))
        return false;
    if (content_parse(game->level_schema, source, (settings_t){0}, arena, &level, &why)) {
        out->items[out->count++] = (catalog_level_t){catalog_level_name(file, arena), file,
                                                     *(const level_info_t *)level.root};
        return true;
    }
    const char *kinds[] = {game->annex_schema ? game->annex_schema->name : NULL, NULL};
    return (kinds[0] && content_kind(source, kinds, &(fault_t){0}) == 0) ||
           fault_set(fault, "%s", why.text);
}

bool catalog_read_levels(const game_t *game, path_list_t files, arena_t *arena,
                         catalog_levels_t *out, fault_t *fault) {
    bool read = true;
    *out = (catalog_levels_t){ARENA_NEW(arena, catalog_level_t, files.count)};
    for (int i = 0; i < files.count; i++)
        read &= add_level(game, files.items[i], arena, out, fault);
    qsort(out->items, (size_t)out->count, sizeof *out->items, by_order);
    return read;
}

bool catalog_shipped_levels(const game_t *game, arena_t *arena, catalog_levels_t *out,
                            fault_t *fault) {
    path_list_t files = catalog_shipped_files(game, arena);
    if (files.count == 0)
        return fault_set(fault, _("%s: there are no levels here; is Limber fully installed?"),
                         catalog_path(game->name, arena));
    return catalog_read_levels(game, files, arena, out, fault);
}

bool catalog_read_tuning(const game_t *game, arena_t *arena, source_t *out, fault_t *fault) {
    const char *file = catalog_path(arena_format(arena, "%s/tuning.yaml", game->name), arena);
    return file_read(file, CONTENT_SIZE_LIMIT, arena, out, fault);
}

static void gather_annex(script_t *script, const char *name, arena_t *arena) {
    annex_t annex;
    fault_t fault;
    if (!annexes_get(&script->annexes, ANNEX_TEXT, name, script->level.name, arena, &annex, &fault))
        return;
    const char *like = content_like(annex.source, arena);
    if (like)
        annexes_get(&script->annexes, ANNEX_TEXT, like, annex.source.name, arena, &annex, &fault);
}

// They are read now so that the script has its fingerprint. A fault in them waits for the stage,
// which gives its place.
static void gather_annexes(const game_t *game, script_t *script, arena_t *arena) {
    arena_t scratch = {0};
    content_t level;
    fault_t fault;
    if (schema_find(game->level_schema, "use") >= 0 &&
        content_parse(game->level_schema, script->level, (settings_t){0}, &scratch, &level,
                      &fault)) {
        const level_info_t *info = level.root;
        for (int i = 0; i < info->use.count; i++)
            gather_annex(script, info->use.items[i], arena);
    }
    arena_free(&scratch);
}

bool catalog_read_script(const game_t *game, const char *file, arena_t *arena, script_t *script,
                         fault_t *fault) {
    script->level_name = catalog_level_name(file, arena);
    script->annexes.content = catalog_path("", arena);
    script->annexes.game = game->name;
    if (!file_read(file, CONTENT_SIZE_LIMIT, arena, &script->level, fault) ||
        !catalog_read_tuning(game, arena, &script->tuning, fault))
        return false;
    gather_annexes(game, script, arena);
    return true;
}
