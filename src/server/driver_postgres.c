#define _DEFAULT_SOURCE // For endian.h.
#include "server/driver.h"

#include "core/loan.h"
#include "core/memory.h"
#include "server/tables.h"

#include <endian.h>
#include <libpq-fe.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { SILENCE_MILLISECONDS = 8000 };
// PostgreSQL's own numbers for its types.
enum { TYPE_BYTES = 17, TYPE_INTEGER = 20, TYPE_TEXT = 25, TYPE_REAL = 701 };

// Writers take turns, as SQLite's do, so the logic above has no races of its own to mind.
#define LOCK "SELECT pg_advisory_xact_lock(1279872339)"

// Recordings are compressed already.
static const char *const migrations[] = {
    TABLES_1("BIGINT", "") "ALTER TABLE chunks ALTER bytes SET STORAGE EXTERNAL"};

// A server that hangs with the lock loses it, and a commit is durable whatever the default. Every
// statement is made for an index, so none is left with a plan from when its table was empty.
static const char session_settings[] =
    "SET idle_in_transaction_session_timeout = '6s'; SET lock_timeout = '7s';"
    "SET client_min_messages = error; SET enable_seqscan = off; SET enable_bitmapscan = off;"
    "SET jit = off; SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'";

// clang-format off
#define FUNCTIONS(X)                                                                            \
    X(PQconninfoParse) X(PQconninfoFree) X(PQconnectdbParams) X(PQstatus) X(PQerrorMessage)     \
    X(PQfinish) X(PQsetnonblocking) X(PQsocket) X(PQflush) X(PQconsumeInput) X(PQisBusy)        \
    X(PQsendQuery) X(PQsendPrepare) X(PQsendQueryPrepared) X(PQgetResult) X(PQresultStatus)     \
    X(PQclear) X(PQntuples) X(PQnfields) X(PQftype) X(PQgetvalue) X(PQgetlength)                \
    X(PQtransactionStatus)
// clang-format on

typedef struct {
    struct {
        FUNCTIONS(LOAN_POINTER)
    } pq;
    PGconn *connection;
    bool lost;
    int statements;
} link_t;

static bool explain(const link_t *link, fault_t *fault) {
    const char *text = link->pq.PQerrorMessage(link->connection);
    return fault_set(fault, "PostgreSQL: %.*s", (int)strcspn(text, "\n"),
                     text[0] ? text : "there is no answer");
}

// libpq's own waiting has no time limit.
static bool wait_for_result(link_t *link) {
    for (;;) {
        int unsent = link->pq.PQflush(link->connection);
        if (unsent == 0 && !link->pq.PQisBusy(link->connection))
            return true;
        struct pollfd socket = {link->pq.PQsocket(link->connection),
                                (short)(POLLIN | (unsent ? POLLOUT : 0))};
        if (unsent < 0 || poll(&socket, 1, SILENCE_MILLISECONDS) == 0 ||
            !link->pq.PQconsumeInput(link->connection))
            return false;
    }
}

// The last result of what was just sent. NULL on a fault.
static PGresult *collect(link_t *link, bool sent, fault_t *fault) {
    PGresult *last = NULL;
    for (link->lost |= !sent; !link->lost;) {
        link->lost = !wait_for_result(link);
        PGresult *next = link->lost ? NULL : link->pq.PQgetResult(link->connection);
        if (!next)
            break;
        link->pq.PQclear(last);
        last = next;
    }
    ExecStatusType status = link->pq.PQresultStatus(last);
    if (!link->lost && (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK))
        return last;
    explain(link, fault);
    link->pq.PQclear(last);
    return NULL;
}

// `number` takes the first value that the last statement gives.
static bool execute(link_t *link, const char *text, long *number, fault_t *fault) {
    PGresult *result = collect(link, link->pq.PQsendQuery(link->connection, text), fault);
    if (result && number)
        *number = strtol(link->pq.PQgetvalue(result, 0, 0), NULL, 10);
    link->pq.PQclear(result);
    return result;
}

static bool migrate(link_t *link, fault_t *fault) {
    long version = 0;
    if (!execute(link,
                 "BEGIN;" LOCK "; CREATE TABLE IF NOT EXISTS limber_versions (number SERIAL);"
                 "SELECT count(*) FROM limber_versions",
                 &version, fault))
        return false;
    if (version > COUNT_OF(migrations))
        return fault_set(fault, "a newer Limber made this database. Update Limber to use it");
    for (; version < COUNT_OF(migrations); version++)
        if (!execute(link, migrations[version], NULL, fault) ||
            !execute(link, "INSERT INTO limber_versions DEFAULT VALUES", NULL, fault))
            return false;
    return execute(link, "COMMIT", NULL, fault);
}

static bool dial(link_t *link, const char *url, fault_t *fault) {
    // libpq's complaint would quote the URL, with its password.
    PQconninfoOption *parts = link->pq.PQconninfoParse(url, NULL);
    link->pq.PQconninfoFree(parts);
    if (!parts)
        return fault_set(fault, "the database's URL is not like postgresql://USER@HOST:PORT/NAME");
    link->connection = link->pq.PQconnectdbParams(
        (const char *[]){"connect_timeout", "application_name", "dbname", "client_encoding", NULL},
        (const char *[]){"3", "limber-server", url, "UTF8"}, true);
    return (link->pq.PQstatus(link->connection) == CONNECTION_OK &&
            link->pq.PQsetnonblocking(link->connection, true) == 0) ||
           explain(link, fault);
}

static void hang_up(void *context) {
    link_t *link = context;
    if (link->connection)
        link->pq.PQfinish(link->connection);
    free(link);
}

static void *open_link(const char *url, bool first, fault_t *fault) {
    link_t *link = memory_alloc(sizeof *link);
    if (loan_take("libpq.so.5", (const char *[]){FUNCTIONS(LOAN_NAME) NULL}, &link->pq, fault) &&
        dial(link, url, fault) && execute(link, session_settings, NULL, fault) &&
        (!first || migrate(link, fault)))
        return link;
    hang_up(link);
    return NULL;
}

// All that an idle connection is ever told is goodbye.
static bool alive(void *context) {
    const link_t *link = context;
    return !link->lost && link->pq.PQtransactionStatus(link->connection) == PQTRANS_IDLE &&
           poll(&(struct pollfd){link->pq.PQsocket(link->connection), POLLIN}, 1, 0) == 0;
}

static Oid type_of(char letter) {
    return letter == 'i'   ? TYPE_INTEGER
           : letter == 'd' ? TYPE_REAL
           : letter == 't' ? TYPE_TEXT
                           : TYPE_BYTES;
}

// A statement is its name. After a failure PostgreSQL takes only ROLLBACK, even to prepare.
static void *prepare(void *context, const char *text, const char *types, fault_t *fault) {
    link_t *link = context;
    enum { NAME_SIZE = 16 };
    Oid kinds[PARAMETER_LIMIT];
    int count = 0;
    for (; types[count]; count++)
        kinds[count] = type_of(types[count]);
    char *name = memory_alloc(NAME_SIZE);
    snprintf(name, NAME_SIZE, "s%d", link->statements++);
    PGresult *result =
        collect(link, link->pq.PQsendPrepare(link->connection, name, text, count, kinds), fault);
    link->pq.PQclear(result);
    if (!result)
        free(name);
    return result ? name : NULL;
}

static sql_value_t read_cell(const link_t *link, const PGresult *result, int row, int column,
                             arena_t *arena) {
    source_t bytes = {"", link->pq.PQgetvalue(result, row, column),
                      (size_t)link->pq.PQgetlength(result, row, column)};
    Oid type = link->pq.PQftype(result, column);
    if (type != TYPE_INTEGER && type != TYPE_REAL)
        return (sql_value_t){.text = source_copy(bytes, arena).text, .size = bytes.size};
    uint64_t bits = 0;
    memcpy(&bits, bytes.text, bytes.size);
    sql_value_t value = {(int64_t)be64toh(bits), .text = ""};
    memcpy(&value.real, &value.number, sizeof value.real);
    return value;
}

// Parameters and results both travel as binary.
static bool send_values(link_t *link, const char *name, const char *types,
                        const sql_value_t *values) {
    uint64_t bits[PARAMETER_LIMIT];
    const char *data[PARAMETER_LIMIT];
    int sizes[PARAMETER_LIMIT], binary[PARAMETER_LIMIT], count = 0;
    for (; types[count]; count++) {
        const sql_value_t *value = &values[count];
        memcpy(&bits[count], types[count] == 'd' ? (const void *)&value->real : &value->number, 8);
        bits[count] = htobe64(bits[count]);
        data[count] = value->text ? value->text : (const char *)&bits[count];
        sizes[count] = value->text ? (int)value->size : 8;
        binary[count] = true;
    }
    return link->pq.PQsendQueryPrepared(link->connection, name, count, data, sizes, binary, true);
}

static bool run(void *context, void *statement, const char *types, const sql_value_t *values,
                arena_t *arena, sql_rows_t *out, fault_t *fault) {
    link_t *link = context;
    PGresult *result = collect(link, send_values(link, statement, types, values), fault);
    if (!result)
        return false;
    out->count = link->pq.PQntuples(result);
    out->columns = link->pq.PQnfields(result);
    out->cells = ARENA_NEW(arena, sql_value_t, out->count * out->columns);
    for (int i = 0; i < out->count * out->columns; i++)
        out->cells[i] = read_cell(link, result, i / out->columns, i % out->columns, arena);
    link->pq.PQclear(result);
    return true;
}

const driver_t postgres_driver = {open_link,
                                  hang_up,
                                  alive,
                                  prepare,
                                  free,
                                  run,
                                  "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
                                  "BEGIN ISOLATION LEVEL READ COMMITTED",
                                  LOCK};
