// The mouse: its buttons, its motion and its wheel.
#pragma once
#include "input/reading.h"

#include <SDL_events.h>

// Returns how many readings the event gave.
int mouse_read(const SDL_Event *event, reading_t *out);
// As options and a game's controls spell a button. Parsing gives -1 for anything else.
int mouse_parse(const char *spelling);
void mouse_spell(int code, char *out, size_t size);
// For players.
void mouse_name(int code, char *out, size_t size);
