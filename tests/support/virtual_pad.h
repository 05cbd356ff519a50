// A gamepad that exists only inside SDL, with its buttons and axes in SDL's own order.
#pragma once
#include <SDL.h>

static inline SDL_Joystick *virtual_pad_attach(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return pad;
}

// From -1 to 1, or for a trigger from 0 to 1.
static inline void virtual_pad_push(SDL_Joystick *pad, int axis, float push) {
    float whole = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * push - 1 : push;
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(whole * SDL_JOYSTICK_AXIS_MAX));
}

static inline void virtual_pad_detach(SDL_Joystick *pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(pad);
}
