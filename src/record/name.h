// Names that come from outside, made fit to show and to compare. Results live in the arena.
#pragma once
#include "core/arena.h"
#include "core/fault.h"

enum { PLAYER_NAME_LIMIT = 64 }; // Bytes of UTF-8.

// Valid UTF-8: each faulty byte becomes a question mark, and each control character a space.
char *name_scrub(const char *text, size_t size, arena_t *arena);
// Without the spaces at either end. NULL unless it is UTF-8 with no control character inside.
char *name_trim(const char *text, arena_t *arena);
// The same for names that differ only in letter case or in how their accents were typed. `name`
// is valid UTF-8.
char *name_fold(const char *name, arena_t *arena);
// Trimmed, if it will do for a player. Otherwise NULL.
char *name_check(const char *typed, arena_t *arena, fault_t *fault);
