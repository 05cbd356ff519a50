// The threads that verify uploads in the background.
#pragma once
#include "server/boards.h"
#include "server/metrics.h"
#include "server/vault.h"

typedef struct workers workers_t;

typedef struct {
    vault_t *vault;
    board_list_t boards;
    metrics_t *metrics;
    const char *spool;
    int count;
    int seconds; // Of the processor's time, at most, for the longest recording.
} workers_desc_t;

workers_t *workers_start(const workers_desc_t *desc);
// Tells them of an upload. They find other servers' by themselves.
void workers_wake(workers_t *workers);
// What they were doing is left for the next to claim. It takes NULL.
void workers_stop(workers_t *workers);
