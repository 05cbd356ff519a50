// Loads YAML into structs by schema. A fault reads FILE:LINE:COLUMN: cause, and nothing is half
// loaded. The same text gives the same bits in any locale.
#pragma once
#include "core/schema.h"
#include "core/system.h"
#include "core/yaml_tree.h"

enum { CONTENT_SIZE_LIMIT = YAML_SIZE_LIMIT };

// Changes made on top of a file, each KEY=VALUE, with dots leading into groups. The value is
// YAML, and a later setting wins. Ids, references and lists of items with ids cannot be set.
typedef LIST_OF(const char *) settings_t;

typedef struct {
    source_t source;
    void *root;          // The struct that the schema describes.
    span_table_t *spans; // Where in the source each value stands.
} content_t;

// All of the result lives in `arena`, except `source`, which is borrowed.
bool content_parse(const schema_t *schema, source_t source, settings_t settings, arena_t *arena,
                   content_t *out, fault_t *fault);
// The file that this one's `like:` key names, or NULL.
const char *content_like(source_t source, arena_t *arena);
// Loads a file that is like `base`, which must have loaded by itself. It takes the `lent` keys that
// it lacks from there, and a lent list of its own adds to that of the base.
bool content_parse_like(const schema_t *schema, source_t source, source_t base, arena_t *arena,
                        content_t *out, fault_t *fault);
bool content_load(const schema_t *schema, const char *path, arena_t *arena, content_t *out,
                  fault_t *fault);
// Finds which of `kinds` (ending with NULL) the file's `kind:` key names. Returns its place, or -1.
int content_kind(source_t source, const char *const *kinds, fault_t *fault);

// The field that a setting's dotted key leads to, or NULL. It adds its place in the struct to
// `offset`.
const field_t *content_field(const schema_t *schema, const char *path, size_t *offset,
                             fault_t *fault);

// Reports a fault that a schema cannot see, at the place of the loaded value or list item that
// `value` points to; for an absent value, at the item or group that lacks it. An item shares its
// address with its first member, whose place wins if it is present. Always returns false.
bool content_fault(const content_t *content, const void *value, fault_t *fault, const char *format,
                   ...) PRINTF_LIKE(4, 5);
// Finds the loaded text at `value` among `words` (ending with NULL). Returns its place, or -1 with
// a fault that offers the nearest word.
int content_choose(const content_t *content, const char *const *value, const char *const *words,
                   fault_t *fault);
