#include "record/grid.h"

#include "core/encoding.h"
#include "core/memory.h"
#include "core/text.h"
#include "record/csv.h"
#include "record/name.h"

#include <stdlib.h>
#include <string.h>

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

// An older code page cannot be told from its bytes, and a wrong guess would misspell a child's
// name.
static bool check_text(source_t source, fault_t *fault) {
    if (memchr(source.text, '\0', source.size))
        return fault_set(fault, _("%s: this is not text. %s"), source.name, _(GRID_ADVICE));
    int32_t character;
    for (int at = 0, line = 1, length; source.text[at]; at += length, line += character == '\n')
        if ((length = (int)utf8proc_iterate((const uint8_t *)source.text + at, -1, &character)) < 0)
            return fault_set(fault,
                             _("%s:%d: this is not UTF-8, so its accents could be misread. %s"),
                             source.name, line, _(GRID_ADVICE));
    return true;
}

bool grid_read(source_t source, arena_t *arena, grid_t *out, fault_t *fault) {
    if (!source_to_utf8(&source, arena, fault) || !check_text(source, fault))
        return false;
    reader_t reader = {arena};
    csv_read(source, take_row, &reader, fault);
    *out = (grid_t){arena_copy(arena, reader.rows.items, reader.rows.count * sizeof(row_t)),
                    reader.rows.count};
    free(reader.rows.items);

    return true;
}

const char *heading_gist(const char *cell, arena_t *arena) {
    char *gist = name_fold(cell, arena), *to = gist;
    for (const char *at = gist; *at && *at != '('; at++)
        if (!strchr(" _-.:*'", *at))
            *to++ = *at;
    *to = '\0';
    return gist;
}
