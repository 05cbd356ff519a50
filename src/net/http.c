#include "net/http.h"

#include "core/loan.h"
#include "core/memory.h"
#include "core/system.h"
#include "core/text.h"
#include "net/network.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CONNECTION_LIMIT = 512, CONNECTIONS_AN_ADDRESS = 64, IDLE_SECONDS = 15 };

// clang-format off
#define FUNCTIONS(X)                                                                        \
    X(MHD_start_daemon) X(MHD_stop_daemon) X(MHD_lookup_connection_value)                   \
    X(MHD_create_response_from_buffer) X(MHD_create_response_from_fd64)                     \
    X(MHD_add_response_header) X(MHD_queue_response) X(MHD_destroy_response)
// clang-format on

struct http_server {
    struct {
        FUNCTIONS(LOAN_POINTER)
    } library;
    http_desc_t desc;
    struct MHD_Daemon *daemon;
};

typedef ARRAY_OF(char) body_t;

static struct MHD_Response *from_file(const http_server_t *server, const char *path) {
    struct stat status;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return NULL;
    struct MHD_Response *response =
        fstat(file, &status) == 0 && S_ISREG(status.st_mode)
            ? server->library.MHD_create_response_from_fd64((uint64_t)status.st_size, file)
            : NULL;
    if (!response)
        close(file);
    return response;
}

static struct MHD_Response *from_text(const http_server_t *server, const char *text) {
    return server->library.MHD_create_response_from_buffer(text ? strlen(text) : 0, (void *)text,
                                                           MHD_RESPMEM_MUST_COPY);
}

static void add_header(const http_server_t *server, struct MHD_Response *response,
                       http_header_t header) {
    if (header.value)
        server->library.MHD_add_response_header(response, header.name, header.value);
}

static enum MHD_Result send_reply(const http_server_t *server, struct MHD_Connection *connection,
                                  http_reply_t reply) {
    struct MHD_Response *response = reply.file ? from_file(server, reply.file) : NULL;
    if (reply.file && !response)
        reply = (http_reply_t){HTTP_NOT_FOUND};
    response = response ? response : from_text(server, reply.text);
    if (!response)
        return MHD_NO;
    add_header(server, response, (http_header_t){"Content-Type", reply.type});
    add_header(server, response, reply.header);
    for (const http_header_t *header = server->desc.headers; header && header->name; header++)
        add_header(server, response, *header);
    enum MHD_Result queued = server->library.MHD_queue_response(connection, reply.status, response);
    server->library.MHD_destroy_response(response);
    return queued;
}

// A body that declares too great a length is refused before any of it is read.
static enum MHD_Result begin(const http_server_t *server, struct MHD_Connection *connection) {
    const char *length =
        server->library.MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Length");
    if (!length || strtoull(length, NULL, 10) <= server->desc.body_limit)
        return MHD_YES;
    arena_t arena = {0};
    const char *text = arena_format(&arena, "The request is over the limit of %zu kB.\n",
                                    server->desc.body_limit >> 10);
    enum MHD_Result sent =
        send_reply(server, connection, (http_reply_t){HTTP_TOO_LARGE, "text/plain", text});
    arena_free(&arena);
    return sent;
}

// No reply can be sent in the middle of a body, so one that grows too large is cut off.
static enum MHD_Result gather(const http_server_t *server, body_t *body, const char *bytes,
                              size_t *size) {
    if (*size > server->desc.body_limit - (size_t)body->count)
        return MHD_NO;
    memcpy(ARRAY_EXTEND(body, (int)*size), bytes, *size);
    *size = 0;
    return MHD_YES;
}

// The library calls this with the headers, with each part of the body, and then with nothing.
static enum MHD_Result serve(void *context, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *bytes,
                             size_t *size, void **own) {
    (void)version;
    const http_server_t *server = context;
    body_t *body = *own;
    if (!body) {
        *own = memory_alloc(sizeof *body);
        return begin(server, connection);
    }
    if (*size > 0)
        return gather(server, body, bytes, size);
    ARRAY_PUSH(body, '\0');
    arena_t arena = {0};
    http_request_t request = {method,      path,   body->items, (size_t)body->count - 1,
                              clock_now(), &arena, server,      connection};
    enum MHD_Result sent =
        send_reply(server, connection, server->desc.answer(server->desc.context, &request));
    arena_free(&arena);
    return sent;
}

static void forget(void *context, struct MHD_Connection *connection, void **own,
                   enum MHD_RequestTerminationCode why) {
    (void)context, (void)connection, (void)why;
    body_t *body = *own;
    if (body)
        free(body->items);
    free(body);
    *own = NULL;
}

static bool start(http_server_t *server, fault_t *fault) {
    http_desc_t *desc = &server->desc;
    int listener = network_listen(desc->host, &desc->port, fault);
    if (listener < 0)
        return false;
    void *pem = (void *)desc->certificate;
    struct MHD_OptionItem options[] = {{MHD_OPTION_LISTEN_SOCKET, listener},
                                       {MHD_OPTION_CONNECTION_LIMIT, CONNECTION_LIMIT},
                                       {MHD_OPTION_PER_IP_CONNECTION_LIMIT, CONNECTIONS_AN_ADDRESS},
                                       {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS},
                                       {pem ? MHD_OPTION_HTTPS_MEM_KEY : MHD_OPTION_END, 0, pem},
                                       {MHD_OPTION_HTTPS_MEM_CERT, 0, pem},
                                       {MHD_OPTION_END}};
    unsigned flags = MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC | (pem ? MHD_USE_TLS : 0);
    server->daemon = server->library.MHD_start_daemon(flags, 0, NULL, NULL, serve, server,
                                                      MHD_OPTION_NOTIFY_COMPLETED, forget, NULL,
                                                      MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    return server->daemon ||
           fault_set(fault, _("the server on %s:%d could not start"), desc->host, desc->port);
}

http_server_t *http_open(const http_desc_t *desc, fault_t *fault) {
    http_server_t *server = memory_alloc(sizeof *server);
    server->desc = *desc;
    if (loan_take("libmicrohttpd.so.12", (const char *[]){FUNCTIONS(LOAN_NAME) NULL},
                  &server->library, fault) &&
        start(server, fault))
        return server;
    free(server);
    return NULL;
}

int http_port(const http_server_t *server) {
    return server->desc.port;
}

void http_close(http_server_t *server) {
    if (server)
        server->library.MHD_stop_daemon(server->daemon);
    free(server);
}

const char *http_query(const http_request_t *request, const char *name) {
    return request->server->library.MHD_lookup_connection_value(request->connection,
                                                                MHD_GET_ARGUMENT_KIND, name);
}
