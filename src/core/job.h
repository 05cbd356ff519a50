// Slow work on a thread of its own, so that the caller goes on answering.
#pragma once
#include "core/base.h"

#include <pthread.h>
#include <stdatomic.h>

// A zeroed one is idle. While it is busy, its context belongs to its work.
typedef struct {
    bool busy, threaded;
    atomic_bool done;
    pthread_t thread;
    void (*work)(void *context);
    void *context;
} job_t;

void job_start(job_t *job, void (*work)(void *context), void *context);
// Does the work at once, where the same results must come at the same moments on every run.
void job_do(job_t *job, void (*work)(void *context), void *context);
// True once for each start, when the work has ended. The job is then idle.
bool job_collect(job_t *job);
// Waits until the job is idle.
void job_finish(job_t *job);
