// Makes the samples of a recipe. The same recipe and variation always give the same ones.
#pragma once
#include "sim/recipe.h"

typedef struct {
    int16_t *samples; // Interleaved. Release with free().
    int frames, channels;
    float gain; // The samples use their whole range; this brings them to the recipe's level.
    int rate;
} clip_t;

clip_t synth_clip(const sound_recipe_t *recipe, int variation);
float from_decibels(float decibels);
