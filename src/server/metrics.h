// What the server counts, and its form for Prometheus. No label is ever a user's text.
#pragma once
#include "net/http.h"
#include "server/verdict.h"

// These are also OpenAPI's operations.
#define ROUTES(X) \
    X(upload)     \
    X(download) X(withdraw) X(status) X(ghost) X(boards) X(leaderboard) X(page) X(health) X(metrics)

typedef enum {
#define ROUTE_NUMBER(name) ROUTE_##name,
    ROUTES(ROUTE_NUMBER)
#undef ROUTE_NUMBER
        ROUTE_NONE,
} route_t;

enum { STATUS_LIMIT = 600 };

// A zeroed one is ready, and any thread may count.
typedef struct {
    _Atomic int64_t requests[ROUTE_NONE + 1][STATUS_LIMIT]; // Status 0 is for those cut off.
    _Atomic int64_t verdicts[VERDICT_COUNT];
    _Atomic int64_t verifications, stored_bytes;
} metrics_t;

// What is looked up, and not counted.
typedef struct {
    bool database_up;
    int64_t queue, commits;
} gauges_t;

const char *metrics_text(const metrics_t *metrics, gauges_t gauges, arena_t *arena);
