// Turns a node into one plain value: a number, a word, a vector, a colour or a text.
#pragma once
#include "core/schema.h"
#include "core/yaml_tree.h"

// For any field but a reference, group or list. Text is copied into `arena`.
bool value_read(const origin_t *origin, const field_t *field, const node_t *node, arena_t *arena,
                void *out);
// Says that `key` should be what `wanted` describes, and what it is instead. Always returns false.
bool value_mismatch(const origin_t *origin, const char *key, const node_t *node,
                    const char *wanted);
// Says how to write the number that `whole` and `fraction` make. Always returns false.
bool value_comma_fault(const origin_t *origin, span_t span, const char *whole,
                       const char *fraction);
// Whether two neighbours inside brackets look like one number that a decimal comma has split.
bool value_is_split(const node_t *whole, const node_t *fraction);
// Refuses a list such as [1,5, 2], whose spacing suggests a decimal comma.
bool value_check_commas(const origin_t *origin, const node_t *list);
