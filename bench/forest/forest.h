// The forest that Limber and Godot both draw: 2,000 trees of 300 triangles in three LODs, on flat
// ground, under one sun and in fog, seen by a camera that turns on the spot.
#pragma once
#include "core/arena.h"
#include "core/fault.h"
#include "scene/draw.h"

enum {
    FOREST_WARM_FRAMES = 10, // Not counted.
    FOREST_FRAMES = 120,     // Counted: one turn.
};

scenery_t forest_scenery(arena_t *arena);
camera_t forest_camera(int frame);
// Writes it all as the stream of floats that godot/forest.gd reads.
bool forest_write(const scenery_t *scenery, const char *path, fault_t *fault);
