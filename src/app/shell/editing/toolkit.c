#include "app/shell/editing/toolkit.h"

#include "editor/marks.h"

#include <string.h>

const land_t *toolkit_land(const atelier_t *atelier) {
    const stage_t *stage = atelier->set ? atelier->set->exhibit->stage : NULL;
    return stage ? stage->game->outline(stage->world).land : NULL;
}

bool toolkit_has_land(const atelier_t *atelier) {
    return workshop_folio(atelier->workshop, &land_schema) >= 0;
}

bool toolkit_step(const atelier_t *atelier, vec3_t *place, float step) {
    const float most_steps = 30;
    vec3_t way = vec3_flat(vec3_sub(atelier->pointer.ground, *place));
    float length = vec3_length(way);
    if (!atelier->pointer.lands || length <= step)
        return false;
    *place = vec3_along(*place, way, length > most_steps * step ? 1 : step / length);
    return true;
}

vec3_t toolkit_grounded(const atelier_t *atelier, vec3_t place) {
    return (vec3_t){place.x, workshop_floor(atelier->workshop, place), place.z};
}

void toolkit_draw_brush(const atelier_t *atelier, float radius, colour_t colour, wires_t *wires) {
    enum { SIDES = 48 };
    if (!atelier->pointing || !atelier->pointer.lands)
        return;
    vec3_t rim[SIDES + 1], middle = atelier->pointer.ground;
    for (int i = 0; i <= SIDES; i++)
        rim[i] = toolkit_grounded(
            atelier, vec3_along(middle, vec3_from_angles(TAU * (float)i / SIDES, 0), radius));
    wire_path(wires, rim, SIDES + 1, colour);
    wire_dot(wires, middle, 5, colour);
}

void toolkit_add_metres(sheet_t *sheet, widget_t widget) {
    widget.kind = WIDGET_SLIDER;
    widget.value = arena_format(&sheet->arena, _("%d m"), widget.amount);
    sheet_add(sheet, widget);
}

void toolkit_add_modes(sheet_t *sheet, int action, const char *const names[3], int chosen) {
    for (int i = 0; i < 3; i++)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _(names[i]), .action = action, .item = i,
                                    .across = 3, .lit = i == chosen});
}

static uint64_t name_of(const stuff_t *stuff) {
    return hash_bytes(0, stuff_name(stuff), strlen(stuff_name(stuff)));
}

static int place_of(const ticked_t *ticked, const stuff_t *stuff) {
    uint64_t name = name_of(stuff);
    for (int i = 0; i < ticked->count; i++)
        if (ticked->names[i] == name)
            return i;
    return -1;
}

stuffs_t ticked_among(const ticked_t *ticked, stuffs_t stuffs, arena_t *arena) {
    stuffs_t found = {ARENA_NEW(arena, stuff_t, stuffs.count)};
    for (int i = 0; i < stuffs.count; i++)
        if (place_of(ticked, &stuffs.items[i]) >= 0)
            found.items[found.count++] = stuffs.items[i];
    return found;
}

void ticked_set(ticked_t *ticked, const stuff_t *stuff, bool on) {
    int place = place_of(ticked, stuff);
    if (!on && place >= 0)
        ticked->names[place] = ticked->names[--ticked->count];
    else if (on && place < 0 && ticked->count < TICKED_LIMIT)
        ticked->names[ticked->count++] = name_of(stuff);
}

void ticked_compose(const ticked_t *ticked, stuffs_t stuffs, int action, sheet_t *sheet) {
    for (int i = 0; i < stuffs.count; i++) {
        bool on = place_of(ticked, &stuffs.items[i]) >= 0;
        sheet_add(sheet,
                  (widget_t){WIDGET_TOGGLE,
                             arena_format(&sheet->arena, "%s",
                                          key_in_words(stuff_name(&stuffs.items[i])).text),
                             on ? _("On") : _("Off"), .action = action, .item = i, .amount = on});
    }
}
