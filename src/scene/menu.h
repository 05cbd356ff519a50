// A menu shows a sheet and lets a player work it, by pointer or by keys that any device may stand
// for. It keeps the focus and the scrolling while the sheet is rebuilt.
#pragma once
#include "scene/widget.h"

typedef enum {
    MENU_NOTHING,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_FIRST,
    MENU_LAST,
    MENU_PREVIOUS, // In the order of reading, whatever the rows.
    MENU_NEXT,
    MENU_LESS, // These only set a value.
    MENU_MORE,
    MENU_INITIAL, // To the next widget whose name starts with the text.
    MENU_CHOOSE,
    MENU_BACK,
    MENU_ERASE,
    MENU_TYPE,
    MENU_POINT,
    MENU_SELECT, // What is under a finger.
    MENU_PRESS,
    MENU_RELEASE,
    MENU_WHEEL,
} menu_verb_t;

typedef struct {
    menu_verb_t verb;
    bool repeated;    // A held key stops at the end of a list, where a fresh press goes round.
    float x, y;       // The pointer, in the overlay's units.
    float rows;       // How far the wheel turned, downwards.
    const char *text; // What was typed.
} menu_input_t;

typedef enum {
    REACTION_NONE,
    REACTION_MOVED,
    REACTION_REFUSED, // There is nothing more that way.
    // After these, the sheet is out of date.
    REACTION_EDITED,  // The entry's text.
    REACTION_CHANGED, // The widget's amount.
    REACTION_CHOSEN,
    REACTION_BACK,
} reaction_kind_t;

typedef struct {
    reaction_kind_t kind;
    widget_t widget; // A copy of the one that changed or was chosen.
    bool wrapped;    // The focus went round the end of the list.
} reaction_t;

typedef enum { GRIP_NONE, GRIP_WIDGET, GRIP_SCROLL_BAR, GRIP_BACK } grip_t;

// A zeroed one is ready for a sheet. Release it with sheet_clear.
typedef struct {
    sheet_t sheet;
    int focus;     // -1 where nothing can take it.
    grip_t grip;   // What the pointer is held down on.
    bool pointing; // The pointer is over the widget in focus.
    bool speaks;   // The focus goes to all that there is to read, one thing at a time.
    bool stopped;  // A held key has come to an end, which has sounded.
    bool fitted;
    float width, height;  // The picture, in units.
    box_t area;           // Where the widgets show. Their boxes count from its top, unscrolled.
    float length, scroll; // Of the whole list.
    float age;            // Seconds since it appeared.
    float shown_scroll;   // This eases towards `scroll`,
    box_t shown_focus;    // and this towards the widget in focus.
} menu_t;

// Whether the focus can go to it.
static inline bool menu_reaches(const menu_t *menu, const widget_t *widget) {
    return widget_takes_focus(widget) ||
           (menu->speaks && (widget->kind == WIDGET_FACT || sheet_states(&menu->sheet, widget)));
}

// Places the widgets. Call it after building the sheet, and when the picture changes size.
void menu_fit(menu_t *menu, float width, float height);
reaction_t menu_handle(menu_t *menu, menu_input_t input);
void menu_animate(menu_t *menu, float seconds);
void menu_draw(const menu_t *menu, float opacity, overlay_t *overlay);
// Whether the point is on the bar or the column.
bool menu_covers(const menu_t *menu, float x, float y);
// The id of the sound that goes with a reaction, or NULL.
const char *reaction_sound(const reaction_t *reaction);
