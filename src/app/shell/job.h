// Slow work on a thread of its own, so that the menus go on answering.
#pragma once
#include "core/base.h"

#include <SDL_thread.h>
#include <stdatomic.h>

// A zeroed one is idle. While it is busy, its context belongs to its work.
typedef struct {
    bool busy;
    atomic_bool done;
    SDL_Thread *thread;
    void (*work)(void *context);
    void *context;
} job_t;

void job_start(job_t *job, void (*work)(void *context), void *context);
// True once for each start, when the work has ended. The job is then idle.
bool job_collect(job_t *job);
// Waits until the job is idle.
void job_finish(job_t *job);
