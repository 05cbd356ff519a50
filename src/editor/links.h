// What leads to what. Rings, checkpoints and the points of a route or a Bézier path are linked by
// their order in the file, and whatever has a `next` is linked by that. Edits leave the step for
// their caller to commit.
#pragma once
#include "editor/arrange.h"

typedef enum {
    LINK_PLAIN,
    LINK_HANDLE, // From a Bézier path's point to one of its handles.
    LINK_CURVE,  // From such a point to the next, by way of two handles.
    LINK_BROKEN, // It is part of a fault. One that leads nowhere has the same object at both ends.
} link_kind_t;

// Between objects.
typedef struct {
    link_kind_t kind;
    int from, to, handles[2];
} linking_t;

// Release it with free(links.items).
typedef ARRAY_OF(linking_t) links_t;

// Whether the order of a list of items, or their `next`, links them.
bool links_order(const field_t *list);
// Fills it afresh, at a cost that follows what is linked and not the whole level.
void links_find(const workshop_t *workshop, links_t *links);
// Links a new item to the object `before`, or -1. With `branch`, a node is another way on from it.
// Returns the item, or the point that stands in its stead where it has lengthened a route or path.
element_t *links_adopt(workshop_t *workshop, element_t *item, int before, bool branch);
// Links one object to another, or unlinks them if they are linked.
bool links_toggle(workshop_t *workshop, int from, int to, fault_t *fault);
// Deletes the objects' items, and has whatever led to each lead to what followed it.
void links_delete(workshop_t *workshop, const int *objects, int count);
