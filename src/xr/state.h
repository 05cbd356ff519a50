// What the parts of a headset share.
#pragma once
#include "xr/actions.h"
#include "xr/bare.h"
#include "xr/body.h"
#include "xr/headset.h"
#include "xr/swapchain.h"

#include <pthread.h>
#include <stdatomic.h>

#define STEREO XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO

struct headset {
    api_t api;
    XrSession session;
    XrSpace room, view, floor; // Some runtimes know no floor.
    actions_t actions;

    // The drawing thread's own.
    swapchain_t swapchains[2];
    int64_t display_time;
    bool running;

    // The reading thread's own.
    bare_hands_t bare;
    bool positional; // The head's place has been tracked, as on some headsets it never is.

    // The drawing thread writes these.
    atomic_bool focused, doffed, quit, lost;
    atomic_bool strayed; // It lost the focus since it was last read, if only for a moment.
    fault_t fault;       // Why it was lost.
    _Atomic XrTime period, time_gap; // Between frames, and from our clock to the runtime's.

    pthread_mutex_t lock; // Held only for a moment.
    centre_t centre;
};

// Follows the runtime's events. False on a fault.
bool headset_follow(headset_t *headset, fault_t *fault);
// In the room. Its flags are 0 if the runtime cannot tell.
XrSpaceLocation headset_locate(const headset_t *headset, XrSpace space, XrTime time);
// The floor's y in the room, or NaN.
float headset_floor(const headset_t *headset, XrTime time);
// Where the seat's origin is in the room at that time, given the head then.
vec3_t headset_origin(headset_t *headset, const XrSpaceLocation *head, XrTime time);

// Whether the runtime sees it, rather than remembers where it was.
static inline bool location_is_tracked(const XrSpaceLocation *location) {
    XrSpaceLocationFlags needed = XR_SPACE_LOCATION_ORIENTATION_VALID_BIT |
                                  XR_SPACE_LOCATION_POSITION_VALID_BIT |
                                  XR_SPACE_LOCATION_ORIENTATION_TRACKED_BIT;
    return (location->locationFlags & needed) == needed;
}

static inline pose_t pose_in_seat(XrPosef in_room, vec3_t origin) {
    pose_t pose = pose_from_xr(in_room);
    pose.position = vec3_sub(pose.position, origin);
    return pose;
}
