#include "input/keyboard.h"

#include "core/text.h"

#include <SDL.h>
#include <stdio.h>

#define NUMBERED "Key "

int keyboard_read(const SDL_Event *event, reading_t *out) {
    if (event->type == SDL_TEXTINPUT) {
        *out = (reading_t){READING_TEXT};
        snprintf(out->text, sizeof out->text, "%s", event->text.text);
        return 1;
    }
    bool down = event->type == SDL_KEYDOWN;
    if ((!down && event->type != SDL_KEYUP) || event->key.repeat || !event->key.keysym.scancode)
        return 0;
    channel_t key = {SAMPLE_KEYBOARD, event->key.keysym.scancode};
    *out = (reading_t){down ? READING_PRESS : READING_RELEASE, key, .level = down,
                       .control = event->key.keysym.mod & KMOD_CTRL};
    // Unlike typed text, this needs no input method to be woken.
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key.code));
    if (SDL_utf8strlen(name) == 1)
        snprintf(out->text, sizeof out->text, "%s", name);
    return 1;
}

int keyboard_parse(const char *spelling) {
    if (strncmp(spelling, NUMBERED, strlen(NUMBERED)) != 0) {
        SDL_Scancode code = SDL_GetScancodeFromName(spelling);
        return code == SDL_SCANCODE_UNKNOWN ? -1 : (int)code;
    }
    char *end;
    long code = strtol(spelling + strlen(NUMBERED), &end, 10);
    return !*end && code > 0 && code < SDL_NUM_SCANCODES ? (int)code : -1;
}

void keyboard_spell(int code, char *out, size_t size) {
    // SDL leaves some keys nameless, and gives a few the same name.
    const char *name = SDL_GetScancodeName(code);
    if (keyboard_parse(name) == code)
        snprintf(out, size, "%s", name);
    else
        snprintf(out, size, NUMBERED "%d", code);
}

static const char *plainer_name(int code) {
    switch (code) {
    case SDL_SCANCODE_LEFT:
        return _("Left arrow");
    case SDL_SCANCODE_RIGHT:
        return _("Right arrow");
    case SDL_SCANCODE_UP:
        return _("Up arrow");
    case SDL_SCANCODE_DOWN:
        return _("Down arrow");
    case SDL_SCANCODE_RETURN:
        return _("Enter");
    case SDL_SCANCODE_ESCAPE:
        return _("Esc");
    default:
        return "";
    }
}

void keyboard_name(int code, char *out, size_t size) {
    const char *name = plainer_name(code);
    if (!name[0] && SDL_WasInit(SDL_INIT_VIDEO))
        name = SDL_GetKeyName(SDL_GetKeyFromScancode(code));
    if (name[0])
        snprintf(out, size, "%s", name);
    else
        keyboard_spell(code, out, size);
}
