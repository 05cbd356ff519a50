#include "games/hook/view/feel.h"

#include "games/hook/report.h"

#define REEL_PULSE ((pulse_t){0.2f, 0.03f})

static const struct {
    pulse_t pulse;
    bool both;  // In both hands, rather than in the event's.
    float full; // The event's value at which it is strongest, if that matters.
} event_pulses[] = {
    [EVENT_CHECKPOINT] = {{0.3f, 0.15f}, true},
    [HOOK_EVENT_FIRE] = {{0.35f, 0.03f}},
    [HOOK_EVENT_ATTACH] = {{0.9f, 0.08f}},
    [HOOK_EVENT_BOUNCE] = {{0.25f, 0.05f}},
    [HOOK_EVENT_RELEASE] = {{0.2f, 0.03f}},
    [HOOK_EVENT_LAND] = {{0.8f, 0.09f}, true, .full = 14},
    [HOOK_EVENT_BUMP] = {{1, 0.12f}, true, .full = 16},
    [HOOK_EVENT_TAUT] = {{0.6f, 0.1f}},
    [HOOK_EVENT_FLING] = {{1, 0.25f}},
    [HOOK_EVENT_CUT] = {{0.7f, 0.06f}},
};

static void feel_event(const event_t *event, cue_list_t *out) {
    if (event->kind < 0 || event->kind >= COUNT_OF(event_pulses))
        return;
    pulse_t pulse = event_pulses[event->kind].pulse;
    float full = event_pulses[event->kind].full;
    pulse.strength *= full > 0 ? clampf(event->value / full, 0, 1) : 1;
    for (int hand = 0; hand < HOOK_HANDS; hand++)
        if (event_pulses[event->kind].both || event->subject == hand)
            cue_pulse(out, hand, pulse);
}

void hook_feel(const moment_t *moment, int fresh, cue_list_t *out) {
    for (int hand = 0; hand < HOOK_HANDS; hand++) {
        pulse_t reel = REEL_PULSE;
        reel.strength *= clampf(moment->snapshot->values[HOOK_VALUE_REEL + hand], 0, 1);
        cue_pulse(out, hand, reel);
    }
    for (int i = 1; i <= clampi(fresh, 0, moment->event_count); i++)
        feel_event(&moment->events[moment->event_count - i], out);
}
