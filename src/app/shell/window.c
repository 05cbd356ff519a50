#include "app/shell/window.h"

#include "app/shell/shell.h"
#include "app/shell/stamper.h"
#include "core/text.h"
#include "render/gl.h"

#include <SDL.h>

enum { WIDTH = 1280, HEIGHT = 720, LEAST_WIDTH = 320, LEAST_HEIGHT = 200, USUAL_RATE = 60 };

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && value[0];
}

bool shell_has_display(void) {
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("SDL_VIDEODRIVER");
}

static bool start_video(fault_t *fault) {
    // Left to itself, SDL falls back to drivers whose windows nobody can see.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return fault_set(fault, _("there is no display to open a window on (%s)"), SDL_GetError());
    stamper_enable();
    return true;
}

static void ask_for_opengl(void) {
    static const int wishes[][2] = {{SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE},
                                    {SDL_GL_CONTEXT_MAJOR_VERSION, 3},
                                    {SDL_GL_CONTEXT_MINOR_VERSION, 3},
                                    {SDL_GL_RED_SIZE, 8},
                                    {SDL_GL_GREEN_SIZE, 8},
                                    {SDL_GL_BLUE_SIZE, 8},
                                    {SDL_GL_DEPTH_SIZE, 0}};
    for (int i = 0; i < COUNT_OF(wishes); i++)
        SDL_GL_SetAttribute(wishes[i][0], wishes[i][1]);
}

static void measure(window_t *window) {
    SDL_DisplayMode mode;
    bool known = SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0;
    window->rate = known && mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_RATE;
    window->hidden =
        SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
    SDL_GL_GetDrawableSize(window->handle, &window->width, &window->height);
    SDL_GetWindowSize(window->handle, &window->pointer_width, NULL);
}

bool window_open(window_t *window, bool full_screen, fault_t *fault) {
    if (!start_video(fault))
        return false;
    ask_for_opengl();
    SDL_Rect room = {.w = WIDTH, .h = HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow("Limber", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_min(WIDTH, room.w), SDL_min(HEIGHT, room.h), flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context)
        return fault_set(fault,
                         _("OpenGL 3.3 is needed, and this display does not offer it: %s (%s)"),
                         SDL_GetError(), GL_ADVICE);
    SDL_GL_MakeCurrent(window->handle, NULL);
    SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    measure(window);
    return true;
}

void window_close(window_t *window) {
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

void window_follow(window_t *window, int event) {
    if (event == SDL_WINDOWEVENT_FOCUS_LOST || event == SDL_WINDOWEVENT_FOCUS_GAINED)
        window->unfocused = !window->mirror && event == SDL_WINDOWEVENT_FOCUS_LOST;
    measure(window);
}

void window_set_title(window_t *window, const char *title) {
    if (strcmp(SDL_GetWindowTitle(window->handle), title) != 0)
        SDL_SetWindowTitle(window->handle, title);
}

void window_set_full_screen(window_t *window, bool full_screen) {
    SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    measure(window);
}

void window_capture(window_t *window, bool captured) {
    if (captured != window->captured)
        SDL_SetRelativeMouseMode(captured);
    window->captured = captured;
}

void window_set_mirror(window_t *window, bool mirror) {
    window->mirror = mirror;
    window->unfocused = false;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, mirror ? "1" : "0");
}

void window_hold_context(const window_t *window, bool holding) {
    SDL_GL_MakeCurrent(window->handle, holding ? window->context : NULL);
}

void window_take_text(bool taking) {
    if (taking && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!taking && SDL_IsTextInputActive())
        SDL_StopTextInput();
}
