// The content that ships with Limber, found beside the program wherever it is installed.
#pragma once
#include "sim/stage.h"

typedef struct {
    const char *name, *file;
    level_info_t info;
} catalog_level_t;

typedef LIST_OF(catalog_level_t) catalog_levels_t;

// A path inside the content folder: "sounds.yaml", or a game's name for its folder.
const char *catalog_path(const char *name, arena_t *arena);
// A level's name is its file's, without the folder or the extension.
const char *catalog_level_name(const char *file, arena_t *arena);
path_list_t catalog_shipped_files(const game_t *game, arena_t *arena);
// Both give them in playing order. A file with a fault is left out, and the result is then false.
bool catalog_shipped_levels(const game_t *game, arena_t *arena, catalog_levels_t *out,
                            fault_t *fault);
bool catalog_read_levels(const game_t *game, path_list_t files, arena_t *arena,
                         catalog_levels_t *out, fault_t *fault);
bool catalog_read_tuning(const game_t *game, arena_t *arena, source_t *out, fault_t *fault);
// Completes a script that has only its ways of reading annexes, with the shipped tuning.
bool catalog_read_script(const game_t *game, const char *file, arena_t *arena, script_t *script,
                         fault_t *fault);
