// The tools that build levels, and what they share.
#pragma once
#include "app/shell/editing/tool.h"
#include "core/text.h"
#include "editor/stuff.h"

extern const tool_t scenery_tool, terrain_tool, bounds_tool, link_tool, group_tool, ungroup_tool,
    prefab_tool, grey_box_tool, replace_tool, colliders_tool, plays_tool;

enum { TICKED_LIMIT = 32 };

// The stuff that an author has ticked, by name, so that it outlasts changes to the land's sorts.
typedef struct {
    uint64_t names[TICKED_LIMIT]; // Hashed.
    int count;
} ticked_t;

// The latest that was built, or NULL.
const land_t *toolkit_land(const atelier_t *atelier);
// Whether the level has a land that can be changed.
bool toolkit_has_land(const atelier_t *atelier);
// Draws a circle that lies on the ground, about the pointer.
void toolkit_draw_brush(const atelier_t *atelier, float radius, colour_t colour, wires_t *wires);
// Moves a brush's place one step towards the pointer, so that a quick stroke has no gaps. False
// once it is within a step. After a leap across the land, it goes straight there.
bool toolkit_step(const atelier_t *atelier, vec3_t *place, float step);
// On the ground, or on water.
vec3_t toolkit_grounded(const atelier_t *atelier, vec3_t place);
// Adds a slider of metres, from a widget that has its name, hint, action, amount and range.
void toolkit_add_metres(sheet_t *sheet, widget_t widget);
// Adds a row of three buttons, of which `chosen` is lit. The `item` of each is its place.
void toolkit_add_modes(sheet_t *sheet, int action, const char *const names[3], int chosen);

stuffs_t ticked_among(const ticked_t *ticked, stuffs_t stuffs, arena_t *arena);
void ticked_set(ticked_t *ticked, const stuff_t *stuff, bool on);
// Adds a toggle for each, whose `item` is its place.
void ticked_compose(const ticked_t *ticked, stuffs_t stuffs, int action, sheet_t *sheet);
