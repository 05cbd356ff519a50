// The reports of plays, of a player and of the class. Each writes one page to `out`.
#pragma once
#include "core/system.h"
#include "record/library.h"

// A recording that cannot be opened is named on the page. It is a fault if none can be. `player` is
// a name for the title, or NULL.
bool report_plays(path_list_t recordings, const char *player, const char *out, fault_t *fault);
bool report_player(library_t *library, player_t player, const char *out, fault_t *fault);
// An empty class is a fault.
bool report_class(library_t *library, const char *out, fault_t *fault);
