#include "app/shell/clerk.h"

static void file_plays(void *context) {
    clerk_t *clerk = context;
    library_t *shared = clerk->finished->desc.library;
    library_t *own = shared ? library_open(clerk->data, &(fault_t){0}) : NULL;
    // Sharing a connection is safe, but the main thread may then have to wait for it.
    library_t *library = own ? own : shared;
    session_save(clerk->finished, library);
    if (library)
        session_list(clerk->begun, library);
    library_close(own);
}

void clerk_start(clerk_t *clerk, const char *data, session_t *finished, set_t *set,
                 session_t *begun) {
    clerk->data = data;
    clerk->finished = finished;
    clerk->begun = begun;
    set_hold(&clerk->set, set);
    job_start(&clerk->job, file_plays, clerk);
}

void clerk_clear(clerk_t *clerk) {
    session_free(clerk->finished);
    clerk->finished = NULL;
    set_hold(&clerk->set, NULL);
}
