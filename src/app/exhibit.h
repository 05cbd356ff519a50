// An exhibit is a stage with its view built: all that drawing it needs. Threads may share one.
#pragma once
#include "record/recording.h"
#include "scene/view.h"

typedef struct {
    const stage_t *stage; // Borrowed.
    const view_t *view;
    const void *built;
    scenery_t scenery;
    arena_t arena;
} exhibit_t;

exhibit_t *exhibit_open(const stage_t *stage, fault_t *fault);
void exhibit_close(exhibit_t *exhibit);
// Where the player's own eyes are, which only the view knows.
pose_t exhibit_eyes(const exhibit_t *exhibit, moment_t moment);

// The moment `seconds` into a recording, through the player's eyes. It fills and borrows
// `snapshot`, and borrows the recording's events.
moment_t recorded_moment(recording_t *recording, double seconds, snapshot_t *snapshot,
                         const control_names_t *controls);
// Says for a few seconds that a stressor came. A replay presents nothing of the stressor itself.
void recorded_stressor_draw(const recording_t *recording, double seconds, overlay_t *overlay);
// How many of a moment's events came after `seconds`.
int moment_fresh(const moment_t *moment, double seconds);
