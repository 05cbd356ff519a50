// Serves HTTP or HTTPS on a thread of its own. Its libraries are loaded when a server first opens.
// Large bodies, idle connections and a crowd of connections from one address are all cut short.
#pragma once
#include "core/arena.h"
#include "core/fault.h"

typedef struct http_server http_server_t;

typedef enum {
    HTTP_OK = 200,
    HTTP_SEE_OTHER = 303,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_TOO_MANY = 429,
    HTTP_UNAVAILABLE = 503,
} http_status_t;

typedef struct {
    const char *method, *path; // The path is unescaped, and has no query.
    const char *body;          // A zero follows it.
    size_t size;
    int64_t time;   // When the last of it came.
    arena_t *arena; // Lasts until the reply has been copied.
    const http_server_t *server;
    struct MHD_Connection *connection;
} http_request_t;

typedef struct {
    const char *name, *value;
} http_header_t;

typedef struct {
    http_status_t status;
    const char *type;
    const char *text; // The body, or NULL for none,
    const char *file; // unless this names a file to send. One that cannot be read is not found.
    http_header_t header;
} http_reply_t;

typedef struct {
    const char *host;
    int port;                // 0 for any that is free.
    const char *certificate; // A key and its certificate as PEM, or NULL for plain HTTP.
    size_t body_limit;
    const http_header_t *headers; // For every reply. They end with a NULL name.
    // Called on the server's thread, for one request at a time.
    http_reply_t (*answer)(void *context, const http_request_t *request);
    void *context;
} http_desc_t;

// The certificate and the headers are borrowed until it closes. NULL on a fault.
http_server_t *http_open(const http_desc_t *desc, fault_t *fault);
int http_port(const http_server_t *server);
// No request is being answered once this returns. It takes NULL.
void http_close(http_server_t *server);
// What the request's query has for `name`, unescaped, or NULL.
const char *http_query(const http_request_t *request, const char *name);
