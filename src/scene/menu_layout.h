// Where a menu's parts are in the picture, for both working it and drawing it.
#pragma once
#include "scene/menu.h"

enum { MENU_PADDING = 20, MENU_ROW = 46 };
enum { MENU_NARROW = 420 }; // In less width, a choice has its name above its value.

// A docked sheet is laid out in units of its own, each this many of the picture's.
#define MENU_DOCK_ZOOM 0.66f

// The sheet's card, in the menu's own units.
box_t menu_card(const menu_t *menu);
// A widget's box as it is scrolled now.
box_t menu_place(const menu_t *menu, box_t box);
// Scrolls just enough to show the widget in focus.
void menu_reveal(menu_t *menu);
void menu_scroll_to(menu_t *menu, float scroll);
box_t menu_scroll_bar(const menu_t *menu);
box_t menu_back_button(const menu_t *menu);
// The line that a slider's knob runs along, or the part of a choice between its arrows.
box_t widget_track(const widget_t *widget, box_t place);

static inline bool box_holds(box_t box, float x, float y) {
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}
