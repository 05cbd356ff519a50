// The brush that puts ground in or out of a track's bounds.
#include "app/shell/editing/toolkit.h"

#include "editor/bounds.h"

#include <SDL_scancode.h>

enum { MODE, RADIUS };
enum { USUAL_RADIUS = 10 };

#define EDGE COLOUR(0xffe14a, 1)

typedef struct {
    bounds_mode_t mode;
    int radius; // Less the usual one.
    boundary_t bounds;
    int readings, changes; // Of the project, when it was surveyed.
    vec3_t dabbed;
    bool full;
} own_t;

typedef struct {
    const atelier_t *atelier;
    wires_t *wires;
} tracing_t;

static bool suits(const atelier_t *atelier) {
    return bounds_rack(atelier->workshop).list;
}

static void compose(atelier_t *atelier, void *memory, sheet_t *sheet) {
    (void)atelier;
    const own_t *own = memory;
    toolkit_add_modes(sheet, MODE, (const char *const[]){N_("In"), N_("Out"), N_("Erase")},
                      own->mode);
    toolkit_add_metres(sheet, (widget_t){.name = _("Radius"),
                                         .hint = _("Of the brush."),
                                         .action = RADIUS,
                                         .amount = USUAL_RADIUS + own->radius,
                                         .least = 2,
                                         .most = 60});
    sheet_add(sheet,
              (widget_t){WIDGET_NOTE, _("Racers who cross the yellow line are put back. Erase "
                                        "leaves the bounds that the nodes' widths give.")});
}

static void act(atelier_t *atelier, void *memory, const widget_t *widget) {
    (void)atelier;
    own_t *own = memory;
    if (widget->action == MODE)
        own->mode = (bounds_mode_t)widget->item;
    else
        own->radius = widget->amount - USUAL_RADIUS;
}

static void follow(const atelier_t *atelier, own_t *own) {
    if (own->readings != atelier->project->readings + 1 ||
        own->changes != atelier->workshop->changes)
        bounds_survey(&own->bounds, atelier->workshop);
    own->readings = atelier->project->readings + 1;
    own->changes = atelier->workshop->changes;
}

static void dab(atelier_t *atelier, own_t *own) {
    bool reversed = atelier->pointer.shift && own->mode != BOUNDS_ERASE;
    follow(atelier, own);
    own->full |=
        !bounds_dab(&own->bounds, atelier->workshop, reversed ? BOUNDS_OUT - own->mode : own->mode,
                    own->dabbed, (float)(USUAL_RADIUS + own->radius));
    own->changes = atelier->workshop->changes;
}

static void press(atelier_t *atelier, void *memory) {
    own_t *own = memory;
    own->full = false;
    own->dabbed = atelier->pointer.ground;
    if (atelier->pointer.lands)
        dab(atelier, own);
}

static void drag(atelier_t *atelier, void *memory, float seconds) {
    (void)seconds;
    own_t *own = memory;
    while (toolkit_step(atelier, &own->dabbed, 0.6f * (float)(USUAL_RADIUS + own->radius)))
        dab(atelier, own);
}

static void release(atelier_t *atelier, void *memory) {
    if (((own_t *)memory)->full)
        shell_tell(atelier->shell, TONE_WARNING,
                   _("The track has its limit of %d patches. Erase some, and use a wider brush."),
                   (int)bounds_rack(atelier->workshop).list->max);
}

static void draw_edge(void *context, vec3_t from, vec3_t to) {
    const tracing_t *tracing = context;
    wire_line(tracing->wires, toolkit_grounded(tracing->atelier, from),
              toolkit_grounded(tracing->atelier, to), EDGE);
}

static void draw(atelier_t *atelier, void *memory, wires_t *wires) {
    own_t *own = memory;
    follow(atelier, own);
    wires->thickness *= 2;
    bounds_trace(&own->bounds, draw_edge, &(tracing_t){atelier, wires});
    wires->thickness /= 2;
    toolkit_draw_brush(atelier, (float)(USUAL_RADIUS + own->radius), WIRE_CHOSEN, wires);
}

static void close_tool(atelier_t *atelier, void *memory) {
    (void)atelier;
    bounds_free(&((own_t *)memory)->bounds);
}

const tool_t bounds_tool = {
    N_("Bounds"),
    N_("Shows the track's bounds. Drag to put ground in them, or with Shift out of them."),
    SDL_SCANCODE_O,
    .size = sizeof(own_t),
    .suits = suits,
    .compose = compose,
    .act = act,
    .press = press,
    .drag = drag,
    .release = release,
    .draw = draw,
    .close = close_tool,
};
