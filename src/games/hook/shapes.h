// The shapes that bodies and shots meet in a level.
#pragma once
#include "games/hook/level.h"

// Fills the world's grips and collision, once it has its trees, stumps and boughs.
void hook_shapes_build(hook_world_t *world, arena_t *arena);
