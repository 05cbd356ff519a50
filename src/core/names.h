// A hash table from names to numbers. A zeroed one is empty. The names are borrowed.
#pragma once
#include "core/base.h"

typedef struct {
    struct name_slot *slots;
    uint32_t count, capacity;
} names_t;

// The number kept for `name`, which is -1 at first. The pointer is good until the next call.
int *names_at(names_t *names, const char *name);
// The number kept for `name`, or -1.
int names_find(const names_t *names, const char *name);
void names_free(names_t *names);
