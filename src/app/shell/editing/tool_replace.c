// Swaps everything that is like the selection for one or a random choice of others.
#include "app/shell/editing/toolkit.h"

#include <SDL_scancode.h>

enum { ALL, SELECTED, SORT };

typedef struct {
    ticked_t ticked;
    random_t random;
} own_t;

// What is selected, and what it could become: that of the same file.
static stuffs_t list_stuff(const atelier_t *atelier, stuffs_t *chosen, arena_t *arena) {
    const workshop_t *workshop = atelier->workshop;
    const object_t *objects = workshop->objects.items;
    stuffs_t all = stuffs_list(workshop, toolkit_land(atelier), arena), others = {all.items};
    *chosen = (stuffs_t){ARENA_NEW(arena, stuff_t, all.count)};
    for (int i = 0; i < all.count && workshop->selection.count > 0; i++) {
        stuff_t stuff = all.items[i];
        bool found = false;
        if (stuff.rack.folio != objects[workshop->selection.items[0]].folio)
            continue;
        for (int j = 0; !found && j < workshop->selection.count; j++)
            found = stuffs_include((stuffs_t){&stuff, 1}, &objects[workshop->selection.items[j]]);
        if (found)
            chosen->items[chosen->count++] = stuff;
        others.items[others.count++] = stuff;
    }
    return others;
}

static void compose(atelier_t *atelier, void *memory, sheet_t *sheet) {
    const own_t *own = memory;
    stuffs_t chosen, others = list_stuff(atelier, &chosen, &sheet->arena);
    if (chosen.count == 0) {
        sheet_add(sheet, (widget_t){WIDGET_NOTE, _("Click on one of the things to replace.")});
        return;
    }
    sheet_add(sheet, (widget_t){WIDGET_FACT, _("Replaces"),
                                chosen.count == 1
                                    ? stuff_name(chosen.items)
                                    : arena_format(&sheet->arena, _("%d sorts"), chosen.count)});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("All"), .hint = _("Every one like the selection."),
                                .action = ALL, .across = 2});
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Selected"), .hint = _("Only those that are selected."),
                         .action = SELECTED, .across = 2});
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("With any of")});
    ticked_compose(&own->ticked, others, SORT, sheet);
}

static void act(atelier_t *atelier, void *memory, const widget_t *widget) {
    own_t *own = memory;
    arena_t arena = {0};
    stuffs_t chosen, others = list_stuff(atelier, &chosen, &arena),
                     ticked = ticked_among(&own->ticked, others, &arena);
    if (widget->action == SORT && widget->item < others.count)
        ticked_set(&own->ticked, &others.items[widget->item], widget->amount);
    else if (ticked.count == 0)
        shell_tell(atelier->shell, TONE_PLAIN, "%s", _("Switch on what they should become first."));
    else if (widget->action != SORT)
        shell_tell(atelier->shell, TONE_PLAIN, _("Replaced: %d."),
                   stuff_replace(atelier->workshop, chosen, ticked, widget->action == SELECTED,
                                 &own->random));
    arena_free(&arena);
}

const tool_t replace_tool = {
    N_("Replace"),
    N_("Swaps grey boxes, or anything else, for one or a random choice of others."),
    SDL_SCANCODE_J,
    .size = sizeof(own_t),
    .compose = compose,
    .act = act,
};
