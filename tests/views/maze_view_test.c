#include "games/maze/view/scene.h"
#include "games/views.h"
#include "sim/run.h"
#include "support/test.h"

#include <stdlib.h>

#define FOLDER PROJECT_FOLDER "/content/maze"
#define PATH "from: [0, -1, -12], to: [0, -1, 4], seconds: 2, background: true"
#define ARRIVAL 1.5

enum { EVENTS = 64 };

// A play of a game that starts its steps, and then plays one chunk.
typedef struct {
    arena_t arena;
    stage_t *stage;
    const void *set;
    scenery_t scenery;
    run_t run;
    snapshot_t snapshot;
    event_t events[EVENTS];
    moment_t moment;
    draw_list_t list;
} trial_t;

static trial_t *trial_open(const char *scenery, const char *sound, const char *gesture) {
    trial_t *play = memory_alloc(sizeof *play);
    arena_t *arena = &play->arena;
    const char *level = arena_format(
        arena,
        "kind: audio-game\ntitle: Test\nscenery: %s\nscore: correct * 77\n"
        "recipes: [{id: hum, layers: [{pitch: 200, decay: 1}]}]\n"
        "sounds:\n- {id: steps, recipe: hum, look: steps, loop: true, background: true}\n"
        "- {id: thing, %s}\n- {id: rest, recipe: hum, seconds: 3}\n"
        "- {id: crash, recipe: hum, look: crash}\n"
        "- {id: strike, recipe: hum, look: strike, seconds: 2}\n"
        "chunks: [{id: it, sounds: [thing], gesture: %s, accept: at-once, timeout: 1.5}]\n"
        "states:\n- {id: run, sounds: [steps], play: it, timeout: fall, tap: hit}\n"
        "- {id: on, sounds: [rest], end: finished}\n"
        "- {id: hit, stop: [thing], sounds: [strike], end: finished}\n"
        "- {id: fall, stop: [steps], sounds: [crash], end: failed}\n",
        scenery, sound, gesture);
    script_t script = {"test", {"test.yaml", level, strlen(level)}};
    fault_t fault;
    if (file_read(FOLDER "/tuning.yaml", 1 << 20, arena, &script.tuning, &fault))
        play->stage = stage_open(&maze_game, &script, &fault);
    if (play->stage)
        play->set =
            view_of(&maze_game)->build(play->stage->world, FOLDER, arena, &play->scenery, &fault);
    if (!play->set)
        fail_msg("%s", fault.text);
    run_start(&play->run, play->stage, 1, arena);
    play->snapshot = snapshot_make(maze_game.shape, arena);
    play->moment =
        (moment_t){&play->snapshot, .events = play->events, .fov = DEFAULT_FOV, .hud = true};
    return play;
}

static void trial_close(trial_t *play) {
    stage_close(play->stage);
    arena_free(&play->arena);
    free(play);
}

static const draw_list_t *drawn(trial_t *play) {
    draw_begin(&play->list, 1280, 720);
    view_of(&maze_game)->draw(play->set, &play->moment, &play->list);
    assert_int_equal(play->list.dropped, 0);
    return &play->list;
}

static const draw_list_t *played_until(trial_t *play, double seconds, bool piloted) {
    while (play->run.tick < seconds * TICK_RATE) {
        input_t input = piloted ? run_pilot(&play->run) : (input_t){0};
        run_step(&play->run, &input, 0);
        for (int i = 0; i < play->run.events.count; i++)
            play->events[play->moment.event_count++] = play->run.events.items[i];
    }
    run_snapshot(&play->run, &play->snapshot);
    play->moment.seconds = (double)play->run.tick / TICK_RATE;
    return drawn(play);
}

// The lowest and highest points of a posed model, within `reach` of the runner's upright line.
static void heights(const draw_list_t *list, int which, float reach, float *low, float *high) {
    const mesh_t *mesh = &list->fresh.meshes[which];
    instance_t at = list->fresh.instances[which];
    *low = INFINITY;
    *high = -INFINITY;
    for (int i = 0; i < mesh->vertex_count; i++) {
        vec3_t point = pose_apply(at.pose, vec3_scale(mesh->vertices[i].position, at.scale.y));
        if (vec3_length(vec3_flat(point)) < reach) {
            *low = minf(*low, point.y);
            *high = maxf(*high, point.y);
        }
    }
}

// Plays one hazard after another on one set, since building that is most of the time.
static void restart(trial_t *play, const char *look, gesture_t gesture) {
    const kit_t *kit = play->stage->world;
    kit->all.sounds.items[1].look = look;
    kit->all.chunks.items[0].gesture = gesture;
    run_start(&play->run, play->stage, 1, &play->arena);
    play->moment.event_count = 0;
}

static void check_clearance(trial_t *play, bool jumps) {
    for (int step = -3; step <= 3; step++) {
        const draw_list_t *list = played_until(play, ARRIVAL + step * 0.04, true);
        float hazard[2], runner[2];
        assert_int_equal(list->fresh.count, 2);
        heights(list, 0, 0.7f, hazard, hazard + 1);
        heights(list, 1, 0.7f, runner, runner + 1);
        assert_between(jumps ? runner[0] - hazard[1] : hazard[0] - runner[1], 0, INFINITY);
    }
}

TEST(each_hazard_comes_with_its_sound_and_is_seen_to_be_cleared) {
    trial_t *play = trial_open("ruin", "recipe: hum, " PATH, "up");
    bool jumps = true;
    for (const look_t *look = maze_looks; look->kind == LOOK_HAZARD; look++) {
        jumps &= strcmp(look->name, "axe") != 0;
        restart(play, look->name, jumps ? GESTURE_UP : GESTURE_DOWN);
        float z = played_until(play, 0.75, true)->fresh.instances[0].pose.position.z;
        assert_near(z, look->charges ? -8.4 : -6, 0.25);
        check_clearance(play, jumps);
        assert_int_equal(played_until(play, 2.1, true)->fresh.count, 1);
    }
    assert_false(jumps);
    trial_close(play);
}

TEST(a_missed_hazard_stops_at_the_fallen_runner) {
    trial_t *play = trial_open("ruin", "recipe: hum, look: tree, " PATH, "up");
    const draw_list_t *list = played_until(play, 1.95, false);
    float low, high;
    heights(list, 1, 2, &low, &high);
    assert_between(high, 0.6, 1.2);
    assert_near(list->fresh.instances[0].pose.position.z, 0, 0.2);
    trial_close(play);
}

TEST(a_monster_is_seen_to_fall_though_the_stroke_silences_it) {
    trial_t *play = trial_open("ruin", "recipe: hum, look: monster, " PATH, "tap");
    while (play->moment.event_count == 0 ||
           play->events[play->moment.event_count - 1].kind != KIT_EVENT_CORRECT)
        played_until(play, (play->run.tick + 0.5) / TICK_RATE, true);
    double struck = play->moment.seconds;
    const draw_list_t *list = played_until(play, struck + 0.3, true);
    assert_int_equal(list->fresh.count, 2);
    assert_between(list->fresh.instances[0].pose.position.y, 0.5, 3);
    assert_int_equal(played_until(play, struck + 0.8, true)->fresh.count, 1);
    trial_close(play);
}

TEST(a_friend_calls_from_the_side_of_the_turn_and_a_headset_never_swings) {
    trial_t *play = trial_open(
        "ruin",
        "recipe: hum, look: call, from: [-8, 0, -6], to: [-8, 0, 2], seconds: 2, background: true",
        "left");
    play->moment.headset = true;
    camera_t first = played_until(play, 0.6, true)->camera;
    assert_between(play->list.fresh.instances[0].pose.position.x, -4, -1);
    bool blinked = false;
    for (int step = 0; step < 40; step++) {
        const draw_list_t *list = played_until(play, 1.1 + step / 40.0, true);
        assert_memory_equal(&list->camera, &first, sizeof first);
        vec3_t way = quat_rotate(list->instances[0].pose.rotation, VEC3_AHEAD);
        assert_near(way.x * way.z, 0, 1e-3);
        blinked |= list->veil.amount > 0.8f;
    }
    assert_true(blinked);
    trial_close(play);
}

// The first, or NULL.
static const instance_t *gem_in(const trial_t *play) {
    for (int i = 0; i < play->list.instance_count; i++)
        if (play->list.instances[i].model ==
            ((const maze_set_t *)play->set)->pieces[PIECE_GEM].first)
            return &play->list.instances[i];
    return NULL;
}

TEST(any_other_sound_ripples_where_it_is) {
    static const char *const sceneries[] = {"none", "ruin"};
    for (int i = 0; i < COUNT_OF(sceneries); i++) {
        trial_t *play = trial_open(sceneries[i], "recipe: hum, look: teapot, " PATH, "up");
        played_until(play, 0.75, true);
        assert_non_null(gem_in(play));
        assert_near(gem_in(play)->pose.position.z, -6, 0.2);
        played_until(play, 2.1, true);
        assert_null(gem_in(play));
        assert_string_equal(play->list.overlay.text, "77");
        trial_close(play);
    }
}

TEST(unseen_there_are_only_subtitles) {
    trial_t *play = trial_open("ruin", "look: guide, text: Mind the step.", "up");
    assert_int_equal(played_until(play, 0.2, false)->fresh.count, 2);
    play->moment.unseen = true;
    const draw_list_t *list = drawn(play);
    assert_int_equal(list->instance_count + list->fresh.count + list->sprite_count, 0);
    assert_true(list->veil.amount == 1 && list->veil.visibility == 0);
    assert_int_equal(list->overlay.shape_count, 1);
    assert_string_equal(list->overlay.text, "Mind the step.");
    trial_close(play);
}

TEST(the_tour_and_any_snapshot_can_be_drawn) {
    static const float clocks[] = {NAN, INFINITY, -1e30f, 3, 40000};
    trial_t *play = trial_open("ruin", "recipe: hum, " PATH, "up");
    random_t random = {1};
    for (int round = 0; round < 2 * LOOK_COUNT; round++) {
        restart(play, maze_looks[round % LOOK_COUNT].name, GESTURE_UP);
        played_until(play, 0.6, true);
        play->snapshot.values[KIT_VALUE_CLOCK] = clocks[round % COUNT_OF(clocks)];
        for (int i = KIT_MARK_SLOTS + 3 * SLOT_MARK_COUNT; i < KIT_MARK_COUNT; i++)
            play->snapshot.marks[i] =
                round % 2 ? random_below(&random, 6) : (int32_t)random_next(&random);
        draw_begin(&play->list, 1280, 720);
        view_of(&maze_game)->draw(play->set, &play->moment, &play->list);
    }
    play->moment = (moment_t){.seconds = 5};
    assert_true(drawn(play)->instance_count > 50 && play->list.overlay.shape_count == 0);
    trial_close(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hazard_comes_with_its_sound_and_is_seen_to_be_cleared),
        cmocka_unit_test(a_missed_hazard_stops_at_the_fallen_runner),
        cmocka_unit_test(a_monster_is_seen_to_fall_though_the_stroke_silences_it),
        cmocka_unit_test(a_friend_calls_from_the_side_of_the_turn_and_a_headset_never_swings),
        cmocka_unit_test(any_other_sound_ripples_where_it_is),
        cmocka_unit_test(unseen_there_are_only_subtitles),
        cmocka_unit_test(the_tour_and_any_snapshot_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
