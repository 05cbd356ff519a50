// Fits what stops a player to what is seen. It is written as a sort's `bulks`, so that rules never
// look inside a model, and it holds for every prop of that sort.
#pragma once
#include "editor/workshop.h"
#include "scene/scenery.h"
#include "sim/land.h"

enum { COLLIDER_FACE_LIMIT = 300 }; // A finer model is simplified until it has no more.

// A bulk about a mesh, as YAML on one line. `shape` is BULK_BOX or BULK_MESH.
const char *collider_text(const mesh_t *mesh, bulk_shape_t shape, arena_t *arena);
// The sort of an object that is a prop, or -1.
int collider_sort(const object_t *object, const land_t *land);
// Fits one to each sort among the selected props, in place of all its bulks but the soft ones.
// `scenery` is the land's. Returns how many, and leaves the step for its caller to commit.
int colliders_fit(workshop_t *workshop, const land_t *land, const scenery_t *scenery,
                  bulk_shape_t shape);
