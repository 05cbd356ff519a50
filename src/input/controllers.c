#include "input/controllers.h"

#include "core/system.h"
#include "core/text.h"

#include <stdio.h>

#define LONG_PRESS (SECOND * 2 / 5)
#define DOUBLE_PRESS (SECOND / 4)

// Select is the grip and, once held, the trigger too. The right menu button pushes the left stick
// ahead, and is also A when it is pressed again at once.
static void stand_in(controllers_t *controllers, controllers_state_t *state, int64_t time) {
    for (int hand = 0; hand < 2; hand++) {
        state->buttons[SDL_CONTROLLER_BUTTON_LEFTSHOULDER + hand] |= state->select[hand];
        if (!state->select[hand])
            controllers->unselected[hand] = time;
        else if (time - controllers->unselected[hand] >= LONG_PRESS)
            state->axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT + hand] = 1;
    }
    if (!controllers->walking)
        controllers->jumping = controllers->walked && time - controllers->walked < DOUBLE_PRESS;
    controllers->walking = state->right_menu;
    if (!controllers->walking)
        return;
    controllers->walked = time;
    state->axes[SDL_CONTROLLER_AXIS_LEFTY] = -1;
    state->buttons[SDL_CONTROLLER_BUTTON_A] |= controllers->jumping;
}

int controllers_read(controllers_t *controllers, controllers_state_t state, int64_t time,
                     reading_t *out) {
    stand_in(controllers, &state, time);
    int count = 0;
    for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX; code++) {
        bool down = state.buttons[code];
        if (down != controllers->buttons[code])
            out[count++] =
                (reading_t){down ? READING_PRESS : READING_RELEASE, {.code = code}, down};
        controllers->buttons[code] = down;
    }
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        count += gamepad_move(&controllers->levels, axis, state.axes[axis], out + count);
    for (int i = 0; i < count; i++) {
        out[i].channel.device = SAMPLE_CONTROLLERS;
        out[i].time = time;
    }
    return count;
}

void controllers_name(int code, char *out, size_t size) {
    if (code == SDL_CONTROLLER_BUTTON_LEFTSHOULDER)
        snprintf(out, size, "%s", _("Left grip"));
    else if (code == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)
        snprintf(out, size, "%s", _("Right grip"));
    else
        gamepad_name(code, out, size);
}

int controllers_clicker(channel_t channel) {
    for (int hand = 0; channel.device == SAMPLE_CONTROLLERS && hand < 2; hand++)
        if (channel.code == PAD_LEFT_TRIGGER + hand ||
            channel.code == SDL_CONTROLLER_BUTTON_LEFTSHOULDER + hand)
            return hand;
    return -1;
}
