#include "app/shell/ordeal.h"

#include "app/shell/state.h"
#include "core/text.h"

// Vibration is renewed in short pulses, so that it stops soon after the play does.
#define SHAKE_SECONDS 0.12f
#define SHAKE_EVERY (SECOND / 20)

static const stimulus_t *stimulus_of(const session_t *session, const stressor_t *stressor) {
    return &session->desc.stress->stimuli[stressor->entry];
}

static const stress_entry_t *entry_of(const session_t *session, const stressor_t *stressor) {
    return &session->desc.stress->plan->stressors.items[stressor->entry];
}

// One that is written as neutral and nothing else is a plain grey.
static bool is_seen(const stressor_t *stressor) {
    return !stressor->parts || stressor->parts & (STRESS_PICTURE | STRESS_VIDEO);
}

static void send(shell_t *shell, const session_t *session, const stressor_t *stressor, bool ends) {
    const stress_osc_t *osc = &entry_of(session, stressor)->osc;
    number_list_t values = ends ? osc->end_values : osc->values;
    if (stressor->neutral || !(stressor->parts & STRESS_OSC) || (ends && values.count == 0))
        return;
    if (!osc_send(stimulus_of(session, stressor)->osc,
                  (osc_message_t){osc->address, NULL, values.items, values.count}))
        shell_tell(shell, TONE_WARNING, _("The message %s could not be sent to %s."), osc->address,
                   osc->to);
}

// A picture's onset is its frame's. Without one it is the sound's, and failing that our own.
static void note_onsets(shell_t *shell, const ordeal_t *ordeal, session_t *session) {
    const stressor_t *stressor = ordeal->stressor;
    int64_t due = session->began + stressor->due;
    bool heard = !stressor->neutral && stimulus_of(session, stressor)->sound.frames > 0;
    int64_t sound = heard ? sound_interjected(&shell->sound, due).onset : 0;
    bool only_heard = heard && !(stressor->parts & (STRESS_VIBRATION | STRESS_OSC));
    int64_t onset = is_seen(stressor) ? drawer_onset(shell->drawer, due)
                    : only_heard      ? sound
                                      : ordeal->began;
    if (onset && (stressor->state != STRESSOR_PRESENTED || (sound && !stressor->sound)))
        session_presented(session, onset, sound);
}

bool ordeal_follow(shell_t *shell, ordeal_t *ordeal, session_t *session) {
    const stressor_t *stressor = session->stressor;
    if (ordeal->stressor && ordeal->stressor != stressor)
        send(shell, session, ordeal->stressor, true);
    if (stressor && ordeal->stressor != stressor) {
        send(shell, session, stressor, false);
        *ordeal = (ordeal_t){.began = clock_now()};
    }
    ordeal->stressor = stressor;
    if (!stressor)
        return false;
    note_onsets(shell, ordeal, session);
    return stressor->pauses && shell->now < session->began + stressor->due + stressor->length;
}

void ordeal_cut(shell_t *shell, ordeal_t *ordeal, session_t *session,
                void (*halt)(session_t *session, int64_t now)) {
    if (session->stressor && session->stressor == ordeal->stressor)
        note_onsets(shell, ordeal, session);
    halt(session, shell->now);
    ordeal_follow(shell, ordeal, session);
    sound_interject(&shell->sound, (interjection_t){0});
}

static void shake(const shell_t *shell, ordeal_t *ordeal, const session_t *session,
                  sight_t *sight) {
    const stressor_t *stressor = session->stressor;
    if (!stressor || stressor->neutral || shell->now - ordeal->shaken < SHAKE_EVERY)
        return;
    int64_t left = session->began + stressor->due + stressor->length - shell->now;
    ordeal->shaken = shell->now;
    sight->jolt = (pulse_t){entry_of(session, stressor)->vibration,
                            clampf((float)left / SECOND, 0.001f, SHAKE_SECONDS)};
}

void ordeal_show(shell_t *shell, ordeal_t *ordeal, const session_t *session, int64_t origin,
                 sight_t *sight) {
    const timetable_t *timetable = &session->timetable;
    const stressor_t *stressor = session->stressor ? session->stressor : timetable->next;
    uint32_t limit = session->desc.tick_limit;
    if (!stressor || (!session->stressor && limit && timetable->next_tick >= limit))
        return;
    int64_t due = session->stressor ? session->began + stressor->due
                                    : origin + timetable->next_tick * SECOND / TICK_RATE;
    const stimulus_t *stimulus = stimulus_of(session, stressor);
    din_t sound = stressor->neutral ? (din_t){0} : stimulus->sound;
    int64_t heard = sound.frames ? sound_interjected(&shell->sound, due).origin : 0;
    sight->interjection = (interjection_t){due, sound.samples, sound.frames, stressor->pauses};
    if (is_seen(stressor))
        sight->curtain = (curtain_t){due, stressor->neutral ? NULL : &stimulus->reel, shell->plays,
                                     heard ? heard : due};
    shake(shell, ordeal, session, sight);
}
