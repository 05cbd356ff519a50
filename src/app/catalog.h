// The shipped content together with the levels that the user has added to it, in a folder of the
// game's name in their configuration.
#pragma once
#include "record/catalog.h"

// A game's levels, in playing order. One of the user's that has a fault is left out: the result is
// then true, with `fault` set.
bool catalog_levels(const game_t *game, arena_t *arena, catalog_levels_t *out, fault_t *fault);
// Where the user's own levels are, or NULL if they have no home.
const char *catalog_own_folder(const game_t *game, arena_t *arena);
// It has only its ways of reading annexes.
script_t catalog_blank_script(const game_t *game, arena_t *arena);
// `level` is a listed level's name, a file, or NULL for the first.
bool catalog_script(const game_t *game, const char *level, arena_t *arena, script_t *out,
                    fault_t *fault);
// Whether the `next` and `music` of a stage's level name things that there are.
bool catalog_check_names(const stage_t *stage, fault_t *fault);
// Opens that script, with `settings`.
stage_t *catalog_stage(const game_t *game, const char *level, settings_t settings, fault_t *fault);
// The listed level that follows `stage`, under the same settings. NULL on a fault.
stage_t *catalog_stage_after(const stage_t *stage, fault_t *fault);
// Where to race the recording at `path`: the listed level of its name, or else the level that it
// carries, under the shipped tuning and `settings`. NULL on a fault.
stage_t *catalog_stage_to_race(const char *path, settings_t settings, fault_t *fault);
