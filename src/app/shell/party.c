#include "app/shell/state.h"

#include "core/text.h"

#include <stdio.h>

void party_follow(shell_t *shell) {
    if (seats_follow(&shell->party.seats, &shell->gamepads, shell->trackers))
        stack_top(shell)->stale = true;
}

// Keys that work menus cannot join, and nor can a stick that drifts or a remote that is jogged.
static bool asks_to_join(const reading_t *reading, sender_t *sender) {
    *sender = reading->sender;
    if (reading_presses_key(reading, SDL_SCANCODE_RSHIFT))
        sender->kind = SENDER_SECOND_KEYS;
    if (sender->kind == SENDER_KEYS)
        return reading_presses_key(reading, SDL_SCANCODE_SPACE);
    return reading->kind == READING_PRESS && !channel_is_stick(reading->channel) &&
           !channel_equal(reading->channel, (channel_t){SAMPLE_TOUCH, TOUCH_SHAKE});
}

static int room_in(const shell_t *shell) {
    if (shell->wearer.headset || shell->party.playing == 1)
        return 0;
    if (shell->party.playing)
        return shell->party.playing;
    return shell->series ? shell->series->game->most_players : 0;
}

bool party_join(shell_t *shell, const reading_t *reading) {
    seats_t *seats = &shell->party.seats;
    sender_t sender;
    int room = room_in(shell);
    if (room < 2 || !asks_to_join(reading, &sender) || seats_find(seats, sender) >= 0)
        return false;
    int seat = seats_take(seats, sender, &shell->gamepads, room);
    if (seat >= 0)
        trackers_level(shell->trackers, sender);
    // The first is only working the menus, as they would in any game.
    if (seat < 0 || seats->count == 1)
        return false;
    shell_tell(shell, TONE_GOOD, _("Player %d has joined: %s."), seat + 1,
               sender_name(sender).text);
    sound_cue(&shell->sound, "menu-choose");
    stack_top(shell)->stale = true;
    return true;
}

void party_play(shell_t *shell, int players) {
    seats_t *seats = &shell->party.seats;
    shell->party.playing = players;
    while (players > 1 && seats->count < players)
        seats->holders[seats->count++] = (holder_t){.away = true};
}

int party_player(const shell_t *shell, const reading_t *reading) {
    if (shell->party.playing < 2)
        return 0;
    sender_t sender = reading->sender;
    if (bindings_is_second(profile_bindings(&shell->profile, shell->game), reading->channel))
        sender.kind = SENDER_SECOND_KEYS;
    int seat = seats_route(&shell->party.seats, sender);
    return seat < shell->party.playing ? seat : -1;
}

unsigned party_present(const shell_t *shell) {
    return ((1U << shell->party.playing) - 1) & ~seats_away(&shell->party.seats);
}

tracker_text_t party_why_lost(const shell_t *shell, unsigned players) {
    int seat = 0;
    while (seat + 1 < PLAYER_LIMIT && !(players >> seat & 1))
        seat++;
    sender_t sender = shell->party.seats.holders[seat].sender;
    tracker_text_t out;
    if (sender.kind == SENDER_KEYS)
        snprintf(out.text, sizeof out.text, _("Player %d has no controller yet."), seat + 1);
    else
        snprintf(out.text, sizeof out.text, _("Player %d has lost their controller: %.80s."),
                 seat + 1, sender_name(sender).text);
    return out;
}

void party_name_controls(const shell_t *shell, split_t *split) {
    static const int layouts[] = {SCHEME_KEYS, LAYOUT_SECOND_KEYS, SCHEME_PAD, SCHEME_PAD};
    for (int i = 0; i < split->count && i < shell->party.playing; i++)
        bindings_names(profile_bindings(&shell->profile, shell->game),
                       layouts[shell->party.seats.holders[i].sender.kind],
                       &split->panes[i].controls);
}

void party_feel(shell_t *shell) {
    float scale = shell->profile.options[OPTION_VIBRATION] / 100.0f;
    for (int i = 0; i < shell->party.playing; i++) {
        const holder_t *holder = &shell->party.seats.holders[i];
        const pulse_t *pulses = shell->sound.felt[i];
        float left = pulses[0].strength * scale, right = pulses[1].strength * scale;
        float seconds = maxf(pulses[0].seconds, pulses[1].seconds);
        if (holder->away || left + right <= 0)
            continue;
        if (holder->sender.kind == SENDER_PAD)
            gamepad_rumble(&shell->gamepads.pads[holder->sender.unit], left, right, seconds);
        sensing_pulse(shell, holder->sender, pulses);
    }
}
