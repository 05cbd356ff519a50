// Medals, drawn flat over the picture. MEDAL_NONE draws nothing.
#pragma once
#include "scene/overlay.h"
#include "sim/game.h"

// A small one, for a list.
void medal_draw_coin(overlay_t *overlay, medal_t medal, overlay_point_t centre, float radius,
                     float opacity);
// It drops in on its ribbon, swings and shines. `seconds` count from when it was given.
void medal_draw(overlay_t *overlay, medal_t medal, overlay_point_t centre, float radius,
                float seconds);
