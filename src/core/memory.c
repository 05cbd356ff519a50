#include "core/memory.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static void *or_exit(void *block) {
    if (block)
        return block;
    fputs("limber: out of memory\n", stderr);
    _Exit(1);
}

void *memory_alloc(size_t size) {
    return or_exit(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size) {
    return or_exit(realloc(block, size ? size : 1));
}

void *memory_reserve(void *items, int *capacity, int count, size_t item_size) {
    if (items && count <= *capacity)
        return items;
    int doubled = *capacity < INT_MAX / 2 ? *capacity * 2 + 8 : INT_MAX;
    *capacity = count > doubled ? count : doubled;
    return memory_resize(items, (size_t)*capacity * item_size);
}
