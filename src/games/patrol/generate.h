// A level with a `generate` group has its terrain, props, cover, routes and areas made from a seed.
// Only what it asks for can be at fault: every seed gives a level, with all its places connected.
#pragma once
#include "games/patrol/level.h"

extern const schema_t generation_schema;

// Makes a land with the sorts, paint, size and scatters of `model`. NULL on a fault.
const land_plan_t *generate_land(const content_t *content, const land_plan_t *model, arena_t *arena,
                                 fault_t *fault);
// Fills in the level's places, once that land has been built and mapped.
void generate_places(patrol_level_t *level, const land_t *land, const nav_t *nav, arena_t *arena);
