// The rough shape of an object, from the names of its fields, and picking by it.
#pragma once
#include "editor/workshop.h"
#include "scene/wires.h"

#define MARKER_RADIUS 0.6f

typedef enum { FORM_MARKER, FORM_BALL, FORM_DISC, FORM_POST, FORM_BOX } form_kind_t;

typedef struct {
    form_kind_t kind;
    pose_t pose; // Of its middle.
    vec3_t half; // Its extent each way. One that is round has its radius as x.
} form_t;

// Whether it is its item's first place, which alone has the item's form.
bool object_leads(const object_t *object);
// A length of its item's, or the one that it shares. The field may be NULL.
float object_extent(const object_t *object, const field_t *field);
form_t object_form(const object_t *object);
// The object that a ray meets first, or -1. One whose place is within `slack` radians of the ray
// comes before any, so that what is small, far, or inside something else can be picked. `shown` may
// be NULL.
int workshop_pick(const workshop_t *workshop, ray_t ray, float slack,
                  bool (*shown)(const object_t *, void *), void *context);
