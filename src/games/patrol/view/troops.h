// All of Patrol that is seen and heard, but for the land, its barriers and the camera.
#pragma once
#include "games/patrol/report.h"
#include "scene/dresser.h"
#include "scene/view.h"

typedef struct troops troops_t;

// `dresser` is open, with its sunlight set, and keeps its own kit. NULL on a fault.
const troops_t *troops_build(const patrol_world_t *world, const char *folder, dresser_t *dresser,
                             fault_t *fault);
// What the tangent of the camera's half angle is to be divided by. It is 1 in a headset and for a
// rifle that points away from the view, where the scope is a lens and the world keeps its size.
float troops_zoom(const patrol_world_t *world, const moment_t *moment);
// The people, the rifle, the effects and the HUD. The list's camera must be set, and the moment
// must have a snapshot.
void troops_draw(const troops_t *troops, const moment_t *moment, draw_list_t *out);

// The view's `hear` and `status`.
void patrol_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out);
void patrol_status(const snapshot_t *snapshot, char *out, size_t size);
