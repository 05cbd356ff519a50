#include "hack.h"

#include "games/games.h"
#include "support/test.h"

#include <stdlib.h>

#define CONTENT PROJECT_FOLDER "/content"

stage_t *hack_stage(const char *game, const char *level, const char *setting, fault_t *fault) {
    arena_t arena = {0};
    script_t script = {"test", .settings = {&setting, setting != NULL},
                       .annexes = {.content = CONTENT, .game = game}};
    const char *path = arena_format(&arena, CONTENT "/%s/levels/%s.yaml", game, level);
    if (strchr(level, ':')) {
        scratch_file("plain.yaml", "kind: land\ntour: [[0, 9, 9], [0, 0, 0]]\nbound: 3000\n"
                                   "ceiling: 500\nterrain: {tiles: 1}");
        path = scratch_file(
            "level.yaml", arena_format(&arena, "kind: %s-level\ntitle: Test\nuse: [plain.yaml]\n%s",
                                       game, level));
    }
    assert_true(file_read(path, CONTENT_SIZE_LIMIT, &arena, &script.level, fault));
    assert_true(file_read(arena_format(&arena, CONTENT "/%s/tuning.yaml", game), CONTENT_SIZE_LIMIT,
                          &arena, &script.tuning, fault));
    stage_t *stage = stage_open(game_find(game), &script, fault);
    arena_free(&arena);
    return stage;
}

hack_t *hack_open(const char *game, const char *level, const char *setting) {
    fault_t fault = {""};
    hack_t *hack = memory_alloc(sizeof *hack);
    hack->stage = hack_stage(game, level, setting, &fault);
    assert_string_equal(fault.text, "");
    hack->snapshot = snapshot_make(hack->stage->game->shape, &hack->arena);
    hack_restart(hack);
    return hack;
}

void hack_close(hack_t *hack) {
    stage_close(hack->stage);
    arena_free(&hack->arena);
    free(hack);
}

void hack_restart(hack_t *hack) {
    run_start(&hack->run, hack->stage, 1, &hack->arena);
    hack->moment =
        (moment_t){&hack->snapshot, .events = hack->events, .fov = DEFAULT_FOV, .hud = true};
    hack_hold(hack, (input_t){0}, COUNTDOWN_SECONDS);
}

outing_t hack_hold(hack_t *hack, input_t input, float seconds) {
    run_t *run = &hack->run;
    for (int i = 0; (i == 0 || i < maths_round(seconds * TICK_RATE)) && !run->outcome; i++) {
        run_step(run, &input, 0);
        for (int j = 0; j < run->events.count && hack->moment.event_count < HACK_EVENT_LIMIT; j++)
            hack->events[hack->moment.event_count++] = run->events.items[j];
    }
    run_snapshot(run, &hack->snapshot);
    hack->moment.seconds = (double)run->tick / TICK_RATE;
    return outing_read(hack->stage->world, &hack->moment);
}

int hack_count(const hack_t *hack, int kind) {
    int count = 0;
    for (int i = 0; i < hack->moment.event_count; i++)
        count += hack->events[i].kind == kind;
    return count;
}
