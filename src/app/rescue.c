#include "app/rescue.h"

#include "core/random.h"
#include "record/bytes.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint64_t rescue_base(source_t file) {
    return hash_bytes(0, file.text, file.size);
}

const char *rescue_path(const char *level, const char *data, arena_t *arena) {
    const char *real = path_resolve(level, arena);
    level = real ? real : level;
    return arena_format(arena, "%s/unsaved/%016" PRIx64, data, hash_bytes(0, level, strlen(level)));
}

bool rescue_write(const char *path, const rescue_t *rescue, fault_t *fault) {
    arena_t arena = {0};
    bytes_t bytes = {0};
    size_t total = 0;
    for (int i = 0; i < FOLIO_LIMIT; i++) {
        bytes_add_varint(&bytes, rescue->bases[i]);
        bytes_add_varint(&bytes, rescue->texts[i].size);
        if (rescue->texts[i].text)
            bytes_add(&bytes, rescue->texts[i].text, rescue->texts[i].size);
        total += rescue->texts[i].size;
    }
    const char *folder = arena_format(&arena, "%.*s", (int)(strrchr(path, '/') - path), path);
    bool written = total == 0 || (folder_make(folder, fault) &&
                                  file_write(path, bytes.items, (size_t)bytes.count, fault));
    if (total == 0)
        remove(path);
    free(bytes.items);
    arena_free(&arena);
    return written;
}

bool rescue_read(const char *path, arena_t *arena, rescue_t *out) {
    source_t file;
    if (!file_read(path, INT32_MAX, arena, &file, &(fault_t){0}))
        return false;
    cursor_t cursor = {(const uint8_t *)file.text, file.size};
    for (int i = 0; i < FOLIO_LIMIT; i++) {
        out->bases[i] = cursor_varint(&cursor, UINT64_MAX);
        cursor_t text = cursor_take(&cursor, cursor_varint(&cursor, file.size));
        out->texts[i] =
            text.left ? (source_t){path, (const char *)text.at, text.left} : (source_t){0};
    }
    return !cursor.failed;
}
