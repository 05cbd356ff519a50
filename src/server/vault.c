#include "server/vault.h"

#include "core/memory.h"
#include "server/log.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { READER_COUNT = 4 };

typedef struct write {
    void (*work)(sql_t *sql, void *context);
    void *context;
    struct write *next;
    sem_t woken;
    bool leads, durable;
} write_t;

struct vault {
    const char *place;
    pthread_mutex_t lock;
    sem_t readers;
    sql_t *idle[READER_COUNT];
    int idle_count;
    sql_t *writer; // It belongs to the thread that leads.
    bool writing;
    write_t *waiting, **last;
    atomic_bool ailing;
    _Atomic int64_t commits, dial_after, log_after;
};

vault_t *vault_open(const char *place, fault_t *fault) {
    sql_t *writer = sql_open(place, true, fault);
    if (!writer)
        return NULL;
    vault_t *vault = memory_alloc(sizeof *vault);
    vault->place = place;
    vault->writer = writer;
    vault->last = &vault->waiting;
    pthread_mutex_init(&vault->lock, NULL);
    sem_init(&vault->readers, 0, READER_COUNT);
    return vault;
}

void vault_close(vault_t *vault) {
    if (!vault)
        return;
    while (vault->idle_count > 0)
        sql_close(vault->idle[--vault->idle_count]);
    sql_close(vault->writer);
    free(vault);
}

// An outage fails every request, and one line a second says as much.
static void complain(vault_t *vault, const fault_t *fault) {
    if (clock_now() < vault->log_after)
        return;
    vault->log_after = clock_now() + SECOND;
    log_line("database_failed", "cause", fault->text, NULL);
}

// Just after a try has failed none is made, so that requests are refused without queueing to try.
static sql_t *revive(vault_t *vault, sql_t *sql) {
    if (sql && sql_alive(sql))
        return sql;
    sql_close(sql);
    if (clock_now() < vault->dial_after)
        return NULL;
    fault_t fault;
    sql = sql_open(vault->place, false, &fault);
    if (!sql) {
        vault->dial_after = clock_now() + SECOND / 4;
        complain(vault, &fault);
    }
    return sql;
}

static bool end_work(vault_t *vault, sql_t *sql) {
    fault_t fault;
    bool done = sql_end(sql, &fault);
    if (!done)
        complain(vault, &fault);
    return done;
}

sql_t *vault_borrow(vault_t *vault, sql_mode_t mode, arena_t *arena) {
    while (sem_wait(&vault->readers) != 0)
        continue;
    pthread_mutex_lock(&vault->lock);
    sql_t *sql = vault->idle_count > 0 ? vault->idle[--vault->idle_count] : NULL;
    pthread_mutex_unlock(&vault->lock);
    sql = revive(vault, sql);
    if (sql)
        sql_begin(sql, mode, arena);
    else
        sem_post(&vault->readers);
    return sql;
}

bool vault_return(vault_t *vault, sql_t *sql) {
    bool done = end_work(vault, sql);
    pthread_mutex_lock(&vault->lock);
    vault->idle[vault->idle_count++] = sql;
    pthread_mutex_unlock(&vault->lock);
    sem_post(&vault->readers);
    return done;
}

static bool commit(vault_t *vault, const write_t *group) {
    sql_t *sql = vault->writer = revive(vault, vault->writer);
    arena_t arena = {0};
    if (sql)
        sql_begin(sql, SQL_WRITE, &arena);
    for (; sql && group; group = group->next)
        group->work(sql, group->context);
    bool durable = sql && end_work(vault, sql);
    arena_free(&arena);
    vault->commits += durable;
    if (atomic_exchange(&vault->ailing, !durable) && durable)
        log_line("database_recovered", NULL);
    return durable;
}

// Commits all that wait, and hands the lead to the first of those that came meanwhile.
static void lead(vault_t *vault) {
    pthread_mutex_lock(&vault->lock);
    write_t *group = vault->waiting;
    vault->waiting = NULL;
    vault->last = &vault->waiting;
    pthread_mutex_unlock(&vault->lock);
    bool durable = commit(vault, group);
    for (write_t *next; group; group = next) {
        next = group->next;
        group->durable = durable;
        sem_post(&group->woken);
    }
    pthread_mutex_lock(&vault->lock);
    vault->writing = vault->waiting;
    if (vault->waiting) {
        vault->waiting->leads = true;
        sem_post(&vault->waiting->woken);
    }
    pthread_mutex_unlock(&vault->lock);
}

bool vault_write(vault_t *vault, void (*work)(sql_t *sql, void *context), void *context) {
    write_t write = {work, context};
    pthread_mutex_lock(&vault->lock);
    write.leads = !vault->writing;
    sem_init(&write.woken, 0, write.leads);
    vault->writing = true;
    *vault->last = &write;
    vault->last = &write.next;
    pthread_mutex_unlock(&vault->lock);
    while (sem_wait(&write.woken) != 0)
        continue;
    if (write.leads)
        lead(vault);
    sem_destroy(&write.woken);
    // NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): whoever led took it off the list.
    return write.durable;
}

bool vault_ailing(const vault_t *vault) {
    return vault->ailing;
}

int64_t vault_commits(const vault_t *vault) {
    return vault->commits;
}
