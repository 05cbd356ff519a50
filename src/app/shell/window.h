// The window and its OpenGL context. Only the main thread calls these.
#pragma once
#include "core/fault.h"

#include <SDL_video.h>

typedef struct {
    SDL_Window *handle;
    SDL_GLContext context; // Current on no thread, so that another can take it.
    int width, height;     // In pixels.
    int pointer_width;     // The width in the pointer's coordinates.
    int rate;              // The display's frames a second.
    bool hidden, unfocused;
    bool mirror;   // It only repeats a headset, so play goes on without its focus.
    bool captured; // The pointer is hidden and held, to turn the view.
} window_t;

// Starts SDL's video. The fault names what is missing. Close it whatever this returns.
bool window_open(window_t *window, bool full_screen, fault_t *fault);
void window_close(window_t *window);
// Follows an SDL_WindowEventID.
void window_follow(window_t *window, int event);
void window_set_title(window_t *window, const char *title);
void window_set_full_screen(window_t *window, bool full_screen);
void window_capture(window_t *window, bool captured);
void window_set_mirror(window_t *window, bool mirror);
// Takes the context or gives it up, while no other thread has it.
void window_hold_context(const window_t *window, bool holding);
// Off, an input method leaves the keys alone.
void window_take_text(bool taking);
