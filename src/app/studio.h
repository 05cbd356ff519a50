// A studio turns a recording into pictures, sound and video, with no display or sound card.
#pragma once
#include "app/exhibit.h"
#include "render/canvas.h"
#include "render/renderer.h"

// Fill in the first group. The rest is opened as it is needed.
typedef struct {
    recording_t *recording;
    const stage_t *stage;
    int width, height;
    bool stereo; // Pictures are a headset's two eyes, side by side.

    exhibit_t *exhibit;
    canvas_t *canvas;
    renderer_t *renderer;
    draw_list_t *list;
    overlay_t *over_panes;
    snapshot_t snapshot;
    control_names_t controls;
    arena_t arena;
} studio_t;

// Each writes its file whole, or leaves what was there.
bool studio_shot(studio_t *studio, double seconds, const char *path, fault_t *fault);
// These run from that second until a little after the end.
bool studio_wav(studio_t *studio, double from, const char *path, fault_t *fault);
bool studio_video(studio_t *studio, double from, const char *path, fault_t *fault);
void studio_close(studio_t *studio);
