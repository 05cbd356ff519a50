// What finding links and changing them share.
#pragma once
#include "editor/links.h"

typedef enum {
    LINKAGE_NONE,
    LINKAGE_CHAIN,    // In order.
    LINKAGE_LOOP,     // In order, and from the last to the first.
    LINKAGE_BEZIER,   // A point, and then two handles and a point for each piece.
    LINKAGE_NEXT,     // Each names one that follows, and they must come round to the first.
    LINKAGE_BRANCHES, // Likewise, but each may name several, or none for the next in the file.
} linkage_t;

// `list` is in the item or the file `owner`.
linkage_t linkage_of(const field_t *list, const schema_t *owner);
// The item after it in the file, or after the last the first.
element_t *links_following(const element_t *item);
// The first id that an item's `next` has, whether that is one or a list; or NULL. And the one
// after.
element_t *links_first_id(const element_t *item);
element_t *links_next_id(const element_t *id);
