// A server's leaderboards, each with its seed. They are kept on disk, so that a play can start on
// its board's seed without asking.
#pragma once
#include "core/memory.h"
#include "online/remote.h"

// Release it with free(ladders.items).
typedef ARRAY_OF(ladder_t) ladders_t;

// Those that were last fetched from `url`, or none.
ladders_t ladders_read(const char *data, const char *url);
// Fetches them, and keeps them if the disk allows. `out` is empty after a fault.
bool ladders_fetch(remote_t *remote, const char *data, ladders_t *out);
// NULL unless the server has a board for exactly this level, tuning and settings.
const ladder_t *ladders_find(const ladders_t *ladders, const char *level, uint64_t fingerprint);
