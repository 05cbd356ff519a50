// What may leave this computer, and the opening of what arrives. A play is judged by the very bytes
// that would be sent, and whatever cannot be read stays.
#pragma once
#include "online/ladders.h"
#include "record/recording.h"

// Opens a recording that is in memory, with all the checks of a file. `bytes` names it.
recording_t *customs_open(source_t bytes, fault_t *fault);
// Reads the play at `path`, which ended with `hash`, or tells the player why it stays. With NULL
// for `ladders`, it leaves open whether its level is the server's.
bool customs_clear(const char *path, uint64_t hash, const ladders_t *ladders, arena_t *arena,
                   source_t *out, fault_t *why);
