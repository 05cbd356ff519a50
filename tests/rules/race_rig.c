#include "rules/race_rig.h"

#include <stdlib.h>

#define CONTENT PROJECT_FOLDER "/content"

static source_t source_of(const char *name, const char *text) {
    return (source_t){name, text, strlen(text)};
}

stage_t *race_stage(fault_t *fault, const char *track, const char *props, ...) {
    arena_t arena = {0};
    const char *settings[8];
    script_t script = {"test", .settings = {settings},
                       .annexes = {.content = CONTENT, .game = "race"}};
    va_list more;
    va_start(more, props);
    while ((settings[script.settings.count] = va_arg(more, const char *)))
        script.settings.count++;
    va_end(more);
    assert_true(
        file_read(CONTENT "/race/tuning.yaml", CONTENT_SIZE_LIMIT, &arena, &script.tuning, fault));
    if (props) {
        const char *land =
            arena_format(&arena,
                         "kind: land\nterrain: {tiles: 8}\ntour: [[0, 9, 9], [0, 0, 0]]\nroads: "
                         "[{width: 12, points: [[0, 0, 220], [0, 0, -220]]}]\n"
                         "sorts: [{id: wall, bulks: [{at: [0, 2, 0], size: [40, 8, 1]}]}, {id: "
                         "ramp, bulks: [{size: [8, 0.2, 12], pitch: 15}]},"
                         " {id: bank, bulks: [{at: [0, -1.5, 0], size: [8, 3, 12], pitch: 15}]}]\n"
                         "props: [%s]\n",
                         props);
        annexes_add(&script.annexes,
                    (annex_t){ANNEX_TEXT, "land.yaml", source_of("land.yaml", land)}, &arena);
        script.level = source_of(
            "test.yaml",
            arena_format(&arena, "kind: race-track\ntitle: Test\nuse: [land.yaml]\n%s", track));
    } else {
        assert_true(file_read(arena_format(&arena, CONTENT "/race/levels/%s", track),
                              CONTENT_SIZE_LIMIT, &arena, &script.level, fault));
    }
    stage_t *stage = stage_open(&race_game, &script, fault);
    arena_free(&arena);
    return stage;
}

race_rig_t *race_open(stage_t *stage, uint64_t seed, int players) {
    race_rig_t *rig = memory_alloc(sizeof *rig);
    *rig = (race_rig_t){stage, stage->world};
    run_start(&rig->run, stage, seed, &rig->arena);
    rig->race = rig->run.state;
    rig->racer = rig->race->racers;
    for (int i = 0; i < players; i++)
        rig->inputs[i] = (input_t){.seated = 1, .choices = {1}};
    while (rig->race->phase != RACE_RUNNING)
        race_tick(rig);
    return rig;
}

void race_close(race_rig_t *rig) {
    arena_free(&rig->arena);
    free(rig);
}

void race_tick(race_rig_t *rig) {
    run_step(&rig->run, rig->inputs, 0);
    for (int i = 0; i < rig->run.events.count; i++) {
        const event_t *event = &rig->run.events.items[i];
        rig->counts[event->kind]++;
        if (event->kind == RACE_EVENT_RESET)
            rig->resets[(int)event->value]++;
    }
}

void race_hold(race_rig_t *rig, uint32_t buttons, float steer, float seconds) {
    rig->inputs[0].buttons = buttons;
    rig->inputs[0].axes[AXIS_RIGHT] = (int16_t)(steer * STICK_FULL);
    for (int i = 0; i < maths_round(seconds * TICK_RATE) && !rig->run.outcome; i++)
        race_tick(rig);
}

void race_expect(const race_rig_t *rig, racer_t *racer, int gate) {
    const track_t *track = rig->world->track;
    racer->gate = gate;
    racer->to_gate = track_onward(track, racer->safe.round, track->gates.items[gate].round);
}

void race_put(race_rig_t *rig, int racer, vec3_t place, float yaw, float speed) {
    racer_t *own = &rig->race->racers[racer];
    own->feet = (vec3_t){place.x, land_floor(rig->world->land, place), place.z};
    own->yaw = yaw * DEGREE;
    own->speed = speed;
    own->gait = speed > 9 ? GAIT_GALLOP : GAIT_STAND;
    own->where = own->safe = track_find(rig->world->track, place, 0, rig->world->track->length);
    own->lap = 0;
    race_expect(rig, own, place.z > -50 ? 1 : 2);
    chaser_place(&rig->race->cameras[racer], own);
}
