#include "input/navigator.h"

#include "input/controllers.h"

#define REPEAT_DELAY (SECOND * 2 / 5)
#define REPEAT_PERIOD (SECOND / 12)
#define DOUBLE_TAP (SECOND * 7 / 20)

static const struct {
    int code;
    menu_verb_t verb;
} gun_keys[] = {
    {SDL_SCANCODE_W, MENU_UP},    {SDL_SCANCODE_S, MENU_DOWN},   {SDL_SCANCODE_A, MENU_LEFT},
    {SDL_SCANCODE_D, MENU_RIGHT}, {KEY_GUN_CHOOSE, MENU_CHOOSE}, {KEY_GUN_BACK, MENU_BACK},
};

static const struct {
    channel_t channel;
    menu_verb_t verb;
} keys[] = {
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_UP}, MENU_UP},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_DOWN}, MENU_DOWN},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_TAB}, MENU_NEXT},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_LEFT}, MENU_LEFT},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_RIGHT}, MENU_RIGHT},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_HOME}, MENU_FIRST},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_END}, MENU_LAST},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_RETURN}, MENU_CHOOSE},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_KP_ENTER}, MENU_CHOOSE},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_ESCAPE}, MENU_BACK},
    {{SAMPLE_KEYBOARD, SDL_SCANCODE_BACKSPACE}, MENU_ERASE},
    {{SAMPLE_MOUSE, SDL_BUTTON_LEFT}, MENU_PRESS},
    {{SAMPLE_MOUSE, SDL_BUTTON_X1}, MENU_BACK},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_DPAD_UP}, MENU_UP},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, MENU_DOWN},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, MENU_LEFT},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, MENU_RIGHT},
    {{SAMPLE_GAMEPAD, PAD_LEFT_STICK_UP}, MENU_UP},
    {{SAMPLE_GAMEPAD, PAD_LEFT_STICK_DOWN}, MENU_DOWN},
    {{SAMPLE_GAMEPAD, PAD_LEFT_STICK_LEFT}, MENU_LEFT},
    {{SAMPLE_GAMEPAD, PAD_LEFT_STICK_RIGHT}, MENU_RIGHT},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, MENU_FIRST},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, MENU_LAST},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_A}, MENU_CHOOSE},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_B}, MENU_BACK},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_START}, MENU_BACK},
    {{SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_X}, MENU_ERASE},
    {{SAMPLE_TOUCH, TOUCH_LEFT}, MENU_PREVIOUS},
    {{SAMPLE_TOUCH, TOUCH_RIGHT}, MENU_NEXT},
    {{SAMPLE_TOUCH, TOUCH_DOWN}, MENU_LESS},
    {{SAMPLE_TOUCH, TOUCH_UP}, MENU_MORE},
    {{SAMPLE_TOUCH, TOUCH_HOLD}, MENU_BACK},
};

static menu_verb_t verb_of(channel_t channel) {
    if (controllers_clicker(channel) >= 0)
        return MENU_PRESS;
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (channel_equal(keys[i].channel, channel_as_pad(channel)))
            return keys[i].verb;
    return MENU_NOTHING;
}

static menu_verb_t verb_of_press(const reading_t *reading) {
    for (int i = 0; reading->gun && i < COUNT_OF(gun_keys); i++)
        if (reading_presses_key(reading, gun_keys[i].code))
            return gun_keys[i].verb;
    return verb_of(reading->channel);
}

// The first of two taps must not move the focus, since the second chooses wherever it lands.
static menu_verb_t tap(navigator_t *navigator, const reading_t *reading, float scale) {
    bool second = navigator->held == MENU_SELECT;
    *navigator = (navigator_t){second ? MENU_NOTHING : MENU_SELECT, reading->channel,
                               reading->time + DOUBLE_TAP, reading->x * scale, reading->y * scale};
    return second ? MENU_CHOOSE : MENU_NOTHING;
}

static menu_verb_t press(navigator_t *navigator, const reading_t *reading, float scale) {
    if (channel_equal(reading->channel, (channel_t){SAMPLE_TOUCH, TOUCH_TAP}))
        return tap(navigator, reading, scale);
    // A stick that strays from down towards right must not also change a slider.
    if (navigator->held && channel_is_stick(navigator->channel) &&
        channel_is_stick(reading->channel))
        return MENU_NOTHING;
    menu_verb_t verb = verb_of_press(reading);
    bool repeats =
        (verb >= MENU_UP && verb <= MENU_RIGHT) || verb == MENU_NEXT || verb == MENU_ERASE;
    *navigator = (navigator_t){repeats ? verb : MENU_NOTHING, reading->channel,
                               reading->time + REPEAT_DELAY};
    return !verb && reading->text[0] ? MENU_INITIAL : verb;
}

static menu_verb_t release(navigator_t *navigator, const reading_t *reading) {
    if (channel_equal(navigator->channel, reading->channel) && navigator->held != MENU_SELECT)
        navigator->held = MENU_NOTHING;
    return verb_of(reading->channel) == MENU_PRESS ? MENU_RELEASE : MENU_NOTHING;
}

menu_input_t navigator_read(navigator_t *navigator, const reading_t *reading, float scale) {
    static const menu_verb_t verbs[] = {
        [READING_MOTION] = MENU_POINT, [READING_WHEEL] = MENU_WHEEL, [READING_TEXT] = MENU_TYPE};
    menu_verb_t verb = reading->kind == READING_PRESS     ? press(navigator, reading, scale)
                       : reading->kind == READING_RELEASE ? release(navigator, reading)
                                                          : verbs[reading->kind];
    return (menu_input_t){verb, .x = reading->x * scale, .y = reading->y * scale,
                          .rows = reading->down, .text = reading->text};
}

menu_input_t navigator_repeat(navigator_t *navigator, int64_t now) {
    if (!navigator->held || now < navigator->next)
        return (menu_input_t){MENU_NOTHING};
    if (navigator->held == MENU_SELECT) {
        navigator->held = MENU_NOTHING;
        return (menu_input_t){MENU_SELECT, .x = navigator->x, .y = navigator->y};
    }
    navigator->next = now + REPEAT_PERIOD;
    return (menu_input_t){navigator->held, .repeated = true};
}
