// Writes a table as CSV or TSV, cell by cell, with the same bytes in any locale. A row ends by
// itself once it has a cell for each column.
#pragma once
#include "core/arena.h"
#include "core/fault.h"

#include <stdio.h>

typedef enum { TIDY_TEXT, TIDY_WHOLE, TIDY_NUMBER, TIDY_TRUTH } tidy_type_t;

typedef struct {
    const char *name;
    tidy_type_t type;
    const char *meaning;
    const char *unit; // It may be NULL.
} tidy_column_t;

typedef LIST_OF(const tidy_column_t) tidy_columns_t;

#define TIDY_COLUMNS(array) ((tidy_columns_t){array, COUNT_OF(array)})

typedef struct {
    FILE *file;
    const char *path;
    bool tabbed; // As BIDS has it, with n/a for what is missing.
    int columns, filled;
} tidy_t;

tidy_columns_t tidy_join(tidy_columns_t first, tidy_columns_t second, arena_t *arena);
// A path that ends in .tsv is tabbed. The path is borrowed.
bool tidy_open(tidy_t *tidy, const char *path, int columns, fault_t *fault);
// Returns whether all that was written reached the disk. It takes one that never opened.
bool tidy_close(tidy_t *tidy, fault_t *fault);
void tidy_header(tidy_t *tidy, tidy_columns_t columns);

// NULL and "" are missing. What a spreadsheet would take for a formula gains an apostrophe.
void tidy_text(tidy_t *tidy, const char *text);
void tidy_whole(tidy_t *tidy, int64_t value);
void tidy_truth(tidy_t *tidy, bool value);
// In these two, what is not finite is missing. The first keeps twelve digits, and the second,
// which is far quicker, six decimals at most.
void tidy_number(tidy_t *tidy, double value);
void tidy_fixed(tidy_t *tidy, double value, int decimals);
// As ISO 8601, from microseconds since 1970.
void tidy_utc(tidy_t *tidy, int64_t utc);
