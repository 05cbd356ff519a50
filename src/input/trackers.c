#include "input/hub.h"

#include "core/system.h"
#include "core/text.h"
#include "input/samples.h"

#include <stdio.h>
#include <stdlib.h>

#define SILENCE (SECOND * 6 / 5) // Two heartbeats missed, and a little more.
#define RATE_SPAN (SECOND / 2)
#define TREMBLE 0.012f // Of the window. A pointer that moves less leaves the focus to the D-pad.
#define OLDEST (10 * SECOND) // A report that claims to be older has a faulty clock.

trackers_t *trackers_open(void (*wake)(void)) {
    trackers_t *trackers = memory_alloc(sizeof *trackers);
    inbox_open(&trackers->inbox, wake);
    trackers->preferred = SIDE_RIGHT;
    return trackers;
}

void trackers_close(trackers_t *trackers) {
    inbox_close(&trackers->inbox);
    free(trackers);
}

report_sink_t trackers_sink(trackers_t *trackers) {
    return inbox_sink(&trackers->inbox);
}

int64_t trackers_dropped(const trackers_t *trackers) {
    return trackers->inbox.dropped;
}

int trackers_count(const trackers_t *trackers) {
    return trackers->count;
}

const tracker_t *trackers_at(const trackers_t *trackers, int index) {
    return &trackers->members[index].tracker;
}

// The count, if it is not on the roster.
static int place_of(const trackers_t *trackers, tracker_kind_t kind, int unit) {
    int place = 0;
    while (place < trackers->count && (trackers_at(trackers, place)->kind != kind ||
                                       trackers_at(trackers, place)->unit != unit))
        place++;
    return place;
}

const tracker_t *trackers_find(const trackers_t *trackers, tracker_kind_t kind, int unit) {
    int place = place_of(trackers, kind, unit);
    return place < trackers->count ? trackers_at(trackers, place) : NULL;
}

void trackers_put_down(trackers_t *trackers) {
    for (int i = 0; i < trackers->count; i++)
        trackers->members[i].tracker.in_use = false;
}

// A gyro is part of its gamepad.
sender_t member_sender(const member_t *member) {
    const tracker_t *tracker = &member->tracker;
    return tracker->kind == TRACKER_GYRO
               ? (sender_t){SENDER_PAD, tracker->unit}
               : (sender_t){SENDER_TRACKER, tracker->unit, (int)tracker->kind};
}

void visit_give(const visit_t *visit, reading_t reading) {
    const trackers_handler_t *handler = visit->handler;
    if (handler->unheeded >> visit->member->tracker.kind & 1 && !steering_is_remote(visit))
        return;
    if (reading.kind == READING_PRESS && !channel_equal(reading.channel, SHAKE_CHANNEL)) {
        trackers_put_down(visit->trackers);
        visit->member->tracker.in_use = true;
    }
    reading.time = visit->time;
    reading.sender = member_sender(visit->member);
    if (handler->reading)
        handler->reading(handler->context, &reading);
}

static void give_edge(const visit_t *visit, channel_t channel, bool down) {
    visit_give(visit, (reading_t){down ? READING_PRESS : READING_RELEASE, channel, down});
}

void visit_touch(const visit_t *visit, touch_t touch) {
    give_edge(visit, (channel_t){SAMPLE_TOUCH, touch}, true);
    give_edge(visit, (channel_t){SAMPLE_TOUCH, touch}, false);
}

static void take_button(const visit_t *visit, int button, bool down) {
    member_t *member = visit->member;
    if (member->buttons[button] == down)
        return;
    member->buttons[button] = down;
    if (down)
        member->meant[button] = steering_button(visit, button);
    if (member->meant[button] >= 0)
        give_edge(visit, (channel_t){SAMPLE_GAMEPAD, member->meant[button]}, down);
}

static void take_pointer(const visit_t *visit, const report_t *report) {
    tracker_t *tracker = &visit->member->tracker;
    tracker->pointing = report->down;
    if (!tracker->pointing)
        return;
    tracker->x = clampf((1 + report->right) / 2, 0, 1);
    tracker->y = clampf((1 - report->up) / 2, 0, 1);
    if (hypotf(tracker->x - visit->member->told_x, tracker->y - visit->member->told_y) < TREMBLE)
        return;
    visit->member->told_x = tracker->x;
    visit->member->told_y = tracker->y;
    visit_give(visit, (reading_t){READING_MOTION,
                                  {SAMPLE_MOUSE},
                                  .x = tracker->x * visit->handler->width,
                                  .y = tracker->y * visit->handler->height});
}

static void take_stick(const visit_t *visit, float right, float up) {
    member_t *member = visit->member;
    member->tracker.right = clampf(right, -1, 1);
    member->tracker.up = clampf(up, -1, 1);
    reading_t readings[READING_LIMIT];
    member->stick.axes[SDL_CONTROLLER_AXIS_LEFTX] = member->tracker.right;
    int count =
        gamepad_move(&member->stick, SDL_CONTROLLER_AXIS_LEFTY, -member->tracker.up, readings);
    for (int i = 0; i < count; i++)
        visit_give(visit, readings[i]);
}

static void count_sample(member_t *member, int64_t time) {
    int64_t span = time - member->counting;
    bool afresh = member->sampled == 0 || time - member->sampled > 2 * SECOND;
    member->sampled = time;
    member->counted++;
    if (!afresh && span < RATE_SPAN)
        return;
    member->tracker.rate = afresh ? 0 : (float)member->counted * SECOND / (float)span;
    member->counted = 0;
    member->counting = time;
}

static void take_orientation(const visit_t *visit, quat_t turn) {
    member_t *member = visit->member;
    // Of the two quaternions for this turn, blending all the way gives the one nearer the last.
    member->turn = quat_lerp(member->turn, turn, 1);
    if (!member->tracker.turns)
        member_recentre(member);
    member->tracker.turns = true;
    member->tracker.orientation = member_recentred(member, member->turn);
    count_sample(member, visit->time);
    parts_take_turn(visit->trackers, member, visit->time);
}

static void take_skeleton(const visit_t *visit, const skeleton_t *skeleton) {
    visit->member->tracker.watches = true;
    visit->member->tracker.skeleton = *skeleton;
    count_sample(visit->member, visit->time);
    parts_take_skeleton(visit->trackers, visit->member, visit->time);
}

static void take_content(const visit_t *visit, const report_t *report) {
    switch (report->kind) {
    case REPORT_ORIENTATION:
        take_orientation(visit, report->orientation);
        break;
    case REPORT_MOTION:
        visit->member->tracker.acceleration = report->acceleration;
        visit->member->tracker.spin = report->spin;
        break;
    case REPORT_SKELETON:
        take_skeleton(visit, &report->skeleton);
        break;
    case REPORT_BUTTON:
        take_button(visit, report->button, report->down);
        break;
    case REPORT_TOUCH:
        visit_touch(visit, report->touch);
        break;
    case REPORT_POINTER:
        take_pointer(visit, report);
        break;
    case REPORT_STICK:
        take_stick(visit, report->right, report->up);
        parts_offer_hand(visit->trackers, visit->member);
        break;
    case REPORT_HAND:
        trackers_give(visit->trackers, (int)(visit->member - visit->trackers->members),
                      report->hand);
        break;
    case REPORT_RECENTRE:
        member_recentre(visit->member);
        wheel_level(&visit->member->wheel, LEVELLING_ASKED);
        break;
    default:
        break;
    }
}

// Only what stands for the player is recorded, so that a bystander's movements are not.
static void give_samples(const visit_t *visit, report_t report) {
    const tracker_t *tracker = &visit->member->tracker;
    bool stands = report.kind == REPORT_SKELETON ? tracker->body : tracker->hand != NO_HAND;
    if (!stands || !visit->handler->sample)
        return;
    sample_t samples[SAMPLES_LIMIT];
    report.time = visit->time;
    report.orientation = visit->member->turn;
    for (int i = 0, count = samples_of(&report, tracker->hand, samples); i < count; i++)
        visit->handler->sample(visit->handler->context, &samples[i]);
}

static void let_go(const visit_t *visit) {
    visit->member->left = visit->trackers->now;
    visit->member->tracker.rate = 0;
    visit->member->tracker.skeleton.seen = 0;
    for (int button = 0; button < PAD_CODE_END; button++)
        take_button(visit, button, false);
    take_stick(visit, 0, 0);
    visit->member->tracker.pointing = false;
}

static void set_presence(const visit_t *visit, presence_t presence) {
    tracker_t *tracker = &visit->member->tracker;
    presence_t before = tracker->presence;
    tracker->presence = presence;
    if (before == PRESENCE_LIVE && presence != PRESENCE_LIVE)
        let_go(visit);
    if (before != presence && visit->handler->changed)
        visit->handler->changed(visit->handler->context, tracker);
}

// NULL if it is new and has only come to say that it has gone, or if there is no room.
static member_t *enrol(trackers_t *trackers, const report_t *report) {
    int place = place_of(trackers, report->tracker, report->unit);
    if (place < trackers->count)
        return &trackers->members[place];
    if (report->kind == REPORT_GONE || place == TRACKER_LIMIT)
        return NULL;
    trackers->members[trackers->count++] =
        (member_t){{report->tracker, report->unit, PRESENCE_GONE, .hand = NO_HAND,
                    .orientation = QUAT_IDENTITY},
                   QUAT_IDENTITY};
    return &trackers->members[place];
}

void trackers_set_mirrored(trackers_t *trackers, bool mirrored) {
    trackers->mirrored = mirrored;
}

static report_t unmirrored(const report_t *report) {
    report_t out = *report;
    out.skeleton.seen = 0;
    for (int joint = 0; joint < JOINT_COUNT; joint++) {
        int other = joint == JOINT_HEAD ? joint : JOINT_SHOULDER + ((joint - JOINT_SHOULDER) ^ 1);
        out.skeleton.joints[joint] = report->skeleton.joints[other];
        out.skeleton.joints[joint].x *= -1;
        out.skeleton.seen |= (uint32_t)skeleton_sees(&report->skeleton, other) << joint;
    }
    return out;
}

static void take(trackers_t *trackers, const report_t *report, const trackers_handler_t *handler) {
    int64_t now = trackers->now;
    bool timely = report->time <= now && report->time >= now - OLDEST;
    visit_t visit = {trackers, handler, enrol(trackers, report), timely ? report->time : now};
    if (!visit.member)
        return;
    visit.member->tracker.heard = now;
    if (report->delay > 0)
        visit.member->tracker.delay = report->delay;
    set_presence(&visit, report->kind == REPORT_GONE ? PRESENCE_GONE : PRESENCE_LIVE);
    take_content(&visit, report);
    steering_follow(&visit);
    give_samples(&visit, *report);
}

void trackers_update(trackers_t *trackers, int64_t now, const trackers_handler_t *handler) {
    trackers->now = now;
    const reports_t *reports = inbox_take(&trackers->inbox);
    for (int i = 0; i < reports->count; i++) {
        report_t report = trackers->mirrored ? unmirrored(&reports->items[i]) : reports->items[i];
        take(trackers, &report, handler);
    }
    for (int i = 0; i < trackers->count; i++) {
        member_t *member = &trackers->members[i];
        if (now - member->sampled > 2 * SECOND)
            member->tracker.rate = 0;
        if (member->tracker.presence == PRESENCE_LIVE && now - member->tracker.heard > SILENCE)
            set_presence(&(visit_t){trackers, handler, member, now}, PRESENCE_QUIET);
    }
}

tracker_text_t tracker_name(const tracker_t *tracker) {
    static const char *const names[TRACKER_KIND_COUNT] = {
        [TRACKER_PHONE] = N_("Phone %d"),
        [TRACKER_CAMERA] = N_("Camera %d"),
        [TRACKER_VMC] = N_("VMC tracker %d"),
        [TRACKER_DSU] = N_("DSU controller %d"),
        [TRACKER_VECTOR] = N_("Rotation sensor %d"),
        [TRACKER_GYRO] = N_("Gamepad gyro %d"),
        [TRACKER_FILE] = N_("File %d"),
        [TRACKER_WII] = N_("Wii remote %d"),
    };
    tracker_text_t out;
    snprintf(out.text, sizeof out.text, _(names[tracker->kind]), tracker->unit + 1);
    return out;
}

tracker_text_t tracker_trouble(const tracker_t *tracker) {
    const char *format = tracker->presence == PRESENCE_GONE    ? _("%s was disconnected.")
                         : tracker->presence == PRESENCE_QUIET ? _("%s has gone quiet.")
                         : tracker->kind == TRACKER_VMC        ? _("%s says that it has lost you.")
                                                        : _("%s sees nobody. Step into view.");
    tracker_text_t out;
    snprintf(out.text, sizeof out.text, format, tracker_name(tracker).text);
    return out;
}
