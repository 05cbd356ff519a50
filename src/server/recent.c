#include "server/recent.h"

#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

enum { COPY_LIMIT = 1 << 20, TOTAL_LIMIT = 6 << 20 };

static nook_t *nook_of(recent_t *recent, const char *id) {
    return &recent->nooks[hash_bytes(0, id, strlen(id)) % COUNT_OF(recent->nooks)];
}

static void replace(nook_t *nook, copy_t *copy) {
    if (copy)
        copy->holders++;
    recent_release(nook->copy);
    nook->copy = copy;
}

static void sweep(recent_t *recent, int64_t now) {
    pthread_mutex_lock(&recent->lock);
    for (nook_t *nook = recent->nooks; nook < recent->nooks + COUNT_OF(recent->nooks); nook++)
        if (nook->copy && nook->copy->until <= now)
            replace(nook, NULL);
    pthread_mutex_unlock(&recent->lock);
}

copy_t *recent_make(recent_t *recent, const char *id, size_t size) {
    int64_t now = clock_now();
    if (size > COPY_LIMIT)
        return NULL;
    if (now >= recent->sweep_after) {
        recent->sweep_after = now + SECOND / 10;
        sweep(recent, now);
    }
    if (atomic_fetch_add(&recent->size, size) + size > TOTAL_LIMIT) {
        recent->size -= size;
        return NULL;
    }
    copy_t *copy = memory_resize(NULL, sizeof *copy + size);
    *copy = (copy_t){recent, 1, .until = now + SECOND, .size = size};
    memcpy(copy->id.text, id, sizeof copy->id.text);
    return copy;
}

int64_t recent_edition(recent_t *recent, const char *id) {
    return nook_of(recent, id)->edition;
}

void recent_keep(copy_t *copy, int64_t edition) {
    recent_t *recent = copy->recent;
    nook_t *nook = nook_of(recent, copy->id.text);
    pthread_mutex_lock(&recent->lock);
    if (nook->edition == edition)
        replace(nook, copy);
    pthread_mutex_unlock(&recent->lock);
}

copy_t *recent_find(recent_t *recent, const char *id) {
    const nook_t *nook = nook_of(recent, id);
    int64_t now = clock_now();
    pthread_mutex_lock(&recent->lock);
    copy_t *copy = nook->copy;
    bool good = copy && now < copy->until && strcmp(copy->id.text, id) == 0;
    if (good)
        copy->holders++;
    pthread_mutex_unlock(&recent->lock);
    return good ? copy : NULL;
}

void recent_forget(recent_t *recent, const char *id) {
    nook_t *nook = nook_of(recent, id);
    pthread_mutex_lock(&recent->lock);
    nook->edition++;
    replace(nook, NULL);
    pthread_mutex_unlock(&recent->lock);
}

void recent_release(void *held) {
    copy_t *copy = held;
    if (!copy || atomic_fetch_sub(&copy->holders, 1) > 1)
        return;
    copy->recent->size -= copy->size;
    free(copy);
}

void recent_clear(recent_t *recent) {
    sweep(recent, INT64_MAX);
}
