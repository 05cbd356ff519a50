#include "record/csv.h"

#include "core/memory.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SURVEYED = 1 << 16 }; // Bytes that the separator is judged by.

typedef struct {
    csv_taker_t *take;
    void *context;
    fault_t *fault;
    bool failed;
    int ending; // Of the latest row.
    csv_row_t row;
    ARRAY_OF(char) text; // The row's cells, each ending in a zero.
    ARRAY_OF(const char *) cells;
} reader_t;

// The one that most lines have outside quotes. A comma is the likeliest to be part of a cell, so it
// loses a tie.
static char choose_separator(const char *text, size_t size) {
    static const char candidates[] = "\t;|,";
    int lines[4] = {0}, latest[4] = {0}, line = 1, best = 0;
    bool quoted = false;
    for (size_t i = 0; i < size && i < SURVEYED; i++) {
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

static void end_cell(void *text, size_t size, void *context) {
    reader_t *reader = context;
    size = size ? strnlen(text, size) : 0;
    char *cell = ARRAY_EXTEND(&reader->text, (int)size + 1);
    if (size)
        memcpy(cell, text, size);
    cell[size] = '\0';
}

static void end_row(int ending, void *context) {
    reader_t *reader = context;
    reader->row.number += !(ending == '\n' && reader->ending == '\r' && reader->text.count == 0);
    reader->ending = ending;
    reader->cells.count = reader->row.count = 0;
    for (int at = 0; at < reader->text.count; at += (int)strlen(reader->text.items + at) + 1) {
        ARRAY_PUSH(&reader->cells, reader->text.items + at);
        reader->row.count = reader->text.items[at] ? reader->cells.count : reader->row.count;
    }
    reader->text.count = 0;
    reader->row.cells = reader->cells.items;
    if (reader->row.count > 0 && !reader->failed)
        reader->failed = !reader->take(reader->context, &reader->row, reader->fault);
}

bool csv_read(source_t source, csv_taker_t *take, void *context, fault_t *fault) {
    reader_t reader = {take, context, fault};
    // Excel's way of naming the separator.
    size_t named = strncasecmp(source.text, "sep=", 4) == 0 && source.text[4] ? 5 : 0;
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)(named ? source.text[4]
                                                 : choose_separator(source.text, source.size)));
    csv_parse(&parser, source.text + named, source.size - named, end_cell, end_row, &reader);
    csv_fini(&parser, end_cell, end_row, &reader);
    csv_free(&parser);
    free(reader.text.items);
    free(reader.cells.items);
    return !reader.failed;
}
