#include "input/touch.h"

#include "core/text.h"

#define SWIPE 40.0f // In the pointer's coordinates: about a centimetre.
#define HOLD (SECOND * 4 / 5)

static int give(toucher_t *toucher, touch_t touch, int64_t now, reading_t *out) {
    toucher->spent = true;
    out[0] =
        (reading_t){READING_PRESS, {SAMPLE_TOUCH, touch}, 1, toucher->x, toucher->y, .time = now};
    out[1] = out[0];
    out[1].kind = READING_RELEASE;
    out[1].level = 0;
    return 2;
}

static void land(toucher_t *toucher, SDL_FingerID finger, float x, float y, int64_t now) {
    if (toucher->fingers++ > 0)
        toucher->paired = true;
    else
        *toucher = (toucher_t){1, .first = finger, x, y, .since = now};
}

static int slide(toucher_t *toucher, float right, float down, int64_t now, reading_t *out) {
    right = toucher->right += right;
    down = toucher->down += down;
    if (!toucher->fingers || toucher->spent || hypotf(right, down) < SWIPE)
        return 0;
    if (fabsf(right) > fabsf(down))
        return give(toucher, right > 0 ? TOUCH_RIGHT : TOUCH_LEFT, now, out);
    return give(toucher, down > 0 ? TOUCH_DOWN : TOUCH_UP, now, out);
}

static int lift(toucher_t *toucher, int64_t now, reading_t *out) {
    if (toucher->fingers == 0 || --toucher->fingers > 0 || toucher->spent)
        return 0;
    return give(toucher, toucher->paired ? TOUCH_PAIR : TOUCH_TAP, now, out);
}

int toucher_read(toucher_t *toucher, const SDL_Event *event, float width, float height, int64_t now,
                 reading_t *out) {
    const SDL_TouchFingerEvent *finger = &event->tfinger;
    // A laptop's pad moves the pointer, and is no screen.
    if (event->type < SDL_FINGERDOWN || event->type > SDL_FINGERMOTION ||
        SDL_GetTouchDeviceType(finger->touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return 0;
    if (event->type == SDL_FINGERUP)
        return lift(toucher, now, out);
    if (event->type == SDL_FINGERDOWN)
        land(toucher, finger->fingerId, finger->x * width, finger->y * height, now);
    else if (finger->fingerId == toucher->first)
        return slide(toucher, finger->dx * width, finger->dy * height, now, out);
    return 0;
}

int toucher_drag(toucher_t *toucher, const reading_t *mouse, reading_t *out) {
    if (mouse->kind == READING_MOTION)
        return slide(toucher, mouse->right, mouse->down, mouse->time, out);
    if (!channel_equal(mouse->channel, (channel_t){SAMPLE_MOUSE, SDL_BUTTON_LEFT}))
        return 0;
    if (mouse->kind == READING_RELEASE)
        return lift(toucher, mouse->time, out);
    // Its last release may have gone to another screen.
    toucher->fingers = 0;
    land(toucher, 0, mouse->x, mouse->y, mouse->time);
    return 0;
}

int toucher_wait(toucher_t *toucher, int64_t now, reading_t *out) {
    bool held = toucher->fingers > 0 && !toucher->spent && now - toucher->since >= HOLD;
    return held ? give(toucher, TOUCH_HOLD, now, out) : 0;
}

const char *touch_name(touch_t touch) {
    static const char *const names[] = {[TOUCH_NONE] = "",
                                        [TOUCH_UP] = N_("Swipe up"),
                                        [TOUCH_DOWN] = N_("Swipe down"),
                                        [TOUCH_LEFT] = N_("Swipe left"),
                                        [TOUCH_RIGHT] = N_("Swipe right"),
                                        [TOUCH_TAP] = N_("Tap"),
                                        [TOUCH_HOLD] = N_("Touch and hold"),
                                        [TOUCH_PAIR] = N_("Tap with two fingers"),
                                        [TOUCH_SHAKE] = N_("Shake")};
    return _(names[touch]);
}
