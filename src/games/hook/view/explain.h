// What Hook adds to the editor: an anchor's reach, and a swing's arc from the side.
#pragma once
#include "scene/view.h"

void hook_explain(const void *world, const specimen_t *specimen, wires_t *out);
pose_t hook_side_on(const void *world);
