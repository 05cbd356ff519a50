// Which tracker stands for each hand and for the body, and what they give a tick.
#include "input/hub.h"

#include "core/system.h"

#define GLIMPSE (SECOND * 7 / 10) // A body that is back in view within this was never lost.
#define FROZEN (5 * SECOND) // A camera that still answers has stopped if it gives no frame in this.
// A part waits this long for its own tracker before another may take it. A play has paused by
// then, so nobody takes over in the middle of one.
#define PATIENCE SECOND

// A blade held upright has no heading of its own, so there the back of the device gives it.
void member_recentre(member_t *member) {
    vec3_t top = quat_rotate(member->turn, VEC3_AHEAD), face = quat_rotate(member->turn, VEC3_UP);
    member->heading = vec3_yaw(vec3_along(top, face, -top.y));
    member->tracker.orientation = member_recentred(member, member->turn);
}

quat_t member_recentred(const member_t *member, quat_t turn) {
    return quat_mul(quat_from_axis(VEC3_UP, -member->heading), turn);
}

// When the part stopped being tracked, which may be yet to come.
static int64_t lost_at(const trackers_t *trackers, int part) {
    const member_t *member = trackers->parts[part].member;
    if (!member)
        return INT64_MIN;
    if (member->tracker.presence != PRESENCE_LIVE)
        return member->left;
    if (part != BODY)
        return INT64_MAX;
    return member->seen + (member->tracker.skeleton.seen ? FROZEN : GLIMPSE);
}

static bool is_free(const trackers_t *trackers, int part) {
    return lost_at(trackers, part) <= trackers->now - PATIENCE;
}

static void mark(member_t *member, int part, bool has) {
    if (member && part == BODY)
        member->tracker.body = has;
    else if (member)
        member->tracker.hand = has ? part : NO_HAND;
}

static void give(trackers_t *trackers, int part, member_t *member) {
    mark(trackers->parts[part].member, part, false);
    mark(member, part, true);
    trackers->parts[part].member = member;
    trail_clear(&trackers->parts[part].trail);
}

// One that is still sends nothing, so its trail starts from how it last was.
static void hand_over(trackers_t *trackers, int hand, member_t *member) {
    give(trackers, hand, member);
    if (member && member->tracker.turns)
        trail_add_turn(&trackers->parts[hand].trail, member->turn, trackers->now, trackers->now);
}

void trackers_give(trackers_t *trackers, int index, int hand) {
    member_t *member = &trackers->members[index];
    member_t *other = hand == NO_HAND ? NULL : trackers->parts[hand].member;
    int left = member->tracker.hand;
    member->declined = hand == NO_HAND;
    if (hand != NO_HAND)
        trackers->preferred = hand;
    if (hand == left)
        return;
    if (left != NO_HAND)
        give(trackers, left, NULL);
    if (hand != NO_HAND)
        hand_over(trackers, hand, member);
    if (left != NO_HAND)
        hand_over(trackers, left, other);
    else if (other)
        other->declined = true;
}

void parts_offer_hand(trackers_t *trackers, member_t *member) {
    const int *hand = &member->tracker.hand;
    for (int i = 0; i < SIDE_COUNT && *hand == NO_HAND && !member->declined; i++) {
        int side = ((int)trackers->preferred + i) % SIDE_COUNT;
        if (is_free(trackers, side))
            give(trackers, side, member);
    }
}

void parts_take_turn(trackers_t *trackers, member_t *member, int64_t time) {
    const int *hand = &member->tracker.hand;
    parts_offer_hand(trackers, member);
    if (*hand != NO_HAND)
        trail_add_turn(&trackers->parts[*hand].trail, member->turn, time, trackers->now);
}

void parts_take_skeleton(trackers_t *trackers, member_t *member, int64_t time) {
    const tracker_t *tracker = &member->tracker;
    if (!tracker->skeleton.seen)
        return;
    member->seen = trackers->now;
    if (!tracker->body && is_free(trackers, BODY))
        give(trackers, BODY, member);
    if (tracker->body)
        trail_add_skeleton(&trackers->parts[BODY].trail, &tracker->skeleton, time, trackers->now);
}

static const tracker_t *tracker_of(const trackers_t *trackers, int part) {
    const member_t *member = trackers->parts[part].member;
    return member ? &member->tracker : NULL;
}

const tracker_t *trackers_in_hand(const trackers_t *trackers, side_t side) {
    return tracker_of(trackers, side);
}

const tracker_t *trackers_body(const trackers_t *trackers) {
    return tracker_of(trackers, BODY);
}

void trackers_prefer(trackers_t *trackers, side_t side) {
    if (side == trackers->preferred)
        return;
    trackers->preferred = side;
    part_t left = trackers->parts[SIDE_LEFT];
    trackers->parts[SIDE_LEFT] = trackers->parts[SIDE_RIGHT];
    trackers->parts[SIDE_RIGHT] = left;
    for (int hand = 0; hand < SIDE_COUNT; hand++)
        mark(trackers->parts[hand].member, hand, true);
}

side_t trackers_preferred(const trackers_t *trackers) {
    return trackers->preferred;
}

void trackers_recentre(trackers_t *trackers) {
    for (int hand = 0; hand < SIDE_COUNT; hand++)
        if (trackers->parts[hand].member)
            member_recentre(trackers->parts[hand].member);
}

static const tracker_t *missing_controls(const trackers_t *trackers) {
    for (int i = 0; i < trackers->count; i++)
        if (trackers_at(trackers, i)->in_use && trackers_at(trackers, i)->presence != PRESENCE_LIVE)
            return trackers_at(trackers, i);
    return NULL;
}

unsigned trackers_parts(const trackers_t *trackers, unsigned senses) {
    unsigned parts = missing_controls(trackers) ? 0 : PART_CONTROLS;
    for (int part = 0; part < PART_COUNT; part++)
        if (senses & (part == BODY ? SENSE_SKELETON : SENSE_HELD) &&
            lost_at(trackers, part) > trackers->now)
            parts |= 1U << part;
    return parts;
}

static void fill_hand(part_t *part, int64_t tick_time, input_t *input) {
    tracked_pose_t *pose = &input->poses[TRACKED_LEFT + part->member->tracker.hand];
    // A phone with no sensors is held too, but has only its stick.
    if (!part->member->tracker.turns || tracked_unpack(pose, &(pose_t){0}))
        return;
    quat_t turn = member_recentred(part->member, trail_play_turn(&part->trail, tick_time));
    *pose = tracked_pack((pose_t){.rotation = turn});
    int32_t age = trail_age(&part->trail);
    input->poses_age = age > input->poses_age ? age : input->poses_age;
}

void trackers_fill(trackers_t *trackers, unsigned senses, int64_t tick_time, input_t *input) {
    unsigned parts = trackers_parts(trackers, senses);
    for (int hand = 0; hand < SIDE_COUNT; hand++)
        if (parts >> hand & 1)
            fill_hand(&trackers->parts[hand], tick_time, input);
    if (parts & PART_BODY) {
        skeleton_t skeleton = trail_play_skeleton(&trackers->parts[BODY].trail, tick_time);
        input->skeleton = skeleton_pack(&skeleton);
        input->skeleton_age = trail_age(&trackers->parts[BODY].trail);
    }
}

tracker_text_t trackers_why_lost(const trackers_t *trackers, unsigned parts) {
    const tracker_t *tracker = missing_controls(trackers);
    for (int part = PART_COUNT - 1; part >= 0; part--)
        if (parts >> part & 1 && tracker_of(trackers, part))
            tracker = tracker_of(trackers, part);
    return tracker ? tracker_trouble(tracker) : (tracker_text_t){0};
}
