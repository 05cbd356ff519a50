// Hashes what a YAML file says, and not how it is laid out, to tell versions of a protocol apart.
#pragma once
#include "core/system.h"

// Folds the file into a running hash. Comments, spacing, quotes and the order and letter case of
// keys make no difference, and nor do the top-level keys in `ignored`, which ends with NULL or is
// NULL. What is not YAML is hashed as bytes.
uint64_t digest_yaml(uint64_t hash, source_t source, const char *const *ignored);
