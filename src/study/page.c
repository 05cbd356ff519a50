#include "study/page.h"

#include "core/number.h"
#include "core/system.h"
#include "core/text.h"
#include "core/words.h"
#include "study/page_style.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NARROW_COLUMNS = 3, NUMBER_SIZE = 400 }; // The largest double has 309 digits.

static void add_text(page_t *page, const char *text) {
    while (*text) {
        size_t plain = strcspn(text, "<>&\"'");
        fwrite(text, 1, plain, page->out);
        text += plain;
        if (*text)
            fprintf(page->out, "&#%d;", *text++);
    }
}

// Adds the argument that `slot` stands for, and returns what follows the slot.
static const char *add_argument(page_t *page, const char *slot, va_list *arguments) {
    int length = 2 + (int)strspn(slot + 1, ".0123456789");
    char kind = slot[length - 1];
    if (kind == 's') {
        add_text(page, va_arg(*arguments, const char *));
    } else if (kind == 'd') {
        fprintf(page->out, "%d", va_arg(*arguments, int));
    } else if (kind == '%') {
        fputc('%', page->out);
    } else {
        assert(kind == 'f' || kind == 'g');
        char format[16], number[NUMBER_SIZE];
        snprintf(format, sizeof format, "%.*s", length, slot);
        number_format(number, sizeof number, format, va_arg(*arguments, double));
        fputs(number, page->out);
    }
    return slot + length;
}

void page_add(page_t *page, const char *markup, ...) {
    va_list arguments;
    va_start(arguments, markup);
    for (const char *slot; (slot = strchr(markup, '%'));) {
        fwrite(markup, 1, (size_t)(slot - markup), page->out);
        markup = add_argument(page, slot, &arguments);
    }
    va_end(arguments);
    fputs(markup, page->out);
}

void page_begin(page_t *page, const char *title) {
    *page = (page_t){0};
    page->out = open_memstream(&page->bytes, &page->size);
    assert(page->out);
    // Translators give their own language's tag for en-GB.
    page_add(page,
             "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
             "<title>%s</title>\n",
             _("en-GB"), title);
    fprintf(page->out, "<style>\n%s</style>\n", page_style);
    page_add(page, "<main>\n<h1>%s</h1>\n", title);
}

const char *page_end_as_text(page_t *page, arena_t *arena) {
    page_add(page, "</main>\n</html>\n");
    fclose(page->out);
    const char *text = arena_copy(arena, page->bytes, page->size + 1);
    free(page->bytes);
    arena_free(&page->arena);
    return text;
}

bool page_end(page_t *page, const char *path, fault_t *fault) {
    arena_t arena = {0};
    const char *text = page_end_as_text(page, &arena);
    bool written = path && file_write(path, text, page->size, fault);
    arena_free(&arena);
    return written;
}

void page_heading(page_t *page, int level, const char *text) {
    page_add(page, "<h%d>%s</h%d>\n", level, text, level);
}

void page_paragraph(page_t *page, const char *text) {
    page_add(page, "<p>%s</p>\n", text);
}

void page_aside(page_t *page, const char *text) {
    page_add(page, "<p class=\"aside\">%s</p>\n", text);
}

void page_notice(page_t *page, const char *text) {
    page_add(page, "<p class=\"notice\" role=\"note\">%s</p>\n", text);
}

void page_stamp(page_t *page, const char *text) {
    page_add(page, "<p class=\"stamp\" aria-hidden=\"true\">%s</p>\n", text);
}

void page_details_begin(page_t *page, const char *summary) {
    page_add(page, "<details>\n<summary>%s</summary>\n", summary);
}

void page_details_end(page_t *page) {
    page_add(page, "</details>\n");
}

void page_facts_begin(page_t *page) {
    page_add(page, "<dl class=\"facts\">\n");
}

void page_fact(page_t *page, const char *label, const char *value) {
    page_add(page, "<div><dt>%s</dt><dd>%s</dd></div>\n", label, value ? value : _("no value"));
}

void page_facts_end(page_t *page) {
    page_add(page, "</dl>\n");
}

static void open_cell(page_t *page, const char *tag, const char *scope, int column) {
    int last = (int)strlen(page->alignment) - 1;
    page_add(page, "<%s", tag);
    if (scope)
        page_add(page, " scope=\"%s\"", scope);
    page_add(page, page->alignment[column < last ? column : last] == 'r' ? " class=\"r\">" : ">");
}

void page_table_begin(page_t *page, const char *caption, const char *alignment,
                      const char *const *headings) {
    page->alignment = alignment;
    page->columns = page->column = 0;
    while (headings[page->columns])
        page->columns++;
    // A wide table scrolls on a narrow screen, and the keyboard must be able to reach it.
    if (page->columns > NARROW_COLUMNS)
        page_add(page, "<div class=\"wide\" tabindex=\"0\" role=\"group\" aria-label=\"%s\">",
                 caption);
    page_add(page, "<table>\n<caption>%s</caption>\n<thead><tr>", caption);
    for (int i = 0; i < page->columns; i++) {
        open_cell(page, "th", "col", i);
        page_add(page, "%s</th>", headings[i]);
    }
    page_add(page, "</tr></thead>\n<tbody>\n");
}

void page_cell(page_t *page, const char *text) {
    bool first = page->column == 0;
    const char *tag = first ? "th" : "td";
    if (first)
        page_add(page, "<tr>");
    open_cell(page, tag, first ? "row" : NULL, page->column);
    if (text)
        add_text(page, text);
    else
        page_add(page, "<span role=\"img\" aria-label=\"%s\">–</span>", _("no value"));
    page_add(page, "</%s>", tag);
    page->column = (page->column + 1) % page->columns;
    if (page->column == 0)
        page_add(page, "</tr>\n");
}

void page_number_cell(page_t *page, double value, int decimals) {
    page_cell(page, page_number(page, value, decimals));
}

void page_table_end(page_t *page) {
    assert(page->column == 0);
    page_add(page, "</tbody>\n</table>\n");
    if (page->columns > NARROW_COLUMNS)
        page_add(page, "</div>\n");
}

char *page_text(page_t *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(&page->arena, size);
    va_start(arguments, format);
    number_vformat(text, size, format, arguments);
    va_end(arguments);
    return text;
}

const char *page_number(page_t *page, double value, int decimals) {
    if (!isfinite(value))
        return NULL;
    const char *digits = page_text(page, "%.*f", decimals, fabs(value));
    return value < 0 && strpbrk(digits, "123456789") ? page_text(page, "−%s", digits) : digits;
}

const char *page_quantity(page_t *page, double value, int decimals, const char *unit) {
    const char *number = page_number(page, value, decimals);
    if (!number || !unit || !unit[0])
        return number;
    bool attached = strcmp(unit, "%") == 0 || strncmp(unit, "°", strlen("°")) == 0;
    return page_text(page, "%s%s%s", number, attached ? "" : NO_BREAK_SPACE, unit);
}

const char *page_interval(page_t *page, double low, double high, int decimals) {
    if (!isfinite(low) || !isfinite(high))
        return NULL;
    return page_text(page, _("%s to %s"), page_number(page, low, decimals),
                     page_number(page, high, decimals));
}

const char *page_label(page_t *page, const char *label, const char *unit) {
    return unit && unit[0] ? page_text(page, "%s (%s)", label, unit) : label;
}

const char *page_date(page_t *page, int64_t utc) {
    static const char *const months[] = {N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"),
                                         N_("May"), N_("Jun"), N_("Jul"), N_("Aug"),
                                         N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")};
    time_t seconds = (time_t)(utc / SECOND);
    struct tm date = {0};
    localtime_r(&seconds, &date);
    return page_text(page, "%d %s %d", date.tm_mday, _(months[date.tm_mon]), date.tm_year + 1900);
}
