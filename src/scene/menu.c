#include "scene/menu.h"

#include "scene/menu_layout.h"

static const reaction_t nothing = {REACTION_NONE}, refused = {REACTION_REFUSED};

static widget_t *focused(menu_t *menu) {
    return &menu->sheet.widgets.items[menu->focus];
}

static reaction_t move_focus(menu_t *menu, int to) {
    if (to < 0 || to == menu->focus)
        return refused;
    menu->focus = to;
    menu->grip = GRIP_NONE;
    menu_reveal(menu);
    return (reaction_t){REACTION_MOVED};
}

// The widget in the next row after `y`, going by `sign`, that lies most nearly under the focus.
static int in_next_row(menu_t *menu, float y, int sign) {
    box_t from = focused(menu)->box;
    int best = -1;
    float least = INFINITY;
    for (int i = 0; i < menu->sheet.widgets.count; i++) {
        const widget_t *widget = &menu->sheet.widgets.items[i];
        float along = (widget->box.y - y) * sign, aside = fabsf(widget->box.x - from.x);
        float cost = along + aside / (2 * menu->area.width);
        if (widget_takes_focus(widget) && along > 0 && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static int in_end_row(menu_t *menu, int sign) {
    return in_next_row(menu, sign > 0 ? -1 : menu->length, sign);
}

static reaction_t go_along(menu_t *menu, int sign, bool repeated) {
    int next = in_next_row(menu, focused(menu)->box.y, sign);
    if (next < 0 && repeated)
        return nothing;
    return move_focus(menu, next >= 0 ? next : in_end_row(menu, sign));
}

static reaction_t set_amount(widget_t *widget, int amount, reaction_t otherwise) {
    amount = clampi(amount, widget->least, widget->most);
    if (amount == widget->amount)
        return otherwise;
    widget->amount = amount;
    return (reaction_t){REACTION_CHANGED, *widget};
}

static reaction_t go_across(menu_t *menu, int sign, bool repeated) {
    widget_t *widget = focused(menu);
    reaction_t stopped = repeated ? nothing : refused;
    if (widget->most > widget->least)
        return set_amount(widget, widget->amount + sign * widget->step, stopped);
    int next = menu->focus + sign;
    bool beside = next >= 0 && next < menu->sheet.widgets.count &&
                  widget[sign].box.y == widget->box.y && widget_takes_focus(&widget[sign]);
    return beside ? move_focus(menu, next) : stopped;
}

static reaction_t choose(widget_t *widget) {
    if (widget->kind == WIDGET_BUTTON || widget->kind == WIDGET_ENTRY)
        return (reaction_t){REACTION_CHOSEN, *widget};
    if (widget->kind != WIDGET_TOGGLE && widget->kind != WIDGET_CHOICE)
        return nothing;
    int next = widget->amount < widget->most ? widget->amount + 1 : widget->least;
    return set_amount(widget, next, refused);
}

// NULL erases.
static reaction_t edit(menu_t *menu, const char *typed) {
    for (int i = 0; i < menu->sheet.widgets.count; i++) {
        widget_t *entry = &menu->sheet.widgets.items[i];
        if (entry->kind != WIDGET_ENTRY)
            continue;
        move_focus(menu, i);
        bool changed =
            typed ? entry_append(entry->text, entry->text_size, typed) : entry_erase(entry->text);
        return changed ? (reaction_t){REACTION_EDITED} : refused;
    }
    return nothing;
}

static int widget_at(const menu_t *menu, float x, float y) {
    for (int i = 0; menu_covers(menu, x, y) && i < menu->sheet.widgets.count; i++) {
        const widget_t *widget = &menu->sheet.widgets.items[i];
        if (widget_takes_focus(widget) && box_holds(menu_place(menu, widget->box), x, y))
            return i;
    }
    return -1;
}

// The list stays still under a pointer, or it would run away from it.
static reaction_t hover(menu_t *menu, float x, float y) {
    int under = widget_at(menu, x, y);
    menu->pointing = under >= 0;
    if (under < 0 || under == menu->focus)
        return nothing;
    menu->focus = under;
    return (reaction_t){REACTION_MOVED};
}

static bool slides(const widget_t *widget) {
    return widget->kind == WIDGET_SLIDER || widget->kind == WIDGET_TIMELINE;
}

// 0 at the start of the focused widget's track, and 1 at its end.
static float along_track(menu_t *menu, float x) {
    box_t track = widget_track(focused(menu), menu_place(menu, focused(menu)->box));
    return (x - track.x) / track.width;
}

static reaction_t drag(menu_t *menu, float x, float y) {
    box_t area = menu->area;
    if (menu->grip == GRIP_SCROLL_BAR)
        menu_scroll_to(menu, (y - area.y) / area.height * menu->length - area.height / 2);
    if (menu->grip != GRIP_WIDGET || !slides(focused(menu)))
        return nothing;
    widget_t *widget = focused(menu);
    float steps = along_track(menu, x) * (widget->most - widget->least) / widget->step;
    return set_amount(widget, widget->least + maths_round(steps) * widget->step, nothing);
}

static reaction_t press(menu_t *menu, float x, float y) {
    hover(menu, x, y);
    // A click on a slider's name or value is not meant to send it to its end.
    bool takes =
        menu->pointing && (!slides(focused(menu)) || fabsf(along_track(menu, x) - 0.5f) < 0.6f);
    menu->grip = takes                                     ? GRIP_WIDGET
                 : box_holds(menu_scroll_bar(menu), x, y)  ? GRIP_SCROLL_BAR
                 : box_holds(menu_back_button(menu), x, y) ? GRIP_BACK
                                                           : GRIP_NONE;
    return drag(menu, x, y);
}

static reaction_t release(menu_t *menu, float x, float y) {
    grip_t grip = menu->grip;
    menu->grip = GRIP_NONE;
    if (grip == GRIP_BACK && box_holds(menu_back_button(menu), x, y))
        return (reaction_t){REACTION_BACK};
    if (grip != GRIP_WIDGET || widget_at(menu, x, y) != menu->focus)
        return nothing;
    widget_t *widget = focused(menu);
    if (widget->kind == WIDGET_CHOICE && fabsf(along_track(menu, x)) < 0.25f)
        return go_across(menu, -1, false);
    return widget->kind == WIDGET_ENTRY ? nothing : choose(widget);
}

static reaction_t work_focus(menu_t *menu, menu_input_t input) {
    switch (input.verb) {
    case MENU_UP:
    case MENU_DOWN:
        return go_along(menu, input.verb == MENU_DOWN ? 1 : -1, input.repeated);
    case MENU_LEFT:
    case MENU_RIGHT:
        return go_across(menu, input.verb == MENU_RIGHT ? 1 : -1, input.repeated);
    case MENU_FIRST:
    case MENU_LAST:
        return move_focus(menu, in_end_row(menu, input.verb == MENU_FIRST ? 1 : -1));
    case MENU_CHOOSE:
        return choose(focused(menu));
    default:
        return nothing;
    }
}

reaction_t menu_handle(menu_t *menu, menu_input_t input) {
    switch (input.verb) {
    case MENU_BACK:
        return (reaction_t){REACTION_BACK};
    case MENU_ERASE:
        return edit(menu, NULL);
    case MENU_TYPE:
        return edit(menu, input.text);
    case MENU_POINT:
        return menu->grip ? drag(menu, input.x, input.y) : hover(menu, input.x, input.y);
    case MENU_PRESS:
        return press(menu, input.x, input.y);
    case MENU_RELEASE:
        return release(menu, input.x, input.y);
    case MENU_WHEEL:
        menu_scroll_to(menu, menu->scroll + input.rows * MENU_ROW);
        return nothing;
    default:
        return menu->focus < 0 ? nothing : work_focus(menu, input);
    }
}

const char *reaction_sound(const reaction_t *reaction) {
    static const char *const sounds[] = {
        [REACTION_MOVED] = "menu-move",   [REACTION_REFUSED] = "menu-edge",
        [REACTION_CHANGED] = "menu-move", [REACTION_CHOSEN] = "menu-choose",
        [REACTION_EDITED] = "menu-move",  [REACTION_BACK] = "menu-back"};
    if (reaction->widget.kind == WIDGET_TOGGLE)
        return sounds[REACTION_CHOSEN];
    return reaction->widget.kind == WIDGET_TIMELINE ? NULL : sounds[reaction->kind];
}
