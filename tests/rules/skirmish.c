#include "rules/skirmish.h"

#include <stdlib.h>

#define CONTENT PROJECT_FOLDER "/content"
#define LAND                                                                                     \
    "kind: land\nbound: 100\nterrain: {tiles: 4, height: 2, roll: 0}\ntour: [[0, 9, 9], [0, 0, " \
    "0]]\n"                                                                                      \
    "sorts: [{id: wall, bulks: [{at: [0, 1, 0], size: [20, 4, 0.4]}]},\n"                        \
    "  {id: hurdle, bulks: [{size: [20, 1.2, 0.4]}]}, {id: sandbags, bulks: [{size: [3, 2.4, "   \
    "0.5]}]}]\n"                                                                                 \
    "props: [%s]\n"

static source_t source_of(const char *name, const char *text) {
    return (source_t){name, text, strlen(text)};
}

stage_t *skirmish_stage(const char *level, const char *props, const char *tuning, fault_t *fault) {
    arena_t arena = {0};
    script_t script = {
        "test",
        .tuning =
            source_of("tuning.yaml", arena_format(&arena, "kind: patrol-tuning\n%s\n", tuning)),
        .annexes = {.content = CONTENT, .game = "patrol"}};
    if (props) {
        annexes_add(&script.annexes,
                    (annex_t){ANNEX_TEXT, "land.yaml",
                              source_of("land.yaml", arena_format(&arena, LAND, props))},
                    &arena);
        script.level = source_of(
            "test.yaml",
            arena_format(&arena, "kind: patrol-level\ntitle: Test\nuse: [land.yaml]\n%s", level));
    } else {
        assert_true(file_read(arena_format(&arena, CONTENT "/patrol/levels/%s.yaml", level),
                              CONTENT_SIZE_LIMIT, &arena, &script.level, fault));
    }
    stage_t *stage = stage_open(&patrol_game, &script, fault);
    arena_free(&arena);
    return stage;
}

void skirmish_restart(skirmish_t *skirmish, uint64_t seed) {
    arena_free(&skirmish->arena);
    *skirmish = (skirmish_t){skirmish->stage};
    run_start(&skirmish->run, skirmish->stage, seed, &skirmish->arena);
    skirmish->theatre = theatre_of(skirmish->run.state, skirmish->stage->world, NULL);
}

skirmish_t *skirmish_open(const char *level, const char *props, const char *tuning, uint64_t seed) {
    skirmish_t *skirmish = memory_alloc(sizeof *skirmish);
    fault_t fault;
    if (!(skirmish->stage = skirmish_stage(level, props, tuning, &fault)))
        fail_msg("%s", fault.text);
    else
        skirmish_restart(skirmish, seed);
    return skirmish;
}

void skirmish_close(skirmish_t *skirmish) {
    stage_close(skirmish->stage);
    arena_free(&skirmish->arena);
    free(skirmish);
}

static void tick(skirmish_t *skirmish) {
    run_t *run = &skirmish->run;
    run_step(run, (input_t[PLAYER_LIMIT]){skirmish->piloted ? run_pilot(run) : skirmish->input}, 0);
    for (int i = 0; i < run->events.count; i++) {
        skirmish->counts[run->events.items[i].kind]++;
        skirmish->latest[run->events.items[i].kind] = run->events.items[i];
    }
}

void skirmish_hold(skirmish_t *skirmish, uint32_t buttons, float seconds) {
    skirmish->input.buttons = buttons;
    for (uint32_t i = 0; i < patrol_ticks(seconds) && !skirmish->run.outcome; i++)
        tick(skirmish);
}

void skirmish_tap(skirmish_t *skirmish, uint32_t buttons) {
    skirmish_hold(skirmish, buttons, TICK_SECONDS);
    skirmish_hold(skirmish, 0, 0.25f);
}

bool skirmish_await(skirmish_t *skirmish, int kind, float seconds) {
    int before = skirmish->counts[kind];
    for (uint32_t i = 0;
         i < patrol_ticks(seconds) && !skirmish->run.outcome && skirmish->counts[kind] == before;
         i++)
        tick(skirmish);
    return skirmish->counts[kind] > before;
}
