// An HTML page that stands alone: one style, no script, and nothing fetched from elsewhere. Every
// text that is given to it stays text, and its numbers and dates are the same in any locale.
#pragma once
#include "core/arena.h"
#include "core/fault.h"

#include <stdio.h>

typedef struct {
    arena_t arena; // For whatever must last until the page ends.
    FILE *out;
    char *bytes;
    size_t size;
    const char *alignment; // Of the table that is open.
    int columns, column;
} page_t;

// The title is also its first heading.
void page_begin(page_t *page, const char *title);
// Writes the whole file, or leaves what was there. With a NULL path it only frees the page.
bool page_end(page_t *page, const char *path, fault_t *fault);
const char *page_end_as_text(page_t *page, arena_t *arena);
// Adds markup, in which %s is escaped text. It also takes %d, %f, %g, a precision, and %%.
void page_add(page_t *page, const char *markup, ...) PRINTF_LIKE(2, 3);

// From 2 to 4. Screen readers rely on no level being skipped.
void page_heading(page_t *page, int level, const char *text);
void page_paragraph(page_t *page, const char *text);
// Small print: a method, or a definition.
void page_aside(page_t *page, const char *text);
// What the reader must not miss.
void page_notice(page_t *page, const char *text);
// Words that stay in sight however far the reader scrolls, and lie across each printed sheet.
void page_stamp(page_t *page, const char *text);
// What is between these is folded away until it is opened, and only then printed.
void page_details_begin(page_t *page, const char *summary);
void page_details_end(page_t *page);

// A row of large figures, each with its label.
void page_facts_begin(page_t *page);
void page_fact(page_t *page, const char *label, const char *value);
void page_facts_end(page_t *page);

// `headings` ends with NULL. `alignment` has an l or an r for each column, and its last letter
// stands for the rest. Both are borrowed until the table ends.
void page_table_begin(page_t *page, const char *caption, const char *alignment,
                      const char *const *headings);
// Fills the table row by row. A row's first cell is its heading, and NULL is a missing value.
void page_cell(page_t *page, const char *text);
void page_number_cell(page_t *page, double value, int decimals);
void page_table_end(page_t *page);

#define PAGE_HEADINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

// These make text, not markup, which lasts as long as the page.
char *page_text(page_t *page, const char *format, ...) PRINTF_LIKE(2, 3);
// With a true minus sign, and never "-0.0". NULL if it is not finite.
const char *page_number(page_t *page, double value, int decimals);
// "12.5 m". The unit may be "" or NULL.
const char *page_quantity(page_t *page, double value, int decimals, const char *unit);
// "1.2 to 3.4", or NULL unless both are finite.
const char *page_interval(page_t *page, double low, double high, int decimals);
// "Speed (m/s)", or only the label if there is no unit.
const char *page_label(page_t *page, const char *label, const char *unit);
// "4 Jan 2027" in this computer's time zone, from a time of clock_utc's.
const char *page_date(page_t *page, int64_t utc);
