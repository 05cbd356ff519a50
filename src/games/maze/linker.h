// What the parts of linking share. Each file's names are resolved where they lie, so that a fault
// has its place, and only then are the files' lists joined.
#pragma once
#include "core/memory.h"
#include "core/names.h"
#include "games/maze/kit.h"

// The ids of one sort of thing, over all the files.
typedef struct {
    const char *list; // For messages.
    names_t places;
    ARRAY_OF(const char *) ids;
} roll_t;

typedef struct {
    kit_t *kit;
    annexes_t *annexes;
    arena_t *arena;
    fault_t *fault;
    const content_t *file; // The one in hand.
    roll_t recipes, scores, sounds, plays, names, unlocks, states;
    ARRAY_OF(sound_recipe_t) made; // The files' recipes, and then one for each sound file.
    names_t clips;
    int chunk_count; // Among the `plays`, after which come the sets.
} linker_t;

bool link_declare(linker_t *linker, roll_t *known, const char *const *id);
// Its place, or -1 with a fault.
int link_find(linker_t *linker, roll_t *known, const char *const *id);
// An empty one gets -1.
bool link_one(linker_t *linker, roll_t *known, link_t *link);
bool link_all(linker_t *linker, roll_t *known, links_t links);
// Gives the fault that is already set the place of `value`. Always returns false.
bool link_blame(linker_t *linker, const void *value);
// `text` is the part of the sum's own that is the formula.
bool link_sum(linker_t *linker, sum_t *sum, const char *text);

bool link_score(linker_t *linker, score_t *score);
bool link_sound(linker_t *linker, kit_sound_t *sound);
// Checks the {names} in words. Only those that are said in play may have counters.
bool link_words(linker_t *linker, const char *const *text, bool in_play);
bool link_chunk(linker_t *linker, chunk_t *chunk);
bool link_set(linker_t *linker, chunk_set_t *set);
bool link_state(linker_t *linker, kit_state_t *state);
