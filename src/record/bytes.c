#include "record/bytes.h"

#include <limits.h>
#include <string.h>

uint8_t *bytes_room(bytes_t *bytes, size_t size) {
    assert(size <= (size_t)(INT_MAX - bytes->count));
    bytes->items = memory_reserve(bytes->items, &bytes->capacity, bytes->count + (int)size, 1);
    return bytes->items + bytes->count;
}

void bytes_add(bytes_t *bytes, const void *data, size_t size) {
    if (size > 0)
        memcpy(bytes_room(bytes, size), data, size);
    bytes->count += (int)size;
}

void bytes_add_u32(bytes_t *bytes, uint32_t value) {
    bytes_add(bytes, (uint8_t[]){value, value >> 8, value >> 16, value >> 24}, 4);
}

void bytes_add_varint(bytes_t *bytes, uint64_t value) {
    for (; value > 0x7f; value >>= 7)
        ARRAY_PUSH(bytes, (uint8_t)(value | 0x80));
    ARRAY_PUSH(bytes, (uint8_t)value);
}

static cursor_t fail(cursor_t *cursor) {
    return *cursor = (cursor_t){.at = cursor->at, .failed = true};
}

cursor_t cursor_take(cursor_t *cursor, uint64_t size) {
    if (cursor->failed || size > cursor->left)
        return fail(cursor);
    cursor_t part = {.at = cursor->at, .left = size};
    cursor->at += size;
    cursor->left -= size;
    return part;
}

uint32_t cursor_u32(cursor_t *cursor) {
    cursor_t part = cursor_take(cursor, 4);
    uint32_t value = 0;
    for (size_t i = 0; i < part.left; i++)
        value |= (uint32_t)part.at[i] << 8 * i;
    return value;
}

uint64_t cursor_varint(cursor_t *cursor, uint64_t most) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && cursor->left > 0; shift += 7) {
        uint8_t byte = *cursor->at++;
        cursor->left--;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (value > most)
            break;
        if (byte < 0x80)
            return value;
    }
    fail(cursor);
    return 0;
}
