#include "audio/copy.h"

#include "core/random.h"

#include <string.h>

static source_t copy_bytes(source_t source, arena_t *arena) {
    return source.size ? source_copy(source, arena) : (source_t){0};
}

static void own_numbers(numbers_t *numbers, arena_t *arena) {
    numbers->items = arena_copy(arena, numbers->items, sizeof(float) * (size_t)numbers->count);
}

sound_recipe_t recipe_copy(const sound_recipe_t *recipe, arena_t *arena) {
    sound_recipe_t copy = *recipe;
    copy.id = arena_format(arena, "%s", recipe->id);
    copy.clip = copy_bytes(recipe->clip, arena);
    copy.layers.items =
        arena_copy(arena, copy.layers.items, sizeof(sound_layer_t) * (size_t)copy.layers.count);
    for (int i = 0; i < copy.layers.count; i++) {
        own_numbers(&copy.layers.items[i].partials, arena);
        own_numbers(&copy.layers.items[i].repeat.notes, arena);
    }
    copy.says.items =
        arena_copy(arena, copy.says.items, sizeof(remark_t) * (size_t)copy.says.count);
    for (int i = 0; i < copy.says.count; i++)
        copy.says.items[i].text = arena_format(arena, "%s", copy.says.items[i].text);
    return copy;
}

score_t score_copy(const score_t *score, arena_t *arena) {
    return (score_t){arena_format(arena, "%s", score->id), arena_format(arena, "%s", score->file),
                     score->level, copy_bytes(score->midi, arena)};
}

// Folds in a list's numbers and blanks it, so that where it lies does not count.
static uint64_t hash_numbers(uint64_t hash, numbers_t *numbers) {
    hash = hash_bytes(hash, numbers->items, sizeof(float) * (size_t)numbers->count);
    memset(numbers, 0, sizeof *numbers);
    return hash;
}

uint64_t recipe_hash(const sound_recipe_t *recipe) {
    const float numbers[] = {recipe->group,  recipe->level,      recipe->loop, recipe->fade,
                             recipe->stereo, recipe->variations, recipe->vary, recipe->near,
                             recipe->far,    recipe->reverb};
    uint64_t hash = hash_bytes(0, recipe->id, strlen(recipe->id));
    hash = hash_bytes(hash, numbers, sizeof numbers);
    for (int i = 0; i < recipe->layers.count; i++) {
        sound_layer_t layer = recipe->layers.items[i];
        hash = hash_numbers(hash, &layer.partials);
        hash = hash_numbers(hash, &layer.repeat.notes);
        hash = hash_bytes(hash, &layer, sizeof layer);
    }
    for (int i = 0; i < recipe->says.count; i++) {
        remark_t remark = recipe->says.items[i];
        hash = hash_bytes(hash + remark.voice, remark.text, strlen(remark.text));
    }
    return hash_bytes(hash, recipe->clip.text, recipe->clip.size);
}

uint64_t score_hash(const score_t *score) {
    uint64_t hash = hash_bytes(0, &score->level, sizeof score->level);
    return score->midi.size ? hash_bytes(hash, score->midi.text, score->midi.size)
                            : hash_bytes(hash, score->file, strlen(score->file));
}
