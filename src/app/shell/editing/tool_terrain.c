// The brush that raises, lowers and levels the ground.
#include "app/shell/editing/toolkit.h"

#include "editor/sculpt.h"

#include <SDL_scancode.h>

enum { MODE, RADIUS, SPEED };
enum { USUAL_RADIUS = 24, USUAL_SPEED = 6 };

#define CLICK 0.1f // The seconds that a press counts for.

typedef struct {
    sculpt_mode_t mode;
    int radius, speed; // Less the usual ones.
    sculpt_t stroke;
    int64_t dabbed; // When, last.
} own_t;

static float radius_of(const own_t *own) {
    return (float)(USUAL_RADIUS + own->radius);
}

static void compose(atelier_t *atelier, void *memory, sheet_t *sheet) {
    (void)atelier;
    const own_t *own = memory;
    toolkit_add_modes(sheet, MODE, (const char *const[]){N_("Raise"), N_("Lower"), N_("Level")},
                      own->mode);
    toolkit_add_metres(sheet, (widget_t){.name = _("Radius"),
                                         .hint = _("Of the brush."),
                                         .action = RADIUS,
                                         .amount = USUAL_RADIUS + own->radius,
                                         .least = 4,
                                         .most = 120,
                                         .step = 2});
    toolkit_add_metres(sheet, (widget_t){.name = _("Each second"),
                                         .hint = _("How fast the ground moves, at the middle."),
                                         .action = SPEED,
                                         .amount = USUAL_SPEED + own->speed,
                                         .least = 1,
                                         .most = 40});
    sheet_add(sheet, (widget_t){WIDGET_NOTE, _("Level brings the ground to the height at which you "
                                               "pressed. Water fills whatever is below 0.")});
}

static void act(atelier_t *atelier, void *memory, const widget_t *widget) {
    (void)atelier;
    own_t *own = memory;
    if (widget->action == MODE)
        own->mode = (sculpt_mode_t)widget->item;
    else if (widget->action == RADIUS)
        own->radius = widget->amount - USUAL_RADIUS;
    else
        own->speed = widget->amount - USUAL_SPEED;
}

static void drag(atelier_t *atelier, void *memory, float seconds) {
    own_t *own = memory;
    bool reversed = atelier->pointer.shift && own->mode != SCULPT_LEVEL;
    own->dabbed = atelier->shell->now;
    if (own->stroke.heights.cells && atelier->pointer.lands)
        sculpt_dab(&own->stroke, reversed ? SCULPT_LOWER - own->mode : own->mode,
                   atelier->pointer.ground, radius_of(own),
                   seconds * (float)(USUAL_SPEED + own->speed));
}

static void press(atelier_t *atelier, void *memory) {
    own_t *own = memory;
    sculpt_end(&own->stroke);
    if (atelier->workshop->ground)
        sculpt_begin(&own->stroke, atelier->workshop->ground, atelier->pointer.ground);
    drag(atelier, own, CLICK);
}

static void close_tool(atelier_t *atelier, void *memory) {
    (void)atelier;
    sculpt_end(&((own_t *)memory)->stroke);
}

static void release(atelier_t *atelier, void *memory) {
    sculpt_write(&((own_t *)memory)->stroke, atelier->workshop);
    close_tool(atelier, memory);
}

static vec3_t corner(const grid_t *heights, int column, int row) {
    return vec3_along(grid_place(heights, column, row), VEC3_UP,
                      *grid_corner(heights, column, row));
}

// A net shows the ground as the stroke has it. One that was abandoned has had no dab of late.
static void draw(atelier_t *atelier, void *memory, wires_t *wires) {
    const own_t *own = memory;
    const grid_t *heights = &own->stroke.heights;
    toolkit_draw_brush(atelier, radius_of(own), WIRE_CHOSEN, wires);
    int cells = atelier->shell->now - own->dabbed < SECOND / 2 ? heights->cells : 0;
    for (int i = 0; i < cells * cells; i++) {
        int column = i % cells, row = i / cells;
        if (*grid_corner(heights, column, row) == *grid_corner(&own->stroke.before, column, row))
            continue;
        vec3_t from = corner(heights, column, row);
        wire_line(wires, from, corner(heights, column + 1, row), COLOUR(0xffffff, 0.6f));
        wire_line(wires, from, corner(heights, column, row + 1), COLOUR(0xffffff, 0.6f));
    }
}

const tool_t terrain_tool = {
    N_("Terrain"),
    N_("Hold the button to raise, lower or level the ground. Shift does the opposite."),
    SDL_SCANCODE_H,
    .size = sizeof(own_t),
    .suits = toolkit_has_land,
    .compose = compose,
    .act = act,
    .press = press,
    .drag = drag,
    .release = release,
    .draw = draw,
    .close = close_tool,
};
