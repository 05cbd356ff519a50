// Keeps a level's unsaved work in the data folder, in one file, so that a crash loses none of it.
#pragma once
#include "editor/workshop.h"

typedef struct {
    source_t texts[FOLIO_LIMIT]; // Zeroes for a file with no unsaved work.
    uint64_t bases[FOLIO_LIMIT]; // Of the files that the work began from.
} rescue_t;

uint64_t rescue_base(source_t file);
const char *rescue_path(const char *level, const char *data, arena_t *arena);
// With no texts, it removes the file.
bool rescue_write(const char *path, const rescue_t *rescue, fault_t *fault);
// False if there is none.
bool rescue_read(const char *path, arena_t *arena, rescue_t *out);
