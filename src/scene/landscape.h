// A land as it is seen and heard: its ground and props, and the life among them.
#pragma once
#include "scene/dresser.h"
#include "scene/view.h"
#include "sim/land.h"

typedef struct {
    const land_t *land;
    const variants_t *sorts; // Where the models of each lie among the scenery's.
    sunlight_t sunlight;
    const struct rig **movers; // For each sort with a model file that moves. Otherwise NULL.
} landscape_t;

// Opens a dresser, as dresser_open does, with its sunlight set and the land in it. `models` is the
// path of a file with a model for each sort of prop, but for those that `lender` has, if not NULL.
bool landscape_open(landscape_t *landscape, const land_t *land, const char *models,
                    const model_file_t *lender, arena_t *arena, dresser_t *dresser, fault_t *fault);
// The camera behind the menus. In a headset it stands still.
camera_t landscape_tour(const land_t *land, const moment_t *moment);
// What moves: props on paths, sails, smoke, birds and glints. The list's camera must be set.
void landscape_draw(const landscape_t *landscape, double seconds, draw_list_t *list);
// Adds the loops `breeze`, `birds` and `water`, and those of props. The list's listener must be
// set. They take the numbers from LANDSCAPE_LOOPS up.
void landscape_hear(const land_t *land, double seconds, cue_list_t *list);

enum { LANDSCAPE_LOOPS = 1000 };
