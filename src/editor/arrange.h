// Moves, turns, scales, copies, deletes and makes things. Each edits the documents and follows
// them, and leaves the step for its caller to commit.
#pragma once
#include "core/names.h"
#include "editor/workshop.h"

// Scaling and then turning about a pivot, and then a shift. Zeroes change nothing.
typedef struct {
    vec3_t pivot, shift;
    float degrees; // To the left, about the upright.
    float scale;
} transform_t;

// A place that is written from the ground keeps its height above it, but for the shift's y.
void arrange_transform(workshop_t *workshop, transform_t transform);
// The middle of the selected places.
vec3_t arrange_pivot(const workshop_t *workshop);
// Each copy follows its original in the file, has an id of its own, and is selected in its stead.
void arrange_duplicate(workshop_t *workshop, vec3_t shift);
void arrange_delete(workshop_t *workshop);
// Adds all of an item's places to the selection.
void arrange_select(workshop_t *workshop, element_t *item);

// A list that items with a place can be added to.
typedef struct {
    int folio;
    const field_t *group, *list; // The group, such as `terrain`, may be NULL.
} rack_t;

typedef LIST_OF(rack_t) racks_t;

racks_t arrange_racks(const workshop_t *workshop, arena_t *arena);
// Adds an item at a place in the world, with whatever its schema requires. `pairs` are more keys,
// such as "sort: oak, yaw: 90", or "". It goes after `after`, if that is an item of the same list,
// or else last. Returns it, or NULL if the pairs are not YAML.
element_t *arrange_add(workshop_t *workshop, rack_t rack, vec3_t at, const char *pairs,
                       element_t *after);
// Likewise to the end of any map's list, whether or not its items have places.
element_t *arrange_append(workshop_t *workshop, int folio, element_t *map, const field_t *list,
                          vec3_t at);
// An id that nothing in the folio has had, such as "oak-3" from "oak" or "oak-1".
const char *arrange_fresh_id(workshop_t *workshop, int folio, const char *like);
// Likewise, a name that is not among `ids`, which remembers having given it.
const char *arrange_next_name(names_t *ids, const char *like, arena_t *arena);
