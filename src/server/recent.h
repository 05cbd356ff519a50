// The small recordings that were fetched last, kept in memory: the head of a board is fetched by
// everyone who races it. Any thread may use them.
#pragma once
#include "core/system.h"
#include "server/secret.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    atomic_int holders;
    hex_t id;
    int64_t edition, until;
    size_t size;
    char bytes[];
} copy_t;

// It is ready once its lock is, and otherwise zeroed.
typedef struct {
    pthread_mutex_t lock;
    copy_t *slots[64];
} recent_t;

// A copy is good for a second, and while the database stays at the `edition` that it had before the
// copy was read. Release what these give, which from the first may be NULL.
copy_t *recent_find(recent_t *recent, const char *id, int64_t edition);
copy_t *recent_keep(recent_t *recent, const char *id, int64_t edition, source_t bytes);
void recent_release(void *copy);
void recent_clear(recent_t *recent);
