#include "record/grid.h"

#include "core/memory.h"
#include "core/text.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

typedef struct {
    arena_t *arena;
    ARRAY_OF(const char *) cells;
    ARRAY_OF(row_t) rows;
    bool filled;
    int number, ending; // Of the latest row.
    int faulty;         // The first row that is not UTF-8, or 0.
} reader_t;

static const char *tidy(reader_t *reader, const uint8_t *text, size_t size) {
    uint8_t *clean = arena_alloc(reader->arena, size + 1), *to = clean;
    bool gap = false;
    for (const uint8_t *end = text + size; text < end;) {
        int32_t character;
        int length = (int)utf8proc_iterate(text, end - text, &character);
        if (length < 0 || character == 0) {
            reader->faulty = reader->faulty ? reader->faulty : reader->number + 1;
            break;
        }
        text += length;
        utf8proc_category_t category = utf8proc_category(character);
        bool space = (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC) ||
                     character == 0xfeff || character == 0x200b;
        if (!space && gap && to > clean)
            *to++ = ' ';
        to += space ? 0 : utf8proc_encode_char(character, to);
        gap = space;
    }
    return (char *)clean;
}

static void take_cell(void *text, size_t size, void *context) {
    reader_t *reader = context;
    const char *cell = size ? tidy(reader, text, size) : "";
    reader->filled |= cell[0] != '\0';
    ARRAY_PUSH(&reader->cells, cell);
}

static void take_row(int ending, void *context) {
    reader_t *reader = context;
    int count = reader->cells.count;
    reader->number += !(ending == '\n' && reader->ending == '\r' && count == 0);
    reader->ending = ending;
    if (reader->filled)
        ARRAY_PUSH(
            &reader->rows,
            (row_t){{arena_copy(reader->arena, reader->cells.items, count * sizeof(char *)), count},
                    reader->number});
    reader->cells.count = 0;
    reader->filled = false;
}

// The one that most lines have outside quotes. A comma is the likeliest to be part of a cell, so it
// loses a tie.
static char choose_separator(const char *text, size_t size) {
    static const char candidates[] = "\t;|,";
    int lines[4] = {0}, latest[4] = {0}, line = 1, best = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        const char *found = text[i] && !quoted ? strchr(candidates, text[i]) : NULL;
        quoted ^= text[i] == '"';
        line += !quoted && (text[i] == '\n' || text[i] == '\r');
        if (found && latest[found - candidates] != line) {
            latest[found - candidates] = line;
            lines[found - candidates]++;
        }
    }
    for (int i = 1; i < COUNT_OF(lines); i++)
        best = lines[i] > lines[best] + (lines[best] > 0) ? i : best;
    return candidates[best];
}

static void parse(reader_t *reader, const char *text, size_t size) {
    size_t skipped = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    // Excel's way of naming the separator.
    bool named = strncasecmp(text + skipped, "sep=", 4) == 0 && text[skipped + 4];
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser,
                  (unsigned char)(named ? text[skipped + 4] : choose_separator(text, size)));
    skipped += named ? 5 : 0;
    csv_parse(&parser, text + skipped, size - skipped, take_cell, take_row, reader);
    csv_fini(&parser, take_cell, take_row, reader);
    csv_free(&parser);
}

bool grid_read(source_t source, arena_t *arena, grid_t *out, fault_t *fault) {
    reader_t reader = {arena};
    parse(&reader, source.text, source.size);
    *out = (grid_t){arena_copy(arena, reader.rows.items, reader.rows.count * sizeof(row_t)),
                    reader.rows.count};
    free(reader.rows.items);
    free(reader.cells.items);
    return !reader.faulty ||
           fault_set(
               fault,
               _("%s:%d: this is not UTF-8 text. Save it as \"CSV UTF-8\", or copy the names and "
                 "paste them"),
               source.name, reader.faulty);
}
