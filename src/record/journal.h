// A new file that only grows, and by whole appends: one that fails is taken back, and is the last.
// It is synced every few seconds, so that a power cut loses little.
#pragma once
#include "core/fault.h"

typedef struct journal journal_t;

// NULL if `path` exists or cannot be made.
journal_t *journal_open(const char *path, fault_t *fault);
// Leaves nothing at `path` if it could.
bool journal_can_open(const char *path, fault_t *fault);
// Call it from one thread at a time.
void journal_append(journal_t *journal, const void *bytes, size_t size);
// Any thread may ask. `fault` may be NULL.
bool journal_healthy(journal_t *journal, fault_t *fault);
// Waits until all is durable. A file that never took an append is removed.
bool journal_close(journal_t *journal, fault_t *fault);
