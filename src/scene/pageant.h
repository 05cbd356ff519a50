// What the views of the kingdom's games share: its scenery and sounds, the countdown, and the
// guide.
#pragma once
#include "scene/landscape.h"
#include "sim/kingdom.h"

// The folder of content that holds its models and sounds: a view's `shares`.
#define PAGEANT_FOLDER "kingdom"

// Opens a dresser with the kingdom in it, and sets the scenery's atmosphere. `folder` is the game's
// own. Add to it with dresser_load and, unless this fails, end with dresser_finish.
bool pageant_open(landscape_t *landscape, const kingdom_t *kingdom, const char *folder,
                  arena_t *arena, dresser_t *dresser, scenery_t *scenery, fault_t *fault);
// The countdown and the guide's subtitles, for a moment with a HUD. The guide stands at `foot`.
void pageant_draw_hud(const kingdom_t *kingdom, const moment_t *moment, float foot,
                      overlay_t *overlay);
// The level's music, the land's ambience, the countdown, the finish's fanfare and the guide's
// voice. The list's listener must be set.
void pageant_hear(const kingdom_t *kingdom, const moment_t *moment, int fresh, cue_list_t *list);
