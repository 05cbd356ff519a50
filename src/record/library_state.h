// What the library's own files share.
#pragma once
#include "core/memory.h"
#include "record/database.h"
#include "record/library.h"

#include <stdlib.h>

#define NEXT_TURN "(SELECT ifnull(max(turn), 0) + 1 FROM players)"

struct library {
    sqlite3 *database;
    const char *folder; // Absolute, with links resolved.
    arena_t arena;
};

bool make_private_folder(const char *path, fault_t *fault);
// A recording's path as it is stored, made absolute. NULL for none.
const char *full_path(const library_t *library, const char *stored, arena_t *arena);

// Moves an array's items into the arena.
static inline void *keep(void *items, int count, size_t item_size, arena_t *arena) {
    void *kept = arena_copy(arena, items, item_size * (size_t)count);
    free(items);
    return kept;
}
