// Stuff is one thing that an author can put down: a rack's items or, where they have a `sort`,
// those of one sort. Brushes paint it, and one can be swapped for others.
#pragma once
#include "core/random.h"
#include "editor/arrange.h"
#include "sim/land.h"

typedef struct {
    rack_t rack;
    const char *sort; // NULL where the rack's items have none.
} stuff_t;

typedef LIST_OF(stuff_t) stuffs_t;

// All that stands by itself at one place. The sorts are those of `land`, which may be NULL.
stuffs_t stuffs_list(const workshop_t *workshop, const land_t *land, arena_t *arena);
// Props and trees.
bool stuff_is_scenery(const stuff_t *stuff);
const char *stuff_name(const stuff_t *stuff);
// Whether the object is the first place of an item of any of them.
bool stuffs_include(stuffs_t stuffs, const object_t *object);

// Swaps each item of the stuff `from`, or only the selected ones, for a random one of `to`, which
// must be of the same file. Its id, group, place, yaw, scale and path stay. Returns how many.
int stuff_replace(workshop_t *workshop, stuffs_t from, stuffs_t to, bool selected,
                  random_t *random);
// Stands a grey box on a land, as a prop of a sort for that size, which it adds if need be. NULL if
// there is no land to edit.
element_t *stuff_add_grey_box(workshop_t *workshop, const land_t *land, vec3_t at, vec3_t size);
