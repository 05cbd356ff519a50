// Walks a tree beside its schema, filling structs.
#pragma once
#include "core/content_ids.h"

// Set `origin` and `arena`, and leave the rest zero.
typedef struct {
    origin_t origin;
    arena_t *arena;  // For what is loaded.
    arena_t scratch; // For what is needed only while loading, such as trees.
    span_table_t *spans;
    ids_t ids;
    owner_t owner;
    const schema_t *top; // The schema of the file. Without a file, no spans are kept.
    int depth, top_items;
    ARRAY_OF(struct blank) blanks;
} loader_t;

// Loads a whole file's map, whose `kind:` is known to be right. NULL on a fault.
void *loader_load_file(loader_t *loader, const schema_t *schema, const node_t *map);
// Loads one value over what `out` holds.
bool loader_load_value(loader_t *loader, const field_t *field, const node_t *node, void *out);
// What was loaded, and its spans, stay.
void loader_free(loader_t *loader);
