// Sights are what a player must be able to see and swing between: decks, grips and winds. Foliage
// isn't solid, so it keeps clear of them and of the lines that join them.
#pragma once
#include "games/hook/view/set.h"

enum { SIGHTLINE_LIMIT = 96 };

typedef struct sights sights_t;

// The lines that pass near one place.
typedef struct {
    bool crowded; // There are too many to list, so nowhere counts as clear.
    int count;
    capsule_t lines[SIGHTLINE_LIMIT];
} sightlines_t;

const sights_t *sights_gather(const hook_set_t *set, arena_t *arena);
// Finds the lines within 45 m of `place`, at any height.
void sights_near(const sights_t *sights, vec3_t place, sightlines_t *out);
bool sightlines_clear(const sightlines_t *near, vec3_t centre, float radius);
