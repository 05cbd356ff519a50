// Memory with one lifetime: allocate as you go and free it all at once. A zeroed arena is empty.
#pragma once
#include "core/base.h"

typedef struct {
    struct arena_block *newest;
} arena_t;

// Zeroed, and aligned for any type.
void *arena_alloc(arena_t *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(arena_t *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *arena_format(arena_t *arena, const char *format, ...) PRINTF_LIKE(2, 3);
// Leaves the arena empty and ready for use.
void arena_free(arena_t *arena);

#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (size_t)(count)))
