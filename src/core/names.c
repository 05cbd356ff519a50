#include "core/names.h"

#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

typedef struct name_slot {
    const char *name;
    uint32_t hash;
    int number;
} slot_t;

static uint32_t hash_of(const char *name) {
    return (uint32_t)hash_bytes(0, name, strlen(name));
}

// The name's slot, or the free one where it belongs.
static slot_t *probe(const names_t *names, const char *name, uint32_t hash) {
    for (uint32_t at = hash;; at++) {
        slot_t *slot = &names->slots[at & (names->capacity - 1)];
        if (!slot->name || (slot->hash == hash && strcmp(slot->name, name) == 0))
            return slot;
    }
}

static void grow(names_t *names) {
    names_t old = *names;
    names->capacity = old.capacity ? old.capacity * 2 : 64;
    names->slots = memory_alloc(names->capacity * sizeof(slot_t));
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].name)
            *probe(names, old.slots[i].name, old.slots[i].hash) = old.slots[i];
    free(old.slots);
}

int *names_at(names_t *names, const char *name) {
    if (names->count >= names->capacity / 2)
        grow(names);
    uint32_t hash = hash_of(name);
    slot_t *slot = probe(names, name, hash);
    if (!slot->name) {
        *slot = (slot_t){name, hash, -1};
        names->count++;
    }
    return &slot->number;
}

int names_find(const names_t *names, const char *name) {
    const slot_t *slot = names->count ? probe(names, name, hash_of(name)) : NULL;
    return slot && slot->name ? slot->number : -1;
}

void names_free(names_t *names) {
    free(names->slots);
    *names = (names_t){0};
}
