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

const draw_list_t *viewing_haunt(viewing_t *viewing, float strength) {
    view_of(&hook_game)->haunt(viewing->set, &viewing->moment, strength, &viewing->list);
    return &viewing->list;
}

void viewing_look(viewing_t *viewing, vec3_t from, vec3_t to) {
    vec3_t gaze = vec3_sub(to, from);
    viewing->snapshot.poses[HOOK_POSE_HEAD] =
        (pose_t){from, quat_from_angles(vec3_yaw(gaze), vec3_pitch(gaze))};
}

const char sampler_level[] =
    "kind: hook-level\ntitle: Sampler\nforest: {depth: 50}\n"
    "atmosphere: {sky: '#141a36', fog: '#46486a'}\n"
    "checkpoints: [{at: [0, 50, 0]}, {at: [0, 50, -130]},\n"
    "              {at: [0, 60, -190], radius: 12, airborne: true}]\n"
    "decks: [{at: [0, 50, 0], material: stone}, {at: [0, 50, -130], material: moss}]\n"
    "crystals: [{at: [5, 62, -70]}, {at: [-5, 62, -115]}]\n"
    "vines: [{at: [-9, 56, -26], cord: 14, stretch: 12}]\n"
    "drifters: [{at: [0, 62, -40], sway: [8, 0, 0], period: 8}]\n"
    "platforms: [{at: [14, 48, -20], ropes: 18}]\n"
    "winds: [{at: [-30, 50, 0], size: [12, 30, 12], velocity: [0, 25, 0], period: 10}]\n"
    "fogs: [{at: [0, 55, -100], size: [80, 70, 6]}]\n"
    "diaries: [{at: [3, 50, -4], title: A page, lines: [Hello]}]\n";
