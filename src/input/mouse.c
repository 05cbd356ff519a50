#include "input/mouse.h"

#include "core/text.h"

#include <stdio.h>

static const struct {
    const char *spelling, *name;
} buttons[] = {
    [SDL_BUTTON_LEFT] = {"Mouse Left", N_("Left mouse button")},
    [SDL_BUTTON_MIDDLE] = {"Mouse Middle", N_("Middle mouse button")},
    [SDL_BUTTON_RIGHT] = {"Mouse Right", N_("Right mouse button")},
    [SDL_BUTTON_X1] = {"Mouse Back", N_("Mouse back button")},
    [SDL_BUTTON_X2] = {"Mouse Forward", N_("Mouse forward button")},
};

static int read_button(const SDL_MouseButtonEvent *event, reading_t *out) {
    if (event->button < SDL_BUTTON_LEFT || event->button >= COUNT_OF(buttons))
        return 0;
    bool down = event->state == SDL_PRESSED;
    channel_t button = {SAMPLE_MOUSE, event->button};
    *out = (reading_t){down ? READING_PRESS : READING_RELEASE, button, .level = down, .x = event->x,
                       .y = event->y};
    return 1;
}

int mouse_read(const SDL_Event *event, reading_t *out) {
    const channel_t mouse = {SAMPLE_MOUSE};
    // SDL reports a finger as a mouse too. All three of these events have `which` in one place.
    if (event->button.which == SDL_TOUCH_MOUSEID)
        return 0;
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return read_button(&event->button, out);
    case SDL_MOUSEMOTION:
        *out = (reading_t){READING_MOTION,
                           mouse,
                           .x = event->motion.x,
                           .y = event->motion.y,
                           .right = event->motion.xrel,
                           .down = event->motion.yrel};
        // A window that opens under a resting pointer is told of it, but nobody has pointed.
        return event->motion.xrel || event->motion.yrel;
    case SDL_MOUSEWHEEL:
        *out = (reading_t){READING_WHEEL, mouse, .down = -event->wheel.preciseY};
        return 1;
    default:
        return 0;
    }
}

int mouse_parse(const char *spelling) {
    for (int code = SDL_BUTTON_LEFT; code < COUNT_OF(buttons); code++)
        if (strcmp(buttons[code].spelling, spelling) == 0)
            return code;
    return -1;
}

void mouse_spell(int code, char *out, size_t size) {
    snprintf(out, size, "%s", buttons[code].spelling);
}

void mouse_name(int code, char *out, size_t size) {
    snprintf(out, size, "%s", _(buttons[code].name));
}
