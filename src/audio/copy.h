// Copies of recipes and scores that outlast their level, and hashes by which to know them again.
#pragma once
#include "sim/recipe.h"

sound_recipe_t recipe_copy(const sound_recipe_t *recipe, arena_t *arena);
uint64_t recipe_hash(const sound_recipe_t *recipe);
score_t score_copy(const score_t *score, arena_t *arena);
uint64_t score_hash(const score_t *score);
