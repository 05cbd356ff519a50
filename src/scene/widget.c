#include "scene/widget.h"

#include <stdlib.h>
#include <string.h>

void sheet_add(sheet_t *sheet, widget_t widget) {
    widget.step = widget.step ? widget.step : 1;
    widget.across = widget.across ? widget.across : 1;
    if (widget.kind == WIDGET_TOGGLE)
        widget.most = 1;
    ARRAY_PUSH(&sheet->widgets, widget);
}

void sheet_focus_next(sheet_t *sheet) {
    sheet->focus = sheet->widgets.count;
}

widget_t *sheet_entry(const sheet_t *sheet) {
    for (int i = 0; i < sheet->widgets.count; i++)
        if (sheet->widgets.items[i].kind == WIDGET_ENTRY)
            return &sheet->widgets.items[i];
    return NULL;
}

bool sheet_states(const sheet_t *sheet, const widget_t *widget) {
    if (widget->kind != WIDGET_HEADING)
        return widget->kind == WIDGET_NOTE || widget->kind == WIDGET_FIGURE;
    return widget + 1 == sheet->widgets.items + sheet->widgets.count ||
           widget[1].kind == WIDGET_HEADING;
}

void sheet_clear(sheet_t *sheet) {
    free(sheet->widgets.items);
    arena_free(&sheet->arena);
    *sheet = (sheet_t){0};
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
