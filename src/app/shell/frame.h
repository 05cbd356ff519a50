// A frame is a copy of all that the drawing thread needs, so that the main thread can move on.
#pragma once
#include "app/shell/apparition.h"
#include "app/shell/window.h"
#include "core/memory.h"

// What a headset shows beside the world and the menus. Poses are in the seat.
typedef struct {
    float veil;
    bool vignette;
    bool on_panel;        // The menus are on it, rather than fixed to the head.
    pose_t panel, reader; // And the head that it was placed before.
    pose_t ray;
    float beam; // The ray's length, or 0.
} worn_t;

// A zeroed one is empty. Only the main thread fills and frees one, since it holds a set.
typedef struct {
    window_t window;
    set_t *set;
    moment_t moment; // It points into this frame.
    int64_t time;
    double earlier_seconds;
    pose_t earlier_onlooker, onlooker, blended_onlooker;
    float between; // How far the blend is from the earlier to the later.
    snapshot_t earlier, later, blended;
    ARRAY_OF(event_t) events;
    ARRAY_OF(wire_t) wires;
    float cutaway;
    apparition_t ghosts[SIGHT_GHOSTS];
    control_names_t controls;
    split_t split;
    overlay_t menus;
    overlay_t monitor; // Over the window alone, while a headset is worn.
    curtain_t curtain;
    worn_t worn;
    arena_t arena;
} frame_t;

// The picture, in pixels, that overlays are laid out for: the window, or a headset's panels.
void frame_overlay_size(const window_t *window, int *width, int *height);
void frame_copy_sight(frame_t *frame, const sight_t *sight);
// Fills the list with the world as it is at `now`, under the menus unless it is for a headset.
void frame_draw(frame_t *frame, int64_t now, draw_list_t *list);
// Draws a frame that has a set and panes, by way of the list.
void frame_draw_split(frame_t *frame, int64_t now, renderer_t *renderer, draw_list_t *list);
void frame_free(frame_t *frame);
