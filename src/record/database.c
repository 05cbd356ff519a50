#include "record/database.h"

#include "core/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>

enum { BUSY_MILLISECONDS = 5000, RETRY_MILLISECONDS = 10 };

bool database_explain(sqlite3 *database, int status, fault_t *fault) {
    const char *path = sqlite3_db_filename(database, "main");
    switch (status) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return fault_set(fault,
                         _("%s: the file is damaged, and has been left as it is. Restore it from a "
                           "backup, or move it away to start afresh"),
                         path);
    case SQLITE_READONLY:
        return fault_set(fault, _("%s: the file is read-only, so nothing can be saved"), path);
    case SQLITE_FULL:
        return fault_set(fault, _("%s: the disk is full"), path);
    case SQLITE_IOERR:
        return fault_set(fault, _("%s: the disk is full or faulty"), path);
    case SQLITE_BUSY:
        return fault_set(fault, _("%s: another program is keeping the file locked"), path);
    default:
        return fault_set(fault, "%s: %s", path, sqlite3_errmsg(database));
    }
}

bool database_execute(sqlite3 *database, const char *sql, fault_t *fault) {
    int status = sqlite3_exec(database, sql, NULL, NULL, NULL);
    return status == SQLITE_OK || database_explain(database, status, fault);
}

query_t query_begin(sqlite3 *database, const char *sql, const char *types, ...) {
    query_t query = {database};
    query.status = sqlite3_prepare_v2(database, sql, -1, &query.statement, NULL);
    va_list values;
    va_start(values, types);
    for (int i = 0; types[i] && query.status == SQLITE_OK; i++)
        if (types[i] == 'i')
            query.status = sqlite3_bind_int64(query.statement, i + 1, va_arg(values, int64_t));
        else if (types[i] == 'd')
            query.status = sqlite3_bind_double(query.statement, i + 1, va_arg(values, double));
        else
            query.status = sqlite3_bind_text(query.statement, i + 1, va_arg(values, const char *),
                                             -1, SQLITE_STATIC);
    va_end(values);
    return query;
}

bool query_row(query_t *query) {
    if (query->status == SQLITE_OK || query->status == SQLITE_ROW)
        query->status = sqlite3_step(query->statement);
    return query->status == SQLITE_ROW;
}

int64_t query_number(const query_t *query, int column) {
    return sqlite3_column_int64(query->statement, column);
}

double query_real(const query_t *query, int column) {
    bool absent = sqlite3_column_type(query->statement, column) == SQLITE_NULL;
    return absent ? NAN : sqlite3_column_double(query->statement, column);
}

const char *query_text(const query_t *query, int column, arena_t *arena) {
    const char *text = (const char *)sqlite3_column_text(query->statement, column);
    return arena_format(arena, "%s", text ? text : "");
}

bool query_end(query_t *query, fault_t *fault) {
    while (query_row(query))
        continue;
    bool done =
        query->status == SQLITE_DONE || database_explain(query->database, query->status, fault);
    sqlite3_finalize(query->statement);
    return done;
}

bool transaction_begin(sqlite3 *database, fault_t *fault) {
    // Only a transaction that takes the lock at once can wait for it.
    return database_execute(database, "BEGIN IMMEDIATE", fault);
}

bool transaction_end(sqlite3 *database, bool done, fault_t *fault) {
    if (done && database_execute(database, "COMMIT", fault))
        return true;
    sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

static bool read_version(sqlite3 *database, const database_desc_t *desc, int64_t *version,
                         fault_t *fault) {
    query_t query = query_begin(database,
                                "SELECT user_version, application_id, (SELECT count(*) FROM "
                                "sqlite_schema) FROM pragma_user_version, pragma_application_id",
                                "");
    query_row(&query);
    *version = query_number(&query, 0);
    bool ours = query_number(&query, 1) == desc->application && *version > 0;
    bool fresh = query_number(&query, 2) == 0 && *version == 0;
    const char *path = sqlite3_db_filename(database, "main");
    if (!query_end(&query, fault))
        return false;
    if (!ours && !fresh)
        return fault_set(fault, _("%s: the file belongs to another program"), path);
    return *version <= desc->version ||
           fault_set(fault, _("%s: a newer Limber made this file. Update Limber to open it"), path);
}

// When two programs ask at once, SQLite turns one away rather than let it wait.
static bool use_write_ahead_log(sqlite3 *database, fault_t *fault) {
    for (int waited = 0;; waited += RETRY_MILLISECONDS) {
        if (database_execute(database, "PRAGMA journal_mode = WAL", fault))
            return true;
        if (sqlite3_errcode(database) != SQLITE_BUSY || waited >= BUSY_MILLISECONDS)
            return false;
        sqlite3_sleep(RETRY_MILLISECONDS);
    }
}

static bool migrate(sqlite3 *database, const database_desc_t *desc, fault_t *fault) {
    // Read again, because another program may have migrated it before we had the lock.
    int64_t version;
    if (!read_version(database, desc, &version, fault))
        return false;
    for (; version < desc->version; version++)
        if (!database_execute(database, desc->migrations[version], fault))
            return false;
    char stamp[80];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             desc->application, desc->version);
    return database_execute(database, stamp, fault);
}

static void set_page_size(sqlite3 *database, int size) {
    char sql[40];
    snprintf(sql, sizeof sql, "PRAGMA page_size = %d", size);
    sqlite3_exec(database, sql, NULL, NULL, NULL);
}

static bool prepare(sqlite3 *database, const database_desc_t *desc, fault_t *fault) {
    int64_t version;
    sqlite3_busy_timeout(database, BUSY_MILLISECONDS);
    // Even reading needs the log's files, so they are kept: a full disk could not make them again.
    sqlite3_file_control(database, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    if (!read_version(database, desc, &version, fault))
        return false;
    // SQLite gives the log beside the file the same permissions.
    if (version == 0)
        chmod(sqlite3_db_filename(database, "main"), S_IRUSR | S_IWUSR);
    if (version == 0 && desc->page_size)
        set_page_size(database, desc->page_size);
    if (version < desc->version &&
        !(use_write_ahead_log(database, fault) && transaction_begin(database, fault) &&
          transaction_end(database, migrate(database, desc, fault), fault)))
        return false;
    // The kept log is emptied on closing, or it would be played over a file restored from a backup.
    return database_execute(
        database,
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 0",
        fault);
}

sqlite3 *database_open(const char *path, const database_desc_t *desc, fault_t *fault) {
    sqlite3 *database;
    if (sqlite3_open(path, &database) != SQLITE_OK)
        fault_set(fault, "%s: %s", path, sqlite3_errmsg(database));
    else if (prepare(database, desc, fault))
        return database;
    sqlite3_close(database);
    return NULL;
}
