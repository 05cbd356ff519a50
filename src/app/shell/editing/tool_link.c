// Draws links, links new things to the selected one, and links or unlinks two.
#include "app/shell/editing/toolkit.h"

#include "editor/links.h"
#include "sim/path.h"

#include <SDL_scancode.h>
#include <stdlib.h>

typedef struct {
    links_t links;
    int readings, changes; // Of the project, when they were found.
} own_t;

static void run(atelier_t *atelier, void *memory) {
    (void)memory;
    workshop_t *workshop = atelier->workshop;
    const int *chosen = workshop->selection.items;
    fault_t fault;
    fault_set(&fault, _("Select one, then with Shift the one that it should lead to."));
    shell_check(atelier->shell,
                workshop->selection.count == 2 &&
                    links_toggle(workshop, chosen[0], chosen[1], &fault),
                &fault);
}

static element_t *added(atelier_t *atelier, void *memory, element_t *item, int before) {
    (void)memory;
    return links_adopt(atelier->workshop, item, before, atelier->pointer.shift);
}

static void draw_curve(vec3_t controls[4], wires_t *wires) {
    enum { PIECES = 24 };
    vec3_t places[PIECES + 1];
    for (int i = 0; i <= PIECES; i++)
        places[i] = bezier_at(&(places_t){controls, 4}, (float)i / PIECES);
    wire_path(wires, places, PIECES + 1, WIRE_LINK);
}

static void draw_link(const object_t *objects, const linking_t *link, wires_t *wires) {
    vec3_t from = objects[link->from].at, to = objects[link->to].at;
    if (link->kind == LINK_CURVE) {
        draw_curve((vec3_t[]){from, objects[link->handles[0]].at, objects[link->handles[1]].at, to},
                   wires);
    } else if (link->kind == LINK_HANDLE) {
        wire_line(wires, from, to, colour_fade(WIRE_LINK, 0.45f));
    } else if (link->from == link->to) {
        float radius = 22 * projector_unit(&wires->projector, from);
        vec3_t up = quat_rotate(wires->projector.pose.rotation, VEC3_UP);
        wire_sphere(wires, from, radius, WIRE_BROKEN);
        wire_label(wires, vec3_along(from, up, -2.7f * radius), WIRE_BROKEN, _("Leads nowhere"));
    } else {
        colour_t colour = link->kind == LINK_BROKEN ? WIRE_BROKEN : WIRE_LINK;
        wire_arrow(wires, from, vec3_lerp(from, to, 0.6f), colour);
        wire_line(wires, vec3_lerp(from, to, 0.6f), to, colour);
    }
}

// A land's roads and rows show for themselves, so theirs are drawn only while one is worked on.
static void draw_always(atelier_t *atelier, void *memory, wires_t *wires) {
    own_t *own = memory;
    const workshop_t *workshop = atelier->workshop;
    const object_t *objects = workshop->objects.items;
    if (own->readings != atelier->project->readings + 1 || own->changes != workshop->changes)
        links_find(workshop, &own->links);
    own->readings = atelier->project->readings + 1;
    own->changes = workshop->changes;
    const element_t *chosen = workshop->selection.count
                                  ? element_parent(objects[workshop->selection.items[0]].item)
                                  : NULL;
    for (const linking_t *link = own->links.items; link < own->links.items + own->links.count;
         link++)
        if (objects[link->to].folio == FOLIO_LEVEL || link->kind == LINK_BROKEN ||
            element_parent(objects[link->to].item) == chosen)
            draw_link(objects, link, wires);
}

static void close_tool(atelier_t *atelier, void *memory) {
    (void)atelier;
    free(((own_t *)memory)->links.items);
}

const tool_t link_tool = {
    N_("Link"),     N_("Links the first that you selected to the second, or unlinks them."),
    SDL_SCANCODE_L, .size = sizeof(own_t),
    .run = run,     .draw_always = draw_always,
    .added = added, .close = close_tool,
};
