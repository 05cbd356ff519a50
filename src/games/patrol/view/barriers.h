// Barriers are drawn as blocks of mud, which loosen as they are shot and at last tumble.
#pragma once
#include "games/patrol/report.h"
#include "scene/dresser.h"
#include "scene/view.h"

// `blocks` are unit cubes. With no snapshot, every barrier is whole.
void barriers_draw(const patrol_level_t *level, variants_t blocks, const moment_t *moment,
                   draw_list_t *list);
