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
// Adds the same moment to the list, as a ghost.
const draw_list_t *viewing_haunt(viewing_t *viewing, float strength);
// Puts the player's eyes at a place, looking at another.
void viewing_look(viewing_t *viewing, vec3_t from, vec3_t to);

// The text of a level with one of everything. Its wall of fog lies across -z, 100 m from the start.
extern const char sampler_level[];
