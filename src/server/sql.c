#include "server/driver.h"

#include "core/memory.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text;
    void *statement;
} prepared_t;

struct sql {
    const driver_t *driver;
    void *link;
    ARRAY_OF(prepared_t) prepared;
    sql_mode_t mode;
    arena_t *arena;
    bool failed;
    fault_t fault;
};

bool sql_is_shared(const char *place) {
    return strncmp(place, "postgresql://", 13) == 0 || strncmp(place, "postgres://", 11) == 0;
}

sql_t *sql_open(const char *place, bool first, fault_t *fault) {
    const driver_t *driver = sql_is_shared(place) ? &postgres_driver : &sqlite_driver;
    void *link = driver->open(place, first, fault);
    if (!link)
        return NULL;
    sql_t *sql = memory_alloc(sizeof *sql);
    sql->driver = driver;
    sql->link = link;
    return sql;
}

void sql_close(sql_t *sql) {
    if (!sql)
        return;
    for (int i = 0; i < sql->prepared.count; i++)
        sql->driver->forget(sql->prepared.items[i].statement);
    sql->driver->close(sql->link);
    free(sql->prepared.items);
    free(sql);
}

bool sql_alive(sql_t *sql) {
    return sql->driver->alive(sql->link);
}

static void *statement_for(sql_t *sql, const char *text, const char *types) {
    for (int i = 0; i < sql->prepared.count; i++)
        if (sql->prepared.items[i].text == text)
            return sql->prepared.items[i].statement;
    void *statement = sql->driver->prepare(sql->link, text, types, &sql->fault);
    if (statement)
        ARRAY_PUSH(&sql->prepared, (prepared_t){text, statement});
    return statement;
}

sql_rows_t sql_run(sql_t *sql, const char *text, const char *types, ...) {
    assert(strlen(types) <= PARAMETER_LIMIT);
    sql_value_t values[PARAMETER_LIMIT] = {0};
    va_list arguments;
    va_start(arguments, types);
    for (int i = 0; types[i]; i++) {
        source_t bytes = types[i] == 'b' ? va_arg(arguments, source_t) : (source_t){0};
        values[i].number = types[i] == 'i' ? va_arg(arguments, int64_t) : 0;
        values[i].real = types[i] == 'd' ? va_arg(arguments, double) : 0;
        values[i].text = types[i] == 't' ? va_arg(arguments, const char *) : bytes.text;
        values[i].size = types[i] == 't' ? strlen(values[i].text) : bytes.size;
    }
    va_end(arguments);
    sql_rows_t rows = {0};
    void *statement = sql->failed ? NULL : statement_for(sql, text, types);
    sql->failed = !statement || !sql->driver->run(sql->link, statement, types, values, sql->arena,
                                                  &rows, &sql->fault);
    return sql->failed ? (sql_rows_t){0} : rows;
}

void sql_begin(sql_t *sql, sql_mode_t mode, arena_t *arena) {
    const driver_t *driver = sql->driver;
    sql->mode = mode;
    sql->arena = arena;
    sql->failed = false;
    if (mode != SQL_GLANCE)
        sql_run(sql, mode == SQL_READ ? driver->begin_read : driver->begin_write, "");
    if (mode == SQL_WRITE && driver->lock)
        sql_run(sql, driver->lock, "");
}

void sql_fail(sql_t *sql, const char *cause) {
    if (!sql->failed)
        fault_set(&sql->fault, "%s", cause);
    sql->failed = true;
}

bool sql_end(sql_t *sql, fault_t *fault) {
    if (sql->mode != SQL_GLANCE)
        sql_run(sql, "COMMIT", "");
    if (!sql->failed)
        return true;
    *fault = sql->fault;
    sql->failed = false;
    if (sql->mode != SQL_GLANCE)
        sql_run(sql, "ROLLBACK", "");
    return false;
}
