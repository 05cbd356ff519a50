// What the two halves of the hub share: trackers.c, which takes in reports and keeps the roster,
// and parts.c, which decides whose samples stand for each hand and for the body.
#pragma once
#include "input/gamepad.h"
#include "input/inbox.h"
#include "input/trackers.h"
#include "input/trail.h"

typedef struct {
    tracker_t tracker;
    quat_t turn;   // The latest orientation, before recentring.
    float heading; // Of `turn`, when it was recentred.
    int64_t seen;  // When it last saw somebody, or 0.
    int64_t left;  // When it stopped being live.
    int counted;   // Samples since `counting`, for its rate.
    int64_t counting, sampled;
    bool buttons[PAD_CODE_END];
    gamepad_t stick;
    bool declined; // It is to take no hand.
} member_t;

// In the order of the PART_ bits.
enum { BODY = SIDE_COUNT, PART_COUNT };

typedef struct {
    member_t *member; // Or NULL.
    trail_t trail;
} part_t;

struct trackers {
    inbox_t inbox;
    int64_t now; // Of the latest update.
    side_t preferred;
    int count;
    member_t members[TRACKER_LIMIT];
    part_t parts[PART_COUNT];
};

// Gives it a hand, if it has none and one is free.
void parts_offer_hand(trackers_t *trackers, member_t *member);
// Each follows the member's latest orientation or skeleton, which was sensed at `time`.
void parts_take_turn(trackers_t *trackers, member_t *member, int64_t time);
void parts_take_skeleton(trackers_t *trackers, member_t *member, int64_t time);
void member_recentre(member_t *member);
quat_t member_recentred(const member_t *member, quat_t turn);
