// Grows the forest around a level's course, and the boughs that its crystals hang from.
#pragma once
#include "games/hook/level.h"

// Fills the world's trees and boughs.
void hook_forest_grow(hook_world_t *world, arena_t *arena);
