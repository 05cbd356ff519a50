// Reads rows of cells as spreadsheets save them: parted by commas, semicolons, tabs or bars.
#pragma once
#include "core/system.h"

typedef struct {
    const char *const *cells; // Without their outer spaces. They last until the next row.
    int count;                // Up to the last that is not empty, and at least 1.
    int number;               // As a spreadsheet counts it.
} csv_row_t;

// Returns false, having set the fault, to stop.
typedef bool csv_taker_t(void *context, const csv_row_t *row, fault_t *fault);

// `source` has been through source_to_utf8. Empty rows are passed over.
bool csv_read(source_t source, csv_taker_t *take, void *context, fault_t *fault);
