// A sheet is one screen's widgets, as data: what each is, is called and holds. It says nothing of
// how they look, so a screen builds its sheet afresh after each change, and a menu shows it.
#pragma once
#include "core/arena.h"
#include "core/memory.h"
#include "scene/overlay.h"

typedef enum {
    WIDGET_HEADING,
    WIDGET_FACT,
    WIDGET_FIGURE, // The one fact that a sheet is about.
    WIDGET_NOTE,   // A few lines of prose.
    // These take the focus.
    WIDGET_BUTTON,
    WIDGET_TOGGLE,
    WIDGET_SLIDER,
    WIDGET_TIMELINE, // A slider as wide as the sheet, between its name and its value.
    WIDGET_CHOICE,
    WIDGET_ENTRY, // A sheet has one at most, and it gets all that is typed.
} widget_kind_t;

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_WARNING } tone_t;

typedef struct {
    widget_kind_t kind;
    // Any may be NULL. The value is what it holds, in words; the hint shows while it has the focus.
    const char *name, *value, *detail, *hint;
    tone_t tone;      // Of the value.
    int action, item; // The screen's own: what it does, and to what.
    // What a toggle, slider or choice holds. A step of 0 is as 1.
    int amount, least, most, step;
    char *text;       // An entry's UTF-8, borrowed and edited in place.
    size_t text_size; // Any `detail` is shown after its caret.
    int across;       // It shares a row with its neighbours, this many to the row.
    // An entry that is lit has all its text selected.
    bool lit;  // A button that shares its row is the one in force. Its value should say so too.
    int medal; // A medal_t, shown beside a row's value, which should name it too.
    int face;  // From 1, a sad one, to 5, drawn over the name of a button that shares its row.
    box_t box; // Where the menu has put it.
} widget_t;

// A zeroed one is empty.
typedef struct {
    const char *title, *subtitle;
    bool bar; // A strip along the bottom that leaves the world in view, instead of a column.
    // Or, if it has a width, a card: one of several that show at once, each in its own colour.
    box_t card;
    colour_t accent;
    // The card is one of the panels around a view: opaque, in smaller type, and showing its focus
    // only while it is pointed at. With no subtitle, its title is only spoken.
    bool docked;
    const char *caption; // For the window's title, in place of `title`. It may be NULL.
    // What the keys that choose and go back are called, where they should be shown.
    const char *choose_key, *back_key;
    int focus; // Where the focus starts, or the first widget after it that can take it.
    ARRAY_OF(widget_t) widgets;
    arena_t arena; // For text that the sheet has to keep.
} sheet_t;

void sheet_add(sheet_t *sheet, widget_t widget);
// Starts the focus on the widget that is added next.
void sheet_focus_next(sheet_t *sheet);
// NULL if it has none.
widget_t *sheet_entry(const sheet_t *sheet);
// Frees all, and leaves it empty.
void sheet_clear(sheet_t *sheet);

static inline bool widget_takes_focus(const widget_t *widget) {
    return widget->kind >= WIDGET_BUTTON;
}

// A note, a figure, or a heading with nothing under it: something that the sheet has to say.
bool sheet_states(const sheet_t *sheet, const widget_t *widget);

// These edit an entry's text by whole characters, and return whether it changed.
bool entry_append(char *text, size_t size, const char *more);
bool entry_erase(char *text);
