#include "server/api.h"

#include "net/payload.h"
#include "server/queue.h"

#include <stdlib.h>
#include <string.h>

enum { STRAY_BODY_LIMIT = 1 << 10 };

static const struct {
    const char *method, *path; // A star stands for any one part.
    http_reply_t (*answer)(const api_call_t *call);
} routes[ROUTE_NONE] = {
    [ROUTE_upload] = {"POST", "/v1/recordings", answer_upload},
    [ROUTE_download] = {"GET", "/v1/recordings/*", answer_download},
    [ROUTE_withdraw] = {"DELETE", "/v1/recordings/*", answer_withdraw},
    [ROUTE_status] = {"GET", "/v1/recordings/*/status", answer_status},
    [ROUTE_ghost] = {"GET", "/v1/ghosts/*/*/*", answer_ghost},
    [ROUTE_boards] = {"GET", "/v1/leaderboards", answer_boards},
    [ROUTE_leaderboard] = {"GET", "/v1/leaderboards/*/*", answer_leaderboard},
    [ROUTE_page] = {"GET", "/", answer_page},
    [ROUTE_health] = {"GET", "/healthz", answer_health},
    [ROUTE_metrics] = {"GET", "/metrics", answer_metrics},
};

static const http_header_t headers[] = {
    {"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cache-Control", "no-store"}, // Boards change, ghosts are random and recordings get deleted.
    {0}};

// With a `call`, it keeps the parts there.
static bool matches(const char *pattern, const char *path, api_call_t *call) {
    for (int count = 0; *pattern; pattern++) {
        size_t length = *pattern == '*' ? strcspn(path, "/") : *pattern == *path;
        if (length == 0 || length >= PART_SIZE)
            return false;
        if (*pattern == '*' && call)
            memcpy(call->parts[count++], path, length);
        path += length;
    }
    return !*path;
}

static route_t find_route(const http_request_t *request) {
    const char *method = strcmp(request->method, "HEAD") == 0 ? "GET" : request->method;
    route_t route = 0;
    while (route < ROUTE_NONE && !(strcmp(routes[route].method, method) == 0 &&
                                   matches(routes[route].path, request->path, NULL)))
        route++;
    return route;
}

static http_reply_t refuse_route(const http_request_t *request) {
    const char *allowed = NULL;
    for (route_t route = 0; route < ROUTE_NONE; route++)
        if (matches(routes[route].path, request->path, NULL))
            allowed = allowed
                          ? arena_format(request->arena, "%s, %s", allowed, routes[route].method)
                          : routes[route].method;
    if (!allowed)
        return reply_refusal(request, HTTP_NOT_FOUND, "There is nothing at this path");
    http_reply_t reply = reply_refusal(request, HTTP_WRONG_METHOD,
                                       arena_format(request->arena, "This path takes %s", allowed));
    reply.header = (http_header_t){"Allow", allowed};
    return reply;
}

static http_reply_t refuse_flood(const http_request_t *request, int wait) {
    http_reply_t reply = reply_refusal(
        request, HTTP_TOO_MANY, "Too many requests have come from your address. Try again later");
    reply.header = (http_header_t){"Retry-After", arena_format(request->arena, "%d", wait)};
    return reply;
}

static http_reply_t admit(void *context, http_request_t *request) {
    server_t *server = context;
    route_t route = find_route(request);
    int wait;
    request->marks[MARK_ROUTE] = (int)route;
    request->marks[MARK_TICKET] =
        throttle_enter(server->throttle, http_address(request).text, &wait);
    if (!request->marks[MARK_TICKET])
        return refuse_flood(request, wait);
    if (route == ROUTE_upload)
        return admit_upload(&(api_call_t){server, request});
    request->body_limit = STRAY_BODY_LIMIT;
    return route == ROUTE_NONE ? refuse_route(request) : (http_reply_t){0};
}

static api_call_t make_call(server_t *server, const http_request_t *request) {
    api_call_t call = {server, request};
    matches(routes[request->marks[MARK_ROUTE]].path, request->path, &call);
    return call;
}

static http_reply_t recall(void *context, const http_request_t *request) {
    if (request->marks[MARK_ROUTE] != ROUTE_download)
        return (http_reply_t){0};
    api_call_t call = make_call(context, request);
    return recall_download(&call);
}

static http_reply_t answer(void *context, const http_request_t *request) {
    api_call_t call = make_call(context, request);
    return routes[request->marks[MARK_ROUTE]].answer(&call);
}

static void done(void *context, const http_request_t *request, http_status_t status) {
    server_t *server = context;
    throttle_leave(server->throttle, request->marks[MARK_TICKET]);
    server->metrics.requests[request->marks[MARK_ROUTE]][status]++;
}

// A server that cannot write is taken out of service, so no upload would come to show that it can.
static gauges_t examine(server_t *server, arena_t *arena, bool count) {
    vault_t *vault = server->vault;
    gauges_t gauges = {.commits = vault_commits(vault)};
    sql_t *sql = vault_borrow(vault, SQL_GLANCE, arena);
    if (!sql)
        return gauges;
    gauges.queue = count ? queue_length(sql) : queue_next(sql) != 0;
    gauges.database_up = vault_return(vault, sql) &&
                         (!vault_ailing(vault) || vault_write(vault, archive_probe, NULL));
    return gauges;
}

http_reply_t answer_health(const api_call_t *call) {
    if (!examine(call->server, call->request->arena, false).database_up)
        return reply_outage(call->request);
    return reply_json(call->request, HTTP_OK,
                      json_pack("{ss ss}", "status", "ok", "version", LIMBER_VERSION));
}

http_reply_t answer_metrics(const api_call_t *call) {
    arena_t *arena = call->request->arena;
    return (http_reply_t){
        HTTP_OK, "text/plain; version=0.0.4; charset=utf-8",
        metrics_text(&call->server->metrics, examine(call->server, arena, true), arena)};
}

static bool start(server_t *server, fault_t *fault) {
    const server_desc_t *desc = &server->desc;
    FILE *trial = spool_open(desc->spool);
    if (!trial)
        return fault_from_errno(fault, desc->spool);
    fclose(trial);
    if (!boards_load(NULL, &server->arena, &server->boards, fault))
        return false;
    server->vault = vault_open(desc->database, fault);
    if (!server->vault)
        return false;
    server->workers =
        workers_start(&(workers_desc_t){server->vault, server->boards, &server->metrics,
                                        desc->spool, desc->workers, desc->verify_seconds});
    server->http = http_open(&(http_desc_t){desc->host, desc->port, desc->certificate, UPLOAD_LIMIT,
                                            headers, answer, server, desc->patience, desc->proxies,
                                            desc->spool, admit, recall, reply_refusal, done},
                             fault);
    return server->http;
}

server_t *server_open(const server_desc_t *desc, fault_t *fault) {
    server_t *server = memory_alloc(sizeof *server);
    server->desc = *desc;
    server->throttle = throttle_open(desc->rate);
    pthread_mutex_init(&server->small.lock, NULL);
    pthread_mutex_init(&server->large.lock, NULL);
    pthread_mutex_init(&server->recent.lock, NULL);
    if (start(server, fault))
        return server;
    server_close(server);
    return NULL;
}

int server_port(const server_t *server) {
    return http_port(server->http);
}

void server_close(server_t *server) {
    http_close(server->http);
    workers_stop(server->workers);
    vault_close(server->vault);
    throttle_close(server->throttle);
    unpacker_free(&server->small.unpacker);
    unpacker_free(&server->large.unpacker);
    recent_clear(&server->recent);
    arena_free(&server->arena);
    free(server);
}
