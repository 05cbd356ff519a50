// Meshes that are made to measure, about the middle of a deck's top or of a palisade.
#pragma once
#include "games/hook/view/set.h"

model_t carpentry_deck(float width, float length, uint64_t seed, arena_t *arena);
model_t carpentry_terrace(float width, float length, uint64_t seed, arena_t *arena); // Of stone.
model_t carpentry_lawn(float width, float length, uint64_t seed, arena_t *arena);    // Of moss.
model_t carpentry_palisade(float width, float height, uint64_t seed, arena_t *arena);
