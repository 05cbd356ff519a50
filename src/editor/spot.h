// A spot is a page of the inspector: a file's own keys, or a group, a list or an item within it. It
// need not be written yet.
#pragma once
#include "editor/workshop.h"

enum { SPOT_DEPTH = 12 };

typedef struct {
    const field_t *field; // The group or the list that it goes into,
    element_t *item;      // or, after a list, which item.
} spot_step_t;

typedef struct {
    int folio, depth;
    spot_step_t steps[SPOT_DEPTH];
} spot_t;

// The workshop, and the root of the file that its last folio is `like`, or NULL.
typedef struct {
    workshop_t *workshop;
    const element_t *base;
} papers_t;

// The innermost that is or holds an element.
spot_t spot_of(const workshop_t *workshop, int folio, element_t *element);
spot_t spot_into(spot_t spot, spot_step_t step);
// Less any items that have been removed.
spot_t spot_standing(spot_t spot);
// The field of the list that it is, or NULL.
const field_t *spot_list(const spot_t *spot);
// Of its keys, or of its items.
const schema_t *spot_schema(const workshop_t *workshop, const spot_t *spot);
// NULL if it is not written. A group that is lent may come from the base.
element_t *spot_read(papers_t papers, const spot_t *spot);
// Writes it first, if need be.
element_t *spot_make(papers_t papers, const spot_t *spot);

// An item's value for a field, whose key may be NULL in a list of bare values. NULL if it has none.
element_t *item_value(element_t *item, const field_t *field);
// What the item has, or else the field's fallback, as it would be typed. `part` picks from a
// vector.
const char *item_text(element_t *item, const field_t *field, int part, arena_t *arena);
// Sets it from what was typed. Nothing at all gives back the fallback. References follow a new id.
bool item_enter(const folio_t *folio, element_t *item, const field_t *field, int part,
                const char *text, fault_t *fault);

typedef LIST_OF(const char *) id_list_t;

// The first `most` ids that a reference could name.
id_list_t papers_ids(papers_t papers, int folio, const field_t *reference, int most,
                     arena_t *arena);
