#include "audio/bank.h"

#include "audio/copy.h"
#include "audio/synth.h"
#include "core/memory.h"
#include "core/names.h"

#include <stdlib.h>
#include <string.h>

struct bank {
    arena_t arena;
    arena_t makings; // What the recipes point to, until all are made.
    reverb_t reverb;
    LIST_OF(piece_t) pieces;
    LIST_OF(sound_t *) sounds; // NULL where a later bank has taken one.
    names_t places;
    const output_t *output;
    job_t maker;
    atomic_bool stopping;
};

static variation_t make_variation(const sound_recipe_t *recipe, int number) {
    clip_t clip = synth_clip(recipe, number);
    variation_t variation = {.frames = clip.frames, .rate = clip.rate, .gain = clip.gain};
    alGenBuffers(1, &variation.buffer);
    alBufferData(variation.buffer, clip.channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16,
                 clip.samples, clip.frames * clip.channels * (int)sizeof *clip.samples, clip.rate);
    free(clip.samples);
    return variation;
}

static void make_sounds(void *context) {
    bank_t *bank = context;
    output_enter(bank->output);
    for (int i = 0; i < bank->sounds.count && !bank->stopping; i++) {
        sound_t *sound = bank->sounds.items[i];
        if (sound->ready)
            continue;
        for (int k = 0; k < sound->recipe.variations; k++)
            sound->variations[k] = make_variation(&sound->recipe, k);
        sound->ready = true;
    }
    arena_free(&bank->makings);
    output_leave();
}

static void stop_making(bank_t *bank) {
    bank->stopping = true;
    job_finish(&bank->maker);
}

static sound_t *get_sound(bank_t *bank, const sound_recipe_t *recipe, bank_t *earlier) {
    uint64_t key = recipe_hash(recipe);
    int place = earlier ? names_find(&earlier->places, recipe->id) : -1;
    sound_t *sound = place < 0 ? NULL : earlier->sounds.items[place];
    if (sound && sound->ready && sound->key == key) {
        earlier->sounds.items[place] = NULL;
        return sound;
    }
    sound = memory_alloc(sizeof *sound + sizeof(variation_t) * (size_t)recipe->variations);
    sound->key = key;
    sound->recipe = recipe_copy(recipe, &bank->makings);
    return sound;
}

static void list_sounds(bank_t *bank, const recipes_t *recipes, bank_t *earlier) {
    bank->sounds.count = recipes->sounds.count;
    bank->sounds.items = ARENA_NEW(&bank->arena, sound_t *, bank->sounds.count);
    for (int i = 0; i < bank->sounds.count; i++) {
        const sound_recipe_t *recipe = &recipes->sounds.items[i];
        bank->sounds.items[i] = get_sound(bank, recipe, earlier);
        *names_at(&bank->places, arena_format(&bank->arena, "%s", recipe->id)) = i;
    }
    for (int i = 0; earlier && i < earlier->sounds.count; i++)
        if (earlier->sounds.items[i])
            earlier->sounds.items[i]->retired = true;
}

static void list_pieces(bank_t *bank, const recipes_t *recipes) {
    bank->pieces.count = recipes->scores.count;
    bank->pieces.items = ARENA_NEW(&bank->arena, piece_t, bank->pieces.count);
    for (int i = 0; i < bank->pieces.count; i++) {
        score_t score = score_copy(&recipes->scores.items[i], &bank->arena);
        bank->pieces.items[i] = (piece_t){score, score_hash(&score)};
    }
}

bank_t *bank_open(const recipes_t *recipes, bank_t *earlier, const output_t *output) {
    bank_t *bank = memory_alloc(sizeof *bank);
    bank->output = output;
    bank->reverb = recipes->reverb;
    if (earlier)
        stop_making(earlier);
    list_sounds(bank, recipes, earlier);
    list_pieces(bank, recipes);
    output_start_job(output, &bank->maker, make_sounds, bank);
    return bank;
}

static void free_sound(sound_t *sound) {
    for (int k = 0; k < sound->recipe.variations && sound->ready; k++)
        alDeleteBuffers(1, &sound->variations[k].buffer);
    free(sound);
}

void bank_close(bank_t *bank) {
    stop_making(bank);
    output_enter(bank->output);
    for (int i = 0; i < bank->sounds.count; i++)
        if (bank->sounds.items[i])
            free_sound(bank->sounds.items[i]);
    output_leave();
    names_free(&bank->places);
    arena_free(&bank->arena);
    free(bank);
}

bool bank_is_ready(const bank_t *bank) {
    return bank->maker.done;
}

const reverb_t *bank_reverb(const bank_t *bank) {
    return bank->reverb.decay > 0 ? &bank->reverb : NULL;
}

const sound_t *bank_find(const bank_t *bank, const char *id) {
    int place = names_find(&bank->places, id);
    return place < 0 ? NULL : bank->sounds.items[place];
}

const piece_t *bank_find_piece(const bank_t *bank, const char *id) {
    for (int i = 0; i < bank->pieces.count; i++)
        if (strcmp(bank->pieces.items[i].score.id, id) == 0)
            return &bank->pieces.items[i];
    return NULL;
}
