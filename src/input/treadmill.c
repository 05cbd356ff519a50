#include "input/treadmill.h"

#include <SDL.h>

#define REST (SDL_JOYSTICK_AXIS_MAX / 4)

static treadmill_t *find(treadmills_t *treadmills, const SDL_Joystick *joystick) {
    for (int i = 0; i < TREADMILL_LIMIT; i++)
        if (treadmills->items[i].joystick == joystick)
            return &treadmills->items[i];
    return NULL;
}

static void close_one(treadmill_t *treadmill) {
    if (treadmill->joystick)
        SDL_JoystickClose(treadmill->joystick);
    *treadmill = (treadmill_t){0};
}

// A Wii remote's accelerometer passes for a joystick, and has a reader of its own.
static void open_one(treadmills_t *treadmills, int device) {
    const char *name = SDL_JoystickNameForIndex(device);
    SDL_Joystick *open = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    treadmill_t *place = find(treadmills, NULL);
    if (!place || SDL_IsGameController(device) || (open && find(treadmills, open)) ||
        (name && strstr(name, "Nintendo Wii")))
        return;
    place->joystick = SDL_JoystickOpen(device);
}

void treadmills_want(treadmills_t *treadmills, bool wanted) {
    if (wanted == treadmills->wanted)
        return;
    treadmills->wanted = wanted;
    for (int i = 0; i < TREADMILL_LIMIT; i++)
        close_one(&treadmills->items[i]);
    for (int device = 0; wanted && device < SDL_NumJoysticks(); device++)
        open_one(treadmills, device);
}

static int read_axis(treadmill_t *treadmill, const SDL_JoyAxisEvent *event, reading_t *out) {
    float *axes = treadmill->stick.axes;
    if (event->axis > SDL_CONTROLLER_AXIS_LEFTY)
        return 0;
    treadmill->rested =
        treadmill->rested || (abs(event->value) < REST &&
                              abs(SDL_JoystickGetAxis(treadmill->joystick, !event->axis)) < REST);
    axes[event->axis] = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    return treadmill->rested ? gamepad_move(&treadmill->stick, event->axis, axes[event->axis], out)
                             : 0;
}

// One that is pulled out stops walking.
static int remove_one(treadmill_t *treadmill, reading_t *out) {
    treadmill->stick.axes[SDL_CONTROLLER_AXIS_LEFTX] = 0;
    int count = gamepad_move(&treadmill->stick, SDL_CONTROLLER_AXIS_LEFTY, 0, out);
    close_one(treadmill);
    return count;
}

int treadmills_read(treadmills_t *treadmills, const SDL_Event *event, reading_t *out) {
    bool moved = event->type == SDL_JOYAXISMOTION;
    if (event->type == SDL_JOYDEVICEADDED && treadmills->wanted)
        open_one(treadmills, event->jdevice.which);
    if (!moved && event->type != SDL_JOYDEVICEREMOVED)
        return 0;
    SDL_Joystick *joystick =
        SDL_JoystickFromInstanceID(moved ? event->jaxis.which : event->jdevice.which);
    treadmill_t *treadmill = joystick ? find(treadmills, joystick) : NULL;
    if (!treadmill)
        return 0;
    return moved ? read_axis(treadmill, &event->jaxis, out) : remove_one(treadmill, out);
}
