#include "app/exhibit.h"

#include "app/catalog.h"
#include "core/memory.h"
#include "games/views.h"

#include <stdlib.h>

exhibit_t *exhibit_open(const stage_t *stage, fault_t *fault) {
    exhibit_t *exhibit = memory_alloc(sizeof *exhibit);
    *exhibit = (exhibit_t){.stage = stage, .view = view_of(stage->game)};
    const char *folder = catalog_path(stage->game->name, &exhibit->arena);
    exhibit->built =
        exhibit->view->build(stage->world, folder, &exhibit->arena, &exhibit->scenery, fault);
    if (exhibit->built)
        return exhibit;
    exhibit_close(exhibit);
    return NULL;
}

void exhibit_close(exhibit_t *exhibit) {
    if (exhibit)
        arena_free(&exhibit->arena);
    free(exhibit);
}

pose_t exhibit_eyes(const exhibit_t *exhibit, moment_t moment) {
    cue_list_t cues = {.listener.rotation = QUAT_IDENTITY};
    moment.onlooker = NULL;
    exhibit->view->hear(exhibit->stage->world, &moment, 0, &cues);
    return cues.listener;
}

moment_t recorded_moment(recording_t *recording, double seconds, snapshot_t *snapshot,
                         const control_names_t *controls) {
    double tick = seconds * TICK_RATE;
    moment_t moment = {.snapshot = snapshot,
                       .seconds = seconds,
                       .fov = DEFAULT_FOV,
                       .hud = true,
                       .controls = controls,
                       .players = recording->header.players};
    recording_snapshot(recording, tick, snapshot);
    moment.events = recording_events(recording, tick - MOMENT_MEMORY, tick, &moment.event_count);
    return moment;
}

int moment_fresh(const moment_t *moment, double seconds) {
    int fresh = 0;
    while (fresh < moment->event_count &&
           moment->events[moment->event_count - 1 - fresh].tick > seconds * TICK_RATE)
        fresh++;
    return fresh;
}
