// What the hub's files share: trackers.c, which takes in reports and keeps the roster, parts.c,
// which decides whose samples stand for each hand and for the body, and steering.c, for wheels.
#pragma once
#include "input/gamepad.h"
#include "input/inbox.h"
#include "input/trackers.h"
#include "input/trail.h"
#include "input/wheel.h"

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
    bool declined;        // It is to take no hand.
    float told_x, told_y; // Where its pointer was at its latest reading.
    wheel_t wheel;
    bool pressed;            // Ever.
    bool spins;              // It has a gyro.
    int meant[PAD_CODE_END]; // What each of its buttons stood for when it went down.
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
    bool mirrored;
    int count;
    member_t members[TRACKER_LIMIT];
    part_t parts[PART_COUNT];
};

// One member's share of an update.
typedef struct {
    trackers_t *trackers;
    const trackers_handler_t *handler;
    member_t *member;
    int64_t time;
} visit_t;

void visit_give(const visit_t *visit, reading_t reading);
// A press and a release.
void visit_touch(const visit_t *visit, touch_t touch);
sender_t member_sender(const member_t *member);

// After each report.
void steering_follow(const visit_t *visit);
// Whether it is a Wii remote that comes through DSU, as a wheel. No gamepad is the same device.
bool steering_is_remote(const visit_t *visit);
// The button that one stands for, or -1. Such a remote's are made like any other's.
int steering_button(const visit_t *visit, int button);

// Gives it a hand, if it has none and one is free.
void parts_offer_hand(trackers_t *trackers, member_t *member);
// Each follows the member's latest orientation or skeleton, which was sensed at `time`.
void parts_take_turn(trackers_t *trackers, member_t *member, int64_t time);
void parts_take_skeleton(trackers_t *trackers, member_t *member, int64_t time);
void member_recentre(member_t *member);
quat_t member_recentred(const member_t *member, quat_t turn);
