// Bare hands, where the runtime tracks them. Only the main thread reads them.
#pragma once
#include "xr/api.h"

// A zeroed one sees no hands. The session owns the trackers.
typedef struct {
    const api_t *api;
    XrHandTrackerEXT trackers[2]; // Left and right.
    bool pinching[2];
} bare_hands_t;

// It is no fault if the runtime cannot track hands.
bare_hands_t bare_hands_open(const api_t *api, XrSession session);
// Where the palm is in `room`, with -z along the fingers. It also updates `pinching`.
XrSpaceLocation bare_hands_read(bare_hands_t *hands, int hand, XrSpace room, XrTime time);
