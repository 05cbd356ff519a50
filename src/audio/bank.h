// The sounds of one file or level, made into OpenAL's buffers.
#pragma once
#include "audio/music.h"

#include <stdatomic.h>

typedef struct {
    ALuint buffer;
    int frames, rate;
    float gain;
} variation_t;

typedef struct {
    sound_recipe_t recipe; // Only its numbers, once it is ready.
    atomic_bool ready;
    atomic_bool retired; // Its buffers will soon go, so its voices must fade.
    uint64_t key;
    variation_t variations[];
} sound_t;

typedef struct bank bank_t;

// Copies what it needs. For a sound card it returns at once, and sounds become ready one by one.
// It takes over those that `earlier`, which may be NULL, has just the same, and retires the rest.
bank_t *bank_open(const recipes_t *recipes, bank_t *earlier, const output_t *output);
// None of its sounds may still be on a source.
void bank_close(bank_t *bank);
bool bank_is_ready(const bank_t *bank);
// NULL if it sets none.
const reverb_t *bank_reverb(const bank_t *bank);
// NULL if it has no such sound, or score.
const sound_t *bank_find(const bank_t *bank, const char *id);
const piece_t *bank_find_piece(const bank_t *bank, const char *id);

static inline group_t sound_group(const sound_t *sound) {
    return (group_t)(GROUP_EFFECTS + sound->recipe.group);
}
