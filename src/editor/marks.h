// Draws a workshop's objects as wires, and sorts them into layers that can be hidden. However many
// there are, only the nearest get their whole form, and the rest a dot.
#pragma once
#include "editor/arrange.h"
#include "editor/form.h"

// All that is in one rack or, with no `list`, a file's own places.
typedef struct {
    rack_t rack;
    bool shown;
    int count; // Of objects, deleted ones included.
} stratum_t;

typedef struct {
    int object;
    float depth;
    overlay_point_t at;
} glint_t;

// A zeroed one is empty. It is for one reading of the documents.
typedef struct {
    ARRAY_OF(stratum_t) layers;
    ARRAY_OF(uint16_t) layer_of; // Each object's.
    ARRAY_OF(glint_t) seen;
} marks_t;

// Brings it up to date with the workshop. At first only the first folio's layers are shown.
void marks_follow(marks_t *marks, const workshop_t *workshop);
void marks_free(marks_t *marks);
stratum_t *marks_layer(const marks_t *marks, int object);
colour_t marks_colour(const marks_t *marks, const stratum_t *layer);
// Draws what is shown or selected.
void marks_draw(marks_t *marks, const workshop_t *workshop, wires_t *wires);
// With how it stands to the ground.
void marks_draw_one(const workshop_t *workshop, int number, colour_t colour, wires_t *wires);
// Selects what is shown within a box of the picture.
void marks_select(const marks_t *marks, workshop_t *workshop, projector_t projector, box_t box);
// Such as "Ring", "Checkpoint start" or "Prop oak".
phrase_t object_name(const object_t *object);
// "Fall height", for fall_height.
phrase_t key_in_words(const char *key);
