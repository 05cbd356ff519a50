#include "app/shell/screens/screens.h"
#include "input/samples.h"

#define BLINK (SECOND / 4)       // Tracking that is back within this is not worth a pause.
#define SAMPLE_GAP (SECOND / 70) // Every other beat. More would only make recordings larger.

bool wearer_begin(shell_t *shell, headset_t *headset, fault_t *fault) {
    wearer_end(shell);
    window_hold_context(&shell->window, true);
    bool started = headset_start(headset, fault);
    if (!started)
        headset_close(headset);
    window_hold_context(&shell->window, false);
    if (started) {
        shell->wearer = (wearer_t){headset, HEADSET_AWAY, .hand = 1};
        shell->profile.tracking = &shell->wearer.tracking;
        shell->scheme = SCHEME_HEADSET;
        window_set_mirror(&shell->window, true);
        fitting_open(shell);
    }
    shell_start_drawing(shell);
    return started;
}

void wearer_end(shell_t *shell) {
    drawer_stop(shell->drawer);
    shell->drawer = NULL;
    if (!shell->wearer.headset)
        return;
    window_hold_context(&shell->window, true);
    headset_close(shell->wearer.headset);
    window_hold_context(&shell->window, false);
    window_set_mirror(&shell->window, false);
    shell->wearer = (wearer_t){0};
    shell->profile.tracking = NULL;
    shell->scheme = SCHEME_KEYS;
}

void wearer_leave(shell_t *shell) {
    wearer_end(shell);
    shell_start_drawing(shell);
    shell->navigator = (navigator_t){0};
    stack_top(shell)->stale = true;
}

static void return_to_window(shell_t *shell, const fault_t *why) {
    events_interrupt(shell, why->text);
    wearer_leave(shell);
    shell_tell(shell, TONE_WARNING, _("Limber goes on in this window. %s"), why->text);
}

static void track_hand(shell_t *shell, const headset_reading_t *reading, int hand) {
    wearer_t *wearer = &shell->wearer;
    int part = TRACKED_LEFT + hand;
    const pose_t *seen = reading->tracked[part] ? &reading->poses[part] : NULL;
    // A player with a gamepad has put the controllers down somewhere.
    wearer->tracked[part] =
        steady_follow(&wearer->hands[hand], seen, reading->time) && shell->scheme != SCHEME_PAD;
    wearer->poses[part] = wearer->hands[hand].pose;
    pose_t aim = wearer->poses[part];
    aim.position = shoulders_limit(profile_shoulders(&shell->profile), wearer->poses[TRACKED_HEAD],
                                   hand, aim.position);
    bool aims = wearer->tracked[part] && shell->profile.options[OPTION_AIM] == AIM_BY_HAND;
    wearer->tracking.poses[part] = aims ? tracked_pack(aim) : (tracked_pose_t){0};
}

static void track(shell_t *shell, const headset_reading_t *reading) {
    wearer_t *wearer = &shell->wearer;
    wearer->tracked[TRACKED_HEAD] = reading->tracked[TRACKED_HEAD];
    if (reading->tracked[TRACKED_HEAD]) {
        wearer->seen = shell->now;
        wearer->poses[TRACKED_HEAD] = reading->poses[TRACKED_HEAD];
        wearer->tracking.poses[TRACKED_HEAD] = tracked_pack(reading->poses[TRACKED_HEAD]);
    }
    wearer->tracking.time = reading->time;
    for (int hand = 0; hand < 2; hand++)
        track_hand(shell, reading, hand);
}

// The rules get hands that are steadied and held within reach, so the raw ones are recorded too.
static void give_samples(shell_t *shell, const headset_reading_t *reading) {
    const layer_t *top = stack_top(shell);
    if (!top->screen->sample || reading->time - shell->wearer.sampled < SAMPLE_GAP)
        return;
    shell->wearer.sampled = reading->time;
    for (int part = 0; part < TRACKED_COUNT; part++) {
        sample_t samples[SAMPLES_LIMIT];
        bool own = reading->tracked[part] && (part == TRACKED_HEAD || shell->scheme != SCHEME_PAD);
        int count = own ? samples_of_pose(reading->poses[part], part, reading->time, samples) : 0;
        for (int i = 0; i < count; i++)
            top->screen->sample(shell, top->own, &samples[i]);
    }
}

static void read_controllers(shell_t *shell, controllers_state_t state) {
    reading_t readings[CONTROLLERS_READING_LIMIT];
    int count = controllers_read(&shell->wearer.controllers, state, shell->now, readings);
    for (int i = 0; i < count && !shell->leaving; i++) {
        pointing_place(shell, &readings[i]);
        if (!shell->leaving)
            events_read(shell, &readings[i]);
    }
}

// It interrupts for as long as the player is away, so a play cannot begin or go on without them.
static void mind_absence(shell_t *shell) {
    const wearer_t *wearer = &shell->wearer;
    if (wearer->status == HEADSET_AWAY)
        events_interrupt(shell, _("The headset was taken off, or showed something else."));
    else if (wearer->status == HEADSET_UNTRACKED && shell->now - wearer->seen > BLINK)
        events_interrupt(shell, _("The headset lost its tracking."));
}

void wearer_read(shell_t *shell) {
    if (!shell->wearer.headset || shell->leaving)
        return;
    fault_t fault;
    headset_reading_t reading = headset_read(shell->wearer.headset, &fault);
    shell->wearer.status = reading.status;
    shell->leaving = reading.status == HEADSET_QUIT;
    if (reading.status == HEADSET_LOST) {
        return_to_window(shell, &fault);
        stack_settle(shell);
        return;
    }
    track(shell, &reading);
    give_samples(shell, &reading);
    mind_absence(shell);
    stack_settle(shell);
    if (!shell->leaving)
        pointing_follow(shell);
    read_controllers(shell, reading.controllers);
}

void wearer_feel(shell_t *shell, const pulse_t pulses[2]) {
    float scale = shell->profile.options[OPTION_VIBRATION] / 100.0f;
    float left = pulses[0].strength * scale, right = pulses[1].strength * scale;
    if (shell->scheme == SCHEME_PAD && left + right > 0)
        gamepads_rumble(&shell->gamepads, left, right, maxf(pulses[0].seconds, pulses[1].seconds));
    for (int hand = 0; shell->scheme == SCHEME_HEADSET && hand < 2; hand++)
        if (pulses[hand].strength * scale > 0)
            headset_pulse(shell->wearer.headset, hand,
                          (pulse_t){pulses[hand].strength * scale, pulses[hand].seconds});
}
