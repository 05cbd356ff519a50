// Asks an HTTP or HTTPS server for something, and waits. Certificates are verified, and no redirect
// is followed. Its library is loaded at the first request. Any thread may call it.
#pragma once
#include "core/system.h"
#include "net/http.h"

#include <stdatomic.h>

typedef struct {
    const char *method, *url;
    const http_header_t *headers; // They end with a NULL name. It may be NULL.
    source_t body;                // With NULL text there is none.
    size_t reply_limit;
    int patience; // Seconds without progress. A transfer has longer as it is larger.
    // Once another thread sets it, the call ends within moments, even in a stalled name lookup.
    const atomic_bool *stop;
} fetch_desc_t;

typedef struct {
    int status; // 0 if no whole reply came.
    source_t body;
    int retry_after; // In seconds, or 0.
    bool sent;       // Some of the request's body left.
} fetch_reply_t;

// False if no whole reply came. A refusal is a reply.
bool fetch_url(const fetch_desc_t *desc, arena_t *arena, fetch_reply_t *out, fault_t *fault);
// Makes any text one part of a URL.
const char *fetch_escape(const char *text, arena_t *arena);
