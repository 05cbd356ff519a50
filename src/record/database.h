// A SQLite file that several programs share, with a version that only moves forward.
#pragma once
#include "core/arena.h"
#include "core/fault.h"

#include <sqlite3.h>
#include <stdlib.h>

typedef struct {
    int application;               // Tells our file from another program's.
    const char *const *migrations; // The SQL that takes version N to N + 1.
    int version;                   // How many there are.
    int page_size;                 // Of a new file, or 0 for the usual.
} database_desc_t;

// Makes the file if need be, for its owner's eyes alone. One that is damaged, newer or another
// program's is refused and left as it is. Release with sqlite3_close.
sqlite3 *database_open(const char *path, const database_desc_t *desc, fault_t *fault);
bool database_execute(sqlite3 *database, const char *sql, fault_t *fault);
// Puts one of SQLite's failures into words. Always returns false.
bool database_explain(sqlite3 *database, int status, fault_t *fault);

// A statement and its state. After a failure it gives no rows, and query_end tells why.
typedef struct {
    sqlite3 *database;
    sqlite3_stmt *statement;
    int status;
} query_t;

// `types` has a letter for each parameter: i for an int64_t, d for a double, whose NaN is NULL, and
// t for text, which is borrowed.
query_t query_begin(sqlite3 *database, const char *sql, const char *types, ...);
bool query_row(query_t *query);
int64_t query_number(const query_t *query, int column);
// NaN for NULL.
double query_real(const query_t *query, int column);
const char *query_text(const query_t *query, int column, arena_t *arena);
// Runs it to its end.
bool query_end(query_t *query, fault_t *fault);

bool transaction_begin(sqlite3 *database, fault_t *fault);
// Commits if `done`. Otherwise, or if that fails, it leaves no trace and returns false.
bool transaction_end(sqlite3 *database, bool done, fault_t *fault);

// Moves an array of the rows that were read into the arena.
static inline void *rows_keep(void *items, int count, size_t item_size, arena_t *arena) {
    void *kept = arena_copy(arena, items, item_size * (size_t)count);
    free(items);
    return kept;
}
