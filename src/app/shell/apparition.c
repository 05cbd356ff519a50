#include "app/shell/apparition.h"

#include <stdlib.h>
#include <string.h>

static void fit(apparition_t *apparition, snapshot_shape_t shape) {
    if (memcmp(&apparition->later.shape, &shape, sizeof shape) == 0)
        return;
    arena_free(&apparition->arena);
    apparition->earlier = snapshot_make(shape, &apparition->arena);
    apparition->later = snapshot_make(shape, &apparition->arena);
    apparition->blended = snapshot_make(shape, &apparition->arena);
}

void apparition_copy(apparition_t *apparition, const glimpse_t *glimpse) {
    apparition->strength = glimpse ? glimpse->strength : 0;
    if (!glimpse)
        return;
    const moment_t *moment = &glimpse->moment;
    fit(apparition, moment->snapshot->shape);
    snapshot_copy(&apparition->earlier, glimpse->earlier);
    snapshot_copy(&apparition->later, moment->snapshot);
    apparition->seconds = moment->seconds;
    apparition->events.count = 0;
    for (int i = 0; i < moment->event_count; i++)
        ARRAY_PUSH(&apparition->events, moment->events[i]);
}

void apparition_draw(apparition_t *apparition, const exhibit_t *exhibit, const moment_t *world,
                     float t, draw_list_t *list) {
    if (apparition->strength <= 0 || !exhibit->view->haunt)
        return;
    moment_t moment = *world;
    moment.snapshot = &apparition->blended;
    moment.seconds = apparition->seconds - (1 - t) * TICK_SECONDS;
    moment.events = apparition->events.items;
    moment.event_count = apparition->events.count;
    moment.event_count -= moment_fresh(&moment, moment.seconds + 1e-9);
    snapshot_blend(&apparition->blended, &apparition->earlier, &apparition->later, t);
    exhibit->view->haunt(exhibit->built, &moment, apparition->strength, list);
}

void apparition_free(apparition_t *apparition) {
    free(apparition->events.items);
    arena_free(&apparition->arena);
}
