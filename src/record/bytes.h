// Bytes to write and bytes to read, and the little-endian numbers in them.
#pragma once
#include "core/memory.h"

typedef ARRAY_OF(uint8_t) bytes_t;

// Makes room for `size` more bytes, and returns where they go. The count is left alone.
uint8_t *bytes_room(bytes_t *bytes, size_t size);
void bytes_add(bytes_t *bytes, const void *data, size_t size);
void bytes_add_u32(bytes_t *bytes, uint32_t value);
// Seven bits a byte, lowest first. The top bit says that more follow.
void bytes_add_varint(bytes_t *bytes, uint64_t value);

// A read that fails gives zeroes, leaves nothing more to read and sets `failed`, so one check
// serves a run of reads.
typedef struct {
    const uint8_t *at;
    size_t left;
    bool failed;
} cursor_t;

cursor_t cursor_take(cursor_t *cursor, uint64_t size);
uint32_t cursor_u32(cursor_t *cursor);
// A number above `most` fails.
uint64_t cursor_varint(cursor_t *cursor, uint64_t most);
