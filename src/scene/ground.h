// A land's ground and water, as tiles with the sun's shadows baked in. Triangles are cut along the
// edges of roads, fields, rock and water, so those are crisp, and nothing lies over anything else.
#pragma once
#include "scene/dresser.h"
#include "sim/land.h"

// The dresser's sunlight must be set.
void ground_dress(const land_t *land, dresser_t *dresser);
