// Participants' IDs, and the roster that lists them. Nothing else in a roster is kept.
#pragma once
#include "core/system.h"

enum { PARTICIPANT_LIMIT = 10000 };

typedef LIST_OF(const char *) id_list_t;

// Trimmed, if it will do for an ID. Otherwise NULL. It is text, and never part of a path.
const char *participant_check(const char *typed, arena_t *arena, fault_t *fault);
// The same for IDs that differ only in letter case.
int64_t participant_key(const char *id);

// The IDs in a spreadsheet's rows, in order. There is at least one, and none is repeated.
bool participants_read(source_t source, arena_t *arena, id_list_t *out, fault_t *fault);
bool participants_load(const char *path, arena_t *arena, id_list_t *out, fault_t *fault);
// The roster's own spelling of an ID, or NULL with a fault.
const char *participants_find(id_list_t roster, const char *id, fault_t *fault);
