#include "scene/view.h"
#include "games/race/report.h"

static const void *build(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault) {
    (void)folder, (void)arena, (void)fault;
    scenery->atmosphere = ((const race_world_t *)world)->land->plan->atmosphere;
    return world;
}

static void draw(const void *built, const moment_t *moment, draw_list_t *out) {
    (void)built;
    pose_t pose = moment->snapshot ? moment->snapshot->poses[RACE_POSE_CAMERAS + moment->player]
                                   : (pose_t){.rotation = QUAT_IDENTITY};
    out->camera = (camera_t){pose, moment->fov, pose};
}

static void hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out) {
    (void)world, (void)moment, (void)fresh;
    out->listener = (pose_t){.rotation = QUAT_IDENTITY};
}

const view_t race_view = {.game = &race_game, .build = build, .draw = draw, .hear = hear};
