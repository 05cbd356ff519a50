// Finds the names in a class list: one to a line, all on one line, or a spreadsheet's rows.
#pragma once
#include "core/system.h"

enum { ROSTER_SIZE_LIMIT = 1 << 20, ROSTER_LIMIT = 2000 };

typedef LIST_OF(const char *) name_list_t;

// Each name will do for a player, and is not repeated: a second Sam becomes "Sam (2)". Where it
// cannot tell which columns hold them, the fault says so. There is at least one.
bool roster_read(source_t source, arena_t *arena, name_list_t *out, fault_t *fault);
bool roster_load(const char *path, arena_t *arena, name_list_t *out, fault_t *fault);
