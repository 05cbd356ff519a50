// Says when a press really came. X notes the millisecond in which it received each, and that bounds
// the stamp of one that waited because this thread was busy or was not woken.
#pragma once
#include "core/system.h"

#include <SDL_events.h>

// It starts zeroed.
typedef struct {
    int64_t latest; // That the next event can have come, or 0.
} stamper_t;

// Once the video has started.
void stamper_enable(void);
// Call it for each event as soon as it is taken. 0 is for one that was only for the stamper.
int64_t stamper_stamp(stamper_t *stamper, const SDL_Event *event);
