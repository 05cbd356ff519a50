// The body of a request as it comes in: in memory while that is little, and otherwise on disk.
#pragma once
#include "core/memory.h"

#include <stdatomic.h>
#include <stdio.h>

// What all of a server's bodies share.
typedef struct {
    const char *folder; // With none, every body stays in memory.
    atomic_size_t in_memory, on_disk;
} payload_store_t;

// A zeroed one is empty.
typedef struct {
    ARRAY_OF(char) bytes; // Those that follow the spool's.
    FILE *spool;
    size_t spooled;
} payload_t;

// To memory.
void payload_add(payload_t *body, payload_store_t *store, const char *bytes, size_t size);
// Whether it should be spilt before more is added.
bool payload_is_heavy(const payload_t *body, const payload_store_t *store);
// Moves what is in memory to the spool. False, with errno set, if there is no room for it.
bool payload_spill(payload_t *body, payload_store_t *store);
// With a zero after it. NULL if it is in the spool.
const char *payload_text(payload_t *body);
void payload_free(payload_t *body, payload_store_t *store);
// A file in `folder` that has no name, and so goes when it is closed. NULL with errno set.
FILE *spool_open(const char *folder);
