// Race's rules, on a bare track.
#include "rules/race_rig.h"

#include <stdio.h>

enum { GO = RACE_BUTTON_GO, BOOST = RACE_BUTTON_BOOST };

static race_rig_t *alone(const char *track, const char *props, int players) {
    fault_t fault;
    stage_t *stage = race_stage(&fault, track, props, "racers=1", NULL);
    if (!stage)
        fail_msg("%s", fault.text);
    return race_open(stage, 1, players);
}

static void done(race_rig_t *rig) {
    stage_close(rig->stage);
    race_close(rig);
}

TEST(gaits_are_gears_and_a_mount_trots_before_it_gallops) {
    race_rig_t *rig = alone(RACE_TRACK, "", 1);
    const beast_t *pig = racer_mount(rig->racer, rig->world);
    const float tops[] = {0, pig->walk, pig->trot, pig->gallop};
    int ticks[GAIT_COUNT] = {0};
    for (int i = 0; i < 6 * TICK_RATE; i++) {
        race_hold(rig, GO, 0, TICK_SECONDS);
        assert_between(rig->racer->speed, 0, tops[rig->racer->gait]);
        ticks[rig->racer->gait]++;
    }
    assert_true(ticks[GAIT_WALK] > 0);
    assert_near(ticks[GAIT_TROT] * TICK_SECONDS, rig->world->tuning->trot_seconds, 0.02);
    assert_near(rig->racer->speed, pig->gallop, 0);
    race_hold(rig, RACE_BUTTON_BRAKE, 0, 2);
    assert_int_equal(rig->racer->gait, GAIT_STAND);
    assert_near(rig->racer->speed, -rig->world->tuning->reverse, 0);
    done(rig);
}

TEST(boost_has_a_least_time_lasts_while_held_and_steps_down) {
    race_rig_t *rig = alone(RACE_TRACK, "", 1);
    float gallop = racer_mount(rig->racer, rig->world)->gallop;
    race_hold(rig, BOOST, 0, 0.1f);
    assert_int_equal(rig->racer->gait, GAIT_STAND);
    rig->racer->bar = 9;
    race_hold(rig, 0, 0, 0.1f);
    race_hold(rig, BOOST, 0, TICK_SECONDS);
    race_hold(rig, 0, 0, 0.45f);
    assert_int_equal(rig->racer->gait, GAIT_BOOST);
    race_hold(rig, 0, 0, 0.1f);
    assert_int_not_equal(rig->racer->gait, GAIT_BOOST);
    const float multipliers[] = {1.7f, 1.5f, 1.35f};
    for (int i = 0; i < COUNT_OF(multipliers); i++) {
        race_hold(rig, BOOST, 0, i ? 1.65f : 1);
        assert_near(rig->racer->speed, gallop * multipliers[i], 0.01);
    }
    race_hold(rig, BOOST | GO, 0, 0.3f);
    assert_int_equal(rig->racer->gait, GAIT_GALLOP);
    done(rig);
}

TEST(tokens_fill_the_bar_come_back_and_may_make_a_racer_dizzy) {
    race_rig_t *rig = alone(
        RACE_TRACK "tokens: [{at: [0, 1, 90], respawn: 3}, {at: [0, 1, 60], kind: dizzy}]", "", 1);
    for (int pass = 0; pass < 4; pass++) {
        race_put(rig, 0, (vec3_t){0, 0, 95}, 0, 14);
        race_hold(rig, GO, 0, 1.1f);
        assert_near(rig->racer->bar, pass < 3 ? 1 : 2, 0);
    }
    assert_near(rig->racer->yaw, 0, 0);
    race_hold(rig, GO, 0, 2);
    assert_int_equal(rig->counts[RACE_EVENT_DIZZY], 1);
    assert_true(fabsf(rig->racer->yaw) > 5 * DEGREE);
    done(rig);
}

TEST(only_a_boosted_leap_reaches_a_high_token_and_a_checkpoint_counts_in_the_air) {
    for (int boosted = 0; boosted < 2; boosted++) {
        race_rig_t *rig =
            alone(RACE_TRACK "tokens: [{at: [0, 3.9, -53]}]", "{sort: ramp, at: [0, 0, -40]}", 1);
        race_put(rig, 0, (vec3_t){0, 0, -15}, 0, 14);
        rig->racer->bar = boosted ? 5 : 0;
        while (rig->racer->gate == 1)
            race_hold(rig, GO | BOOST, 0, TICK_SECONDS);
        assert_int_equal(rig->racer->footing, FOOTING_AIR);
        race_hold(rig, GO, 0, 2);
        assert_int_equal(rig->counts[RACE_EVENT_TOKEN], boosted);
        assert_between(rig->racer->air * TICK_SECONDS, 0.5, 1.2);
        done(rig);
    }
}

TEST(a_hard_crash_throws_a_racer_until_they_shake_and_a_glancing_one_does_not) {
    race_rig_t *rig =
        alone(RACE_TRACK, "{sort: wall, at: [0, 0, 50]}, {sort: wall, at: [-5, 0, 0], yaw: 90}", 1);
    race_put(rig, 0, (vec3_t){0, 0, 60}, 0, 14);
    race_hold(rig, GO, 0, 3);
    assert_int_equal(rig->racer->state, RACER_THROWN);
    for (int i = 0; i < rig->world->tuning->shakes; i++) {
        assert_int_equal(rig->racer->state, RACER_THROWN);
        race_hold(rig, RACE_BUTTON_SHAKE, 0, 0.05f);
        race_hold(rig, 0, 0, 0.05f);
    }
    assert_int_equal(rig->racer->state, RACER_RIDING);
    race_hold(rig, GO, 0, 0.8f);
    capsule_t body = racer_capsule(rig->racer, racer_mount(rig->racer, rig->world));
    assert_between(body.to.z - body.radius, 50.48, 53);
    race_put(rig, 0, (vec3_t){-2, 0, 15}, 20, 14);
    race_hold(rig, GO, 0, 1.5f);
    assert_int_equal(rig->counts[RACE_EVENT_CRASH], 1);
    assert_between(rig->racer->speed, 11, 14);
    assert_between(rig->racer->feet.x, -4.5 + racer_mount(rig->racer, rig->world)->width / 2, 0);
    done(rig);
}

TEST(nobody_gets_inside_a_solid_bank_from_any_side) {
    race_rig_t *rig = alone(RACE_TRACK, "{sort: bank, at: [0, 0, 50]}", 1);
    random_t random = {1};
    for (int i = 0; i < 150 * sweep_seeds(10); i++) {
        float yaw = random_between(&random, -180, 180), along = random_between(&random, 44, 56);
        race_put(rig, 0, vec3_along((vec3_t){0, 0, along}, vec3_from_angles(yaw * DEGREE, 0), -14),
                 yaw, 14);
        rig->racer->state = RACER_RIDING;
        rig->racer->strayed = -9;
        rig->racer->mount = i % rig->world->mounts.count;
        for (int tick = 0; tick < 150; tick++) {
            race_hold(rig, GO, 0, TICK_SECONDS);
            assert_between(race_floor(rig->world, rig->racer->feet, 5) - rig->racer->feet.y, -9,
                           0.01);
        }
    }
    done(rig);
}

TEST(an_attack_finds_the_side_and_racers_do_not_overlap) {
    race_rig_t *rig = alone(RACE_TRACK, "", 2);
    racer_t *other = &rig->race->racers[1];
    race_put(rig, 0, (vec3_t){0, 0, 100}, 0, 14);
    race_put(rig, 1, (vec3_t){-1.8f, 0, 100}, 0, 14);
    rig->inputs[1].buttons = GO;
    race_hold(rig, GO | RACE_BUTTON_ATTACK, 0, 0.6f);
    assert_int_equal(rig->counts[RACE_EVENT_STRUCK], 1);
    assert_true(other->feet.x < -2.5f && other->speed < 13 && other->place == 2);
    race_put(rig, 0, (vec3_t){0, 0, 100}, 0, 14);
    race_put(rig, 1, (vec3_t){0, 0, 90}, 0, 0);
    rig->inputs[1].buttons = 0;
    for (int i = 0; i < 2 * TICK_RATE; i++) {
        race_hold(rig, GO, 0, TICK_SECONDS);
        vec3_t offset = vec3_sub(other->feet, rig->racer->feet);
        assert_true(fabsf(offset.x) > 0.6f || fabsf(offset.z) > 1.1f);
    }
    done(rig);
}

TEST(leaving_the_bounds_or_missing_a_checkpoint_gains_nothing) {
    race_rig_t *rig = alone(RACE_TRACK, "", 1);
    race_put(rig, 0, (vec3_t){0, 0, 60}, -90, 14);
    while (rig->racer->state != RACER_GROWING)
        race_hold(rig, GO, 0, TICK_SECONDS);
    assert_int_equal(rig->resets[RESET_BOUNDS], 1);
    assert_near(flat_distance(rig->racer->feet, (vec3_t){0, 0, 100}), 0, 0);
    race_hold(rig, 0, 0, 1);
    race_put(rig, 0, (vec3_t){0, 0, 6}, -90, 14);
    while (rig->racer->state != RACER_GROWING)
        race_hold(rig, GO, 0, TICK_SECONDS);
    assert_near(flat_distance(rig->racer->feet, (vec3_t){0}), 0, 0);
    race_hold(rig, 0, 0, 1);
    race_put(rig, 0, (vec3_t){9, 0, -40}, 0, 14);
    while (rig->racer->state != RACER_GROWING)
        race_hold(rig, GO, 0, TICK_SECONDS);
    assert_int_equal(rig->resets[RESET_MISSED], 1);
    assert_true(rig->racer->gate == 1 && rig->racer->feet.z > -50);
    done(rig);
}

TEST(going_backwards_is_warned_of_and_never_counts) {
    race_rig_t *rig = alone(RACE_TRACK, "", 1);
    race_put(rig, 0, (vec3_t){0, 0, -60}, 180, 14);
    race_expect(rig, rig->racer, 1);
    race_hold(rig, GO, 0, 2);
    assert_true(rig->racer->feet.z > -40 && rig->racer->gate == 1 && rig->racer->contrary > 1);
    // Nor does going to and fro over the line.
    for (int i = 0; i < 3; i++) {
        race_put(rig, 0, (vec3_t){0, 0, 155}, 0, 14);
        race_hold(rig, GO, 0, 1);
    }
    assert_int_equal(rig->counts[RACE_EVENT_LAP] + rig->counts[EVENT_CHECKPOINT], 0);
    done(rig);
}

TEST(a_checkpoint_just_behind_the_line_is_a_whole_lap_away) {
    race_rig_t *rig =
        alone(RACE_NODES RACE_SPAWNS
              "checkpoints: [{id: x, at: [0, 0, 150], next: y}, {id: y, at: [0, 0, 170], next: x}]",
              "", 1);
    race_hold(rig, RACE_BUTTON_GO, 0, 4);
    race_hold(rig, RACE_BUTTON_BRAKE, 0, 22);
    assert_true(rig->racer->feet.z > 171);
    race_hold(rig, RACE_BUTTON_GO, 0, 8);
    assert_true(rig->racer->feet.z < 149);
    assert_int_equal(rig->racer->lap, 0);
    assert_int_equal(rig->racer->resets, 0);
    done(rig);
}

TEST(the_camera_keeps_in_front_of_a_wall) {
    race_rig_t *rig = alone(RACE_TRACK, "{sort: wall, at: [0, 0, 50]}", 1);
    race_put(rig, 0, (vec3_t){0, 0, 47}, 0, 0);
    for (int i = 0; i < 4 * TICK_RATE; i++) {
        race_hold(rig, 0, 1, TICK_SECONDS);
        assert_true(rig->race->cameras[0].seen.z < 49.4f);
    }
    done(rig);
}

TEST(check_names_what_is_wrong_with_a_track) {
    static const char *const cases[][2] = {
        {RACE_NODES RACE_SPAWNS
         "checkpoints: [{id: x, at: [0, 0, 150], next: y}, {id: y, at: [100, 0, 0]}]",
         "the loop of checkpoints is open: \"y\""},
        {RACE_NODES RACE_SPAWNS "checkpoints: [{id: x, at: [0, 0, 150], next: z}, {id: y, at: [0, "
                                "0, 0], next: x}, {id: z, at: [100, 0, 0], next: y}]",
         "\"y\" comes before"},
        {RACE_GATES RACE_SPAWNS "nodes: [{at: [0, 0, 200], id: a}, {at: [0, 0, -200]}, {at: [100, "
                                "0, 0], next: [a]}, {id: lost, at: [9, 0, 9]}]",
         "node \"lost\" cannot be reached"},
        {RACE_GATES RACE_SPAWNS
         "nodes: [{at: [0, 0, 200]}, {at: [0, 0, -200], id: b}, {at: [100, 0, 0], next: [b]}]",
         "no way round"},
        {RACE_GATES RACE_SPAWNS
         "nodes: [{at: [0, 0, 200]}, {at: [0, 0, 100], next: [c, d]}, {id: c, at: [60, 0, -50]}, "
         "{id: d, at: [0, 0, -200]}, {at: [100, 0, -200]}, {at: [100, 0, 200]}]",
         "misses checkpoint \"mid\""},
        {RACE_GATES RACE_SPAWNS
         "nodes: [{at: [0, 0, 200], next: [a, b]}, {id: a, at: [0, 0, 100]}, {at: [0, 0, -100]}, "
         "{id: b, at: [4, 0, 100]}, {at: [0, 0, -200]}, {at: [100, 0, -200]}, {at: [100, 0, 200]}]",
         "doubles back"},
        {RACE_TRACK "bounds: [{at: [3, 0, 166], radius: 1, out: true}]",
         "spawn 8 is out of bounds"},
        {RACE_TRACK "mounts: [{id: llama, title: Llama}]", "needs a 'model'"},
        {RACE_TRACK "tokens: [{at: [300, 1, 0]}]", "this token is out of bounds"},
        {RACE_TRACK "fly_through: [[0, 1, 0], [1, 1, 1]]", "Bézier"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fault_t fault = {0};
        assert_null(race_stage(&fault, cases[i][0], "", NULL));
        assert_contains(fault.text, cases[i][1]);
        assert_contains(fault.text, "test.yaml:");
    }
}

TEST(a_token_and_a_wall_on_paths_come_to_a_racer) {
    fault_t fault;
    stage_t *stage = race_stage(
        &fault,
        RACE_TRACK "tokens: [{at: [0, 1, 40], follow: p, respawn: 60}]\n"
                   "paths: [{id: p, points: [[0, 0, 0], [0, 0, 9], [0, 0, 20], [0, 0, 30]]}]\n",
        "{sort: wall, at: [0, 0, 10], follow: p}]\n"
        "paths: [{id: p, speed: 4, points: [[0, 0, 0], [0, 0, 9], [0, 0, 20], [0, 0, 60]]}",
        "racers=1", NULL);
    assert_non_null(stage);
    race_rig_t *rig = race_open(stage, 1, 1);
    race_put(rig, 0, (vec3_t){0, 0, 64}, 0, 0);
    race_hold(rig, 0, 0, 7 - (float)seconds_at_tick(rig->run.tick));
    assert_int_equal(rig->counts[RACE_EVENT_TOKEN], 0);
    race_hold(rig, 0, 0, 2);
    assert_int_equal(rig->counts[RACE_EVENT_TOKEN], 1);
    race_hold(rig, 0, 0, 7);
    assert_between(rig->racer->feet.z, 70.5, 73);
    done(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaits_are_gears_and_a_mount_trots_before_it_gallops),
        cmocka_unit_test(boost_has_a_least_time_lasts_while_held_and_steps_down),
        cmocka_unit_test(tokens_fill_the_bar_come_back_and_may_make_a_racer_dizzy),
        cmocka_unit_test(
            only_a_boosted_leap_reaches_a_high_token_and_a_checkpoint_counts_in_the_air),
        cmocka_unit_test(a_hard_crash_throws_a_racer_until_they_shake_and_a_glancing_one_does_not),
        cmocka_unit_test(nobody_gets_inside_a_solid_bank_from_any_side),
        cmocka_unit_test(an_attack_finds_the_side_and_racers_do_not_overlap),
        cmocka_unit_test(leaving_the_bounds_or_missing_a_checkpoint_gains_nothing),
        cmocka_unit_test(going_backwards_is_warned_of_and_never_counts),
        cmocka_unit_test(a_checkpoint_just_behind_the_line_is_a_whole_lap_away),
        cmocka_unit_test(the_camera_keeps_in_front_of_a_wall),
        cmocka_unit_test(a_token_and_a_wall_on_paths_come_to_a_racer),
        cmocka_unit_test(check_names_what_is_wrong_with_a_track),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
