#include "app/shell/frame.h"

#include "render/renderer.h"

#include <stdlib.h>

void frame_overlay_size(const window_t *window, int *width, int *height) {
    *width = window->mirror ? HEADSET_HUD_WIDTH : window->width;
    *height = window->mirror ? HEADSET_HUD_HEIGHT : window->height;
}

static void change_set(frame_t *frame, set_t *set) {
    set_hold(&frame->set, set);
    arena_free(&frame->arena);
    if (!set)
        return;
    snapshot_shape_t shape = set->exhibit->stage->shape;
    frame->earlier = snapshot_make(shape, &frame->arena);
    frame->later = snapshot_make(shape, &frame->arena);
    frame->blended = snapshot_make(shape, &frame->arena);
}

void frame_copy_sight(frame_t *frame, const sight_t *sight) {
    const moment_t *moment = &sight->moment;
    if (frame->set != sight->set)
        change_set(frame, sight->set);
    frame->moment = *moment;
    frame->time = sight->time;
    frame->earlier_seconds = sight->earlier.seconds;
    frame->earlier_onlooker = sight->earlier.onlooker;
    if (moment->snapshot) {
        snapshot_copy(&frame->earlier, sight->earlier.snapshot);
        snapshot_copy(&frame->later, moment->snapshot);
        frame->moment.snapshot = &frame->blended;
    }
    if (moment->onlooker) {
        frame->onlooker = *moment->onlooker;
        frame->moment.onlooker = &frame->onlooker;
    }
    frame->events.count = 0;
    for (int i = 0; i < moment->event_count; i++)
        ARRAY_PUSH(&frame->events, moment->events[i]);
    frame->moment.events = frame->events.items;
    for (int i = 0; i < SIGHT_GHOSTS; i++)
        apparition_copy(&frame->ghosts[i], i < sight->ghost_count ? &sight->ghosts[i] : NULL);
    frame->cutaway = sight->cutaway;
    frame->wires.count = 0;
    for (int i = 0; sight->wires && i < sight->wires->lines.count; i++)
        ARRAY_PUSH(&frame->wires, sight->wires->lines.items[i]);
    frame->controls = *moment->controls;
    frame->moment.controls = &frame->controls;
    frame->split = sight->split;
    frame->curtain = sight->curtain;
}

// The moment at `now`, between the last two ticks.
static moment_t blend(frame_t *frame, int64_t now) {
    float t = frame->between = clampf((float)(now - frame->time) * TICK_RATE / SECOND, 0, 1);
    moment_t moment = frame->moment;
    moment.seconds -= (moment.seconds - frame->earlier_seconds) * (1 - t);
    // The latest tick's events have not happened yet, part of the way to it.
    moment.event_count -= moment_fresh(&moment, moment.seconds + 1e-9);
    if (moment.snapshot)
        snapshot_blend(&frame->blended, &frame->earlier, &frame->later, t);
    if (moment.onlooker) {
        pose_t from = frame->earlier_onlooker, to = frame->onlooker;
        frame->blended_onlooker = (pose_t){vec3_lerp(from.position, to.position, t),
                                           quat_lerp(from.rotation, to.rotation, t)};
        moment.onlooker = &frame->blended_onlooker;
    }
    return moment;
}

static void fill(void *context, const moment_t *moment, draw_list_t *list) {
    frame_t *frame = context;
    const exhibit_t *exhibit = frame->set->exhibit;
    exhibit->view->draw(exhibit->built, moment, list);
    for (int i = 0; i < SIGHT_GHOSTS; i++)
        apparition_draw(&frame->ghosts[i], exhibit, moment, frame->between, list);
}

void frame_draw(frame_t *frame, int64_t now, draw_list_t *list) {
    int width, height;
    frame_overlay_size(&frame->window, &width, &height);
    draw_begin(list, width, height);
    if (frame->set) {
        moment_t moment = blend(frame, now);
        moment.players = 1;
        if (frame->split.count > 0)
            moment = split_moment(&frame->split, 0, moment);
        fill(frame, &moment, list);
    }
    list->cutaway = frame->cutaway;
    list->wires = frame->wires.items;
    list->wire_count = frame->wires.count;
    if (!frame->window.mirror)
        overlay_append(&list->overlay, &frame->menus);
}

void frame_draw_split(frame_t *frame, int64_t now, renderer_t *renderer, draw_list_t *list) {
    moment_t moment = blend(frame, now);
    split_draw(&frame->split, frame->set->exhibit, &moment, (filler_t){fill, frame}, renderer, list,
               &frame->menus, frame->window.width, frame->window.height);
}

void frame_free(frame_t *frame) {
    change_set(frame, NULL);
    free(frame->events.items);
    free(frame->wires.items);
    for (int i = 0; i < SIGHT_GHOSTS; i++)
        apparition_free(&frame->ghosts[i]);
}
