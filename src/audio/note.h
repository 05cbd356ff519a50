// One note of a layer: its source, through its filter, under its envelope.
#pragma once
#include "sim/recipe.h"

typedef struct {
    const sound_layer_t *layer;
    const sound_recipe_t *recipe;
    int start; // In frames.
    float gain;
    float transpose; // Multiplies pitch and filter.
    uint64_t seed;   // For its gusts and phases,
    uint32_t noise;  // and for its noise, which differs between the channels.
} note_t;

// Adds the note to a channel. In a loop, what passes the end goes round to the start.
void note_add(const note_t *note, float *samples, int count);
