#include "core/random.h"
#include "games/hook/level.h"
#include "games/hook/report.h"
#include "games/hook/view/hear.h"
#include "sim/recipe.h"
#include "sim/run.h"
#include "support/test.h"

#define HOOK_FOLDER PROJECT_FOLDER "/content/hook/"

typedef struct {
    arena_t arena;
    stage_t *stage;
    const recipes_t *recipes;
    run_t run;
    hook_level_t level; // The forest, with one of each moving part.
    hook_world_t world;
    snapshot_t snapshot;
    moment_t moment;
} scene_t;

static scene_t scene;

static void furnish(void) {
    static hook_vine_t vine = {.at = {1000, 0, 0}, .stretch = 10};
    static hook_platform_t platform = {.at = {2000, 0, 0}, .ropes = 20};
    static hook_drifter_t drifter = {.at = {3000, 0, 0}, .sway = {9, 0, 0}, .period = 8};
    static hook_wind_t wind = {{.at = {4000, 0, 0}, .size = {4, 4, 100}, .yaw = 90}, {0, 20, 0}, 4};
    static hook_zone_t fog = {.at = {5000, 0, 0}, .size = {10, 10, 10}};
    static const char *lines[] = {"One.", "Two."};
    static hook_diary_t diary = {.at = {6000, 0, 0}, .lines = {lines, 2}};
    scene.world = *(const hook_world_t *)scene.stage->world;
    scene.level = *scene.world.level;
    scene.world.level = &scene.level;
    scene.level.info.music = "forest";
    scene.level.vines.items = &vine;
    scene.level.platforms.items = &platform;
    scene.level.drifters.items = &drifter;
    scene.level.winds.items = &wind;
    scene.level.fogs.items = &fog;
    scene.level.diaries.items = &diary;
    scene.level.vines.count = scene.level.platforms.count = scene.level.drifters.count = 1;
    scene.level.winds.count = scene.level.fogs.count = scene.level.diaries.count = 1;
}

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
    furnish();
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
    cues = (cue_list_t){0};
    scene.moment.events = event;
    scene.moment.event_count = event != NULL;
    hook_hear(&scene.world, &scene.moment, scene.moment.event_count, &cues);
    assert_int_equal(cues.dropped, 0);
    return &cues;
}

static const cue_list_t *hear_from(vec3_t place) {
    scene.snapshot.poses[HOOK_POSE_HEAD].position = place;
    return hear_event(NULL);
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
    scene.snapshot.marks[HOOK_MARK_GRIP + HOOK_LEFT] = 1;
    scene.snapshot.marks[HOOK_MARK_GROUNDED] = 0;
    scene.snapshot.values[HOOK_VALUE_VINES] = scene.snapshot.values[HOOK_VALUE_PLATFORMS] = 3;
    for (int kind = 0; kind <= HOOK_EVENT_DIARY; kind++) {
        int shots = tick_off(hear_event(&(event_t){kind}), used);
        assert_int_equal(shots > 0, kind <= EVENT_PRAISE || kind >= EVENT_GAME);
    }
    for (int material = 0; material <= HOOK_BAMBOO; material++) {
        tick_off(hear_event(&(event_t){HOOK_EVENT_STEP, material}), used);
        tick_off(hear_event(&(event_t){HOOK_EVENT_LAND, material}), used);
    }
    for (int thing = 1; thing <= 6; thing++)
        tick_off(hear_from((vec3_t){1000.0f * thing}), used);
    scene.snapshot.poses[HOOK_POSE_HEAD].position = scene.level.crystals.items[0].at;
    for (int second = 0; second < 120; second++) {
        scene.level.info.music = second < 60 ? "forest" : "heights";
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

TEST(feet_bodies_and_hooks_all_tell_the_material) {
    const event_t events[] = {{HOOK_EVENT_LAND, HOOK_STONE},
                              {HOOK_EVENT_BUMP, HOOK_STONE},
                              {HOOK_EVENT_BOUNCE, HOOK_LEFT, .value = HOOK_STONE}};
    for (int i = 0; i < COUNT_OF(events); i++)
        assert_true(cue_of(hear_event(&events[i]), "strike-stone").placed);
    for (int foot = 0; foot < 2; foot++) {
        cue_t step =
            cue_of(hear_event(&(event_t){HOOK_EVENT_STEP, HOOK_MOSS, .value = foot}), "step-moss");
        assert_true(foot ? step.place.x > 0 : step.place.x < 0);
    }
}

TEST(a_bough_creaks_only_under_load) {
    scene.snapshot.marks[HOOK_MARK_GRIP + HOOK_LEFT] = 1;
    attach(HOOK_LEFT, 0);
    assert_null(cue_of(hear_event(NULL), "bough").sound);
    attach(HOOK_LEFT, 25);
    cue_t creak = cue_of(hear_event(NULL), "bough");
    assert_true(creak.gain > 0.4f &&
                creak.place.y >= scene.snapshot.poses[HOOK_POSE_TIP].position.y);
}

TEST(moving_parts_are_heard_where_they_are_and_as_they_move) {
    assert_null(cue_of(hear_from((vec3_t){1000}), "stretch").sound);
    assert_null(cue_of(hear_from((vec3_t){2000}), "lashings").sound);
    float pitch = 0;
    for (int metres = 2; metres <= 10; metres += 4) {
        scene.snapshot.values[HOOK_VALUE_VINES] = (float)metres;
        cue_t cue = cue_of(hear_from((vec3_t){1000}), "stretch");
        assert_true(cue.pitch > pitch && cue.place.x == 1000 + metres);
        pitch = cue.pitch;
    }
    scene.moment.seconds = 1;
    assert_near(cue_of(hear_from((vec3_t){3000}), "drifter").place.x,
                hook_drifter_place(scene.level.drifters.items, 1).x, 0.01);
}

TEST(a_wind_comes_from_its_nearest_part_and_in_gusts) {
    float least = 1, most = 0;
    for (int tenth = 0; tenth < 40; tenth++) {
        scene.moment.seconds = tenth / 10.0;
        cue_t cue = cue_of(hear_from((vec3_t){4040, 0, 12}), "wind");
        assert_between(vec3_distance(cue.place, (vec3_t){4040, -3, 2}), 0, 0.01);
        least = minf(least, cue.gain);
        most = maxf(most, cue.gain);
    }
    assert_true(least > 0 && most > 5 * least);
}

TEST(fog_muffles_only_from_within) {
    assert_near(hear_from((vec3_t){5000})->muffle, 1, 0);
    assert_near(hear_from((vec3_t){5007})->muffle, 0, 0);
    assert_null(cue_of(hear_event(NULL), "fog").sound);
}

TEST(a_diary_whispers_until_it_is_found_and_is_then_read_out) {
    assert_non_null(cue_of(hear_from((vec3_t){6010}), "whisper").sound);
    assert_null(hear_event(NULL)->speech.text);
    scene.snapshot.marks[HOOK_MARK_DIARIES] = scene.snapshot.marks[HOOK_MARK_DIARY] = 1;
    scene.snapshot.marks[HOOK_MARK_DIARY_TICK] = 50 * TICK_RATE;
    scene.moment.seconds = 51.5;
    const cue_list_t *cues = hear_event(NULL);
    assert_null(cue_of(cues, "whisper").sound);
    assert_string_equal(cues->speech.text, "One.");
    assert_string_equal(cues->speech.next, "Two.");
}

TEST(only_a_finish_in_flight_rushes_through_fog) {
    scene.moment.seconds = 30;
    scene.snapshot.tick = 28 * TICK_RATE;
    scene.snapshot.values[HOOK_VALUE_VELOCITY] = 30;
    for (int bits = 0; bits < 4; bits++) {
        scene.snapshot.marks[HOOK_MARK_GROUNDED] = bits & 1;
        scene.snapshot.marks[HOOK_MARK_CHECKPOINT] =
            bits & 2 ? 0 : scene.level.checkpoints.count - 1;
        assert_int_equal(cue_of(hear_event(NULL), "passage").gain > 0, bits == 0);
    }
}

TEST(each_level_has_its_score_and_later_ones_sound_darker) {
    const char *const scores[] = {"forest", "gorge", "heights"};
    float pitch = 2;
    for (int i = 0; i < COUNT_OF(scores); i++) {
        scene.level.info.music = scores[i];
        const cue_list_t *cues = hear_event(NULL);
        assert_string_equal(cues->music, scores[i]);
        assert_true(cue_of(cues, "canopy").pitch < pitch);
        pitch = cue_of(cues, "canopy").pitch;
    }
    scene.moment.snapshot = NULL;
    assert_string_equal(hear_event(NULL)->music, "menu");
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
        IN_SCENE(feet_bodies_and_hooks_all_tell_the_material),
        IN_SCENE(a_bough_creaks_only_under_load),
        IN_SCENE(moving_parts_are_heard_where_they_are_and_as_they_move),
        IN_SCENE(a_wind_comes_from_its_nearest_part_and_in_gusts),
        IN_SCENE(fog_muffles_only_from_within),
        IN_SCENE(a_diary_whispers_until_it_is_found_and_is_then_read_out),
        IN_SCENE(only_a_finish_in_flight_rushes_through_fog),
        IN_SCENE(each_level_has_its_score_and_later_ones_sound_darker),
        IN_SCENE(the_launcher_has_only_ambience_whose_calls_are_heard_whole),
        IN_SCENE(a_damaged_recording_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
