// Pieces of a head-up display that games share. None reaches into the replay bar's room.
#pragma once
#include "scene/view.h"

#define HUD_MARGIN 24.0f
#define HUD_FOOT 90.0f // Kept free along the bottom.
#define HUD_INK ((colour_t){1, 0.97f, 0.93f, 1})
#define HUD_PLATE ((colour_t){0.08f, 0.05f, 0.07f, 0.62f})

// Translates content's text, and puts each control's name in place of its {name}. Other braces stay
// as they are. Text that doesn't fit is cut between characters.
void hud_fill_names(char *out, size_t size, const char *text, const game_t *game,
                    const control_names_t *controls);
// Content's text, low in the middle.
void hud_caption(overlay_t *overlay, const char *text, const game_t *game,
                 const control_names_t *controls, float opacity);
// Large words, at the top, over a smaller line that may be empty.
void hud_banner(overlay_t *overlay, const char *title, const char *line, float opacity);
// Minutes, seconds and tenths, at the top left.
void hud_clock(overlay_t *overlay, double seconds);
// The latest EVENT_COUNTDOWN, for a second.
void hud_countdown(overlay_t *overlay, const moment_t *moment);
// A ring that closes round a tick, `age` seconds after an EVENT_PRAISE.
void hud_praise(overlay_t *overlay, float age);
// A ring round a place or, when that is out of view, an arrow toward it. The camera must be set.
void hud_marker(draw_list_t *list, vec3_t place, const moment_t *moment, colour_t colour);
// Four arcs round a place, in the world, so that two eyes see them at its depth. `size` is the
// tangent of the angle that the radius covers. The camera must be set.
void hud_ring(draw_list_t *list, vec3_t place, float size, colour_t colour);
// A straight stroke with round ends.
void hud_stroke(overlay_t *overlay, float x, float y, float to_x, float to_y, float thickness,
                colour_t colour);
// An arc with a dark edge, which shows against both light and dark.
void hud_edged_arc(overlay_t *overlay, float x, float y, float radius, float thickness, float from,
                   float to, colour_t colour);
// The opacity of something that appears at age 0 and is gone at `life`.
float hud_presence(float age, float life);
