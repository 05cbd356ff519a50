// Does a level change's paperwork in the background: it saves the play that has finished and lists
// the one that has begun, through a connection of its own to the library.
#pragma once
#include "app/session.h"
#include "app/shell/loader.h"

// A zeroed one has nothing to do.
typedef struct {
    job_t job;
    const char *data;
    session_t *finished, *begun;
    set_t *set; // The finished play's, whose stage it needs.
} clerk_t;

// Takes `finished`, which has stopped. `begun` is hurried, and must not end until the job has.
void clerk_start(clerk_t *clerk, const char *data, session_t *finished, set_t *set,
                 session_t *begun);
// Once the job has ended, frees the finished play.
void clerk_clear(clerk_t *clerk);
