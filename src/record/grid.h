// Text in rows and columns, as spreadsheets save it and as it is pasted from them.
#pragma once
#include "core/system.h"

typedef struct {
    LIST_OF(const char *) cells; // Each on one line, with single spaces and none at its ends.
    int number;                  // As a spreadsheet counts it.
} row_t;

typedef LIST_OF(row_t) grid_t;

#define GRID_ADVICE N_("Save it as \"CSV UTF-8\", or copy the names and paste them")

// Reads UTF-8, or UTF-16 with its mark, and leaves out empty rows.
bool grid_read(source_t source, arena_t *arena, grid_t *out, fault_t *fault);
// A heading's letters alone, in lower case, without any note in brackets.
const char *heading_gist(const char *cell, arena_t *arena);

static inline const char *row_cell(const row_t *row, int column) {
    return column >= 0 && column < row->cells.count ? row->cells.items[column] : "";
}
