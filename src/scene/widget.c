#include "scene/widget.h"

#include <stdlib.h>
#include <string.h>

void page_add(page_t *page, widget_t widget) {
    widget.step = widget.step ? widget.step : 1;
    widget.across = widget.across ? widget.across : 1;
    if (widget.kind == WIDGET_TOGGLE)
        widget.most = 1;
    ARRAY_PUSH(&page->widgets, widget);
}

void page_focus_next(page_t *page) {
    page->focus = page->widgets.count;
}

void page_clear(page_t *page) {
    free(page->widgets.items);
    arena_free(&page->arena);
    *page = (page_t){0};
}

bool entry_append(char *text, size_t size, const char *more) {
    size_t length = strlen(text), added = strlen(more);
    if (length + added >= size)
        return false;
    memcpy(text + length, more, added + 1);
    return added > 0;
}

bool entry_erase(char *text) {
    size_t length = strlen(text);
    if (length == 0)
        return false;
    while (--length > 0 && ((unsigned char)text[length] & 0xc0) == 0x80) {
    }
    text[length] = '\0';
    return true;
}
