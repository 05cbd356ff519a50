// Annexes are the files that a level draws on: more content, and sound. They travel with it in a
// recording, so that rules never open a file.
#pragma once
#include "core/memory.h"
#include "core/system.h"

// In bytes. A recording carries sound files only up to ANNEX_CARRIED_LIMIT in all.
enum { ANNEX_LIMIT = 4096, ANNEX_SOUND_LIMIT = 512 << 20, ANNEX_CARRIED_LIMIT = 4 << 20 };

// These numbers are stored in recordings.
typedef enum { ANNEX_TEXT, ANNEX_SOUND, ANNEX_MIDI } annex_kind_t;

typedef struct {
    annex_kind_t kind;
    const char *name; // As the level writes it.
    source_t source;  // Empty for a sound that a recording did not carry.
    float seconds;    // Of a sound.
} annex_t;

// Fills in the source and seconds of the annex that the file at `naming` asks for.
typedef bool annex_fetch_t(annex_t *annex, const char *naming, arena_t *arena, fault_t *fault);

typedef struct {
    LIST_OF(annex_t) list;
    annex_fetch_t *fetch; // For those not in the list. NULL for a recording's, which has them all.
} annexes_t;

// Finds an annex, or fetches and adds it. All that it keeps lives in `arena`.
bool annexes_get(annexes_t *annexes, annex_kind_t kind, const char *name, const char *naming,
                 arena_t *arena, annex_t *out, fault_t *fault);
