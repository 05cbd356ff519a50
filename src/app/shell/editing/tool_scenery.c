// The brush that paints and erases scenery.
#include "app/shell/editing/toolkit.h"

#include "editor/brush.h"

#include <SDL_scancode.h>
#include <string.h>

enum { ERASES, RADIUS, CELL, SPACING, SORT };

typedef struct {
    int radius, cell, spacing; // Metres. They are 0 until it is first used.
    bool erases;
    ticked_t ticked;
    uint64_t strokes;
    vec3_t dabbed;
} own_t;

static stuffs_t scenery(const atelier_t *atelier, arena_t *arena) {
    stuffs_t all = stuffs_list(atelier->workshop, toolkit_land(atelier), arena),
             found = {all.items};
    for (int i = 0; i < all.count; i++)
        if (stuff_is_scenery(&all.items[i]))
            found.items[found.count++] = all.items[i];
    return found;
}

static bool suits(const atelier_t *atelier) {
    return toolkit_has_land(atelier) ||
           schema_find(atelier->workshop->folios[0].schema, "trees") >= 0;
}

// It starts with a tree in hand, at a size that suits it.
static void prepare(own_t *own, stuffs_t stuffs) {
    static const char *const trees[] = {"trees", "oak", "tree", "pine", "palm", NULL};
    if (own->radius > 0 || stuffs.count == 0)
        return;
    int first = stuffs.count - 1;
    while (first > 0 && word_find(stuff_name(&stuffs.items[first]), trees) < 0)
        first--;
    int size = stuffs.items[first].sort ? 1 : 3;
    *own = (own_t){20 * size, 8 * size, 5 * size};
    ticked_set(&own->ticked, &stuffs.items[first], true);
}

static void compose(atelier_t *atelier, void *memory, sheet_t *sheet) {
    own_t *own = memory;
    stuffs_t stuffs = scenery(atelier, &sheet->arena), held;
    prepare(own, stuffs);
    held = ticked_among(&own->ticked, stuffs, &sheet->arena);
    sheet_add(sheet,
              (widget_t){WIDGET_FACT, _("Paints"),
                         held.count == 1 ? stuff_name(held.items)
                                         : arena_format(&sheet->arena, _("%d sorts"), held.count),
                         .tone = held.count ? TONE_PLAIN : TONE_WARNING});
    sheet_add(sheet, (widget_t){WIDGET_TOGGLE, _("Erase"), own->erases ? _("On") : _("Off"),
                                .hint = _("Takes away the ticked sorts. So does holding Shift."),
                                .action = ERASES, .amount = own->erases});
    toolkit_add_metres(sheet, (widget_t){.name = _("Radius"),
                                         .hint = _("Of the brush."),
                                         .action = RADIUS,
                                         .amount = own->radius,
                                         .least = 2,
                                         .most = 100,
                                         .step = 2});
    toolkit_add_metres(sheet, (widget_t){.name = _("Cell"),
                                         .hint = _("Each square of this size gets one, somewhere."),
                                         .action = CELL,
                                         .amount = own->cell,
                                         .least = 2,
                                         .most = 60});
    toolkit_add_metres(sheet, (widget_t){.name = _("Spacing"),
                                         .hint = _("No two are nearer."),
                                         .action = SPACING,
                                         .amount = own->spacing,
                                         .most = 60});
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Sorts")});
    ticked_compose(&own->ticked, stuffs, SORT, sheet);
}

static void act(atelier_t *atelier, void *memory, const widget_t *widget) {
    own_t *own = memory;
    arena_t arena = {0};
    stuffs_t stuffs = scenery(atelier, &arena);
    int *amounts[] = {[RADIUS] = &own->radius, [CELL] = &own->cell, [SPACING] = &own->spacing};
    if (widget->action == ERASES)
        own->erases = widget->amount;
    else if (widget->action != SORT)
        *amounts[widget->action] = widget->amount;
    else if (widget->item < stuffs.count)
        ticked_set(&own->ticked, &stuffs.items[widget->item], widget->amount);
    arena_free(&arena);
}

static bool is_erasing(const atelier_t *atelier, const own_t *own) {
    return own->erases != atelier->pointer.shift;
}

static void dab(atelier_t *atelier, own_t *own) {
    arena_t arena = {0};
    stuffs_t stuffs = scenery(atelier, &arena);
    prepare(own, stuffs);
    brush_t brush = {ticked_among(&own->ticked, stuffs, &arena),
                     (float)own->radius,
                     (float)own->cell,
                     (float)own->spacing,
                     own->strokes,
                     toolkit_land(atelier)};
    (is_erasing(atelier, own) ? brush_erase : brush_paint)(atelier->workshop, &brush, own->dabbed);
    arena_free(&arena);
}

static void press(atelier_t *atelier, void *memory) {
    own_t *own = memory;
    own->strokes++;
    own->dabbed = atelier->pointer.ground;
    if (atelier->pointer.lands)
        dab(atelier, own);
}

static void drag(atelier_t *atelier, void *memory, float seconds) {
    (void)seconds;
    own_t *own = memory;
    while (toolkit_step(atelier, &own->dabbed, maxf((float)own->radius / 4, 0.5f)))
        dab(atelier, own);
}

// The newest show at once, before the world has been built again.
static void draw(atelier_t *atelier, void *memory, wires_t *wires) {
    const own_t *own = memory;
    const workshop_t *workshop = atelier->workshop;
    colour_t colour = is_erasing(atelier, own) ? WIRE_BROKEN : WIRE_LINK;
    toolkit_draw_brush(atelier, (float)own->radius, colour, wires);
    for (int i = 0; atelier->pointing && i < workshop->objects.count; i++) {
        const object_t *object = &workshop->objects.items[i];
        if (flat_distance(object->at, atelier->pointer.ground) < (float)own->radius &&
            object_stands(object))
            wire_dot(wires, object->at, 5, colour);
    }
}

const tool_t scenery_tool = {
    N_("Scenery"),  N_("Drag to paint trees and other scenery. With Shift it erases."),
    SDL_SCANCODE_B, .size = sizeof(own_t),
    .suits = suits, .compose = compose,
    .act = act,     .press = press,
    .drag = drag,   .draw = draw,
};
