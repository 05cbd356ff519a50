#include "input/gamepad.h"

#include "core/text.h"

#include <stdio.h>

// Worn sticks rest off centre, and few reach the rim in every direction.
#define DEAD_ZONE 0.18f
#define FULL_ZONE 0.95f
#define TRIGGER_DEAD_ZONE 0.05f
// Apart, so that a finger resting near either does not chatter.
#define PRESS_LEVEL 0.5f
#define RELEASE_LEVEL 0.3f

static const struct {
    const char *spelling, *name;
} channels[PAD_CODE_END] = {
    [SDL_CONTROLLER_BUTTON_A] = {"a", N_("A button")},
    [SDL_CONTROLLER_BUTTON_B] = {"b", N_("B button")},
    [SDL_CONTROLLER_BUTTON_X] = {"x", N_("X button")},
    [SDL_CONTROLLER_BUTTON_Y] = {"y", N_("Y button")},
    [SDL_CONTROLLER_BUTTON_BACK] = {"back", N_("Back button")},
    [SDL_CONTROLLER_BUTTON_START] = {"start", N_("Start button")},
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {"leftstick", N_("Left stick click")},
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {"rightstick", N_("Right stick click")},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {"leftshoulder", N_("Left bumper")},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {"rightshoulder", N_("Right bumper")},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {"dpup", N_("D-pad up")},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {"dpdown", N_("D-pad down")},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {"dpleft", N_("D-pad left")},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {"dpright", N_("D-pad right")},
    [SDL_CONTROLLER_BUTTON_MISC1] = {"misc1", N_("Share button")},
    [SDL_CONTROLLER_BUTTON_PADDLE1] = {"paddle1", N_("Paddle 1")},
    [SDL_CONTROLLER_BUTTON_PADDLE2] = {"paddle2", N_("Paddle 2")},
    [SDL_CONTROLLER_BUTTON_PADDLE3] = {"paddle3", N_("Paddle 3")},
    [SDL_CONTROLLER_BUTTON_PADDLE4] = {"paddle4", N_("Paddle 4")},
    [SDL_CONTROLLER_BUTTON_TOUCHPAD] = {"touchpad", N_("Touchpad")},
    [PAD_LEFT_STICK_LEFT] = {"leftx-", N_("Left stick left")},
    [PAD_LEFT_STICK_RIGHT] = {"leftx+", N_("Left stick right")},
    [PAD_LEFT_STICK_UP] = {"lefty-", N_("Left stick up")},
    [PAD_LEFT_STICK_DOWN] = {"lefty+", N_("Left stick down")},
    [PAD_RIGHT_STICK_LEFT] = {"rightx-", N_("Right stick left")},
    [PAD_RIGHT_STICK_RIGHT] = {"rightx+", N_("Right stick right")},
    [PAD_RIGHT_STICK_UP] = {"righty-", N_("Right stick up")},
    [PAD_RIGHT_STICK_DOWN] = {"righty+", N_("Right stick down")},
    [PAD_LEFT_TRIGGER] = {"lefttrigger+", N_("Left trigger")},
    [PAD_RIGHT_TRIGGER] = {"righttrigger+", N_("Right trigger")},
};

static gamepad_t *find(gamepads_t *gamepads, SDL_JoystickID id) {
    for (int i = 0; i < GAMEPAD_LIMIT; i++)
        if (gamepads->pads[i].controller && gamepads->pads[i].id == id)
            return &gamepads->pads[i];
    return NULL;
}

static void open_pad(gamepads_t *gamepads, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    for (int i = 0; i < GAMEPAD_LIMIT && !find(gamepads, id); i++)
        if (!gamepads->pads[i].controller)
            gamepads->pads[i] = (gamepad_t){SDL_GameControllerOpen(device), id};
}

static void close_pad(gamepad_t *pad) {
    if (pad->controller)
        SDL_GameControllerClose(pad->controller);
    *pad = (gamepad_t){0};
}

bool gamepads_follow(gamepads_t *gamepads, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        open_pad(gamepads, event->cdevice.which);
    if (event->type != SDL_CONTROLLERDEVICEREMOVED)
        return false;
    gamepad_t *pad = find(gamepads, event->cdevice.which);
    if (!pad)
        return false;
    bool in_use = pad->in_use;
    close_pad(pad);
    return in_use;
}

// Gives a reading only for a change, so that an idle gamepad never drowns the one in use.
static int set_level(gamepad_t *pad, int code, float level, reading_t *out) {
    int at = code - PAD_LEFT_STICK_LEFT;
    if (level == pad->analogue[at].level)
        return 0;
    bool was_down = pad->analogue[at].down;
    bool down = level > (was_down ? RELEASE_LEVEL : PRESS_LEVEL);
    pad->analogue[at].level = level;
    pad->analogue[at].down = down;
    reading_kind_t edge = down ? READING_PRESS : READING_RELEASE;
    *out = (reading_t){down == was_down ? READING_LEVEL : edge, {SAMPLE_GAMEPAD, code}, level};
    return 1;
}

static float live_part(float push, float dead_zone) {
    return clampf((push - dead_zone) / (FULL_ZONE - dead_zone), 0, 1);
}

// The dead zone is round, so it bends no direction towards an axis.
static int read_stick(gamepad_t *pad, int x_axis, reading_t *out) {
    float x = pad->axes[x_axis], y = pad->axes[x_axis + 1], push = sqrtf(x * x + y * y);
    float scale = push > DEAD_ZONE ? live_part(push, DEAD_ZONE) / push : 0;
    float levels[] = {-x * scale, x * scale, -y * scale, y * scale};
    int count = 0;
    for (int i = 0; i < COUNT_OF(levels); i++)
        count +=
            set_level(pad, PAD_LEFT_STICK_LEFT + 2 * x_axis + i, maxf(levels[i], 0), out + count);
    return count;
}

int gamepad_move(gamepad_t *pad, int axis, float value, reading_t *out) {
    pad->axes[axis] = value;
    if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return read_stick(pad, axis - axis % 2, out);
    int code = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
    return set_level(pad, code, live_part(pad->axes[axis], TRIGGER_DEAD_ZONE), out);
}

static int read_axis(gamepad_t *pad, const SDL_ControllerAxisEvent *event, reading_t *out) {
    return gamepad_move(pad, event->axis, (float)event->value / SDL_JOYSTICK_AXIS_MAX, out);
}

bool gamepad_has_button(int code) {
    return code >= 0 && code < PAD_CODE_END && channels[code].name &&
           !channel_is_stick((channel_t){SAMPLE_GAMEPAD, code});
}

static int read_button(const SDL_ControllerButtonEvent *event, reading_t *out) {
    if (event->button >= PAD_LEFT_STICK_LEFT || !channels[event->button].name)
        return 0;
    bool down = event->state == SDL_PRESSED;
    channel_t button = {SAMPLE_GAMEPAD, event->button};
    *out = (reading_t){down ? READING_PRESS : READING_RELEASE, button, .level = down};
    return 1;
}

int gamepads_read(gamepads_t *gamepads, const SDL_Event *event, reading_t *out) {
    bool moved = event->type == SDL_CONTROLLERAXISMOTION;
    if (!moved && event->type != SDL_CONTROLLERBUTTONDOWN && event->type != SDL_CONTROLLERBUTTONUP)
        return 0;
    gamepad_t *pad = find(gamepads, moved ? event->caxis.which : event->cbutton.which);
    if (!pad)
        return 0;
    int count = moved ? read_axis(pad, &event->caxis, out) : read_button(&event->cbutton, out);
    for (int i = 0; i < count; i++) {
        out[i].sender = (sender_t){SENDER_PAD, (int)(pad - gamepads->pads)};
        if (out[i].kind == READING_PRESS) {
            gamepads_put_down(gamepads);
            pad->in_use = true;
        }
    }
    return count;
}

void gamepad_rumble(const gamepad_t *pad, float left, float right, float seconds) {
    SDL_GameControllerRumble(pad->controller, (Uint16)(left * UINT16_MAX),
                             (Uint16)(right * UINT16_MAX), (Uint32)(seconds * 1000));
}

void gamepads_rumble(gamepads_t *gamepads, float left, float right, float seconds) {
    for (int i = 0; i < GAMEPAD_LIMIT; i++)
        if (gamepads->pads[i].in_use)
            gamepad_rumble(&gamepads->pads[i], left, right, seconds);
}

void gamepads_put_down(gamepads_t *gamepads) {
    for (int i = 0; i < GAMEPAD_LIMIT; i++)
        gamepads->pads[i].in_use = false;
}

bool gamepads_any(const gamepads_t *gamepads) {
    for (int i = 0; i < GAMEPAD_LIMIT; i++)
        if (gamepads->pads[i].controller)
            return true;
    return false;
}

void gamepads_close(gamepads_t *gamepads) {
    for (int i = 0; i < GAMEPAD_LIMIT; i++)
        close_pad(&gamepads->pads[i]);
}

int gamepad_parse(const char *spelling) {
    for (int code = 0; code < PAD_CODE_END; code++)
        if (channels[code].spelling && strcmp(channels[code].spelling, spelling) == 0)
            return code;
    // A trigger has one direction, so its sign may be left out.
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(spelling);
    if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return -1;
    return axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
}

void gamepad_spell(int code, char *out, size_t size) {
    snprintf(out, size, "%s", channels[code].spelling);
}

void gamepad_name(int code, char *out, size_t size) {
    snprintf(out, size, "%s", _(channels[code].name));
}
