#include "audio/bank.h"

#include "audio/synth.h"
#include "core/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct bank {
    arena_t arena;
    const char *path;
    const recipes_t *recipes;
    sound_t *sounds;
    const output_t *output;
    pthread_t maker;
    bool threaded;
    atomic_bool closing;
};

static variation_t make_variation(const sound_recipe_t *recipe, int number) {
    clip_t clip = synth_clip(recipe, number);
    variation_t variation = {.frames = clip.frames, .gain = clip.gain};
    alGenBuffers(1, &variation.buffer);
    alBufferData(variation.buffer, clip.channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16,
                 clip.samples, clip.frames * clip.channels * (int)sizeof *clip.samples, MIXER_RATE);
    free(clip.samples);
    return variation;
}

static void *make_sounds(void *context) {
    bank_t *bank = context;
    output_enter(bank->output);
    for (int i = 0; i < bank->recipes->sounds.count && !bank->closing; i++) {
        sound_t *sound = &bank->sounds[i];
        for (int k = 0; k < sound->recipe->variations; k++)
            sound->variations[k] = make_variation(sound->recipe, k);
        sound->ready = true;
    }
    output_leave();
    return NULL;
}

static void list_sounds(bank_t *bank) {
    bank->sounds = ARENA_NEW(&bank->arena, sound_t, bank->recipes->sounds.count);
    for (int i = 0; i < bank->recipes->sounds.count; i++) {
        const sound_recipe_t *recipe = &bank->recipes->sounds.items[i];
        bank->sounds[i].recipe = recipe;
        bank->sounds[i].variations = ARENA_NEW(&bank->arena, variation_t, recipe->variations);
    }
}

bank_t *bank_open(const char *path, const output_t *output, bool background, fault_t *fault) {
    bank_t *bank = memory_alloc(sizeof *bank);
    bank->recipes = recipes_load(path, &bank->arena, fault);
    if (!bank->recipes) {
        arena_free(&bank->arena);
        free(bank);
        return NULL;
    }
    bank->path = arena_format(&bank->arena, "%s", path);
    bank->output = output;
    list_sounds(bank);
    bank->threaded = background && pthread_create(&bank->maker, NULL, make_sounds, bank) == 0;
    if (!bank->threaded)
        make_sounds(bank);
    return bank;
}

void bank_close(bank_t *bank) {
    bank->closing = true;
    if (bank->threaded)
        pthread_join(bank->maker, NULL);
    output_enter(bank->output);
    for (int i = 0; i < bank->recipes->sounds.count && bank->sounds[i].ready; i++)
        for (int k = 0; k < bank->sounds[i].recipe->variations; k++)
            alDeleteBuffers(1, &bank->sounds[i].variations[k].buffer);
    output_leave();
    arena_free(&bank->arena);
    free(bank);
}

bool bank_is_from(const bank_t *bank, const char *path) {
    return strcmp(bank->path, path) == 0;
}

const reverb_t *bank_reverb(const bank_t *bank) {
    return bank->recipes->reverb.decay > 0 ? &bank->recipes->reverb : NULL;
}

const sound_t *bank_find(const bank_t *bank, const char *id) {
    for (int i = 0; i < bank->recipes->sounds.count; i++)
        if (strcmp(bank->sounds[i].recipe->id, id) == 0)
            return &bank->sounds[i];
    return NULL;
}

const score_t *bank_find_score(const bank_t *bank, const char *id) {
    for (int i = 0; i < bank->recipes->scores.count; i++)
        if (strcmp(bank->recipes->scores.items[i].id, id) == 0)
            return &bank->recipes->scores.items[i];
    return NULL;
}
