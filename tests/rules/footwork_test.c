// Walking, jumping, landing, falling and checkpoints.
#include "core/random.h"
#include "rig.h"

static const input_t idle, forward = {.axes[AXIS_FORWARD] = STICK_FULL};

TEST(walking_is_as_fast_on_a_diagonal_and_stops_when_asked) {
    rig_t *rig = rig_open(BARE_LEVEL, NULL);
    rig_step(rig, (input_t){.axes = {STICK_FULL, STICK_FULL}}, TICK_RATE / 2);
    const body_t *body = &rig->player->body;
    assert_near(vec3_length(body->velocity), rig->tuning->walk_speed, 0.01);
    assert_true(body->velocity.x > 0 && body->velocity.z < 0);
    assert_between(rig->counts[HOOK_EVENT_STEP], 1, 2);
    rig_step(rig, idle, TICK_RATE / 4);
    vec3_t rest = body->feet;
    rig_step(rig, idle, 60 * TICK_RATE);
    assert_near(vec3_distance(body->feet, rest), 0, 1e-4);
    assert_true(rig_marks(rig)[HOOK_MARK_GROUNDED]);
    rig_close(rig);
}

TEST(a_jump_rises_by_its_speed_and_cannot_be_repeated_in_the_air) {
    rig_t *rig = rig_open(BARE_LEVEL, NULL);
    rig_step(rig, idle, 2);
    float highest = 0, speed = rig->tuning->jump_speed;
    for (int i = 0; i < TICK_RATE / 3; i++) {
        rig_press(rig, HOOK_BUTTON_JUMP);
        highest = maxf(highest, rig->player->body.feet.y - 200);
    }
    rig_step(rig, idle, TICK_RATE);
    assert_near(highest, speed * speed / (2 * rig->tuning->gravity), 0.05);
    assert_int_equal(rig->counts[HOOK_EVENT_JUMP], 1);
    assert_int_equal(rig->counts[HOOK_EVENT_LAND], 1);
    rig_close(rig);
}

TEST(nothing_tunnels_through_a_deck_at_top_speed) {
    rig_t *rig =
        rig_open(BARE_LEVEL "- {at: [3000, 200, 3000], width: 100, length: 100, yaw: 33}\n",
                 "top_speed=200", NULL);
    random_t random = {3};
    for (int trial = 0; trial < 500 * sweep_seeds(20); trial++) {
        float side = trial % 2 ? 1 : -1;
        vec3_t spot = vec3_along((vec3_t){3020, 200, 3000}, vec3_flat(random_in_ball(&random)), 4);
        vec3_t way = vec3_unit(vec3_along(random_in_ball(&random), VEC3_UP, -1.3f * side));
        rig_place(rig, vec3_along(spot, way, -random_between(&random, 3, 5) / fabsf(way.y)),
                  vec3_scale(way, 200));
        rig_step(rig, idle, 10);
        assert_between((hook_hip(rig->player).y - 200) * side, HOOK_HIP_HEIGHT, 10);
    }
    rig_close(rig);
}

TEST(reeling_cannot_pull_anyone_through_a_wall) {
    rig_t *rig = rig_open(
        BARE_LEVEL
        "crystals: [{at: [100, 150, 0]}]\nwalls: [{at: [100, 150, 10], width: 60, height: 60}]\n",
        NULL);
    rig_place(rig, (vec3_t){100, 145, 30}, (vec3_t){0});
    rig_tie(rig, HOOK_LEFT, (vec3_t){100, 150, 0}, 31);
    rig_step(rig, (input_t){HOOK_BUTTON_REEL}, 20 * TICK_RATE);
    assert_near(hook_hip(rig->player).z, 11, 0.1);
    assert_between(rig->counts[HOOK_EVENT_BUMP], 1, 3);
    assert_between(rig->counts[HOOK_EVENT_REEL], 1, 3);
    rig_close(rig);
}

#define COURSE                                                                  \
    "kind: hook-level\ntitle: Test\nforest: {depth: 0}\n"                       \
    "checkpoints: [{at: [0, 30, 0]}, {at: [0, 30, -20], radius: 3, yaw: 90},\n" \
    "              {at: [0, 30, -40], radius: 3}, {at: [100, 30, 0]}]\n"        \
    "decks: [{at: [0, 30, -20], width: 6, length: 50}, {at: [100, 30, 0]}]\n"

TEST(a_fall_ends_quickly_at_the_latest_checkpoint) {
    rig_t *rig = rig_open(COURSE, NULL);
    rig_step(rig, forward, 4 * TICK_RATE);
    assert_int_equal(rig->player->checkpoint, 1);
    while (!rig->counts[HOOK_EVENT_FALL])
        rig_step(rig, (input_t){.axes[AXIS_RIGHT] = STICK_FULL}, 1);
    rig_step(rig, idle, TICK_RATE / 2);
    assert_int_equal(rig->counts[HOOK_EVENT_RESPAWN], 1);
    assert_near(vec3_distance(rig->player->body.feet, (vec3_t){0, 30, -20}), 0, 0.02);
    assert_near(rig->player->seat.yaw, 90 * DEGREE, 1e-5);
    rig_marks(rig);
    assert_int_equal(rig->snapshot.cut, 1);
    rig_close(rig);
}

TEST(checkpoints_count_on_foot_and_never_backwards) {
    rig_t *rig = rig_open(COURSE, NULL);
    rig_place(rig, (vec3_t){0, 33, -17}, (vec3_t){0, 0, -40});
    rig_step(rig, idle, TICK_RATE / 5);
    assert_int_equal(rig->player->checkpoint, 0);
    static const struct {
        vec3_t place;
        int checkpoint;
    } visits[] = {{{0, 32, -40}, 2}, {{0, 32, -20}, 2}, {{100, 32, 0}, 3}};
    for (int i = 0; i < COUNT_OF(visits); i++) {
        assert_int_equal(rig->run.outcome, OUTCOME_PLAYING);
        rig_place(rig, visits[i].place, (vec3_t){0});
        rig_step(rig, idle, TICK_RATE);
        assert_int_equal(rig->player->checkpoint, visits[i].checkpoint);
    }
    assert_int_equal(rig->run.outcome, OUTCOME_FINISHED);
    assert_int_equal(rig->counts[EVENT_FINISH], 1);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_is_as_fast_on_a_diagonal_and_stops_when_asked),
        cmocka_unit_test(a_jump_rises_by_its_speed_and_cannot_be_repeated_in_the_air),
        cmocka_unit_test(nothing_tunnels_through_a_deck_at_top_speed),
        cmocka_unit_test(reeling_cannot_pull_anyone_through_a_wall),
        cmocka_unit_test(a_fall_ends_quickly_at_the_latest_checkpoint),
        cmocka_unit_test(checkpoints_count_on_foot_and_never_backwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
