#include "app/shell/job.h"

static int run(void *context) {
    job_t *job = context;
    job->work(job->context);
    atomic_store(&job->done, true);
    return 0;
}

void job_start(job_t *job, void (*work)(void *context), void *context) {
    assert(!job->busy);
    *job = (job_t){.busy = true, .work = work, .context = context};
    job->thread = SDL_CreateThread(run, "job", job);
    if (!job->thread)
        run(job);
}

bool job_collect(job_t *job) {
    if (!job->busy || !atomic_load(&job->done))
        return false;
    job_finish(job);
    return true;
}

void job_finish(job_t *job) {
    SDL_WaitThread(job->thread, NULL);
    *job = (job_t){0};
}
