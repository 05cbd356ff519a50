// What was worked out from a play's recording, kept in the library so that it is done only once and
// outlives the recording.
#pragma once
#include "record/library.h"

typedef struct {
    int64_t play;
    int version; // Of whatever worked it out.
    const char *device, *conditions;
    const char *measures; // KEY=VALUE, each followed by a space.
} digest_t;

// False if the play has none.
bool library_digest(library_t *library, int64_t play, arena_t *arena, digest_t *out);
// Replaces any that those plays had, and passes over a play that has since been deleted.
bool library_keep_digests(library_t *library, const digest_t *digests, int count, fault_t *fault);
