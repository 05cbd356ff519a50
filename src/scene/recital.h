// A recital puts a menu into words: all of it as it opens, and from then on what has changed. It
// needs only the sheet, so no screen has speech of its own to keep up.
#pragma once
#include "scene/menu.h"

// What to say, in order. A zeroed one is empty.
typedef struct {
    bool interrupts;
    ARRAY_OF(const char *) phrases;
    arena_t arena;
} passage_t;

// What the player was last told. A zeroed one is ready for recital_begin.
typedef struct {
    int focus, section;
    const char *name, *value, *hint, *entry;
    LIST_OF(const char *) standing; // The titles, the notes and the figure.
    arena_t arena;
} recital_t;

// Unless it is `whole`, this gives only the title and the focus, as on coming back to a screen.
void recital_begin(recital_t *recital, const menu_t *menu, bool whole, passage_t *out);
// `prompted` is whether the player has just done something. What changes by itself does not
// interrupt them.
void recital_follow(recital_t *recital, const menu_t *menu, bool prompted, passage_t *out);
// The focus, though it has not changed.
void recital_restate(recital_t *recital, const menu_t *menu, passage_t *out);
void recital_free(recital_t *recital);

// Marks that are only for the eye become words or pauses. NULL and "" add nothing.
void passage_add(passage_t *passage, const char *text);
void passage_free(passage_t *passage);
