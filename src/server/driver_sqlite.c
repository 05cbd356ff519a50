#include "server/driver.h"

#include "core/memory.h"
#include "record/database.h"
#include "server/tables.h"

#include <stdlib.h>

static const char *const migrations[] = {TABLES_1("INTEGER", " WITHOUT ROWID")};

// Large pages suit recordings, which are most of the file.
static const database_desc_t description = {0x4c494d53, migrations, COUNT_OF(migrations),
                                            .page_size = 16 << 10};

static void *open_file(const char *path, bool first, fault_t *fault) {
    // An empty one made now would hide the loss, and be in the way when the file comes back.
    if (!first && !file_exists(path)) {
        fault_set(fault, "%s: the file has gone", path);
        return NULL;
    }
    sqlite3 *database = database_open(path, &description, fault);
    // A log that keeps its length is quicker to sync.
    if (database && !database_execute(database,
                                      "PRAGMA synchronous = FULL; PRAGMA cache_size = -1500;"
                                      "PRAGMA journal_size_limit = 33554432",
                                      fault)) {
        sqlite3_close(database);
        return NULL;
    }
    return database;
}

static void close_file(void *link) {
    database_execute(link, "PRAGMA journal_size_limit = 0", &(fault_t){0});
    sqlite3_close(link);
}

static bool alive(void *link) {
    int moved = 0;
    sqlite3_file_control(link, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return !moved;
}

static void *prepare(void *link, const char *text, const char *types, fault_t *fault) {
    (void)types;
    sqlite3_stmt *statement;
    int status = sqlite3_prepare_v3(link, text, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL);
    if (status != SQLITE_OK)
        database_explain(link, status, fault);
    return statement;
}

static void forget(void *statement) {
    sqlite3_finalize(statement);
}

// SQLite takes $1 for a name, and numbers the names as it meets them.
static void bind(sqlite3_stmt *statement, const char *types, const sql_value_t *values) {
    for (int i = 1; i <= sqlite3_bind_parameter_count(statement); i++) {
        long place = strtol(sqlite3_bind_parameter_name(statement, i) + 1, NULL, 10) - 1;
        const sql_value_t *value = &values[place];
        if (types[place] == 'i')
            sqlite3_bind_int64(statement, i, value->number);
        else if (types[place] == 'd')
            sqlite3_bind_double(statement, i, value->real);
        else if (types[place] == 't')
            sqlite3_bind_text(statement, i, value->text, (int)value->size, SQLITE_STATIC);
        else
            sqlite3_bind_blob(statement, i, value->text, (int)value->size, SQLITE_STATIC);
    }
}

static sql_value_t read_cell(sqlite3_value *value, arena_t *arena) {
    int type = sqlite3_value_type(value);
    if (type != SQLITE_TEXT && type != SQLITE_BLOB)
        return (sql_value_t){sqlite3_value_int64(value), sqlite3_value_double(value), ""};
    const char *bytes = sqlite3_value_blob(value);
    size_t size = (size_t)sqlite3_value_bytes(value);
    source_t copy = source_copy((source_t){"", size ? bytes : "", size}, arena);
    return (sql_value_t){.text = copy.text, .size = copy.size};
}

static bool run(void *link, void *statement, const char *types, const sql_value_t *values,
                arena_t *arena, sql_rows_t *out, fault_t *fault) {
    ARRAY_OF(sql_value_t) cells = {0};
    int status;
    bind(statement, types, values);
    out->columns = sqlite3_column_count(statement);
    for (; (status = sqlite3_step(statement)) == SQLITE_ROW; out->count++)
        for (int i = 0; i < out->columns; i++)
            ARRAY_PUSH(&cells, read_cell(sqlite3_column_value(statement, i), arena));
    if (cells.count > 0)
        out->cells = arena_copy(arena, cells.items, sizeof *cells.items * (size_t)cells.count);
    free(cells.items);
    bool done = status == SQLITE_DONE || database_explain(link, status, fault);
    sqlite3_reset(statement);
    return done;
}

const driver_t sqlite_driver = {open_file, close_file, alive,   prepare,
                                forget,    run,        "BEGIN", "BEGIN IMMEDIATE"};
