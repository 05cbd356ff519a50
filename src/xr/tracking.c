// Reading a headset, on the main thread.
#include "xr/state.h"

#include "core/system.h"

#define LONGEST_LEAD (SECOND / 50)

// Poses are predicted for the next frame, so that a laser is drawn where the hand then is.
static int64_t predicted_time(headset_t *headset) {
    int64_t lead = atomic_load(&headset->period) / 1000;
    return clock_now() + (lead < LONGEST_LEAD ? lead : LONGEST_LEAD);
}

static XrTime runtime_time(headset_t *headset, int64_t time) {
    return time * 1000 + atomic_load(&headset->time_gap);
}

static bool head_is_tracked(headset_t *headset, const XrSpaceLocation *head) {
    bool placed = head->locationFlags & XR_SPACE_LOCATION_POSITION_TRACKED_BIT;
    headset->positional = headset->positional || placed;
    return location_is_tracked(head) && placed == headset->positional;
}

static void read_poses(headset_t *headset, headset_reading_t *out) {
    XrTime time = runtime_time(headset, out->time);
    XrSpaceLocation head = headset_locate(headset, headset->view, time);
    vec3_t origin = headset_origin(headset, &head, time);
    out->tracked[TRACKED_HEAD] = head_is_tracked(headset, &head);
    out->poses[TRACKED_HEAD] = pose_in_seat(head.pose, origin);
    for (int hand = 0; hand < 2; hand++) {
        XrSpaceLocation aim = headset_locate(headset, headset->actions.aims[hand], time);
        // A hand that holds no controller aims with its palm, and its pinch is a select button.
        if (!location_is_tracked(&aim)) {
            aim = bare_hands_read(&headset->bare, hand, headset->room, time);
            out->controllers.select[hand] |= headset->bare.pinching[hand];
        }
        out->tracked[TRACKED_LEFT + hand] = location_is_tracked(&aim);
        out->poses[TRACKED_LEFT + hand] = pose_in_seat(aim.pose, origin);
    }
}

static bool is_worn(headset_t *headset) {
    return atomic_load(&headset->period) && atomic_load(&headset->focused) &&
           !atomic_load(&headset->doffed);
}

headset_reading_t headset_read(headset_t *headset, fault_t *fault) {
    headset_reading_t reading = {HEADSET_AWAY, .time = predicted_time(headset)};
    if (atomic_load(&headset->lost)) {
        *fault = headset->fault;
        reading.status = HEADSET_LOST;
    } else if (atomic_load(&headset->quit)) {
        reading.status = HEADSET_QUIT;
    } else if (!atomic_exchange(&headset->strayed, false) && is_worn(headset) &&
               actions_read(&headset->actions, &reading.controllers)) {
        read_poses(headset, &reading);
        reading.status = reading.tracked[TRACKED_HEAD] ? HEADSET_WORN : HEADSET_UNTRACKED;
    }
    return reading;
}

bool headset_measure(headset_t *headset, bool standing) {
    if (!is_worn(headset))
        return false;
    XrTime time = runtime_time(headset, predicted_time(headset));
    XrSpaceLocation head = headset_locate(headset, headset->view, time);
    if (!head_is_tracked(headset, &head))
        return false;
    float floor = standing ? headset_floor(headset, time) : NAN;
    pthread_mutex_lock(&headset->lock);
    centre_measure(&headset->centre, time, pose_from_xr(head.pose).position, floor);
    pthread_mutex_unlock(&headset->lock);
    return true;
}

void headset_pulse(headset_t *headset, int hand, pulse_t pulse) {
    if (is_worn(headset))
        actions_pulse(&headset->actions, hand, pulse);
}
