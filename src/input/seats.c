#include "input/seats.h"

#include "core/random.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

int seats_find(const seats_t *seats, sender_t sender) {
    for (int i = 0; i < seats->count; i++)
        if (!seats->holders[i].away && sender_equal(seats->holders[i].sender, sender))
            return i;
    return -1;
}

int seats_route(const seats_t *seats, sender_t sender) {
    int seat = seats_find(seats, sender);
    if (seat >= 0 || sender.kind > SENDER_SECOND_KEYS)
        return seat;
    sender.kind = sender.kind == SENDER_KEYS ? SENDER_SECOND_KEYS : SENDER_KEYS;
    return seats_find(seats, sender);
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return text ? hash_bytes(hash, text, strlen(text)) : hash;
}

static SDL_JoystickID newest_pad(const gamepads_t *gamepads) {
    SDL_JoystickID newest = -1;
    for (const gamepad_t *pad = gamepads->pads; pad < gamepads->pads + GAMEPAD_LIMIT; pad++)
        newest = pad->controller && pad->id > newest ? pad->id : newest;
    return newest;
}

static holder_t holder_of(sender_t sender, const gamepads_t *gamepads) {
    if (sender.kind != SENDER_PAD)
        return (holder_t){sender};
    const gamepad_t *pad = &gamepads->pads[sender.unit];
    SDL_GameController *controller = pad->controller;
    uint64_t model = hash_text(0, SDL_GameControllerName(controller));
    return (holder_t){sender, .id = pad->id, .newest = newest_pad(gamepads),
                      .make = hash_text(model, SDL_GameControllerGetSerial(controller)),
                      .socket = hash_text(0, SDL_GameControllerPath(controller))};
}

int seats_take(seats_t *seats, sender_t sender, const gamepads_t *gamepads, int most) {
    int seat = 0;
    while (seat < seats->count && !seats->holders[seat].away)
        seat++;
    if (seat == seats->count && seat >= most)
        return -1;
    seats->count += seat == seats->count;
    seats->holders[seat] = holder_of(sender, gamepads);
    return seat;
}

void seats_leave(seats_t *seats, int seat) {
    seats->count--;
    memmove(&seats->holders[seat], &seats->holders[seat + 1],
            (size_t)(seats->count - seat) * sizeof(holder_t));
}

// The one seat that a gamepad can only have come back to, or -1. A spare that was lying there
// before has not come back, and one that could be either of two must be pressed.
static int seat_left_by(const seats_t *seats, const holder_t *pad, bool same_socket) {
    int found = -1, count = 0;
    for (int i = 0; i < seats->count; i++) {
        const holder_t *holder = &seats->holders[i];
        if (holder->away && holder->sender.kind == SENDER_PAD && holder->make == pad->make &&
            pad->id > holder->newest && (!same_socket || holder->socket == pad->socket)) {
            found = i;
            count++;
        }
    }
    return count == 1 ? found : -1;
}

static void welcome_pads(seats_t *seats, const gamepads_t *gamepads) {
    for (int unit = 0; unit < GAMEPAD_LIMIT; unit++) {
        sender_t sender = {SENDER_PAD, unit};
        if (!gamepads->pads[unit].controller || seats_find(seats, sender) >= 0)
            continue;
        holder_t pad = holder_of(sender, gamepads);
        int seat = seat_left_by(seats, &pad, false);
        seat = seat >= 0 ? seat : seat_left_by(seats, &pad, true);
        if (seat >= 0)
            seats->holders[seat] = pad;
    }
}

static void follow(holder_t *holder, const gamepads_t *gamepads, const trackers_t *trackers) {
    sender_t sender = holder->sender;
    if (sender.kind == SENDER_TRACKER) {
        const tracker_t *tracker = trackers_find(trackers, sender.tracker, sender.unit);
        holder->away = !tracker || tracker->presence != PRESENCE_LIVE;
    } else if (sender.kind == SENDER_PAD && !holder->away) {
        const gamepad_t *pad = &gamepads->pads[sender.unit];
        holder->away = !pad->controller || pad->id != holder->id;
        holder->newest = holder->away ? holder->newest : newest_pad(gamepads);
    }
}

bool seats_follow(seats_t *seats, const gamepads_t *gamepads, const trackers_t *trackers) {
    unsigned before = seats_away(seats);
    for (int i = 0; i < seats->count; i++)
        follow(&seats->holders[i], gamepads, trackers);
    if (seats_away(seats))
        welcome_pads(seats, gamepads);
    return seats_away(seats) != before;
}

unsigned seats_away(const seats_t *seats) {
    unsigned away = 0;
    for (int i = 0; i < seats->count; i++)
        away |= (unsigned)seats->holders[i].away << i;
    return away;
}

tracker_text_t sender_name(sender_t sender) {
    static const char *const names[] = {N_("Left keys"), N_("Right keys"), N_("Gamepad %d")};
    if (sender.kind == SENDER_TRACKER)
        return tracker_name(&(tracker_t){sender.tracker, sender.unit});
    tracker_text_t out;
    snprintf(out.text, sizeof out.text, _(names[sender.kind]), sender.unit + 1);
    return out;
}
