// Who plays with what, in a game that several can play. Each gamepad, each tracker and each half of
// the keyboard can hold one seat. A reading goes to the seat of its sender, so a tracker steers,
// shakes and points for its own player just by giving readings.
#pragma once
#include "input/gamepad.h"
#include "input/trackers.h"

typedef struct {
    sender_t sender;
    bool away; // Its device has gone, or it has never had one.
    // For a gamepad, which comes back as a new device.
    SDL_JoystickID id, newest; // Its own, and the highest that there was when it was last seen.
    uint64_t make, socket;     // Hashes of its model and serial number, and of its path.
} holder_t;

// A zeroed one has nobody.
typedef struct {
    int count;
    holder_t holders[PLAYER_LIMIT];
} seats_t;

// The seat that the sender holds, or -1.
int seats_find(const seats_t *seats, sender_t sender);
// Likewise, but half a keyboard that has no seat works that of the other half.
int seats_route(const seats_t *seats, sender_t sender);
// Gives a sender with no seat the first whose holder is away or, up to `most`, a new one. Returns
// which, or -1.
int seats_take(seats_t *seats, sender_t sender, const gamepads_t *gamepads, int most);
// Those after it move up.
void seats_leave(seats_t *seats, int seat);
// Notes who has gone and who is back. Returns whether anyone has or is.
bool seats_follow(seats_t *seats, const gamepads_t *gamepads, const trackers_t *trackers);
// A bit for each seat whose holder is away.
unsigned seats_away(const seats_t *seats);
// For players: "Gamepad 2", "Left keys".
tracker_text_t sender_name(sender_t sender);
