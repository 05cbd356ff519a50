// Makes rigs of authors' glTF and FBX files (docs/models.md), with assimp, which is loaded when it
// is first needed. Every file that a model refers to is fetched as an annex.
#pragma once
#include "scene/rig.h"
#include "sim/figure.h"

// It stands on y = 0 and faces -z. One that is ridden has the bones `seat` and `girth`. NULL on a
// fault, which names the file and the cause.
const rig_t *import_figure(const figure_t *figure, arena_t *arena, fault_t *fault);
// For a view: the figure's rig, or NULL if it is in a recording that could not carry its files.
const rig_t *import_for_view(const figure_t *figure, arena_t *arena);
