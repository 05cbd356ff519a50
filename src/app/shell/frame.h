// A frame is a copy of all that the drawing thread needs, so that the main thread can move on.
#pragma once
#include "app/shell/apparition.h"
#include "app/shell/window.h"
#include "core/memory.h"

// A zeroed one is empty. Only the main thread fills and frees one, since it holds a set.
typedef struct {
    window_t window;
    set_t *set;
    moment_t moment; // It points into this frame.
    int64_t time;
    double earlier_seconds;
    pose_t earlier_onlooker, onlooker;
    snapshot_t earlier, later, blended;
    ARRAY_OF(event_t) events;
    apparition_t ghosts[SIGHT_GHOSTS];
    control_names_t controls;
    overlay_t menus;
    arena_t arena;
} frame_t;

void frame_copy_sight(frame_t *frame, const sight_t *sight);
// Fills the list with the world as it is at `now`, under the menus.
void frame_draw(frame_t *frame, int64_t now, draw_list_t *list);
void frame_free(frame_t *frame);
