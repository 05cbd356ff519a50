// The sounds of one file, synthesised into OpenAL's buffers.
#pragma once
#include "audio/output.h"

#include <stdatomic.h>

typedef struct {
    ALuint buffer;
    int frames;
    float gain;
} variation_t;

typedef struct {
    const sound_recipe_t *recipe;
    variation_t *variations;
    atomic_bool ready;
} sound_t;

typedef struct bank bank_t;

// In the background, it returns once the file is read, and sounds become ready one by one.
bank_t *bank_open(const char *path, const output_t *output, bool background, fault_t *fault);
// None of its sounds may still be on a source.
void bank_close(bank_t *bank);
bool bank_is_from(const bank_t *bank, const char *path);
// NULL if the file sets none.
const reverb_t *bank_reverb(const bank_t *bank);
// NULL if the file has no such sound, or score.
const sound_t *bank_find(const bank_t *bank, const char *id);
const score_t *bank_find_score(const bank_t *bank, const char *id);

static inline group_t sound_group(const sound_t *sound) {
    return (group_t)(GROUP_EFFECTS + sound->recipe->group);
}
