// Race's picture, of real races.
#include "games/race/view/set.h"
#include "games/views.h"
#include "rules/race_rig.h"

#include <stdlib.h>

// One track serves most tests, as building its scenery is most of their cost.
typedef struct {
    arena_t arena;
    stage_t *stage;
    const race_set_t *set;
    scenery_t scenery;
    snapshot_t snapshot;
    moment_t moment;
    draw_list_t list;
} showing_t;

static showing_t *showing_of(const char *track) {
    showing_t *show = memory_alloc(sizeof *show);
    fault_t fault;
    show->stage = race_stage(&fault, track, NULL, NULL);
    if (show->stage)
        show->set = view_of(&race_game)
                        ->build(show->stage->world, PROJECT_FOLDER "/content/race", &show->arena,
                                &show->scenery, &fault);
    if (!show->set)
        fail_msg("%s", fault.text);
    show->snapshot = snapshot_make(race_game.shape, &show->arena);
    return show;
}

static int open_showing(void **state) {
    *state = showing_of("mill.yaml");
    return 0;
}

static int close_showing(void **state) {
    showing_t *show = *state;
    stage_close(show->stage);
    arena_free(&show->arena);
    free(show);
    return 0;
}

// A second into a race.
static showing_t *showing(void **state, int players) {
    showing_t *show = *state;
    race_rig_t *rig = race_open(show->stage, 1, players);
    race_hold(rig, RACE_BUTTON_GO, 0, 1);
    memset(show->snapshot.marks, 0, RACE_MARK_COUNT * sizeof(int32_t));
    show->snapshot.tick = rig->run.tick;
    race_snapshot(rig->race, rig->world, &show->snapshot);
    show->moment = (moment_t){&show->snapshot, (double)rig->run.tick / TICK_RATE,
                              .fov = DEFAULT_FOV, .hud = true, .players = players};
    race_close(rig);
    return show;
}

static const draw_list_t *draw_sized(showing_t *show, int width, int height) {
    draw_begin(&show->list, width, height);
    view_of(&race_game)->draw(show->set, &show->moment, &show->list);
    return &show->list;
}

static const draw_list_t *draw(showing_t *show) {
    return draw_sized(show, 1280, 720);
}

static bool says(const draw_list_t *list, const char *words) {
    for (int i = 0; i < list->overlay.shape_count; i++)
        if (list->overlay.shapes[i].kind == SHAPE_TEXT &&
            strstr(list->overlay.text + list->overlay.shapes[i].text.at, words))
            return true;
    return false;
}

static int count_of(const showing_t *show, race_kit_t model) {
    int count = 0;
    for (int i = 0; i < show->list.instance_count; i++)
        count += show->list.instances[i].model == show->set->kit[model].first;
    return count;
}

static bool is_roped(const showing_t *show, vec3_t place) {
    for (int i = 0; i < show->scenery.instances.count; i++) {
        const instance_t *instance = &show->scenery.instances.items[i];
        if (instance->model == show->set->kit[KIT_ROPE].first &&
            flat_distance(instance->pose.position, place) < 5)
            return true;
    }
    return false;
}

static void assert_marked(const showing_t *show, vec3_t from, vec3_t way) {
    const race_world_t *world = show->set->world;
    float reach = 0;
    while (track_find(world->track, vec3_along(from, way, reach), 0, world->track->length).outside <
           0)
        reach += 0.5f;
    vec3_t bound = vec3_along(from, way, reach), eye = vec3_along(from, VEC3_UP, 0.9f);
    bound.y = maxf(land_floor(world->land, bound), 0) + 0.9f;
    hit_t hit;
    if (!is_roped(show, bound) &&
        !collision_ray(world->land->collision, eye, vec3_unit(vec3_sub(bound, eye)), reach + 1,
                       LAND_SOLID, &hit))
        fail_msg("nothing marks the bounds at %.0f, %.0f", bound.x, bound.z);
}

TEST(the_bounds_are_roped_or_walled_all_the_way_round) {
    static const char *const names[] = {"green.yaml", "mill.yaml", "downs.yaml"};
    for (int name = 0; name < COUNT_OF(names); name++) {
        showing_t *show = showing_of(names[name]);
        const track_t *track = show->set->world->track;
        for (int i = 0; i < 2 * track->nodes.count; i++) {
            const track_node_t *node = &track->nodes.items[i / 2];
            assert_marked(show, node->at,
                          vec3_scale(vec3_cross(node->ahead, VEC3_UP), i % 2 ? 1 : -1));
        }
        close_showing(&(void *){show});
    }
}

static void the_hud_tells_the_player_how_they_stand(void **state) {
    showing_t *show = showing(state, 1);
    int32_t *marks = racer_marks(&show->snapshot, 0);
    assert_true(says(draw(show), "8th") && says(&show->list, "Lap 1 / 3") &&
                says(&show->list, "You"));
    assert_false(says(&show->list, "Wrong way") || says(&show->list, "Shake"));
    marks[RACER_WRONG_WAY] = 1;
    assert_true(says(draw(show), "Wrong way"));
    marks[RACER_STATE] = RACER_THROWN;
    assert_true(says(draw(show), "Shake"));
    marks[RACER_LAP] = 3;
    marks[RACER_LAP_TIMES + 2] = 75 * TICK_RATE / 2;
    marks[RACER_TIME] = 112 * TICK_RATE;
    assert_true(says(draw(show), "0:37.50") && says(&show->list, "1:52.00") &&
                says(&show->list, "Lap 3 / 3"));
    show->moment.hud = false;
    assert_int_equal(draw(show)->overlay.shape_count, 0);
}

static void each_pane_has_its_own_camera_and_a_hud_that_fits(void **state) {
    static const int sizes[PLAYER_LIMIT][2] = {{640, 360}, {1280, 360}, {640, 720}, {320, 240}};
    showing_t *show = showing(state, PLAYER_LIMIT);
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        show->moment.player = i;
        const draw_list_t *list = draw_sized(show, sizes[i][0], sizes[i][1]);
        assert_near(vec3_distance(list->camera.pose.position,
                                  show->snapshot.poses[RACE_POSE_CAMERAS + i].position),
                    0, 1e-4);
        assert_true(list->thrift > 0 && list->dropped == 0 && list->overlay.shape_count > 20);
        for (int shape = 0; shape < list->overlay.shape_count; shape++) {
            box_t box = list->overlay.shapes[shape].box;
            if (list->overlay.shapes[shape].kind != SHAPE_ARC) {
                assert_between(box.x, 0, list->overlay.width - box.width);
                assert_between(box.y, 0, list->overlay.height - box.height);
            }
        }
    }
}

static void boost_widens_the_view_and_a_reset_fades_it(void **state) {
    showing_t *show = showing(state, 1);
    float *values = racer_values(&show->snapshot, 0), fov = draw(show)->camera.fov;
    assert_near(show->list.veil.amount, 0, 0);
    values[RACER_SPEED] = 22;
    assert_true(draw(show)->camera.fov > fov + 10 * DEGREE);
    values[RACER_SIZE] = 0;
    assert_near(draw(show)->veil.amount, 1, 0);
}

static void a_token_that_is_taken_is_not_shown(void **state) {
    showing_t *show = showing(state, 1);
    draw(show);
    assert_true(count_of(show, KIT_HORSESHOE) > 3 && count_of(show, KIT_FLAGON) > 0);
    show->snapshot.marks[RACE_MARK_TAKEN] = -1;
    draw(show);
    assert_int_equal(count_of(show, KIT_HORSESHOE) + count_of(show, KIT_FLAGON), 0);
}

static void the_fly_through_runs_its_path_but_not_in_a_headset(void **state) {
    showing_t *show = showing(state, 1);
    const places_t *path = &show->set->world->level->fly_through;
    show->snapshot.marks[RACE_MARK_PHASE] = RACE_INTRO;
    show->snapshot.marks[RACE_MARK_BEGAN] = 0;
    for (int end = 0; end < 2; end++) {
        show->moment.seconds = end * show->set->world->tuning->intro;
        show->moment.headset = false;
        assert_near(
            vec3_distance(draw(show)->camera.pose.position, path->items[end * (path->count - 1)]),
            0, 0.01);
        show->moment.headset = true;
        assert_between(
            vec3_distance(draw(show)->camera.seat.position, show->snapshot.poses[0].position), 1,
            3);
    }
}

static void a_headset_stays_level_whatever_befalls_the_racer(void **state) {
    showing_t *show = showing(state, 1);
    show->moment.headset = true;
    show->snapshot.poses[0].rotation = quat_from_angles(1, 0.4f);
    racer_values(&show->snapshot, 0)[RACER_DIZZY] = 2.5f;
    racer_marks(&show->snapshot, 0)[RACER_STATE] = RACER_THROWN;
    quat_t seat = draw(show)->camera.seat.rotation;
    assert_near(quat_rotate(seat, VEC3_UP).y, 1, 1e-6);
    assert_near(vec3_yaw(quat_rotate(seat, VEC3_AHEAD)), 1, 1e-3);
}

static void a_ghost_is_seen_through(void **state) {
    showing_t *show = showing(state, 1);
    int before = draw(show)->fresh.count;
    show->snapshot.poses[0] = show->snapshot.poses[RACER_LIMIT - 1];
    view_of(&race_game)->haunt(show->set, &show->moment, 0, &show->list);
    assert_int_equal(show->list.fresh.count, before);
    view_of(&race_game)->haunt(show->set, &show->moment, 1, &show->list);
    assert_true(show->list.fresh.count > before);
    assert_between(show->list.fresh.instances[before].transparency, 0.2, 0.8);
}

static void choices_are_shown_off_and_the_tour_has_no_racers(void **state) {
    showing_t *show = *state;
    show->moment = (moment_t){.fov = DEFAULT_FOV};
    assert_int_equal(draw(show)->fresh.count, 0);
    show->moment.choices = (int16_t[CHOICE_LIMIT]){2, 1, 3};
    assert_true(draw(show)->fresh.count > 0);
}

static int32_t wild_word(random_t *random) {
    static const int32_t extremes[] = {INT32_MIN, INT32_MAX, -1, 0};
    int kind = random_below(random, 3);
    return kind == 0   ? extremes[random_below(random, 4)]
           : kind == 1 ? random_below(random, 12)
                       : (int32_t)random_next(random);
}

static void any_snapshot_is_safe(void **state) {
    showing_t *show = showing(state, 1);
    int count = snapshot_word_count(race_game.shape);
    int32_t *words = ARENA_NEW(&show->arena, int32_t, count),
            *real = ARENA_NEW(&show->arena, int32_t, count);
    snapshot_pack(&show->snapshot, real);
    event_t events[16];
    random_t random = {1};
    for (int round = 0; round < 200 * sweep_seeds(10); round++) {
        for (int i = 0; i < count; i++)
            words[i] = random_below(&random, 1 + round % 8) == 0 ? wild_word(&random) : real[i];
        for (int i = 0; i < COUNT_OF(events); i++)
            events[i] = (event_t){random_below(&random, RACE_EVENT_RESET + 2), wild_word(&random),
                                  .value = (float)wild_word(&random), .tick = show->snapshot.tick};
        snapshot_unpack(&show->snapshot, words);
        show->moment = (moment_t){&show->snapshot,
                                  (double)show->snapshot.tick / TICK_RATE + 0.1,
                                  events,
                                  COUNT_OF(events),
                                  .fov = DEFAULT_FOV,
                                  .hud = true,
                                  .headset = round % 3 == 0,
                                  .player = round % 4,
                                  .players = round % 5};
        assert_true(isfinite(vec3_length(draw(show)->camera.pose.position)));
        view_of(&race_game)->haunt(show->set, &show->moment, 1, &show->list);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bounds_are_roped_or_walled_all_the_way_round),
        cmocka_unit_test(the_hud_tells_the_player_how_they_stand),
        cmocka_unit_test(each_pane_has_its_own_camera_and_a_hud_that_fits),
        cmocka_unit_test(boost_widens_the_view_and_a_reset_fades_it),
        cmocka_unit_test(a_token_that_is_taken_is_not_shown),
        cmocka_unit_test(the_fly_through_runs_its_path_but_not_in_a_headset),
        cmocka_unit_test(a_headset_stays_level_whatever_befalls_the_racer),
        cmocka_unit_test(a_ghost_is_seen_through),
        cmocka_unit_test(choices_are_shown_off_and_the_tour_has_no_racers),
        cmocka_unit_test(any_snapshot_is_safe),
    };
    return cmocka_run_group_tests(tests, open_showing, close_showing);
}
