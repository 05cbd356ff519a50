// The drawing thread, which owns the OpenGL context. The main thread calls these, and none of them
// but drawer_stop ever waits for it.
#pragma once
#include "app/shell/frame.h"
#include "xr/headset.h"

typedef struct drawer drawer_t;

// NULL on a fault. It borrows the headset, which is NULL for the window alone.
drawer_t *drawer_start(const window_t *window, headset_t *headset, fault_t *fault);
void drawer_stop(drawer_t *drawer);
// False if it found that it cannot draw.
bool drawer_healthy(drawer_t *drawer, fault_t *fault);
// The frame to fill next. It holds an older one until then.
frame_t *drawer_frame(drawer_t *drawer);
// Hands that frame over, in place of any that has not been taken.
void drawer_submit(drawer_t *drawer);
// Whether the set is on the screen, so that drawing it has no start-up left to pay for.
bool drawer_shows(drawer_t *drawer, const set_t *set);
// When the curtain that was due at `from` was first presented, or 0.
int64_t drawer_onset(const drawer_t *drawer, int64_t from);
// Whether it may yet read the reel of a curtain that it was given.
bool drawer_has_curtain(const drawer_t *drawer);
// Takes the oldest of the times at which pictures were shown. False if there is none.
bool drawer_take_time(drawer_t *drawer, int64_t *time);
