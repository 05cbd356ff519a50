#include "input/csv.h"

#include "core/memory.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    csv_taker_t *take;
    void *context;
    fault_t *fault;
    bool failed;
    csv_row_t row;
    ARRAY_OF(char) text; // The row's cells, each ending in a zero.
    ARRAY_OF(const char *) cells;
} reader_t;

// Decimal commas may be as many as the semicolons between them, but not twice as many.
static char find_separator(source_t source) {
    int counts[3] = {0};
    bool quoted = false;
    for (size_t i = 0; i < source.size && i < 1 << 16; i++) {
        quoted ^= source.text[i] == '"';
        for (int kind = 0; kind < COUNT_OF(counts) && !quoted; kind++)
            counts[kind] += source.text[i] == ",;\t"[kind];
    }
    int other = counts[2] > counts[1] ? 2 : 1;
    return ",;\t"[2 * counts[other] > counts[0] ? other : 0];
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
    (void)ending;
    reader_t *reader = context;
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
    reader_t reader = {take, context, fault, .row.separator = find_separator(source)};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)reader.row.separator);
    // A line at a time, so that each row knows its own.
    for (const char *at = source.text, *end = at + source.size; at < end && !reader.failed;) {
        const char *next = memchr(at, '\n', (size_t)(end - at));
        next = next ? next + 1 : end;
        reader.row.line++;
        csv_parse(&parser, at, (size_t)(next - at), end_cell, end_row, &reader);
        at = next;
    }
    csv_fini(&parser, end_cell, end_row, &reader);
    csv_free(&parser);
    free(reader.text.items);
    free(reader.cells.items);
    return !reader.failed;
}
