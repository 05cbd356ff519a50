#include "app/split.h"

#include "scene/scoreboard.h"

#include <string.h>

enum { GUTTER = 2 }; // Pixels between panes.

// A pane wider than this shows less from top to bottom, rather than ever more to the sides.
#define WIDEST 2.75f

split_t split_among(const moment_t *moment, int width, int height) {
    split_t split = {0};
    if (moment->players < 2 || moment->headset || moment->onlooker || !moment->snapshot)
        return split;
    split.count = moment->players;
    // Two lie one above the other, for a wide view of the way, unless that leaves only slits.
    int columns = split.count > 2 || width > 2 * height ? 2 : 1;
    int rows = (split.count + columns - 1) / columns;
    for (int i = 0; i < split.count; i++) {
        int row = i / columns;
        split.panes[i] = (pane_t){
            {(float)(i % columns) / columns, (float)row / rows, 1.0f / columns, 1.0f / rows},
            *moment->controls};
    }
    return split;
}

moment_t split_moment(const split_t *split, int pane, moment_t moment) {
    moment.player = pane;
    moment.players = split->count;
    moment.controls = &split->panes[pane].controls;
    moment.choices = moment.snapshot ? NULL : split->panes[pane].choices;
    return moment;
}

// Equal shares give equal sizes, so the renderer keeps its buffers from one pane to the next.
static viewport_t viewport_of(box_t share, int width, int height) {
    float across = (float)(width + GUTTER), down = (float)(height + GUTTER);
    int rows = (int)(share.height * down) - GUTTER;
    return (viewport_t){(int)ceilf(share.x * across), height - (int)ceilf(share.y * down) - rows,
                        (int)(share.width * across) - GUTTER, rows};
}

static float narrowed(float fov, viewport_t viewport) {
    float share = minf(WIDEST * (float)viewport.height / (float)viewport.width, 1);
    return 2 * atanf(share * tanf(fov / 2));
}

// Three players leave a quarter free.
static void draw_order(const stage_t *stage, const snapshot_t *snapshot, overlay_t *overlay) {
    scoreboard_t board = scoreboard_of(stage->game, stage->world, snapshot);
    float width = overlay->width / 2, height = overlay->height / 2;
    scoreboard_draw_brief(&board, (box_t){width + 40, height + 20, width - 80, height - 40},
                          overlay);
}

void split_draw(const split_t *split, const exhibit_t *exhibit, const moment_t *moment,
                filler_t filler, renderer_t *renderer, draw_list_t *list, const overlay_t *top,
                int width, int height) {
    renderer_clear(width, height);
    for (int i = 0; i < split->count; i++) {
        viewport_t viewport = viewport_of(split->panes[i].share, width, height);
        if (viewport.width < 1 || viewport.height < 1)
            return;
        moment_t own = split_moment(split, i, *moment);
        own.fov = narrowed(own.fov, viewport);
        draw_begin(list, viewport.width, viewport.height);
        filler.fill(filler.context, &own, list);
        renderer_draw_pane(renderer, list, viewport);
    }
    overlay_begin(&list->overlay, width, height);
    if (split->count == 3 && moment->snapshot && moment->hud)
        draw_order(exhibit->stage, moment->snapshot, &list->overlay);
    if (top)
        overlay_append(&list->overlay, top);
    renderer_draw_overlay(renderer, &list->overlay, width, height);
}

// 0 for a sound that is heard from all around.
static float distance_of(const cue_t *cue, pose_t listener) {
    if (!cue->placed)
        return 0;
    return cue->carried ? vec3_length(cue->place) : vec3_distance(cue->place, listener.position);
}

// Among the first `known`, or NULL.
static cue_t *find_twin(cue_list_t *list, int known, const cue_t *cue) {
    for (cue_t *other = list->cues; other < list->cues + known; other++)
        if (other->loop == cue->loop &&
            (cue->loop || (other->seed == cue->seed && strcmp(other->sound, cue->sound) == 0)))
            return other;
    return NULL;
}

static void merge(const cue_list_t *own, cue_list_t *out) {
    for (int i = 0, known = out->count; i < own->count; i++) {
        cue_t cue = own->cues[i];
        vec3_t offset = vec3_sub(cue.place, own->listener.position);
        if (cue.placed && !cue.carried)
            cue.place = pose_apply(out->listener,
                                   quat_rotate(quat_inverse(own->listener.rotation), offset));
        cue_t *twin = find_twin(out, known, &cue);
        if (!twin)
            cue_add(out, cue);
        else if (distance_of(&cue, out->listener) < distance_of(twin, out->listener))
            *twin = cue;
    }
}

void split_hear(const view_t *view, const void *world, const moment_t *moment, int fresh,
                cue_list_t *out, pulse_t pulses[PLAYER_LIMIT][2]) {
    view->hear(world, moment, fresh, out);
    memcpy(pulses[0], out->pulses, sizeof out->pulses);
    moment_t other = *moment;
    for (other.player = 1; other.player < moment->players; other.player++) {
        cue_list_t own = {.listener.rotation = QUAT_IDENTITY};
        view->hear(world, &other, fresh, &own);
        memcpy(pulses[other.player], own.pulses, sizeof own.pulses);
        merge(&own, out);
    }
}
