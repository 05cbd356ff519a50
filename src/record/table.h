// A table of whole numbers, which is what every stream holds, and its coding column by column.
#pragma once
#include "record/bytes.h"

enum { TABLE_CELL_LIMIT = 4 << 20 };

typedef ARRAY_OF(int64_t) cells_t;

// Release it with free(table.cells.items).
typedef struct {
    int rows, columns;
    cells_t cells; // Row after row.
} table_t;

typedef struct {
    const int64_t *cells;
    int count;
} row_t;

// Appends `count` cells for the caller to fill.
int64_t *cells_add(cells_t *cells, int count);

static inline row_t table_row(const table_t *table, int row) {
    return (row_t){table->cells.items + row * table->columns, table->columns};
}

// A column that the file's writer did not know is zero.
static inline int64_t row_cell(row_t row, int column) {
    return column < row.count ? row.cells[column] : 0;
}

void table_encode(const table_t *table, bytes_t *out);
// No table of so many cells takes more bytes.
size_t table_size_limit(int cells);
// Fills a table whose rows and columns are set. False if `bytes` are not such a table.
bool table_decode(table_t *table, bytes_t *bytes);
