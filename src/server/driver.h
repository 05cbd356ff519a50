// All that differs between the two databases.
#pragma once
#include "server/sql.h"

enum { PARAMETER_LIMIT = 12 };

typedef struct {
    void *(*open)(const char *place, bool first, fault_t *fault);
    void (*close)(void *link);
    bool (*alive)(void *link);
    // Gives a statement that lasts as long as the link, or NULL.
    void *(*prepare)(void *link, const char *text, const char *types, fault_t *fault);
    void (*forget)(void *statement);
    bool (*run)(void *link, void *statement, const char *types, const sql_value_t *values,
                arena_t *arena, sql_rows_t *out, fault_t *fault);
    const char *begin_read, *begin_write;
    const char *lock; // Follows begin_write, unless it is NULL.
} driver_t;

extern const driver_t sqlite_driver, postgres_driver;
