// Grey boxes to block a land out with, and the colliders of its props.
#include "app/shell/editing/toolkit.h"

#include "editor/colliders.h"
#include "editor/values.h"

#include <SDL_scancode.h>
#include <stdlib.h>

enum { USUAL_SIDE = 4, SIDE_LIMIT = 200, SHOWN_LIMIT = 100 };

typedef struct {
    int height; // Less the usual one.
    vec3_t from;
    int64_t dragged; // When, last.
} box_own_t;

static void compose_box(atelier_t *atelier, void *memory, sheet_t *sheet) {
    (void)atelier;
    toolkit_add_metres(sheet, (widget_t){.name = _("Height"),
                                         .hint = _("Of the next box."),
                                         .amount = USUAL_SIDE + ((box_own_t *)memory)->height,
                                         .least = 1,
                                         .most = 60});
    sheet_add(sheet, (widget_t){WIDGET_NOTE, _("Each size becomes a sort in the palette, which "
                                               "Replace swaps for a model later.")});
}

static void set_height(atelier_t *atelier, void *memory, const widget_t *widget) {
    (void)atelier;
    ((box_own_t *)memory)->height = widget->amount - USUAL_SIDE;
}

// In whole metres. A click gives the usual one.
static vec3_t box_size(const atelier_t *atelier, const box_own_t *own) {
    vec3_t across = vec3_sub(atelier->pointer.ground, own->from);
    if (vec3_length(vec3_flat(across)) < 1)
        across = (vec3_t){USUAL_SIDE, 0, USUAL_SIDE};
    return (vec3_t){clampf(roundf(fabsf(across.x)), 1, SIDE_LIMIT),
                    (float)(USUAL_SIDE + own->height),
                    clampf(roundf(fabsf(across.z)), 1, SIDE_LIMIT)};
}

static vec3_t box_foot(const atelier_t *atelier, const box_own_t *own) {
    vec3_t middle = vec3_lerp(own->from, atelier->pointer.ground, 0.5f);
    return toolkit_grounded(atelier,
                            (vec3_t){roundf(2 * middle.x) / 2, 0, roundf(2 * middle.z) / 2});
}

static void drag_box(atelier_t *atelier, void *memory, float seconds) {
    (void)seconds;
    ((box_own_t *)memory)->dragged = atelier->shell->now;
}

static void begin_box(atelier_t *atelier, void *memory) {
    ((box_own_t *)memory)->from = atelier->pointer.ground;
}

static void end_box(atelier_t *atelier, void *memory) {
    box_own_t *own = memory;
    own->dragged = 0;
    if (!atelier->pointer.lands)
        return;
    element_t *item = stuff_add_grey_box(atelier->workshop, toolkit_land(atelier),
                                         box_foot(atelier, own), box_size(atelier, own));
    workshop_select_none(atelier->workshop);
    arrange_select(atelier->workshop, item);
}

static void draw_box(atelier_t *atelier, void *memory, wires_t *wires) {
    const box_own_t *own = memory;
    vec3_t half = vec3_scale(box_size(atelier, own), 0.5f);
    if (atelier->shell->now - own->dragged < SECOND / 2)
        wire_box(wires,
                 (pose_t){vec3_along(box_foot(atelier, own), VEC3_UP, half.y), QUAT_IDENTITY}, half,
                 WIRE_CHOSEN);
}

const tool_t grey_box_tool = {
    N_("Grey box"),
    N_("Drag over the ground to stand a plain, solid box there."),
    SDL_SCANCODE_X,
    .size = sizeof(box_own_t),
    .suits = toolkit_has_land,
    .compose = compose_box,
    .act = set_height,
    .press = begin_box,
    .drag = drag_box,
    .release = end_box,
    .draw = draw_box,
};

static void compose_colliders(atelier_t *atelier, void *own, sheet_t *sheet) {
    (void)atelier, (void)own;
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Fit boxes"), .hint = _("One around each model."),
                                .item = BULK_BOX});
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Fit meshes"),
                         .hint = _("Each follows its model, gaps and all."), .item = BULK_MESH});
    sheet_add(sheet,
              (widget_t){WIDGET_NOTE, _("They are fitted to the selected props, and hold for "
                                        "every prop of the same sort.")});
}

static void fit(atelier_t *atelier, void *own, const widget_t *widget) {
    (void)own;
    const land_t *land = toolkit_land(atelier);
    int count = land ? colliders_fit(atelier->workshop, land, &atelier->set->exhibit->scenery,
                                     (bulk_shape_t)widget->item)
                     : 0;
    if (count > 0)
        shell_tell(atelier->shell, TONE_PLAIN, _("Sorts that were fitted: %d."), count);
    else
        shell_tell(atelier->shell, TONE_PLAIN, "%s", _("Select props that have models first."));
}

static void add_solids(const object_t *object, const land_t *land, solids_t *solids) {
    int number = collider_sort(object, land);
    prop_t prop = {
        .at = object->at,
        .yaw = item_number(object->item, field_named(object->schema, "yaw", FIELD_FLOAT)),
        .scale = item_number(object->item, field_named(object->schema, "scale", FIELD_FLOAT))};
    for (int i = 0; number >= 0 && i < land->plan->sorts.items[number].bulks.count; i++)
        if (!land->plan->sorts.items[number].bulks.items[i].soft)
            bulk_solids(&land->plan->sorts.items[number].bulks.items[i], &prop, solids);
}

static void draw_colliders(atelier_t *atelier, void *own, wires_t *wires) {
    (void)own;
    const workshop_t *workshop = atelier->workshop;
    const land_t *land = toolkit_land(atelier);
    solids_t solids = {0};
    for (int i = 0; land && i < workshop->selection.count && i < SHOWN_LIMIT; i++)
        add_solids(&workshop->objects.items[workshop->selection.items[i]], land, &solids);
    for (int i = 0; i < 3 * solids.count; i++)
        wire_line(wires, solids.items[i / 3].corners[i % 3],
                  solids.items[i / 3].corners[(i + 1) % 3], colour_fade(WIRE_LINK, 0.6f));
    free(solids.items);
}

const tool_t colliders_tool = {
    N_("Colliders"),
    N_("Shows what of the selected props is solid, and fits that to their models."),
    SDL_SCANCODE_K,
    .suits = toolkit_has_land,
    .compose = compose_colliders,
    .act = fit,
    .draw = draw_colliders,
};
