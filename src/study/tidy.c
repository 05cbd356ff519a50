#include "study/tidy.h"

#include "core/number.h"
#include "core/system.h"

#include <math.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

tidy_columns_t tidy_join(tidy_columns_t first, tidy_columns_t second, arena_t *arena) {
    tidy_column_t *all = ARENA_NEW(arena, tidy_column_t, first.count + second.count);
    for (int i = 0; i < first.count + second.count; i++)
        all[i] = i < first.count ? first.items[i] : second.items[i - first.count];
    return (tidy_columns_t){all, first.count + second.count};
}

bool tidy_open(tidy_t *tidy, const char *path, int columns, fault_t *fault) {
    *tidy = (tidy_t){fopen(path, "wbxe"), path, strcmp(strrchr(path, '.'), ".tsv") == 0, columns};
    return tidy->file || fault_from_errno(fault, path);
}

bool tidy_close(tidy_t *tidy, fault_t *fault) {
    if (!tidy->file)
        return false;
    assert(tidy->filled == 0);
    bool written =
        (fflush(tidy->file) == 0 && !ferror(tidy->file) && fsync(fileno(tidy->file)) == 0) ||
        fault_from_errno(fault, tidy->path);
    fclose(tidy->file);
    tidy->file = NULL;
    return written;
}

static void put_cell(tidy_t *tidy, const char *text) {
    for (; *text; text++)
        putc_unlocked(*text, tidy->file);
    tidy->filled = (tidy->filled + 1) % tidy->columns;
    putc_unlocked(tidy->filled == 0 ? '\n' : tidy->tabbed ? '\t' : ',', tidy->file);
}

static void put_missing(tidy_t *tidy) {
    put_cell(tidy, tidy->tabbed ? "n/a" : "");
}

void tidy_header(tidy_t *tidy, tidy_columns_t columns) {
    for (int i = 0; i < columns.count; i++)
        tidy_text(tidy, columns.items[i].name);
}

// In a CSV all text is quoted, so that a reader can tell 007 from 7, and so that a spreadsheet that
// parts cells at semicolons cannot find a formula inside one.
void tidy_text(tidy_t *tidy, const char *text) {
    if (!text || !text[0]) {
        put_missing(tidy);
        return;
    }
    bool quoted = !tidy->tabbed || strchr(text, '"');
    const char *first = text;
    while (*first && (unsigned char)*first <= ' ')
        first++;
    if (quoted)
        putc_unlocked('"', tidy->file);
    if (*first && strchr("=+-@", *first))
        putc_unlocked('\'', tidy->file);
    for (; *text; text++) {
        if (*text == '"')
            putc_unlocked('"', tidy->file);
        putc_unlocked((unsigned char)*text < ' ' ? ' ' : *text, tidy->file);
    }
    put_cell(tidy, quoted ? "\"" : "");
}

// Of `value` over ten to the power of `decimals`, with no zeroes at the end of a fraction.
static void put_scaled(tidy_t *tidy, int64_t value, int decimals) {
    char text[32] = "", *at = text + sizeof text - 1;
    uint64_t digits = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    for (int place = 0; digits > 0 || place <= decimals; place++, digits /= 10) {
        if (place > 0 && place == decimals)
            *--at = '.';
        *--at = (char)('0' + digits % 10);
    }
    if (value < 0)
        *--at = '-';
    put_cell(tidy, at);
}

void tidy_whole(tidy_t *tidy, int64_t value) {
    put_scaled(tidy, value, 0);
}

void tidy_truth(tidy_t *tidy, bool value) {
    put_cell(tidy, value ? "TRUE" : "FALSE");
}

void tidy_number(tidy_t *tidy, double value) {
    char text[32];
    number_format(text, sizeof text, "%.12g", value + 0.0); // The sum is never a negative zero.
    if (isfinite(value))
        put_cell(tidy, text);
    else
        put_missing(tidy);
}

void tidy_fixed(tidy_t *tidy, double value, int decimals) {
    static const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    if (isnan(value))
        put_missing(tidy);
    else if (fabs(value) < 1e12)
        put_scaled(tidy, llround(value * scales[decimals]), decimals);
    else
        tidy_number(tidy, value);
}

void tidy_utc(tidy_t *tidy, int64_t utc) {
    struct tm parts;
    char text[64] = "";
    if (utc > 0 && gmtime_r(&(time_t){utc / SECOND}, &parts))
        snprintf(text, sizeof text, "%04d-%02d-%02dT%02d:%02d:%02d.%06dZ", parts.tm_year + 1900,
                 parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec,
                 (int)(utc % SECOND));
    tidy_text(tidy, text);
}
