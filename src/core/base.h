// What nearly every file needs.
#pragma once
#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

// The layout that the content loader fills for a list.
// NOLINTBEGIN(bugprone-macro-parentheses): a type takes no brackets.
#define LIST_OF(type) \
    struct {          \
        type *items;  \
        int count;    \
    }
// NOLINTEND(bugprone-macro-parentheses)

// Structs between these are hashed as bytes, so padding in them is a compile error.
#define PADDING_FORBIDDEN \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define PADDING_ALLOWED _Pragma("GCC diagnostic pop")
