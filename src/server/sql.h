// A connection to SQLite or PostgreSQL. Statements are written once, in what the two share.
#pragma once
#include "core/system.h"

typedef struct sql sql_t;

// A parameter, or a column of a result.
typedef struct {
    int64_t number;
    double real;
    const char *text; // Or bytes. In a result, a zero follows them, and NULL is "".
    size_t size;
} sql_value_t;

typedef struct {
    sql_value_t *cells; // Row after row.
    int count, columns;
} sql_rows_t;

// Whether `place` is a PostgreSQL URL, and not the path of an SQLite file.
bool sql_is_shared(const char *place);
// Only `first` may make the file, and makes or renews the tables. NULL on a fault.
sql_t *sql_open(const char *place, bool first, fault_t *fault);
void sql_close(sql_t *sql);
// False once the database has gone away from under the connection.
bool sql_alive(sql_t *sql);

// Work on a connection lies between these two. Its first failure sticks: later statements do
// nothing and give no rows, and sql_end tells of it and undoes the rest.
typedef enum {
    SQL_GLANCE, // Each statement stands alone.
    SQL_READ,   // All see the database as it was at one moment.
    SQL_WRITE,  // No other writer runs, on any server, and it is durable once it has ended.
} sql_mode_t;

// Results live in `arena`.
void sql_begin(sql_t *sql, sql_mode_t mode, arena_t *arena);
bool sql_end(sql_t *sql, fault_t *fault);
// Makes the work fail.
void sql_fail(sql_t *sql, const char *cause);

// `text` is a literal, with parameters from $1 on. `types` has a letter for each: i for an int64_t,
// d for a double, t for a string and b for a source_t's bytes.
sql_rows_t sql_run(sql_t *sql, const char *text, const char *types, ...);

static inline const sql_value_t *sql_row(sql_rows_t rows, int row) {
    return row < rows.count ? rows.cells + row * rows.columns : NULL;
}

// The first row of a statement's result, or NULL.
#define SQL_FIRST(...) sql_row(sql_run(__VA_ARGS__), 0)
