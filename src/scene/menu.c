#include "scene/menu.h"

#include "scene/menu_layout.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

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

// The first that the focus can go to after `from`, in the order of reading or against it.
static int in_order(const menu_t *menu, int from, int sign) {
    for (int i = from + sign; i >= 0 && i < menu->sheet.widgets.count; i += sign)
        if (menu_reaches(menu, &menu->sheet.widgets.items[i]))
            return i;
    return -1;
}

static int at_start(menu_t *menu, int sign, bool by_rows) {
    return by_rows ? in_end_row(menu, sign)
                   : in_order(menu, sign > 0 ? -1 : menu->sheet.widgets.count, sign);
}

static reaction_t go_along(menu_t *menu, int sign, bool repeated, bool by_rows) {
    int next =
        by_rows ? in_next_row(menu, focused(menu)->box.y, sign) : in_order(menu, menu->focus, sign);
    if (next >= 0 || repeated)
        return move_focus(menu, next);
    reaction_t reaction = move_focus(menu, at_start(menu, sign, by_rows));
    reaction.wrapped = true;
    return reaction;
}

// 0 for no text.
static wint_t initial_of(const char *text) {
    wchar_t first = 0;
    if (text)
        mbrtowc(&first, text, strlen(text), &(mbstate_t){0});
    return towlower((wint_t)first);
}

static reaction_t go_to_initial(menu_t *menu, const char *letter) {
    int count = menu->sheet.widgets.count;
    if (sheet_entry(&menu->sheet) || !initial_of(letter))
        return nothing;
    for (int step = 1; step < count; step++) {
        int place = (menu->focus + step) % count;
        const widget_t *widget = &menu->sheet.widgets.items[place];
        if (menu_reaches(menu, widget) && initial_of(widget->name) == initial_of(letter))
            return move_focus(menu, place);
    }
    return refused;
}

static reaction_t set_amount(widget_t *widget, int amount, reaction_t otherwise) {
    amount = clampi(amount, widget->least, widget->most);
    if (amount == widget->amount)
        return otherwise;
    widget->amount = amount;
    return (reaction_t){REACTION_CHANGED, *widget};
}

static reaction_t nudge(widget_t *widget, int sign) {
    if (widget->most <= widget->least)
        return refused;
    return set_amount(widget, widget->amount + sign * widget->step, refused);
}

static reaction_t go_across(menu_t *menu, int sign) {
    widget_t *widget = focused(menu);
    if (widget->most > widget->least)
        return nudge(widget, sign);
    int next = menu->focus + sign;
    bool beside = next >= 0 && next < menu->sheet.widgets.count &&
                  widget[sign].box.y == widget->box.y && menu_reaches(menu, &widget[sign]);
    return beside ? move_focus(menu, next) : refused;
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
    widget_t *entry = sheet_entry(&menu->sheet);
    if (!entry)
        return nothing;
    move_focus(menu, (int)(entry - menu->sheet.widgets.items));
    bool changed =
        typed ? entry_append(entry->text, entry->text_size, typed) : entry_erase(entry->text);
    return changed ? (reaction_t){REACTION_EDITED} : refused;
}

static int widget_at(const menu_t *menu, float x, float y) {
    for (int i = 0; menu_covers(menu, x, y) && i < menu->sheet.widgets.count; i++) {
        const widget_t *widget = &menu->sheet.widgets.items[i];
        if (menu_reaches(menu, widget) && box_holds(menu_place(menu, widget->box), x, y))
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
        return go_across(menu, -1);
    return widget->kind == WIDGET_ENTRY ? nothing : choose(widget);
}

static reaction_t work_focus(menu_t *menu, menu_input_t input) {
    switch (input.verb) {
    case MENU_UP:
    case MENU_DOWN:
        return go_along(menu, input.verb == MENU_DOWN ? 1 : -1, input.repeated, !menu->speaks);
    case MENU_PREVIOUS:
    case MENU_NEXT:
        menu->pointing |= menu->sheet.bar; // Or its focus would not show.
        return go_along(menu, input.verb == MENU_NEXT ? 1 : -1, input.repeated, false);
    case MENU_LESS:
    case MENU_MORE:
        return nudge(focused(menu), input.verb == MENU_MORE ? 1 : -1);
    case MENU_INITIAL:
        return go_to_initial(menu, input.text);
    case MENU_SELECT:
        hover(menu, input.x, input.y);
        return (reaction_t){REACTION_MOVED};
    case MENU_LEFT:
    case MENU_RIGHT:
        return go_across(menu, input.verb == MENU_RIGHT ? 1 : -1);
    case MENU_FIRST:
    case MENU_LAST:
        return move_focus(menu, at_start(menu, input.verb == MENU_FIRST ? 1 : -1, !menu->speaks));
    case MENU_CHOOSE:
        return choose(focused(menu));
    default:
        return nothing;
    }
}

// A held key is refused once.
static reaction_t work_keys(menu_t *menu, menu_input_t input) {
    if (menu->focus < 0 || input.verb == MENU_NOTHING)
        return nothing;
    reaction_t reaction = work_focus(menu, input);
    bool again = input.repeated && menu->stopped;
    menu->stopped = reaction.kind == REACTION_REFUSED;
    return again && menu->stopped ? nothing : reaction;
}

reaction_t menu_handle(menu_t *menu, menu_input_t input) {
    if (menu->sheet.docked) {
        input.x /= MENU_DOCK_ZOOM;
        input.y /= MENU_DOCK_ZOOM;
    }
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
        return work_keys(menu, input);
    }
}

const char *reaction_sound(const reaction_t *reaction) {
    static const char *const sounds[] = {
        [REACTION_MOVED] = "menu-move",   [REACTION_REFUSED] = "menu-edge",
        [REACTION_CHANGED] = "menu-move", [REACTION_CHOSEN] = "menu-choose",
        [REACTION_EDITED] = "menu-move",  [REACTION_BACK] = "menu-back"};
    if (reaction->wrapped)
        return sounds[REACTION_REFUSED];
    if (reaction->widget.kind == WIDGET_TOGGLE)
        return sounds[REACTION_CHOSEN];
    return reaction->widget.kind == WIDGET_TIMELINE ? NULL : sounds[reaction->kind];
}
