#define _GNU_SOURCE // For mkostemp.
#include "net/payload.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// In bytes: of one body in memory, of all that are there, and of all on disk.
enum { HELD_LIMIT = 256 << 10, MEMORY_LIMIT = 4 << 20 };
static const size_t disk_limit = (size_t)4 << 30;

FILE *spool_open(const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/limber-XXXXXX", folder);
    int file = mkostemp(path, O_CLOEXEC);
    if (file < 0)
        return NULL;
    unlink(path);
    return fdopen(file, "w+b");
}

static void free_memory(payload_t *body, payload_store_t *store) {
    store->in_memory -= (size_t)body->bytes.count;
    free(body->bytes.items);
    memset(&body->bytes, 0, sizeof body->bytes);
}

void payload_add(payload_t *body, payload_store_t *store, const char *bytes, size_t size) {
    memcpy(ARRAY_EXTEND(&body->bytes, (int)size), bytes, size);
    store->in_memory += size;
}

bool payload_is_heavy(const payload_t *body, const payload_store_t *store) {
    return store->folder && body->bytes.count > 0 &&
           (body->bytes.count > HELD_LIMIT || store->in_memory > MEMORY_LIMIT);
}

bool payload_spill(payload_t *body, payload_store_t *store) {
    size_t size = (size_t)body->bytes.count;
    if (!body->spool && !(body->spool = spool_open(store->folder)))
        return false;
    body->spooled += size;
    errno = ENOSPC;
    bool kept = atomic_fetch_add(&store->on_disk, size) + size <= disk_limit &&
                (size == 0 || fwrite(body->bytes.items, 1, size, body->spool) == size) &&
                fflush(body->spool) == 0;
    free_memory(body, store);
    return kept;
}

const char *payload_text(payload_t *body) {
    if (body->spool)
        return NULL;
    ARRAY_PUSH(&body->bytes, '\0');
    body->bytes.count--;
    return body->bytes.items;
}

void payload_free(payload_t *body, payload_store_t *store) {
    free_memory(body, store);
    store->on_disk -= body->spooled;
    if (body->spool)
        fclose(body->spool);
    *body = (payload_t){0};
}
