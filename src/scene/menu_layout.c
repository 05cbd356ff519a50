#include "scene/menu_layout.h"

#include "scene/theme.h"

enum {
    COLUMN_LEFT = 48,
    COLUMN_WIDTH = 476,
    COLUMN_TOP = 132, // Under the title.
    SUBTITLE_HEIGHT = 40,
    COLUMN_FOOT = 128, // For the hint and the keys.
    BAR_WIDTH = 924,
    BAR_FOOT = 14,
    CARD_TOP = 56,
    CARD_MARGIN = 6,
    DOCK_ROW = 40,
};

static float height_of(const widget_t *widget, float width, bool docked) {
    if (widget->kind == WIDGET_CHOICE && width < MENU_NARROW)
        return 53;
    if (widget->kind == WIDGET_NOTE)
        return 20 + prose_height(widget->name, (docked ? width : COLUMN_WIDTH) - 2 * MENU_PADDING);
    if (widget->face)
        return 132;
    if (widget->kind == WIDGET_FIGURE)
        return 84;
    if (widget->kind == WIDGET_ENTRY)
        return docked ? 78 : 88;
    if (widget->kind == WIDGET_TIMELINE)
        return 32;
    if (widget->across > 1 && widget->value)
        return widget_takes_focus(widget) ? 58 : 70;
    return widget->detail ? 66 : docked ? DOCK_ROW : MENU_ROW;
}

// Returns the length of the list.
static float place_widgets(sheet_t *sheet, float width) {
    float top = 0, bottom = 0, filled = 1;
    for (int i = 0; i < sheet->widgets.count; i++) {
        widget_t *widget = &sheet->widgets.items[i];
        float share = 1.0f / widget->across;
        if (filled + share > 1.001f) {
            top = bottom;
            filled = 0;
        }
        widget->box =
            (box_t){filled * width, top, share * width, height_of(widget, width, sheet->docked)};
        filled += share;
        bottom = maxf(bottom, top + widget->box.height);
    }
    return bottom;
}

// The first widget from `from` on that takes the focus, or else the last before it.
static int focus_near(const sheet_t *sheet, int from) {
    int found = -1;
    for (int i = 0; i < sheet->widgets.count && found < maxf(from, 0); i++)
        if (widget_takes_focus(&sheet->widgets.items[i]))
            found = i;
    return found;
}

// It stays on what is only read, but starts there only if there is nothing to work.
static int fitted_focus(const menu_t *menu) {
    const sheet_t *sheet = &menu->sheet;
    int from = menu->fitted ? menu->focus : sheet->focus;
    if (menu->fitted && from >= 0 && from < sheet->widgets.count &&
        menu_reaches(menu, &sheet->widgets.items[from]))
        return from;
    int focus = focus_near(sheet, from);
    for (int i = 0; focus < 0 && i < sheet->widgets.count; i++)
        focus = menu_reaches(menu, &sheet->widgets.items[i]) ? i : -1;
    return focus;
}

box_t menu_card(const menu_t *menu) {
    box_t card = menu->sheet.card;
    float zoom = menu->sheet.docked ? MENU_DOCK_ZOOM : 1;
    return (box_t){card.x / zoom, card.y / zoom, card.width / zoom, card.height / zoom};
}

static box_t area_of(const menu_t *menu) {
    box_t card = menu_card(menu);
    float head = menu->sheet.docked && !menu->sheet.subtitle ? CARD_MARGIN : CARD_TOP;
    float margins = menu->sheet.docked ? 3 * CARD_MARGIN : 2 * CARD_MARGIN;
    if (card.width > 0)
        return (box_t){card.x + CARD_MARGIN, card.y + head, card.width - margins,
                       card.height - head - CARD_MARGIN};
    if (menu->sheet.bar)
        return (box_t){(menu->width - BAR_WIDTH) / 2, menu->height - BAR_FOOT - menu->length,
                       BAR_WIDTH, menu->length};
    float top = COLUMN_TOP + (menu->sheet.subtitle ? SUBTITLE_HEIGHT : 0);
    return (box_t){COLUMN_LEFT, top, COLUMN_WIDTH, menu->height - COLUMN_FOOT - top};
}

void menu_fit(menu_t *menu, float width, float height) {
    menu->width = width;
    menu->height = height;
    menu->length = place_widgets(&menu->sheet, area_of(menu).width);
    menu->area = area_of(menu);
    menu->focus = fitted_focus(menu);
    if (menu->focus < 0)
        menu->grip = menu->grip == GRIP_BACK ? GRIP_BACK : GRIP_NONE;
    menu_scroll_to(menu, menu->scroll);
    if (!menu->fitted) {
        menu_reveal(menu);
        menu->shown_scroll = menu->scroll;
        menu->shown_focus =
            menu->focus < 0 ? (box_t){0} : menu->sheet.widgets.items[menu->focus].box;
    }
    menu->fitted = true;
}

void menu_scroll_to(menu_t *menu, float scroll) {
    menu->scroll = clampf(scroll, 0, maxf(menu->length - menu->area.height, 0));
}

void menu_reveal(menu_t *menu) {
    if (menu->focus < 0)
        return;
    // A row beyond it shows too, so that the player sees that the list goes on.
    box_t box = menu->sheet.widgets.items[menu->focus].box;
    float top = menu->focus <= focus_near(&menu->sheet, 0) ? 0 : box.y - MENU_ROW;
    float least = box.y + box.height + MENU_ROW - menu->area.height;
    menu_scroll_to(menu, maxf(minf(menu->scroll, top), least));
}

void menu_animate(menu_t *menu, float seconds) {
    float share = 1 - expf(-22 * seconds);
    menu->age += seconds;
    menu->shown_scroll = lerpf(menu->shown_scroll, menu->scroll, share);
    if (menu->focus < 0)
        return;
    box_t from = menu->shown_focus, to = menu->sheet.widgets.items[menu->focus].box;
    menu->shown_focus =
        (box_t){lerpf(from.x, to.x, share), lerpf(from.y, to.y, share),
                lerpf(from.width, to.width, share), lerpf(from.height, to.height, share)};
}

box_t menu_place(const menu_t *menu, box_t box) {
    box.x += menu->area.x;
    box.y += menu->area.y - menu->shown_scroll;
    return box;
}

bool menu_covers(const menu_t *menu, float x, float y) {
    return box_holds(menu->area, x, y);
}

box_t menu_scroll_bar(const menu_t *menu) {
    box_t area = menu->area;
    return (box_t){area.x + area.width, area.y, menu->length > area.height ? 24 : 0, area.height};
}

box_t menu_back_button(const menu_t *menu) {
    float left = menu->area.x + MENU_PADDING + (menu->sheet.choose_key ? 190 : 0);
    return (box_t){left, menu->height - 52, menu->sheet.back_key ? 170 : 0, 30};
}

box_t widget_track(const widget_t *widget, box_t place) {
    float right = place.x + place.width - MENU_PADDING;
    if (widget->kind == WIDGET_TIMELINE)
        return (box_t){place.x + 124, place.y, place.width - 248, place.height};
    if (widget->kind == WIDGET_CHOICE && place.width < MENU_NARROW)
        return (box_t){place.x + 2 * MENU_PADDING, place.y + 18, place.width - 4 * MENU_PADDING,
                       place.height - 20};
    if (widget->kind == WIDGET_CHOICE)
        return (box_t){right - 244, place.y, 224, place.height};
    return (box_t){right - 206, place.y, 126, place.height};
}
