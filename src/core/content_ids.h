// The ids of one file, and the references to them, which may come first.
#pragma once
#include "core/memory.h"
#include "core/names.h"
#include "core/schema.h"
#include "core/yaml_tree.h"

// The item that is being loaded.
typedef struct {
    const char *list; // Its list's key.
    int place;
    bool top_level; // Only the items of a top-level list can be referred to.
    const node_t *node;
} owner_t;

// A zeroed one is empty. It borrows the nodes that it is given.
typedef struct {
    names_t places;
    ARRAY_OF(struct declaration) declarations;
    ARRAY_OF(struct reference) references;
} ids_t;

bool ids_declare(ids_t *ids, const origin_t *origin, const node_t *id, owner_t owner);
// Notes that `out` is to hold the place, in the list `target`, of the item that `id` names.
void ids_refer(ids_t *ids, const node_t *id, const char *target, int *out);
// Fills in every reference.
bool ids_resolve(ids_t *ids, const origin_t *origin);
void ids_free(ids_t *ids);
