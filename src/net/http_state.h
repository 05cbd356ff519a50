// What the files of the HTTP server share.
#pragma once
#include "core/loan.h"
#include "net/crew.h"
#include "net/http.h"
#include "net/payload.h"
#include "net/vigil.h"

#include <microhttpd.h>

// clang-format off
#define FUNCTIONS(X)                                                                        \
    X(MHD_start_daemon) X(MHD_quiesce_daemon) X(MHD_stop_daemon) X(MHD_get_connection_info) \
    X(MHD_lookup_connection_value) X(MHD_get_connection_values)                             \
    X(MHD_create_response_from_buffer) X(MHD_create_response_from_fd64)                     \
    X(MHD_create_response_from_callback) X(MHD_suspend_connection) X(MHD_resume_connection) \
    X(MHD_add_response_header) X(MHD_queue_response) X(MHD_destroy_response)
// clang-format on

struct http_server {
    struct {
        FUNCTIONS(LOAN_POINTER)
    } library;
    http_desc_t desc;
    struct MHD_Daemon *daemon;
    vigil_t *vigil; // NULL without `patience`,
    crew_t *crew;   // and so is this.
    payload_store_t bodies;
    atomic_int exchanges, errands; // Under way.
    atomic_bool closing, closed;   // Once it is closed, no errand may start.
};

// The library calls this with the headers, with each part of the body, and then with nothing.
enum MHD_Result exchange_serve(void *context, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *bytes,
                               size_t *size, void **own);
void exchange_forget(void *context, struct MHD_Connection *connection, void **own,
                     enum MHD_RequestTerminationCode why);
