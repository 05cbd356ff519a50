// Serves HTTP or HTTPS on a thread of its own. Its libraries are loaded when a server first opens.
// Large bodies, idle connections and a crowd of connections from one address are all cut short.
#pragma once
#include "core/arena.h"
#include "core/fault.h"

#include <stdio.h>

typedef struct http_server http_server_t;

typedef enum {
    HTTP_OK = 200,
    HTTP_CREATED = 201,
    HTTP_NO_CONTENT = 204,
    HTTP_SEE_OTHER = 303,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORISED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_TOO_MANY = 429,
    HTTP_UNAVAILABLE = 503,
} http_status_t;

typedef struct {
    const char *method, *path; // The path is unescaped, and has no query.
    const char *body;          // A zero follows it. NULL if it is in the spool.
    size_t size;               // Until it has come, what the request declares, or 0.
    int64_t time;              // When the last of it came.
    arena_t *arena;            // Lasts until the reply has been copied.
    const http_server_t *server;
    struct MHD_Connection *connection;
    FILE *spool;       // A file with no name that holds the body, or NULL.
    size_t body_limit; // `admit` may lower it,
    int marks[2];      // and may leave these for `answer` and `done`.
} http_request_t;

typedef struct {
    const char *name, *value;
} http_header_t;

typedef struct {
    char text[48];
} http_address_t;

enum { HTTP_STREAM_PART = 64 << 10 };

// Copies up to `room` bytes from `offset` on, and returns how many. 0 cuts the reply off.
typedef size_t http_stream_t(void *context, int64_t key, size_t offset, char *out, size_t room);

typedef struct {
    http_status_t status;
    const char *type;
    const char *text; // The body, or NULL for none,
    const char *file; // unless this names a file to send. One that cannot be read is not found.
    http_header_t header;
    size_t size; // Of a body that is not a string,
    // which this may give instead, HTTP_STREAM_PART bytes at a time, as the client takes it.
    http_stream_t *stream;
    int64_t key;
    // With this the text is not copied, and `held` is released once it has been sent.
    void (*release)(void *held);
    void *held;
} http_reply_t;

typedef struct {
    const char *host;
    int port;                // 0 for any that is free.
    const char *certificate; // A key and its certificate as PEM, or NULL for plain HTTP.
    size_t body_limit;
    const http_header_t *headers; // For every reply. They end with a NULL name.
    // Called on the server's thread, for one request at a time, unless it has `patience`.
    http_reply_t (*answer)(void *context, const http_request_t *request);
    void *context;

    // The rest is for a server that strangers use, and may be left out. Streams and a spool need
    // `patience`.

    // Cuts off a client that falls this many seconds behind a crawl. `answer` and streams then run
    // on other threads, and may wait. The functions below never may, as all clients would.
    int patience;
    int proxies;       // How many stand in front, each adding an address to X-Forwarded-For.
    const char *spool; // A folder in which large bodies wait, so that memory stays small.
    // Sees each request before its body, and refuses it by giving a reply with a status.
    http_reply_t (*admit)(void *context, http_request_t *request);
    // Spares `answer`, and the change of thread, by giving a reply with a status.
    http_reply_t (*recall)(void *context, const http_request_t *request);
    // Puts one of the layer's own refusals into a reply. Without it they are plain text.
    http_reply_t (*refuse)(const http_request_t *request, http_status_t status, const char *cause);
    // Follows each `admit`, with the status that was sent, or 0. Only the marks may be read.
    void (*done)(void *context, const http_request_t *request, http_status_t status);
} http_desc_t;

// All that `desc` points to is borrowed until it closes. NULL on a fault.
http_server_t *http_open(const http_desc_t *desc, fault_t *fault);
int http_port(const http_server_t *server);
// Requests under way have the server's `patience` to end, and none is being answered once this
// returns. It takes NULL.
void http_close(http_server_t *server);
// What the request's query has for `name`, unescaped, or NULL.
const char *http_query(const http_request_t *request, const char *name);
// The request's header of that name, or NULL.
const char *http_header(const http_request_t *request, const char *name);
// Who is asking: the peer, or whom the outermost proxy saw. For IPv6, it is their /64 network.
http_address_t http_address(const http_request_t *request);
