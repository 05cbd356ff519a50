// What is being edited: a level's document and those that it draws on, the things in them that have
// a place, what is selected, and the steps that can be undone. It knows games only by their
// schemas, and has no window and no files.
#pragma once
#include "core/memory.h"
#include "core/names.h"
#include "core/schema.h"
#include "editor/document.h"
#include "sim/grid.h"

enum { FOLIO_LIMIT = 2 }; // The level, and its land.

typedef struct {
    document_t *document;
    const schema_t *schema;
    int seen;    // Of its changes.
    names_t ids; // All that it has had.
    arena_t arena;
} folio_t;

// One place that can be picked and moved. Most items have one, but a bough has two, and each point
// of a route is an item of its own.
typedef struct {
    vec3_t at;              // In the world.
    float reach;            // Of a ball about that, which holds the whole item.
    element_t *place;       // Its [x, y, z].
    element_t *item;        // The map that has it, or in a list of bare places the place itself.
    const field_t *list;    // That the item is in. NULL for a place that is the file's own.
    const schema_t *schema; // Of the item.
    const field_t *field;   // Of the place.
    const schema_t *file_schema;
    int folio;
    bool selected;
} object_t;

typedef struct {
    int versions[FOLIO_LIMIT];
} milestone_t;

// A zeroed one is empty. An object keeps its number for good, even while it is deleted.
typedef struct {
    folio_t folios[FOLIO_LIMIT];
    int folio_count;
    const grid_t *ground; // Borrowed, or NULL.
    ARRAY_OF(object_t) objects;
    ARRAY_OF(int) selection; // In the order of choosing.
    ARRAY_OF(milestone_t) milestones;
    int milestone; // How many of them stand.
    int changes;   // Goes up whenever any document changes.
} workshop_t;

// Takes the document, which need not be valid. Returns the folio's number.
int workshop_add(workshop_t *workshop, document_t *document, const schema_t *schema);
void workshop_free(workshop_t *workshop);
// The number of the folio with that schema, or -1.
int workshop_folio(const workshop_t *workshop, const schema_t *schema);
// The one that it had must still be there.
void workshop_set_ground(workshop_t *workshop, const grid_t *ground);
// Under a place. Water counts as ground.
float workshop_floor(const workshop_t *workshop, vec3_t place);
// Brings the objects and the selection up to date with the documents, at a cost that follows the
// edits.
void workshop_follow(workshop_t *workshop);
// Does that, and makes all the edits since the last time into one step.
void workshop_commit(workshop_t *workshop);
// Takes back the edits since then: a drag starts afresh from here at each move.
void workshop_abandon(workshop_t *workshop);
// False if there is no step to undo or redo.
bool workshop_undo(workshop_t *workshop);
bool workshop_redo(workshop_t *workshop);

// False while it is deleted.
bool object_stands(const object_t *object);
altitude_t object_altitude(const object_t *object);
// The first object of the item that holds an element, or -1.
int workshop_find(const workshop_t *workshop, const element_t *element);
void workshop_select(workshop_t *workshop, int object, bool selected);
void workshop_select_none(workshop_t *workshop);
