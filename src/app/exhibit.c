#include "app/exhibit.h"

#include "app/catalog.h"
#include "core/memory.h"
#include "core/text.h"
#include "games/views.h"
#include "scene/hud.h"
#include "scene/theme.h"

#include <stdio.h>
#include <stdlib.h>

#define TOLD_SECONDS 3.0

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

static const stressor_t *recent_stressor(stressor_list_t all, double seconds) {
    const stressor_t *latest = NULL;
    for (int i = 0; i < all.count; i++) {
        double age = seconds - (double)all.items[i].tick / TICK_RATE;
        if (all.items[i].state == STRESSOR_PRESENTED && age > -1e-6 && age < TOLD_SECONDS &&
            (!latest || all.items[i].tick > latest->tick))
            latest = &all.items[i];
    }
    return latest;
}

void recorded_stressor_draw(const recording_t *recording, double seconds, overlay_t *overlay) {
    const stressor_t *stressor = recent_stressor(recording->header.stressors, seconds);
    if (!stressor)
        return;
    phrase_t words;
    int64_t lasted = stressor->end ? stressor->end - stressor->due : stressor->length;
    snprintf(words.text, sizeof words.text,
             stressor->neutral ? _("Neutral interruption: %s, %.1f s") : _("Stressor: %s, %.1f s"),
             stressor->name, (double)lasted / SECOND);
    overlay_text(overlay, (box_t){overlay->width / 2 - 440, 160, 880, 30},
                 (text_style_t){TYPE_BODY, tone_colour(TONE_WARNING, HUD_INK), true,
                                .across = ALIGN_CENTRE, .backing = THEME_DARK},
                 words.text);
}

int moment_fresh(const moment_t *moment, double seconds) {
    int fresh = 0;
    while (fresh < moment->event_count &&
           moment->events[moment->event_count - 1 - fresh].tick > seconds * TICK_RATE)
        fresh++;
    return fresh;
}
