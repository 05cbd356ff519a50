// Gamepads, which may come and go at any time. Each direction of a stick, and each trigger, is a
// channel with a level, and is also pressed and released like a button.
#pragma once
#include "input/reading.h"

#include <SDL_events.h>

enum { GAMEPAD_LIMIT = 8 };

// Codes below these are SDL's controller buttons. Recordings store them all.
enum {
    PAD_LEFT_STICK_LEFT = 64,
    PAD_LEFT_STICK_RIGHT,
    PAD_LEFT_STICK_UP,
    PAD_LEFT_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT,
    PAD_RIGHT_STICK_RIGHT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_DOWN,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_CODE_END,
};

typedef struct {
    SDL_GameController *controller; // NULL in a free place.
    SDL_JoystickID id;
    bool in_use; // Only the one that was pressed last is.
    float axes[SDL_CONTROLLER_AXIS_MAX];
    struct {
        float level;
        bool down;
    } analogue[PAD_CODE_END - PAD_LEFT_STICK_LEFT];
} gamepad_t;

// A zeroed one has none. They open as SDL announces them.
typedef struct {
    gamepad_t pads[GAMEPAD_LIMIT];
} gamepads_t;

// Follows gamepads as they come and go. Returns true if the one in use has just gone.
bool gamepads_follow(gamepads_t *gamepads, const SDL_Event *event);
// Returns how many readings the event gave, up to READING_LIMIT.
int gamepads_read(gamepads_t *gamepads, const SDL_Event *event, reading_t *out);
// Likewise for one axis, from -1 to 1, of anything that is laid out as a gamepad.
int gamepad_move(gamepad_t *pad, int axis, float value, reading_t *out);
// Its heavy motor is for the left hand, and its light one for the right.
void gamepad_rumble(const gamepad_t *pad, float left, float right, float seconds);
// Shakes the one in use.
void gamepads_rumble(gamepads_t *gamepads, float left, float right, float seconds);
// None is in use until one is pressed again.
void gamepads_put_down(gamepads_t *gamepads);
bool gamepads_any(const gamepads_t *gamepads);
void gamepads_close(gamepads_t *gamepads);

// Whether the code is that of a button or a trigger.
bool gamepad_has_button(int code);
// As options and a game's controls spell a channel. Parsing gives -1 for anything else.
int gamepad_parse(const char *spelling);
void gamepad_spell(int code, char *out, size_t size);
// For players.
void gamepad_name(int code, char *out, size_t size);

static inline bool channel_is_stick(channel_t channel) {
    return channel_as_pad(channel).device == SAMPLE_GAMEPAD &&
           channel.code >= PAD_LEFT_STICK_LEFT && channel.code < PAD_LEFT_TRIGGER;
}
