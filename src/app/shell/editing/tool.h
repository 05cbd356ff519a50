// What the editor's tools see of it, and how one is added: fill in a tool_t, and list it in
// tools.c.
#pragma once
#include "app/project.h"
#include "app/shell/state.h"
#include "editor/arrange.h"
#include "scene/wires.h"

// Where the pointer is in the world.
typedef struct {
    ray_t ray;
    vec3_t ground;  // Where that meets the land, or with no land the level of 0.
    vec3_t surface; // Where it meets whatever is seen first.
    bool lands;     // If not, it points at the sky, and those two are some way along the ray.
    bool shift, control;
} pointer_t;

// The part of the editor that tools share.
typedef struct {
    shell_t *shell;
    project_t *project;
    workshop_t *workshop; // The project's.
    set_t *set;           // The latest that could be built, which may be behind the edits. Or NULL.
    pointer_t pointer;
    bool pointing; // It is over the world, and not a panel.
    // What the palette has in hand. Its `list` is NULL for nothing. `pairs` are for arrange_add.
    rack_t rack;
    const char *pairs;
    bool stale; // Set it to have the panels composed again. They are after any edit or choice.
} atelier_t;

// A tool with `run` is a command, which works once on the selection. Any other is taken in hand,
// and has the left button if it has `press`. Any function may be NULL. `own` is the tool's memory,
// zeroed as the editor opens. After `run`, `act`, `release` and `added`, the edits are committed as
// one step. Objects and elements do not outlast a change of the project's `readings`.
typedef struct {
    const char *name, *hint; // Marked with N_. A name has about 12 letters of room.
    int key;                 // An SDL scancode, or 0. tools.c says which are free.
    bool control;            // The key goes with Ctrl.
    size_t size;
    // Whether to offer it in this level.
    bool (*suits)(const atelier_t *atelier);
    void (*run)(atelier_t *atelier, void *own);
    // Its widgets, which stand in the inspector's place while it is in hand. They may be of any
    // kind but an entry: atelier_ask takes text.
    void (*compose)(atelier_t *atelier, void *own, sheet_t *sheet);
    void (*act)(atelier_t *atelier, void *own, const widget_t *widget);
    // `drag` comes each beat while the button is down, `seconds` after the last. Esc abandons it.
    void (*press)(atelier_t *atelier, void *own);
    void (*drag)(atelier_t *atelier, void *own, float seconds);
    void (*release)(atelier_t *atelier, void *own);
    // Each beat: the first while it is in hand, and the second always.
    void (*draw)(atelier_t *atelier, void *own, wires_t *wires);
    void (*draw_always)(atelier_t *atelier, void *own, wires_t *wires);
    // Whichever tool is in hand: the palette has added an item, while the object `before` (or -1)
    // was selected. Returns it, or what the tool has put in its stead.
    element_t *(*added)(atelier_t *atelier, void *own, element_t *item, int before);
    // Whichever tool is in hand: a click or a box has changed the selection, which it may widen.
    // With Alt down it is not called.
    void (*picked)(atelier_t *atelier, void *own);
    void (*close)(atelier_t *atelier, void *own);
} tool_t;

enum { TOOL_LIMIT = 32 };

// In the order that they are offered. NULL after the last.
const tool_t *tool_at(int place);
// The memory of a tool, for a function that is not given it.
void *atelier_own(atelier_t *atelier, const tool_t *tool);
// Of the editor that is open, for a screen that a tool has opened over it.
atelier_t *atelier_of(shell_t *shell);
// Asks for a line of text. If `text` is changed, even to nothing, `done` is called and its edits
// are committed.
void atelier_ask(atelier_t *atelier, const char *question, const char *text,
                 void (*done)(atelier_t *atelier, void *own, const char *text), void *own);
