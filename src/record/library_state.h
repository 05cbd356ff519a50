// What the library's own files share.
#pragma once
#include "core/memory.h"
#include "record/database.h"
#include "record/files.h"
#include "record/library.h"

#define NEXT_TURN "(SELECT ifnull(max(turn), 0) + 1 FROM players)"

struct library {
    sqlite3 *database;
    const char *folder; // Absolute, with links resolved.
    arena_t arena;
};

// A recording's path as it is stored, made absolute. NULL for none.
const char *full_path(const library_t *library, const char *stored, arena_t *arena);
