// A split screen: a pane for each player, and one sound for them all.
#pragma once
#include "app/exhibit.h"
#include "render/renderer.h"

typedef struct {
    box_t share; // Of the picture, from its top left, where the whole is 1 by 1.
    control_names_t controls;
    int16_t choices[CHOICE_LIMIT]; // To be shown off, if the moment has no snapshot.
} pane_t;

// A zeroed one has no panes, and stands for an unsplit picture.
typedef struct {
    int count;
    pane_t panes[PLAYER_LIMIT];
} split_t;

// Adds a moment's world to a list.
typedef struct {
    void (*fill)(void *context, const moment_t *moment, draw_list_t *list);
    void *context;
} filler_t;

// Halves or quarters for the moment's players. A headset and a free camera are never split.
split_t split_among(const moment_t *moment, int width, int height);
// The moment as one pane has it. It borrows from the split.
moment_t split_moment(const split_t *split, int pane, moment_t moment);
// Draws the panes, each by way of `list`, and then `top` over them all unless it is NULL.
void split_draw(const split_t *split, const exhibit_t *exhibit, const moment_t *moment,
                filler_t filler, renderer_t *renderer, draw_list_t *list, const overlay_t *top,
                int width, int height);
// Hears the moment for each of its players, and adds each sound once, as its nearest player hears
// it. `pulses` gets what each player's hands feel.
void split_hear(const view_t *view, const void *world, const moment_t *moment, int fresh,
                cue_list_t *out, pulse_t pulses[PLAYER_LIMIT][2]);
