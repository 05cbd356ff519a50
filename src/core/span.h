// Where things stand in a text, faults that say so, and the table that remembers it after loading.
#pragma once
#include "core/arena.h"
#include "core/fault.h"

#include <stdarg.h>

// Both count from 1, and columns count characters.
typedef struct {
    int line, column;
} position_t;

typedef struct {
    position_t start, end; // `end` is just past the last character.
} span_t;

#define SPAN_FIRST ((span_t){{1, 1}, {1, 1}})

// What is being read, and where its fault goes.
typedef struct {
    const char *name;
    bool is_setting; // Then `name` is its KEY=VALUE, and positions mean nothing.
    fault_t *fault;
} origin_t;

// Reads "FILE:LINE:COLUMN: cause" or "--set KEY=VALUE: cause". Always returns false.
bool fault_at(const origin_t *origin, span_t span, const char *format, ...) PRINTF_LIKE(3, 4);
bool fault_at_v(const origin_t *origin, span_t span, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

// NULL is an empty table.
typedef struct span_table span_table_t;

// Notes that the `size` bytes at `value` were loaded from `span`. The origin's name is borrowed.
void spans_add(span_table_t **table, arena_t *arena, const origin_t *origin, const void *value,
               size_t size, span_t span);
// The span of the smallest loaded thing that holds `value`; also sets the origin to match. It reads
// the whole table.
span_t spans_find(const span_table_t *table, const void *value, origin_t *origin);
