// A level of Hook with its view built, and a moment at its start for a test to change and draw.
#pragma once
#include "games/hook/view/shot.h"
#include "sim/run.h"

typedef struct {
    arena_t arena;
    stage_t *stage;
    const hook_set_t *set;
    scenery_t scenery;
    run_t run;
    snapshot_t snapshot;
    moment_t moment;
    draw_list_t list;
} viewing_t;

// `level` is a shipped level's name, or the text of a level.
viewing_t *viewing_open(const char *level);
void viewing_close(viewing_t *viewing);
const draw_list_t *viewing_draw(viewing_t *viewing);
