// The games' views, apart from their rules so that what only measures plays links no drawing.
#pragma once
#include "scene/view.h"

const view_t *view_of(const game_t *game);
