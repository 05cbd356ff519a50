#include "core/job.h"

static void *run(void *context) {
    job_t *job = context;
    job->work(job->context);
    atomic_store(&job->done, true);
    return NULL;
}

void job_start(job_t *job, void (*work)(void *context), void *context) {
    assert(!job->busy);
    *job = (job_t){.busy = true, .work = work, .context = context};
    job->threaded = pthread_create(&job->thread, NULL, run, job) == 0;
    if (!job->threaded)
        run(job);
}

void job_do(job_t *job, void (*work)(void *context), void *context) {
    assert(!job->busy);
    *job = (job_t){.busy = true, .done = true};
    work(context);
}

bool job_collect(job_t *job) {
    if (!job->busy || !atomic_load(&job->done))
        return false;
    job_finish(job);
    return true;
}

void job_finish(job_t *job) {
    if (job->threaded)
        pthread_join(job->thread, NULL);
    *job = (job_t){0};
}
