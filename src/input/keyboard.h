// The keyboard. Keys are known by their place, and named by what the layout prints on them.
#pragma once
#include "input/reading.h"

#include <SDL_events.h>

// Returns how many readings the event gave. A held key's repeats give none.
int keyboard_read(const SDL_Event *event, reading_t *out);
// As options and a game's controls spell a key. Parsing gives -1 for anything else.
int keyboard_parse(const char *spelling);
void keyboard_spell(int code, char *out, size_t size);
// For players. With no display, the layout is taken to be American.
void keyboard_name(int code, char *out, size_t size);
