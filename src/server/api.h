// What the server's answers share.
#pragma once
#include "server/archive.h"
#include "server/recent.h"
#include "server/reply.h"
#include "server/server.h"
#include "server/throttle.h"
#include "server/workers.h"

#include <pthread.h>

// Looking into an upload takes memory, so one goes through at a time.
typedef struct {
    pthread_mutex_t lock;
    unpacker_t unpacker;
} doorway_t;

struct server {
    server_desc_t desc;
    board_list_t boards;
    vault_t *vault;
    throttle_t *throttle;
    workers_t *workers;
    http_server_t *http;
    doorway_t small, large;
    recent_t recent;
    metrics_t metrics;
    arena_t arena;
};

enum { MARK_ROUTE, MARK_TICKET };
enum { PART_SIZE = 128 };

typedef struct {
    server_t *server;
    const http_request_t *request;
    char parts[3][PART_SIZE]; // What stood for each star of the route.
} api_call_t;

#define ROUTE_ANSWER(name) http_reply_t answer_##name(const api_call_t *call);
ROUTES(ROUTE_ANSWER)
#undef ROUTE_ANSWER

// Refuses what it can of an upload before its body comes. Otherwise the reply has no status.
http_reply_t admit_upload(const api_call_t *call);
// Answers from memory if it can. Otherwise the reply has no status.
http_reply_t recall_download(const api_call_t *call);

// One page of a board, as a request's query chose it.
typedef struct {
    const board_t *board;
    int64_t autopilot, rules, page, size, total;
    rank_entries_t entries;
} standings_t;

// If the reply has a status, it is a refusal.
http_reply_t standings_read(const api_call_t *call, const char *game, const char *level,
                            standings_t *out);
// What a game's boards are ordered by.
measure_t standings_measure(const game_t *game);
