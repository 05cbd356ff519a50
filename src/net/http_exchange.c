// One request, from its headers to the end of its reply.
#include "net/http_state.h"

#include "core/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct exchange {
    http_server_t *server;
    watched_t *watched;
    http_request_t request;
    payload_t body;
    size_t received;
    http_reply_t reply; // One that is there before the body has ended is a refusal.
    bool unread;        // It was refused with its body still to come.
    http_status_t sent;
    void (*errand)(struct exchange *exchange);
    struct {
        char *bytes;
        size_t offset, size;
        bool failed;
    } part; // Of a stream.
    arena_t arena;
} exchange_t;

static void run_errand(void *context) {
    exchange_t *exchange = context;
    http_server_t *server = exchange->server;
    exchange->errand(exchange);
    server->library.MHD_resume_connection(exchange->request.connection);
    server->errands--;
}

// Sets the connection aside while another thread does what may wait. The library then makes its
// last call again. False if the server has closed.
static bool send_errand(exchange_t *exchange, void (*errand)(exchange_t *exchange)) {
    http_server_t *server = exchange->server;
    server->errands++;
    if (server->closed) {
        server->errands--;
        return false;
    }
    exchange->errand = errand;
    server->library.MHD_suspend_connection(exchange->request.connection);
    if (!crew_send(server->crew, run_errand, exchange))
        run_errand(exchange);
    return true;
}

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

static void fetch_part(exchange_t *exchange) {
    const http_reply_t *reply = &exchange->reply;
    if (!exchange->part.bytes)
        exchange->part.bytes = memory_resize(NULL, HTTP_STREAM_PART);
    exchange->part.size =
        reply->stream(exchange->server->desc.context, reply->key, exchange->part.offset,
                      exchange->part.bytes, HTTP_STREAM_PART);
    exchange->part.failed = exchange->part.size == 0;
}

static ssize_t read_stream(void *context, uint64_t offset, char *out, size_t room) {
    exchange_t *exchange = context;
    size_t skip = offset - exchange->part.offset;
    if (skip >= exchange->part.size) {
        exchange->part.offset = offset;
        return !exchange->part.failed && send_errand(exchange, fetch_part)
                   ? 0
                   : MHD_CONTENT_READER_END_WITH_ERROR;
    }
    size_t size = exchange->part.size - skip < room ? exchange->part.size - skip : room;
    memcpy(out, exchange->part.bytes + skip, size);
    return (ssize_t)size;
}

static struct MHD_Response *make_response(exchange_t *exchange) {
    const http_server_t *server = exchange->server;
    http_reply_t *reply = &exchange->reply;
    struct MHD_Response *response = reply->file ? from_file(server, reply->file) : NULL;
    if (response)
        return response;
    if (reply->file)
        *reply = (http_reply_t){HTTP_NOT_FOUND};
    if (reply->stream)
        return server->library.MHD_create_response_from_callback(reply->size, HTTP_STREAM_PART / 2,
                                                                 read_stream, exchange, NULL);
    if (!reply->size && reply->text)
        reply->size = strlen(reply->text);
    return server->library.MHD_create_response_from_buffer(reply->size, (void *)reply->text,
                                                           reply->release ? MHD_RESPMEM_PERSISTENT
                                                                          : MHD_RESPMEM_MUST_COPY);
}

static void add_header(const http_server_t *server, struct MHD_Response *response,
                       http_header_t header) {
    if (header.value)
        server->library.MHD_add_response_header(response, header.name, header.value);
}

static enum MHD_Result send_reply(exchange_t *exchange) {
    http_server_t *server = exchange->server;
    const http_reply_t *reply = &exchange->reply;
    struct MHD_Response *response = make_response(exchange);
    if (!response)
        return MHD_NO;
    add_header(server, response, (http_header_t){"Content-Type", reply->type});
    add_header(server, response, reply->header);
    add_header(server, response, (http_header_t){"Connection", server->closing ? "close" : NULL});
    for (const http_header_t *header = server->desc.headers; header && header->name; header++)
        add_header(server, response, *header);
    enum MHD_Result queued =
        server->library.MHD_queue_response(exchange->request.connection, reply->status, response);
    server->library.MHD_destroy_response(response);
    exchange->sent = reply->status;
    vigil_expect(exchange->watched, reply->size);
    // A slow reader holds nothing but its reply.
    payload_free(&exchange->body, &server->bodies);
    arena_free(&exchange->arena);
    return queued;
}

static http_reply_t refusal(exchange_t *exchange, http_status_t status, const char *cause) {
    const http_desc_t *desc = &exchange->server->desc;
    return desc->refuse ? desc->refuse(&exchange->request, status, cause)
                        : (http_reply_t){status, "text/plain",
                                         arena_format(&exchange->arena, "%s.\n", cause)};
}

static http_reply_t too_large(exchange_t *exchange) {
    size_t limit = exchange->request.body_limit;
    bool large = limit >= 1 << 20;
    return refusal(exchange, HTTP_TOO_LARGE,
                   arena_format(&exchange->arena, "The request is over the limit of %zu %s",
                                limit >> (large ? 20 : 10), large ? "MB" : "kB"));
}

static exchange_t *make_exchange(http_server_t *server, struct MHD_Connection *connection,
                                 const char *method, const char *path) {
    exchange_t *exchange = memory_alloc(sizeof *exchange);
    server->exchanges++;
    exchange->server = server;
    exchange->watched =
        server->library.MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
            ->socket_context;
    exchange->request = (http_request_t){method,
                                         path,
                                         .arena = &exchange->arena,
                                         .server = server,
                                         .connection = connection,
                                         .body_limit = server->desc.body_limit};
    const char *length = http_header(&exchange->request, "Content-Length");
    exchange->request.size = length ? strtoull(length, NULL, 10) : 0;
    return exchange;
}

// A refusal goes before any of a body is read. With no body it waits, and the connection is kept.
static enum MHD_Result begin(exchange_t *exchange) {
    const http_desc_t *desc = &exchange->server->desc;
    http_request_t *request = &exchange->request;
    if (desc->admit)
        exchange->reply = desc->admit(desc->context, request);
    if (request->size > request->body_limit && !exchange->reply.status)
        exchange->reply = too_large(exchange);
    bool has_body = request->size > 0 || http_header(request, "Transfer-Encoding");
    exchange->unread = exchange->reply.status && has_body;
    if (has_body && !exchange->unread)
        arena_free(&exchange->arena);
    return exchange->unread ? send_reply(exchange) : MHD_YES;
}

static void spill(exchange_t *exchange) {
    if (payload_spill(&exchange->body, &exchange->server->bodies))
        return;
    exchange->reply =
        refusal(exchange, HTTP_UNAVAILABLE,
                arena_format(&exchange->arena, "The server has no room for this request: %s",
                             strerror(errno)));
    payload_free(&exchange->body, &exchange->server->bodies);
}

// No reply can be sent in the middle of a body. So the rest of one that cannot be kept is passed
// over, and one that goes on to twice the limit is cut off.
static enum MHD_Result gather(exchange_t *exchange, const char *bytes, size_t *size) {
    payload_t *body = &exchange->body;
    payload_store_t *store = &exchange->server->bodies;
    if (payload_is_heavy(body, store))
        return send_errand(exchange, spill) ? MHD_YES : MHD_NO;
    size_t limit = exchange->request.body_limit, total = exchange->received += *size;
    if (!exchange->reply.status && total > limit)
        exchange->reply = too_large(exchange);
    if (exchange->reply.status)
        payload_free(body, store);
    else
        payload_add(body, store, bytes, *size);
    vigil_progress(exchange->watched, *size);
    *size = 0;
    return total <= 2 * limit ? MHD_YES : MHD_NO;
}

static void answer(exchange_t *exchange) {
    const http_desc_t *desc = &exchange->server->desc;
    http_request_t *request = &exchange->request;
    if (exchange->body.spool)
        spill(exchange);
    if (exchange->reply.status)
        return;
    request->spool = exchange->body.spool;
    request->body = payload_text(&exchange->body);
    exchange->reply = desc->answer(desc->context, request);
    assert(exchange->reply.status);
    // Closing a spool takes a while.
    if (request->spool)
        payload_free(&exchange->body, &exchange->server->bodies);
}

static enum MHD_Result finish(exchange_t *exchange) {
    const http_desc_t *desc = &exchange->server->desc;
    exchange->request.size = exchange->received;
    exchange->request.time = clock_now();
    if (!exchange->reply.status && desc->recall)
        exchange->reply = desc->recall(desc->context, &exchange->request);
    if (!exchange->reply.status && desc->patience) {
        vigil_pause(exchange->watched);
        return send_errand(exchange, answer) ? MHD_YES : MHD_NO;
    }
    if (!exchange->reply.status)
        answer(exchange);
    return send_reply(exchange);
}

enum MHD_Result exchange_serve(void *context, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *bytes,
                               size_t *size, void **own) {
    (void)version;
    if (!*own)
        return begin(*own = make_exchange(context, connection, method, path));
    return *size > 0 ? gather(*own, bytes, size) : finish(*own);
}

void exchange_forget(void *context, struct MHD_Connection *connection, void **own,
                     enum MHD_RequestTerminationCode why) {
    (void)connection;
    http_server_t *server = context;
    exchange_t *exchange = *own;
    if (!exchange)
        return;
    if (exchange->unread && why == MHD_REQUEST_TERMINATED_COMPLETED_OK)
        vigil_linger(exchange->watched);
    vigil_expect(exchange->watched, 0);
    if (exchange->reply.release)
        exchange->reply.release(exchange->reply.held);
    if (server->desc.done)
        server->desc.done(server->desc.context, &exchange->request, exchange->sent);
    payload_free(&exchange->body, &server->bodies);
    arena_free(&exchange->arena);
    free(exchange->part.bytes);
    free(exchange);
    *own = NULL;
    server->exchanges--;
}
