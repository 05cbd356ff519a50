#include "games/maze/view/sounding.h"
#include "scene/hud.h"

static const void *build(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault) {
    (void)folder, (void)arena, (void)fault;
    scenery->atmosphere.visibility = 100;
    return world;
}

static void draw(const void *built, const moment_t *moment, draw_list_t *out) {
    char words[SPEECH_LIMIT];
    out->camera = (camera_t){{.rotation = QUAT_IDENTITY}, moment->fov, {.rotation = QUAT_IDENTITY}};
    if (soundings_words(built, moment, words))
        hud_caption(&out->overlay, words, &maze_game, moment->controls, 1);
}

const view_t maze_view = {
    .game = &maze_game, .build = build, .draw = draw, .hear = kit_hear, .teach = kit_teach};
