// What the parts of expanding prefabs share.
#pragma once
#include "core/maths.h"
#include "core/memory.h"
#include "core/names.h"
#include "core/prefab.h"

// A map with its merges made. One that has too many keys for this has a fault among the rest.
typedef struct {
    node_t nodes[2 * (SCHEMA_FIELD_LIMIT + 4)];
    int count;
} pairs_t;

typedef struct {
    node_t map;
    names_t ids;         // Of its own items and instances.
    double items, nodes; // That one instance comes to.
    int depth;           // 0 until it has been weighed, and -1 while it is.
} prefab_t;

typedef struct {
    vec3_t at;
    float yaw, scale;
} placement_t;

// An instance that is being written out. The file itself is one with no prefab.
typedef struct scope {
    const struct scope *outer;
    const prefab_t *prefab;
    const char *prefix; // Of the ids within it, such as "camp/tent/".
    placement_t placement;
    node_t set;
    names_t overrides; // The place of each key in that.
    bool *used;        // Likewise.
} scope_t;

// The value for a key in a map whose merges have been made, or NULL.
const node_t *map_get(const node_t *map, const char *key);
// Adds a map's keys, and those merged into it, but for any that `pairs` had already.
void pairs_add(pairs_t *pairs, const node_t *map);
void pairs_put(pairs_t *pairs, const char *key, node_t value);
node_t pairs_map(const pairs_t *pairs, span_t span, arena_t *arena);
node_t map_merged(const node_t *map, arena_t *arena);
// An item of a prefab's list, where the scope puts it and with the names that it has there.
// Whatever is not as its schema says is left as it is, for the loader to report.
node_t prefab_place(const scope_t *scope, const field_t *list, const node_t *item, arena_t *arena);
