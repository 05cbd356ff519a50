#include "viewing.h"

#include "games/views.h"
#include "support/test.h"

#include <stdlib.h>

#define FOLDER PROJECT_FOLDER "/content/hook"

static source_t shipped(const char *name, arena_t *arena) {
    source_t source;
    fault_t fault;
    if (!file_read(arena_format(arena, FOLDER "/%s.yaml", name), 1 << 20, arena, &source, &fault))
        fail_msg("%s", fault.text);
    return source;
}

viewing_t *viewing_open(const char *level) {
    viewing_t *viewing = memory_alloc(sizeof *viewing);
    arena_t *arena = &viewing->arena;
    script_t script = {"test", {"test.yaml", level, strlen(level)}, shipped("tuning", arena)};
    if (!strchr(level, '\n'))
        script.level = shipped(arena_format(arena, "levels/%s", level), arena);
    fault_t fault;
    viewing->stage = stage_open(&hook_game, &script, &fault);
    if (viewing->stage)
        viewing->set = view_of(&hook_game)
                           ->build(viewing->stage->world, FOLDER, arena, &viewing->scenery, &fault);
    if (!viewing->set)
        fail_msg("%s", fault.text);
    run_start(&viewing->run, viewing->stage, 1, arena);
    viewing->snapshot = snapshot_make(hook_game.shape, arena);
    run_snapshot(&viewing->run, &viewing->snapshot);
    viewing->moment = (moment_t){&viewing->snapshot, .fov = DEFAULT_FOV, .hud = true};
    return viewing;
}

void viewing_close(viewing_t *viewing) {
    stage_close(viewing->stage);
    arena_free(&viewing->arena);
    free(viewing);
}

const draw_list_t *viewing_draw(viewing_t *viewing) {
    draw_begin(&viewing->list, 1280, 720);
    view_of(&hook_game)->draw(viewing->set, &viewing->moment, &viewing->list);
    return &viewing->list;
}
