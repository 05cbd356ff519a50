#include "record/grid.h"

#include "core/encoding.h"
#include "core/memory.h"
#include "core/text.h"
#include "record/csv.h"

#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <utf8proc.h>

typedef struct {
    arena_t *arena;
    ARRAY_OF(row_t) rows;
} reader_t;

static bool is_space(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) ||
           character < ' ' || character == 0xfeff || character == 0x200b;
}

static const char *tidy(const char *text, arena_t *arena) {
    uint8_t *clean = arena_alloc(arena, strlen(text) + 1), *to = clean;
    for (bool gap = false; *text;) {
        int32_t character;
        int length = (int)utf8proc_iterate((const uint8_t *)text, -1, &character);
        bool space = is_space(character);
        text += length > 0 ? length : 1;
        if (!space && gap && to > clean)
            *to++ = ' ';
        to += space ? 0 : utf8proc_encode_char(character, to);
        gap = space;
    }
    return (char *)clean;
}

static bool take_row(void *context, const csv_row_t *row, fault_t *fault) {
    (void)fault;
    reader_t *reader = context;
    const char **cells = ARENA_NEW(reader->arena, const char *, row->count);
    bool filled = false;
    for (int i = 0; i < row->count; i++) {
        cells[i] = tidy(row->cells[i], reader->arena);
        filled |= cells[i][0] != '\0';
    }
    if (filled)
        ARRAY_PUSH(&reader->rows, (row_t){{cells, row->count}, row->number});
    return true;
}

// NULL if it is not text. The final zero goes in too, or an accent just before it would be lost.
static char *decode(source_t source) {
    if (memchr(source.text, '\0', source.size))
        return NULL;
    return (char *)u8_conv_from_encoding("autodetect_utf8", iconveh_error, source.text,
                                         source.size + 1, NULL, NULL, &(size_t){0});
}

bool grid_read(source_t source, arena_t *arena, grid_t *out, fault_t *fault) {
    if (!source_to_utf8(&source, arena, fault))
        return false;
    char *text = decode(source);
    if (!text)
        return fault_set(fault, _("%s: this is not text. %s"), source.name, _(GRID_ADVICE));
    reader_t reader = {arena};
    csv_read((source_t){source.name, text, strlen(text)}, take_row, &reader, fault);
    *out = (grid_t){arena_copy(arena, reader.rows.items, reader.rows.count * sizeof(row_t)),
                    reader.rows.count};
    free(reader.rows.items);
    free(text);
    return true;
}
