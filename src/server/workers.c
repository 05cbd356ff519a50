#define _GNU_SOURCE // For sem_clockwait.
#include "server/workers.h"

#include "core/job.h"
#include "net/payload.h"
#include "server/archive.h"
#include "server/cell.h"
#include "server/log.h"
#include "server/queue.h"

#include <semaphore.h>
#include <stdlib.h>
#include <time.h>

// A recording has the least seconds, and one more for so many ticks. True ones need far fewer.
enum { LEAST_SECONDS = 10, TICKS_A_SECOND = 20 * TICK_RATE };
enum { CLOCK_ALLOWANCE = 30 }; // Times as long by the clock, as the machine may be busy.

struct workers {
    workers_desc_t desc;
    job_t *jobs;
    sem_t woken;
    atomic_bool stop;
};

typedef struct {
    workers_t *workers;
    claim_t claim;
    int64_t until; // For the next renewal.
    bool held;
    hex_t id;
    size_t size;
    int64_t ticks;
    cell_t cell;
    const board_t *board;
} task_t;

static void take_next(sql_t *sql, void *context) {
    task_t *task = context;
    task->claim.recording = queue_next(sql);
    const sql_value_t *row =
        SQL_FIRST(sql, "SELECT id, size, ticks FROM recordings WHERE serial = $1", "i",
                  task->claim.recording);
    task->held = row && queue_hold(sql, task->claim, clock_utc() + QUEUE_LEASE);
    if (!task->held)
        return;
    snprintf(task->id.text, sizeof task->id.text, "%s", row[0].text);
    task->size = (size_t)row[1].number;
    task->ticks = row[2].number;
}

// Looks first, so that an idle server writes nothing.
static bool claim(task_t *task) {
    vault_t *vault = task->workers->desc.vault;
    arena_t arena = {0};
    sql_t *sql = vault_borrow(vault, SQL_GLANCE, &arena);
    bool waiting = sql && queue_next(sql);
    if (sql)
        vault_return(vault, sql);
    arena_free(&arena);
    chance_fill(&task->claim.mark, sizeof task->claim.mark);
    task->claim.mark |= 1;
    return waiting && vault_write(vault, take_next, task) && task->held;
}

static void renew(sql_t *sql, void *context) {
    task_t *task = context;
    task->held = queue_hold(sql, task->claim, task->until);
}

static void hold_for(task_t *task, int64_t time) {
    task->until = clock_utc() + time;
    vault_write(task->workers->desc.vault, renew, task);
}

static bool fetch(const task_t *task, FILE *file, fault_t *fault) {
    char *chunk = memory_alloc(CHUNK_SIZE);
    size_t at = 0;
    for (size_t size = 1; at < task->size && size > 0; at += size) {
        size =
            archive_stream(task->workers->desc.vault, task->claim.recording, at, chunk, CHUNK_SIZE);
        size = fwrite(chunk, 1, size, file);
    }
    free(chunk);
    return (at == task->size && fflush(file) == 0) ||
           fault_set(fault, "it could not be copied from the database to the spool");
}

static bool watch_cell(task_t *task) {
    int64_t renewed = clock_now();
    int64_t deadline = renewed + task->cell.seconds * SECOND * CLOCK_ALLOWANCE;
    while (!task->workers->stop && task->held && clock_now() < deadline) {
        if (cell_wait(&task->cell))
            return true;
        if (clock_now() - renewed < QUEUE_LEASE / 4)
            continue;
        renewed = clock_now();
        hold_for(task, QUEUE_LEASE);
    }
    return false;
}

static bool judge(task_t *task, fault_t *fault) {
    const workers_desc_t *desc = &task->workers->desc;
    FILE *file = spool_open(desc->spool);
    if (!file)
        return fault_from_errno(fault, desc->spool);
    int seconds = clampi(LEAST_SECONDS + (int)(task->ticks / TICKS_A_SECOND), 1, desc->seconds);
    bool started = fetch(task, file, fault) && cell_start(&task->cell, file, seconds, fault);
    fclose(file);
    desc->metrics->verifications += started;
    return started && cell_end(&task->cell, watch_cell(task), fault);
}

static bool find_board(task_t *task, fault_t *fault) {
    board_list_t boards = task->workers->desc.boards;
    for (int i = 0; i < boards.count; i++)
        if (boards.items[i].number == task->cell.verdict.board)
            task->board = &boards.items[i];
    return task->board || task->cell.verdict.kind > VERDICT_VERIFIED ||
           fault_set(fault, "its level has changed since the server started, so restart it");
}

// Only the holder of the claim may, so a recording is settled once whatever else happens.
static void settle(sql_t *sql, void *context) {
    task_t *task = context;
    task->held = queue_hold(sql, task->claim, 0);
    if (!task->held)
        return;
    queue_remove(sql, task->claim.recording);
    archive_settle(sql, task->claim.recording, &task->cell.verdict, task->board);
}

static void verify(task_t *task) {
    const workers_desc_t *desc = &task->workers->desc;
    const verdict_t *verdict = &task->cell.verdict;
    fault_t fault;
    if (judge(task, &fault) && find_board(task, &fault)) {
        if (!vault_write(desc->vault, settle, task) || !task->held)
            return;
        desc->metrics->verdicts[verdict->kind]++;
        log_line("judged", "id", task->id.text, "status", verdict_name(verdict->kind), "reason",
                 verdict->reason, NULL);
    } else if (task->held) {
        log_line("put_off", "id", task->id.text, "cause", fault.text, NULL);
        hold_for(task, task->workers->stop ? -QUEUE_LEASE : QUEUE_LEASE);
    }
}

static void rest(workers_t *workers) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_sec++;
    sem_clockwait(&workers->woken, CLOCK_MONOTONIC, &until);
}

static void work(void *context) {
    workers_t *workers = context;
    while (!workers->stop) {
        task_t task = {workers};
        if (claim(&task))
            verify(&task);
        else
            rest(workers);
    }
}

workers_t *workers_start(const workers_desc_t *desc) {
    workers_t *workers = memory_alloc(sizeof *workers);
    workers->desc = *desc;
    workers->jobs = memory_alloc(sizeof(job_t) * (size_t)desc->count);
    sem_init(&workers->woken, 0, 0);
    for (int i = 0; i < desc->count; i++)
        job_start(&workers->jobs[i], work, workers);
    return workers;
}

void workers_wake(workers_t *workers) {
    int pending;
    sem_getvalue(&workers->woken, &pending);
    if (pending < workers->desc.count)
        sem_post(&workers->woken);
}

void workers_stop(workers_t *workers) {
    if (!workers)
        return;
    workers->stop = true;
    for (int i = 0; i < workers->desc.count; i++)
        sem_post(&workers->woken);
    for (int i = 0; i < workers->desc.count; i++)
        job_finish(&workers->jobs[i]);
    free(workers->jobs);
    free(workers);
}
