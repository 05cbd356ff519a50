// Groups and prefabs, for any kind of file whose lists have places (docs/content-files.md). A
// file's instances are written out into its tree before that is loaded, so no game knows of them.
#pragma once
#include "core/schema.h"
#include "core/yaml_tree.h"

enum { PREFAB_DEPTH_LIMIT = 16, PREFAB_ITEM_LIMIT = 200000, PREFAB_ID_LIMIT = 200 };

// The list of them, which such a file may have as if its schema said so.
extern const field_t instances_field;
// The usual names of the lengths that are scaled with a thing, beside a `size`. Ends with NULL.
extern const char *const extent_keys[];

// Whether it has a place, or a list of them. An item of such a schema may have a `group`.
bool schema_has_place(const schema_t *schema);
// Whether it has a list of such items.
bool schema_takes_prefabs(const schema_t *schema);
// Adds what a file's instances stand for to the ends of its lists, and takes out its `prefabs` and
// `instances`. Each node keeps the span at which it was written.
bool prefabs_expand(const origin_t *origin, const schema_t *schema, node_t *root, arena_t *arena);
