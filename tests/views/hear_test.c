#include "audio/recipe.h"
#include "core/random.h"
#include "games/hook/level.h"
#include "games/hook/report.h"
#include "games/hook/view/hear.h"
#include "sim/run.h"
#include "support/test.h"

#define HOOK_FOLDER PROJECT_FOLDER "/content/hook/"

typedef struct {
    arena_t arena;
    stage_t *stage;
    const recipes_t *recipes;
    run_t run;
    snapshot_t snapshot;
    moment_t moment;
} scene_t;

static scene_t scene;

static int open_scene(void **unused) {
    (void)unused;
    fault_t fault;
    script_t script = {.level_name = "forest"};
    scene = (scene_t){0};
    if (!file_read(HOOK_FOLDER "levels/forest.yaml", 1 << 20, &scene.arena, &script.level,
                   &fault) ||
        !file_read(HOOK_FOLDER "tuning.yaml", 1 << 20, &scene.arena, &script.tuning, &fault))
        fail_msg("%s", fault.text);
    scene.stage = stage_open(&hook_game, &script, &fault);
    scene.recipes = recipes_load(HOOK_FOLDER "sounds.yaml", &scene.arena, &fault);
    assert_true(scene.stage && scene.recipes);
    run_start(&scene.run, scene.stage, 1, &scene.arena);
    scene.snapshot = snapshot_make(hook_game.shape, &scene.arena);
    run_snapshot(&scene.run, &scene.snapshot);
    scene.moment.snapshot = &scene.snapshot;
    return 0;
}

static int close_scene(void **unused) {
    (void)unused;
    stage_close(scene.stage);
    arena_free(&scene.arena);
    return 0;
}

static const cue_list_t *hear_event(const event_t *event) {
    static cue_list_t cues;
    cues.count = 0;
    scene.moment.events = event;
    scene.moment.event_count = event != NULL;
    hook_hear(scene.stage->world, &scene.moment, scene.moment.event_count, &cues);
    assert_int_equal(cues.dropped, 0);
    return &cues;
}

// One without a sound if there is none.
static cue_t cue_of(const cue_list_t *cues, const char *sound) {
    for (int i = 0; i < cues->count; i++)
        if (strcmp(cues->cues[i].sound, sound) == 0)
            return cues->cues[i];
    return (cue_t){0};
}

static int recipe_of(const cue_t *cue) {
    for (int i = 0; i < scene.recipes->sounds.count; i++)
        if (strcmp(scene.recipes->sounds.items[i].id, cue->sound) == 0)
            return i;
    fail_msg("there is no recipe for '%s'", cue->sound);
    return 0;
}

// Returns how many are heard once.
static int tick_off(const cue_list_t *cues, bool *used) {
    int shots = 0;
    for (int i = 0; i < cues->count; i++) {
        int recipe = recipe_of(&cues->cues[i]);
        used[recipe] = true;
        shots += cues->cues[i].loop == 0;
        assert_true(cues->cues[i].loop || scene.recipes->sounds.items[recipe].loop == 0);
    }
    return shots;
}

static void attach(int hand, float speed) {
    scene.snapshot.marks[HOOK_MARK_PHASE + hand] = HOOK_ATTACHED;
    scene.snapshot.poses[HOOK_POSE_TIP + hand].position =
        vec3_along(scene.snapshot.poses[HOOK_POSE_HEAD].position, VEC3_UP, 20);
    scene.snapshot.values[HOOK_VALUE_VELOCITY] = speed;
}

TEST(every_event_is_heard_every_cue_has_a_recipe_and_every_recipe_a_cue) {
    bool *used = ARENA_NEW(&scene.arena, bool, scene.recipes->sounds.count);
    attach(HOOK_LEFT, 20);
    scene.snapshot.values[HOOK_VALUE_REEL + HOOK_LEFT] = 1;
    scene.snapshot.marks[HOOK_MARK_TARGET + HOOK_RIGHT] = 1;
    for (int kind = 0; kind <= HOOK_EVENT_RESPAWN; kind++) {
        int shots = tick_off(hear_event(&(event_t){kind}), used);
        assert_int_equal(shots > 0, kind <= EVENT_PRAISE || kind >= EVENT_GAME);
    }
    const hook_world_t *world = scene.stage->world;
    scene.snapshot.poses[HOOK_POSE_HEAD].position = world->level->crystals.items[0].at;
    for (int second = 0; second < 60; second++) {
        scene.moment.seconds = second;
        tick_off(hear_event(NULL), used);
    }
    for (int i = 0; i < scene.recipes->sounds.count; i++)
        if (!used[i])
            fail_msg("nothing plays '%s'", scene.recipes->sounds.items[i].id);
}

TEST(each_hook_is_heard_on_its_own_side_and_by_an_onlooker_from_afar) {
    for (int hand = 0; hand < HOOK_HANDS; hand++) {
        cue_t cue = cue_of(hear_event(&(event_t){HOOK_EVENT_ATTACH, hand}), "attach");
        assert_true(cue.placed && cue.carried);
        assert_true(hand == HOOK_LEFT ? cue.place.x < -0.2f : cue.place.x > 0.2f);
    }
    pose_t onlooker = {{70, 80, 90}, QUAT_IDENTITY};
    scene.moment.onlooker = &onlooker;
    attach(HOOK_LEFT, 30);
    const cue_list_t *cues = hear_event(NULL);
    assert_memory_equal(&cues->listener, &onlooker, sizeof onlooker);
    cue_t beam = cue_of(cues, "beam");
    assert_false(beam.carried);
    assert_between(vec3_distance(beam.place, scene.snapshot.poses[HOOK_POSE_HEAD].position), 0, 1);
    assert_null(cue_of(cues, "rush").sound);
}

TEST(wind_and_strain_rise_with_speed_and_stop_after_the_end) {
    assert_null(cue_of(hear_event(NULL), "rush").sound);
    cue_t wind = {0}, strain = {0};
    for (int speed = 10; speed <= 20; speed += 5) {
        attach(HOOK_RIGHT, (float)speed);
        const cue_list_t *cues = hear_event(NULL);
        assert_true(cue_of(cues, "rush").gain > wind.gain);
        assert_true(cue_of(cues, "rush").pitch > wind.pitch);
        assert_true(cue_of(cues, "strain").gain > strain.gain);
        wind = cue_of(cues, "rush");
        strain = cue_of(cues, "strain");
    }
    scene.snapshot.values[HOOK_VALUE_SLACK + HOOK_RIGHT] = 2;
    assert_null(cue_of(hear_event(NULL), "strain").sound);
    scene.moment.seconds = 2;
    assert_null(cue_of(hear_event(NULL), "rush").sound);
    assert_null(cue_of(hear_event(NULL), "beam").sound);
}

// At 30 Hz each call must be named for as long as its longest variation, and from one place.
TEST(the_launcher_has_only_ambience_whose_calls_are_heard_whole) {
    scene.moment.snapshot = NULL;
    cue_t last = {0};
    int frames = 0, calls = 0;
    for (int frame = 0; frame < 30 * 120; frame++) {
        scene.moment.seconds = frame / 30.0;
        const cue_list_t *cues = hear_event(NULL);
        for (int i = 0; i < cues->count; i++) {
            const sound_recipe_t *recipe = &scene.recipes->sounds.items[recipe_of(&cues->cues[i])];
            assert_int_equal(recipe->group, 1);
            assert_true(recipe->loop > 0 || recipe_seconds(recipe) < 2.9f);
        }
        cue_t call = cue_of(cues, "thrush");
        if (call.loop != last.loop && last.loop) {
            assert_near(frames, 90, 1);
            calls++;
        }
        if (call.loop == last.loop)
            assert_memory_equal(&call.place, &last.place, sizeof call.place);
        frames = call.loop == last.loop ? frames + 1 : 1;
        last = call;
    }
    assert_between(calls, 10, 15);
}

TEST(a_damaged_recording_is_harmless) {
    const float numbers[] = {NAN, INFINITY, -3e38f, 0, 1};
    const int marks[] = {INT32_MIN, -1, 1, HOOK_ATTACHED, 9999, INT32_MAX};
    bool *used = ARENA_NEW(&scene.arena, bool, scene.recipes->sounds.count);
    random_t random = {1};
    for (int i = 0; i < 3000; i++) {
        float number = numbers[random_below(&random, COUNT_OF(numbers))];
        int mark = marks[random_below(&random, COUNT_OF(marks))];
        scene.snapshot.values[random_below(&random, HOOK_VALUE_COUNT)] = number;
        scene.snapshot.marks[random_below(&random, HOOK_MARK_COUNT)] = mark;
        scene.snapshot.poses[random_below(&random, HOOK_POSE_COUNT)].position.x = number;
        scene.moment.seconds = i % 2 ? number : i;
        tick_off(hear_event(&(event_t){i % 3 ? i % 32 : mark, mark, {number}, number}), used);
    }
}

#define IN_SCENE(test) cmocka_unit_test_setup_teardown(test, open_scene, close_scene)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCENE(every_event_is_heard_every_cue_has_a_recipe_and_every_recipe_a_cue),
        IN_SCENE(each_hook_is_heard_on_its_own_side_and_by_an_onlooker_from_afar),
        IN_SCENE(wind_and_strain_rise_with_speed_and_stop_after_the_end),
        IN_SCENE(the_launcher_has_only_ambience_whose_calls_are_heard_whole),
        IN_SCENE(a_damaged_recording_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
