// Allocation that never returns NULL: every input has a limit, so running out ends the program.
#pragma once
#include "core/base.h"

// Zeroed. Release with free().
void *memory_alloc(size_t size) __attribute__((returns_nonnull, malloc));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));
// Returns `items`, moved if need be, with room for `count` items. Doubles as it grows.
void *memory_reserve(void *items, int *capacity, int count, size_t item_size)
    __attribute__((returns_nonnull));

// A growing array. A zeroed one is empty; release it with free(array.items).
// NOLINTBEGIN(bugprone-macro-parentheses): a type takes no brackets.
#define ARRAY_OF(type)       \
    struct {                 \
        type *items;         \
        int count, capacity; \
    }
// NOLINTEND(bugprone-macro-parentheses)

// Appends `more` items that are yet to be set, and gives the first.
#define ARRAY_EXTEND(array, more)                                                                  \
    ((array)->items = memory_reserve((array)->items, &(array)->capacity, (array)->count += (more), \
                                     sizeof *(array)->items),                                      \
     (array)->items + (array)->count - (more))

// Appends a value, which must not refer to the array itself.
#define ARRAY_PUSH(array, ...)                                                               \
    ((array)->items = memory_reserve((array)->items, &(array)->capacity, (array)->count + 1, \
                                     sizeof *(array)->items),                                \
     (array)->items[(array)->count++] = (__VA_ARGS__))
