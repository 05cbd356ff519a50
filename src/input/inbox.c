#include "input/inbox.h"

#include "input/gamepad.h"

#include <stdlib.h>

enum { INBOX_LIMIT = 8192 };

#define FARTHEST_JOINT 60.0f // Metres.

// NaN fails each of these comparisons.
static bool is_within(vec3_t v, float most) {
    return vec3_length(v) <= most;
}

static bool is_turn(quat_t q) {
    return fabsf(quat_dot(q, q) - 1) < 0.5f;
}

static bool is_body(const skeleton_t *skeleton) {
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        if (skeleton_sees(skeleton, joint) && !is_within(skeleton->joints[joint], FARTHEST_JOINT))
            return false;
    return skeleton->seen >> JOINT_COUNT == 0;
}

static bool makes_sense(const report_t *report) {
    switch (report->kind) {
    case REPORT_ORIENTATION:
        return is_turn(report->orientation);
    case REPORT_MOTION:
        return is_within(report->acceleration, GREATEST_MOTION) &&
               is_within(report->spin, GREATEST_MOTION);
    case REPORT_SKELETON:
        return is_body(&report->skeleton);
    case REPORT_BUTTON:
        return gamepad_has_button(report->button);
    case REPORT_TOUCH:
        return report->touch > TOUCH_NONE && report->touch <= TOUCH_PAIR;
    case REPORT_STICK:
    case REPORT_POINTER:
        return isfinite(report->right) && isfinite(report->up);
    case REPORT_HAND:
        return report->hand >= -1 && report->hand < SIDE_COUNT;
    default:
        return true;
    }
}

static void put(void *context, const report_t *report) {
    inbox_t *inbox = context;
    bool sensible = makes_sense(report);
    pthread_mutex_lock(&inbox->lock);
    int before = inbox->waiting.count;
    bool kept = sensible && before < INBOX_LIMIT;
    if (kept)
        ARRAY_PUSH(&inbox->waiting, *report);
    pthread_mutex_unlock(&inbox->lock);
    if (!kept)
        inbox->dropped++;
    else if (before == 0 && inbox->wake)
        inbox->wake();
}

void inbox_open(inbox_t *inbox, void (*wake)(void)) {
    *inbox = (inbox_t){wake};
    pthread_mutex_init(&inbox->lock, NULL);
}

void inbox_close(inbox_t *inbox) {
    pthread_mutex_destroy(&inbox->lock);
    free(inbox->waiting.items);
    free(inbox->taken.items);
}

report_sink_t inbox_sink(inbox_t *inbox) {
    return (report_sink_t){put, inbox};
}

const reports_t *inbox_take(inbox_t *inbox) {
    reports_t emptied = {inbox->taken.items, 0, inbox->taken.capacity};
    pthread_mutex_lock(&inbox->lock);
    inbox->taken = inbox->waiting;
    inbox->waiting = emptied;
    pthread_mutex_unlock(&inbox->lock);
    return &inbox->taken;
}
