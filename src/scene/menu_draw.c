#include "scene/menu.h"

#include "core/text.h"
#include "scene/menu_layout.h"
#include "scene/theme.h"
#include "scene/widget_draw.h"

// Things slide in one after another, from the top.
static brush_t arriving(const menu_t *menu, brush_t brush, box_t box) {
    brush.box = box;
    if (menu->sheet.docked)
        return brush;
    float delay = menu->sheet.bar ? 0 : 0.12f * box.y / menu->height;
    float left = 1 - clampf((menu->age - delay) / 0.22f, 0, 1), eased = left * left * left;
    brush.box.x -= menu->sheet.bar ? 0 : 28 * eased;
    brush.opacity *= 1 - eased;
    return brush;
}

// An overlay cannot clip, so a row fades as it leaves the list.
static brush_t in_list(const menu_t *menu, brush_t brush, box_t unscrolled) {
    box_t box = menu_place(menu, unscrolled), area = menu->area;
    float outside = maxf(area.y - box.y, box.y + box.height - area.y - area.height);
    brush = arriving(menu, brush, box);
    brush.opacity *= 1 - smoothstep(0, menu->sheet.docked ? 14 : 24, outside);
    return brush;
}

static void draw_shade(const menu_t *menu, brush_t brush) {
    // Several straight ramps make one curve, whose end the eye cannot find.
    static const float stops[][2] = {{0, 0.92f},   {440, 0.86f}, {530, 0.76f}, {590, 0.52f},
                                     {650, 0.22f}, {710, 0.06f}, {770, 0}};
    for (int i = 1; i < COUNT_OF(stops); i++) {
        box_t box = {stops[i - 1][0], 0, stops[i][0] - stops[i - 1][0], menu->height};
        overlay_shade(brush.overlay, box, colour_fade(THEME_DARK, stops[i - 1][1] * brush.opacity),
                      colour_fade(THEME_DARK, stops[i][1] * brush.opacity));
    }
}

static void draw_titles(const menu_t *menu, brush_t brush) {
    box_t box = {menu->area.x + MENU_PADDING, 44, menu->area.width + 60, 72};
    brush = arriving(menu, brush, box);
    text_style_t title = {TYPE_TITLE, THEME_TEXT, .bold = true, .down = ALIGN_CENTRE};
    brush_text(brush, brush.box, title, menu->sheet.title);
    box = (box_t){brush.box.x + 2, box.y + box.height, box.width - 60, 52};
    text_style_t subtitle = {TYPE_SMALL + 1, THEME_MIST, .wrap = true};
    brush_text(brush, box, subtitle, menu->sheet.subtitle);
}

static void draw_prompt(brush_t brush, box_t box, const char *key, const char *does) {
    if (!key)
        return;
    box_t cap = {box.x, box.y, 68, box.height};
    text_style_t style = {TYPE_SMALL - 2, THEME_TEXT, .across = ALIGN_CENTRE, .down = ALIGN_CENTRE};
    brush_panel(brush, cap, 7, colour_fade(THEME_TEXT, 0.14f));
    brush_text(brush, cap, style, key);
    style = (text_style_t){TYPE_SMALL - 1, THEME_MIST, .down = ALIGN_CENTRE};
    brush_text(brush, (box_t){cap.x + cap.width + 10, box.y, 110, box.height}, style, does);
}

static void draw_foot(const menu_t *menu, brush_t brush) {
    box_t area = menu->area, back = menu_back_button(menu);
    box_t hint = {area.x + MENU_PADDING, area.y + area.height + 18, area.width, 52};
    brush = arriving(menu, brush, hint);
    overlay_shade(brush.overlay, (box_t){brush.box.x, hint.y - 9, area.width - 2 * MENU_PADDING, 2},
                  colour_fade(THEME_TEXT, 0.16f * brush.opacity), colour_fade(THEME_TEXT, 0));
    if (menu->focus >= 0)
        brush_text(brush, brush.box, (text_style_t){TYPE_SMALL - 1, THEME_MIST, .wrap = true},
                   menu->sheet.widgets.items[menu->focus].hint);
    draw_prompt(brush, (box_t){hint.x, back.y, 0, back.height}, menu->sheet.choose_key,
                _("Choose"));
    draw_prompt(brush, back, menu->sheet.back_key, _("Back"));
}

static void draw_scroll_bar(const menu_t *menu, brush_t brush) {
    box_t bar = menu_scroll_bar(menu);
    if (bar.width == 0)
        return;
    bar = (box_t){bar.x + (menu->sheet.docked ? 4 : 10), bar.y, 4, bar.height};
    brush_panel(brush, bar, 2, colour_fade(THEME_TEXT, 0.12f));
    bar.y += bar.height * menu->shown_scroll / menu->length;
    bar.height *= bar.height / menu->length;
    brush_panel(brush, bar, 2, THEME_MIST);
}

static void draw_bar(const menu_t *menu, brush_t brush) {
    box_t area = menu->area;
    brush = arriving(menu, brush, area);
    brush_panel(brush, (box_t){area.x - 6, area.y - 3, area.width + 12, area.height + 9}, 14,
                colour_fade(THEME_DARK, 0.84f));
    text_style_t style = {TYPE_SMALL, THEME_TEXT, .across = ALIGN_CENTRE, .down = ALIGN_CENTRE,
                          .backing = colour_fade(THEME_DARK, 0.84f)};
    brush_text(brush, (box_t){area.x, 96, area.width, 40}, style, menu->sheet.subtitle);
}

static void draw_card(const menu_t *menu, brush_t brush) {
    box_t card = menu_card(menu);
    if (menu->sheet.docked)
        brush_panel(brush, card, 0, THEME_DOCK);
    else
        brush_panel(brush, card, 14, colour_fade(THEME_TEXT, 0.09f));
    if (menu->sheet.docked && !menu->sheet.subtitle)
        return;
    box_t head = {card.x + MENU_PADDING, card.y, card.width - 2 * MENU_PADDING, 48};
    brush_panel(brush, (box_t){head.x, head.y + head.height - 2, head.width, 4}, 2,
                menu->sheet.accent);
    text_style_t style = {TYPE_BODY, THEME_TEXT, .bold = true, .down = ALIGN_CENTRE};
    brush_text(brush, head, style, menu->sheet.title);
    style = (text_style_t){TYPE_SMALL - 3, THEME_MIST, .across = ALIGN_END, .down = ALIGN_CENTRE};
    brush_text(brush, (box_t){head.x + 100, head.y, head.width - 100, head.height}, style,
               menu->sheet.subtitle);
}

static void draw_focus(const menu_t *menu, brush_t brush) {
    const widget_t *widget = &menu->sheet.widgets.items[menu->focus];
    if (widget->kind == WIDGET_TIMELINE)
        return;
    brush = in_list(menu, brush, menu->shown_focus);
    box_t box = brush.box;
    brush_panel(brush, (box_t){box.x, box.y + 1, box.width, box.height - 2}, 9,
                menu->sheet.card.width > 0 ? menu->sheet.accent : THEME_FOCUS);
    // So that the focus reads by shape as well as by colour.
    if (widget->across == 1 && widget->kind != WIDGET_ENTRY)
        brush_panel(brush, (box_t){box.x + 7, box.y + 12, 4, box.height - 24}, 2, THEME_GLOW);
}

void menu_draw(const menu_t *menu, float opacity, overlay_t *overlay) {
    brush_t brush = {overlay, .opacity = opacity, .seconds = menu->age};
    int first = overlay->shape_count;
    if (menu->sheet.bar) {
        draw_bar(menu, brush);
    } else if (menu->sheet.card.width > 0) {
        draw_card(menu, brush);
        if (menu->sheet.docked)
            draw_scroll_bar(menu, brush);
    } else {
        draw_shade(menu, brush);
        draw_titles(menu, brush);
        draw_foot(menu, brush);
        draw_scroll_bar(menu, brush);
    }
    // Keys work a bar directly, so only a pointer has a place on it.
    bool shows_focus =
        menu->focus >= 0 && (!(menu->sheet.bar || menu->sheet.docked) || menu->pointing);
    if (shows_focus)
        draw_focus(menu, brush);
    for (int i = 0; i < menu->sheet.widgets.count; i++) {
        const widget_t *widget = &menu->sheet.widgets.items[i];
        brush_t own = in_list(menu, brush, widget->box);
        own.resting = !shows_focus;
        own.focused = shows_focus && i == menu->focus;
        if (own.opacity > 0)
            widget_draw(widget, own);
    }
    if (menu->sheet.docked)
        overlay_zoom(overlay, first, MENU_DOCK_ZOOM);
}
