#include "core/arena.h"

#include "core/memory.h"

#include <sanitizer/asan_interface.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 64 * 1024, ALIGNMENT = _Alignof(max_align_t) };

typedef struct arena_block {
    struct arena_block *older;
    size_t used, size;
    _Alignas(max_align_t) unsigned char bytes[];
} block_t;

static block_t *add_block(block_t **link, size_t size) {
    block_t *block = memory_alloc(sizeof *block + size);
    block->older = *link;
    block->size = size;
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    return *link = block;
}

static block_t *block_with_room(arena_t *arena, size_t size) {
    block_t *newest = arena->newest;
    if (newest && newest->size - newest->used >= size)
        return newest;
    // A large request goes behind the newest block, whose free space then stays in use.
    if (size > BLOCK_SIZE / 4)
        return add_block(newest ? &newest->older : &arena->newest, size);
    return add_block(&arena->newest, BLOCK_SIZE);
}

void *arena_alloc(arena_t *arena, size_t size) {
    // Always rounds up, leaving a gap in which AddressSanitizer sees an overrun.
    size_t rounded = (size / ALIGNMENT + 1) * ALIGNMENT;
    block_t *block = block_with_room(arena, rounded);
    void *bytes = block->bytes + block->used;
    block->used += rounded;
    ASAN_UNPOISON_MEMORY_REGION(bytes, size);
    return bytes;
}

void *arena_copy(arena_t *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_format(arena_t *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(arena, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(arena_t *arena) {
    while (arena->newest) {
        block_t *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
