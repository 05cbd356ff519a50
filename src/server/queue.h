// The recordings that wait to be verified, which the workers of every server share. A worker claims
// one for a time, and renews the claim as it works, so that one which dies is taken up by another.
#pragma once
#include "server/sql.h"

#define QUEUE_LEASE (8 * SECOND)

typedef struct {
    int64_t recording;
    int64_t mark; // By chance, and never 0.
} claim_t;

void queue_add(sql_t *sql, int64_t recording, int64_t turn);
void queue_remove(sql_t *sql, int64_t recording);
int64_t queue_length(sql_t *sql);
// The unclaimed recording whose turn is first, or 0.
int64_t queue_next(sql_t *sql);
// Takes or renews a claim until a time of clock_utc's, which if past gives it up. False if the
// recording is another's, or has left the queue.
bool queue_hold(sql_t *sql, claim_t claim, int64_t until);
