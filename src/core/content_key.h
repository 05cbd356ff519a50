// What can be wrong with a key, and the likeliest reason.
#pragma once
#include "core/schema.h"
#include "core/yaml_tree.h"

// Refuses a key of `map` that is not a word, or that repeats an earlier one. It reads all of those,
// which are few as long as the caller stops at the first unknown key.
bool key_check(const origin_t *origin, const node_t *map, const node_t *key);
// For a key that `schema` lacks. Each always returns false.
bool key_unknown_fault(const origin_t *origin, const schema_t *schema, const char *key,
                       span_t span);
// This one also looks at the value that follows the key, for slips in punctuation.
bool key_stray_fault(const origin_t *origin, const schema_t *schema, const node_t *key);
