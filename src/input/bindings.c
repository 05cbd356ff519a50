#include "input/bindings.h"

#include "input/controllers.h"
#include "input/keyboard.h"
#include "input/mouse.h"
#include "input/touch.h"

#include <stdio.h>

static const struct {
    int (*parse)(const char *spelling);
    void (*spell)(int code, char *out, size_t size);
    void (*name)(int code, char *out, size_t size);
} devices[] = {
    [SAMPLE_KEYBOARD] = {keyboard_parse, keyboard_spell, keyboard_name},
    [SAMPLE_MOUSE] = {mouse_parse, mouse_spell, mouse_name},
    [SAMPLE_GAMEPAD] = {gamepad_parse, gamepad_spell, gamepad_name},
    [SAMPLE_CONTROLLERS] = {gamepad_parse, gamepad_spell, controllers_name},
};

bool channel_reserved(channel_t channel) {
    if (channel.device == SAMPLE_KEYBOARD)
        return channel.code == SDL_SCANCODE_ESCAPE || channel.code == SDL_SCANCODE_F11 ||
               channel.code == SDL_SCANCODE_F3 || channel.code == KEY_REPEAT ||
               channel.code == KEY_SPEECH;
    if (channel.device == SAMPLE_TOUCH)
        return channel.code == TOUCH_HOLD;
    return channel_equal(channel_as_pad(channel),
                         (channel_t){SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_START});
}

bool channel_parse(scheme_t scheme, const char *spelling, channel_t *out) {
    for (int device = 0; device < COUNT_OF(devices); device++) {
        channel_t channel = {device, devices[device].parse(spelling)};
        if (channel.code >= 0 && channel_scheme(channel) == scheme && !channel_reserved(channel)) {
            *out = channel;
            return true;
        }
    }
    return false;
}

channel_text_t channel_spell(channel_t channel) {
    channel_text_t out;
    devices[channel.device].spell(channel.code, out.text, sizeof out.text);
    return out;
}

channel_text_t channel_name(channel_t channel) {
    channel_text_t out;
    devices[channel.device].name(channel.code, out.text, sizeof out.text);
    return out;
}

bindings_t bindings_default(const game_t *game) {
    assert(game->control_count <= CONTROL_LIMIT);
    bindings_t bindings = {game};
    for (int i = 0; i < game->control_count; i++) {
        const control_t *control = &game->controls[i];
        const char *spellings[LAYOUT_LIMIT] = {control->key, control->pad, control->pad,
                                               control->second_key};
        for (int layout = 0; layout < layout_count(game); layout++) {
            bool known = channel_parse(layout_scheme(layout), spellings[layout],
                                       &bindings.channels[layout][i]);
            assert(known);
        }
    }
    return bindings;
}

static int find_in(const bindings_t *bindings, int layout, channel_t channel) {
    for (int i = 0; i < bindings->game->control_count; i++)
        if (channel.device == SAMPLE_TOUCH ? channel.code == (int)bindings->game->controls[i].touch
                                           : channel_equal(bindings->channels[layout][i], channel))
            return i;
    return -1;
}

bool bindings_is_second(const bindings_t *bindings, channel_t channel) {
    return layout_count(bindings->game) > LAYOUT_SECOND_KEYS && channel.device != SAMPLE_TOUCH &&
           find_in(bindings, LAYOUT_SECOND_KEYS, channel) >= 0;
}

static int layout_of(const bindings_t *bindings, channel_t channel) {
    return bindings_is_second(bindings, channel) ? LAYOUT_SECOND_KEYS
                                                 : (int)channel_scheme(channel);
}

static int find_gun_key(const game_t *game, channel_t channel) {
    for (int i = 0; channel.device == SAMPLE_KEYBOARD && i < game->control_count; i++)
        if (game->controls[i].gun_key && keyboard_parse(game->controls[i].gun_key) == channel.code)
            return i;
    return -1;
}

int bindings_find(const bindings_t *bindings, channel_t channel) {
    int control = find_in(bindings, layout_of(bindings, channel), channel);
    return control >= 0 ? control : find_gun_key(bindings->game, channel);
}

int bindings_set(bindings_t *bindings, int control, channel_t channel) {
    return bindings_set_in(bindings, (int)channel_scheme(channel), control, channel);
}

int bindings_set_in(bindings_t *bindings, int layout, int control, channel_t channel) {
    int others = layout_of(bindings, channel), other = find_in(bindings, others, channel);
    if (other >= 0)
        bindings->channels[others][other] = bindings->channels[layout][control];
    bindings->channels[layout][control] = channel;
    return other == control && others == layout ? -1 : other;
}

void bindings_names(const bindings_t *bindings, int layout, control_names_t *out) {
    *out = (control_names_t){0};
    for (int i = 0; i < bindings->game->control_count; i++) {
        channel_text_t name = channel_name(bindings->channels[layout][i]);
        snprintf(out->names[i], sizeof out->names[i], "%s", name.text);
    }
}

void bindings_touch_names(const game_t *game, control_names_t *out) {
    for (int i = 0; i < game->control_count; i++)
        if (game->controls[i].touch)
            snprintf(out->names[i], sizeof out->names[i], "%s",
                     touch_name(game->controls[i].touch));
}

bool bindings_take_drags(const bindings_t *bindings) {
    bool touched = false;
    for (int i = 0; i < bindings->game->control_count; i++)
        touched |= bindings->game->controls[i].touch != TOUCH_NONE;
    return touched && bindings_find(bindings, (channel_t){SAMPLE_MOUSE, SDL_BUTTON_LEFT}) < 0;
}

void bindings_default_names(const game_t *game, control_names_t *out) {
    bindings_t bindings = bindings_default(game);
    bindings_names(&bindings, SCHEME_KEYS, out);
}
