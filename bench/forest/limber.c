#include "limber.h"

#include "app/catalog.h"
#include "app/session.h"
#include "app/shell/window.h"
#include "app/split.h"
#include "app/studio.h"
#include "forest.h"
#include "games/games.h"
#include "input/bindings.h"
#include "render/stereo.h"

#include <SDL.h>
#include <stdio.h>

enum { SEED = 1 };

typedef struct {
    renderer_t *renderer;
    draw_list_t *list;
    int width, height;
} easel_t;

typedef void paint_t(void *context, int frame, const easel_t *easel);

static void mark(const char *point) {
    fprintf(stderr, "%s\n", point);
}

static bool is_stereo(void) {
    return getenv("STEREO") != NULL;
}

static void draw_whole(const easel_t *easel) {
    (is_stereo() ? stereo_draw : renderer_draw)(easel->renderer, easel->list, easel->width,
                                                easel->height);
}

static void draw_frames(const window_t *window, renderer_t *renderer, paint_t *paint, void *context,
                        int count) {
    static draw_list_t list;
    for (int frame = 0; frame < FOREST_WARM_FRAMES + count; frame++) {
        if (frame == FOREST_WARM_FRAMES)
            mark("warm");
        draw_begin(&list, window->width, window->height);
        paint(context, frame % count, &(easel_t){renderer, &list, window->width, window->height});
        SDL_GL_SwapWindow(window->handle);
        SDL_PumpEvents();
        if (frame == 0)
            mark("shown");
    }
    mark("done");
}

// In the game's own window, at the display's top left.
static bool show(const scenery_t *scenery, paint_t *paint, void *context, int count,
                 fault_t *fault) {
    window_t window = {0};
    renderer_t *renderer = NULL;
    if (window_open(&window, false, fault)) {
        window.width = is_stereo() ? STEREO_WIDTH : MONO_WIDTH;
        window.height = is_stereo() ? STEREO_HEIGHT : MONO_HEIGHT;
        SDL_SetWindowSize(window.handle, window.width, window.height);
        SDL_SetWindowPosition(window.handle, 0, 0);
        SDL_GL_MakeCurrent(window.handle, window.context);
        SDL_GL_SetSwapInterval(0);
        renderer = renderer_open(fault);
    }
    if (renderer) {
        renderer_load(renderer, scenery);
        draw_frames(&window, renderer, paint, context, count);
    }
    bool shown = renderer != NULL;
    renderer_close(renderer);
    window_close(&window);
    return shown;
}

static void paint_forest(void *still, int frame, const easel_t *easel) {
    easel->list->camera = forest_camera(still ? 0 : frame);
    draw_whole(easel);
}

bool limber_draw_forest(fault_t *fault) {
    arena_t arena = {0};
    scenery_t scenery = forest_scenery(&arena);
    bool shown = show(&scenery, paint_forest, getenv("STILL"), FOREST_FRAMES, fault);
    arena_free(&arena);
    return shown;
}

static bool play(const stage_t *stage, int players, const char *path, fault_t *fault) {
    session_desc_t desc = {stage,
                           .seed = SEED,
                           .autopilot = true,
                           .players = players,
                           .record = path,
                           .tick_limit = 5 * 60 * TICK_RATE};
    session_t *session = session_begin(&desc, 0);
    int64_t time = 0;
    while (session_step(session, (input_t){0}, time += SECOND / TICK_RATE))
        session_look(session);
    session_end(session, time);
    // A level with no end, such as free roaming, is timed for as long as it lasted.
    bool played = !session->troubled || fault_set(fault, "%s", session->trouble.text);
    session_free(session);
    return played;
}

static bool mix(const stage_t *stage, const char *path, fault_t *fault) {
    studio_t studio = {.stage = stage, .recording = recording_open(path, fault)};
    bool mixed = studio.recording &&
                 studio_wav(&studio, 0, arena_format(&studio.arena, "%s.wav", path), fault);
    studio_close(&studio);
    recording_close(studio.recording);
    return mixed;
}

bool limber_play_level(const char *game, const char *level, int players, const char *recording,
                       fault_t *fault) {
    const game_t *found = game_find(game);
    if (!found)
        return fault_set(fault, "there is no game called '%s'", game);
    stage_t *listed = catalog_stage(found, level, (settings_t){0}, fault);
    stage_t *stage = listed ? stage_reseed(listed, SEED, fault) : NULL;
    stage_close(listed);
    mark("warm");
    bool played = stage && play(stage, players, recording, fault) && mix(stage, recording, fault);
    if (played)
        mark("done");
    stage_close(stage);
    return played;
}

typedef struct {
    recording_t *recording;
    exhibit_t *exhibit;
    snapshot_t snapshot;
    control_names_t controls;
} replay_t;

static void fill(void *context, const moment_t *moment, draw_list_t *list) {
    const exhibit_t *exhibit = context;
    exhibit->view->draw(exhibit->built, moment, list);
}

static void paint_level(void *context, int frame, const easel_t *easel) {
    replay_t *replay = context;
    double seconds = (frame + .5) / LEVEL_FRAMES * replay->recording->end.ticks / TICK_RATE;
    moment_t moment =
        recorded_moment(replay->recording, seconds, &replay->snapshot, &replay->controls);
    split_t split = split_among(&moment, easel->width, easel->height);
    if (split.count > 0) {
        split_draw(&split, replay->exhibit, &moment, (filler_t){fill, replay->exhibit},
                   easel->renderer, easel->list, NULL, easel->width, easel->height);
        return;
    }
    fill(replay->exhibit, &moment, easel->list);
    draw_whole(easel);
}

bool limber_draw_level(const char *recording, fault_t *fault) {
    replay_t replay = {recording_open(recording, fault)};
    stage_t *stage = replay.recording ? recording_stage(replay.recording, fault) : NULL;
    replay.exhibit = stage ? exhibit_open(stage, fault) : NULL;
    bool shown = false;
    if (replay.exhibit) {
        replay.snapshot = snapshot_make(stage->shape, &replay.exhibit->arena);
        bindings_default_names(stage->game, &replay.controls);
        shown = show(&replay.exhibit->scenery, paint_level, &replay, LEVEL_FRAMES, fault);
    }
    exhibit_close(replay.exhibit);
    stage_close(stage);
    recording_close(replay.recording);
    return shown;
}
