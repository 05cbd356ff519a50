// The recordings that were fetched last, kept in memory: the head of a board is fetched by everyone
// who races it. Any thread may use them.
#pragma once
#include "core/system.h"
#include "server/secret.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    struct recent *recent;
    atomic_int holders;
    hex_t id;
    int64_t until;
    size_t size;
    char bytes[];
} copy_t;

typedef struct {
    copy_t *copy;
    _Atomic int64_t edition;
} nook_t;

// It is ready once its lock is, and otherwise zeroed.
typedef struct recent {
    pthread_mutex_t lock;
    nook_t nooks[64];
    atomic_size_t size; // Of all copies, with those that only a slow reader still holds.
    _Atomic int64_t sweep_after;
} recent_t;

// A copy to be filled, or NULL if there is no room for it. Release it.
copy_t *recent_make(recent_t *recent, const char *id, size_t size);
// Take this before reading the bytes, so that they are not kept if they are forgotten meanwhile.
int64_t recent_edition(recent_t *recent, const char *id);
// It is good for a second, so that a lost database is soon noticed.
void recent_keep(copy_t *copy, int64_t edition);
// Release what this gives, which may be NULL.
copy_t *recent_find(recent_t *recent, const char *id);
// For when a recording may have been deleted or replaced.
void recent_forget(recent_t *recent, const char *id);
void recent_release(void *held);
void recent_clear(recent_t *recent);
