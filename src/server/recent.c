#include "server/recent.h"

#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

static copy_t **slot_of(recent_t *recent, const char *id) {
    return &recent->slots[hash_bytes(0, id, strlen(id)) % COUNT_OF(recent->slots)];
}

copy_t *recent_find(recent_t *recent, const char *id, int64_t edition) {
    copy_t **slot = slot_of(recent, id);
    int64_t now = clock_now();
    pthread_mutex_lock(&recent->lock);
    copy_t *copy = *slot;
    bool good = copy && copy->edition == edition && now < copy->until && !strcmp(copy->id.text, id);
    if (good)
        copy->holders++;
    pthread_mutex_unlock(&recent->lock);
    return good ? copy : NULL;
}

copy_t *recent_keep(recent_t *recent, const char *id, int64_t edition, source_t bytes) {
    copy_t *copy = memory_resize(NULL, sizeof *copy + bytes.size), **slot = slot_of(recent, id);
    *copy = (copy_t){2, .edition = edition, .until = clock_now() + SECOND, .size = bytes.size};
    memcpy(copy->id.text, id, sizeof copy->id.text);
    memcpy(copy->bytes, bytes.text, bytes.size);
    pthread_mutex_lock(&recent->lock);
    copy_t *old = *slot;
    *slot = copy;
    pthread_mutex_unlock(&recent->lock);
    recent_release(old);
    return copy;
}

void recent_release(void *copy) {
    if (copy && atomic_fetch_sub(&((copy_t *)copy)->holders, 1) == 1)
        free(copy);
}

void recent_clear(recent_t *recent) {
    for (int i = 0; i < COUNT_OF(recent->slots); i++) {
        recent_release(recent->slots[i]);
        recent->slots[i] = NULL;
    }
}
