#include "core/span.h"

#include "core/number.h"

enum { PAGE_ENTRIES = 250 };

typedef struct {
    uintptr_t value;
    size_t size;
    span_t span;
} entry_t;

// A chain of pages, so that growing copies nothing. Each page is of one origin.
struct span_table {
    const span_table_t *older;
    const char *name;
    bool is_setting;
    int count;
    entry_t entries[PAGE_ENTRIES];
};

bool fault_at_v(const origin_t *origin, span_t span, const char *format, va_list arguments) {
    fault_t cause;
    number_vformat(cause.text, sizeof cause.text, format, arguments);
    if (origin->is_setting)
        return fault_set(origin->fault, "--set %.200s: %s", origin->name, cause.text);
    return fault_set(origin->fault, "%s:%d:%d: %s", origin->name, span.start.line,
                     span.start.column, cause.text);
}

bool fault_at(const origin_t *origin, span_t span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_at_v(origin, span, format, arguments);
    va_end(arguments);
    return false;
}

void spans_add(span_table_t **table, arena_t *arena, const origin_t *origin, const void *value,
               size_t size, span_t span) {
    span_table_t *page = *table;
    if (!page || page->count == PAGE_ENTRIES || page->name != origin->name) {
        page = ARENA_NEW(arena, span_table_t, 1);
        page->older = *table;
        page->name = origin->name;
        page->is_setting = origin->is_setting;
        *table = page;
    }
    page->entries[page->count++] = (entry_t){(uintptr_t)value, size, span};
}

span_t spans_find(const span_table_t *table, const void *value, origin_t *origin) {
    entry_t best = {.size = SIZE_MAX, .span = SPAN_FIRST};
    // Newest first, so that a setting wins over what it replaced.
    for (const span_table_t *page = table; page; page = page->older)
        for (int i = page->count - 1; i >= 0; i--) {
            const entry_t *entry = &page->entries[i];
            if ((uintptr_t)value - entry->value < entry->size && entry->size < best.size) {
                best = *entry;
                origin->name = page->name;
                origin->is_setting = page->is_setting;
            }
        }
    return best.span;
}
