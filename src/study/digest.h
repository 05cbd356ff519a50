// Hashes what a YAML file says, and not how it is laid out, to tell versions of a protocol apart.
#pragma once
#include "core/schema.h"
#include "core/system.h"

// Folds the file into a running hash. Comments, spacing, quotes and the order and letter case of
// keys make no difference. Nor does the spelling of what `schema` knows as a number, a choice or
// true or false, and nor do the top-level keys in `ignored`, which ends with NULL. Either may be
// NULL. What is not YAML is hashed as bytes.
uint64_t digest_yaml(uint64_t hash, source_t source, const schema_t *schema,
                     const char *const *ignored);
