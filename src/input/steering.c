// The hub's trackers as wheels.
#include "input/hub.h"

#include "input/wii_remote.h"

// Only a gamepad is held square on. Through DSU, whatever has no gyro is a Wii remote.
static bool is_sideways(const member_t *member) {
    tracker_kind_t kind = member->tracker.kind;
    return kind != TRACKER_GYRO && (kind != TRACKER_DSU || !member->spins);
}

#define FLAT 0.1f // The sine of a slope that is no way of holding a phone.

// A phone joins upright, and its slope then is no bias of the wheel that it will be.
static bool is_upright(const member_t *member) {
    vec3_t up = member->wheel.up;
    return member->tracker.kind == TRACKER_PHONE && fabsf(up.z) > maxf(fabsf(up.x), FLAT);
}

static bool is_busy(const member_t *member) {
    for (int button = 0; button < PAD_CODE_END; button++)
        if (member->buttons[button])
            return true;
    return member->tracker.pointing || is_upright(member);
}

// With no gyro, acceleration averages out truly, where orientations that were made of it would not.
// A phone has worked out its own, and may give nothing else.
static holding_t holding_of(const member_t *member, int64_t time) {
    vec3_t felt = vec3_scale(member->tracker.acceleration, 1 / GRAVITY);
    float force = vec3_length(felt);
    bool raw = force > 0 && !member->spins && member->tracker.kind != TRACKER_PHONE;
    return (holding_t){time, raw ? felt : quat_rotate(quat_inverse(member->turn), VEC3_UP),
                       force > 0 ? force : 1, is_sideways(member), is_busy(member)};
}

// It is given at every report, as a play that starts or goes on knows nothing of earlier ones.
void steering_follow(const visit_t *visit) {
    member_t *member = visit->member;
    tracker_t *tracker = &member->tracker;
    if (!tracker->turns)
        return;
    member->spins = member->spins || vec3_length(tracker->spin) > 0;
    bool shaken = wheel_follow(&member->wheel, holding_of(member, visit->time));
    tracker->steer = tracker->presence == PRESENCE_LIVE ? member->wheel.steer : 0;
    if (!visit->handler->wheels)
        return;
    visit_give(visit, (reading_t){READING_LEVEL, WHEEL_CHANNEL, tracker->steer});
    if (shaken)
        visit_touch(visit, TOUCH_SHAKE);
}

static void level(member_t *member) {
    if (!member->wheel.levelling)
        wheel_level(&member->wheel, LEVELLING_QUIET);
}

void trackers_level(trackers_t *trackers, sender_t sender) {
    for (int i = 0; i < trackers->count; i++)
        if (sender_equal(member_sender(&trackers->members[i]), sender))
            level(&trackers->members[i]);
}

bool steering_is_remote(const visit_t *visit) {
    const member_t *member = visit->member;
    return visit->handler->wheels && member->tracker.kind == TRACKER_DSU &&
           (is_sideways(member) || member->wheel.top);
}

#define PAD(name) SDL_CONTROLLER_BUTTON_##name

// A play that was started by a command has no seats, so the first press calibrates too.
int steering_button(const visit_t *visit, int button) {
    // As linuxmotehook2 sends them.
    static const int sent[] = {[XWII_KEY_LEFT] = PAD(DPAD_LEFT),
                               [XWII_KEY_RIGHT] = PAD(DPAD_RIGHT),
                               [XWII_KEY_UP] = PAD(DPAD_UP),
                               [XWII_KEY_DOWN] = PAD(DPAD_DOWN),
                               [XWII_KEY_A] = PAD(A),
                               [XWII_KEY_B] = PAD(B),
                               [XWII_KEY_PLUS] = PAD(RIGHTSHOULDER),
                               [XWII_KEY_MINUS] = PAD(LEFTSHOULDER),
                               [XWII_KEY_HOME] = PAD(START),
                               [XWII_KEY_ONE] = PAD_LEFT_TRIGGER,
                               [XWII_KEY_TWO] = PAD_RIGHT_TRIGGER};
    member_t *member = visit->member;
    if (!visit->handler->wheels)
        return button;
    if (!member->pressed)
        level(member);
    member->pressed = true;
    if (!steering_is_remote(visit))
        return button;
    if (button == sent[XWII_KEY_HOME])
        wheel_level(&member->wheel, LEVELLING_ASKED);
    for (int key = 0; key < COUNT_OF(sent); key++)
        if (sent[key] == button)
            return wii_button((unsigned)key, false);
    return button;
}
