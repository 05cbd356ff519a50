// From one level into the next, and a headset's aim.
#include "core/random.h"
#include "rig.h"

static const input_t idle;

TEST(leaving_through_fog_hands_on_the_velocity_and_the_look) {
    rig_t *rig = rig_open("forest", NULL);
    const course_t *course = &rig->world->level->checkpoints;
    const checkpoint_t *finish = &course->items[course->count - 1];
    arrival_t arrival;
    assert_false(hook_game.leave(rig->run.state, rig->world, &arrival));
    rig_place(rig, vec3_add(finish->at, (vec3_t){-30, 0, 0}), (vec3_t){30, 10, 0});
    rig_face(rig, vec3_add(finish->at, (vec3_t){0, 0.7f, -30}));
    rig_step(rig, idle, 2 * TICK_RATE);
    assert_int_equal(rig->run.outcome, OUTCOME_FINISHED);
    rig_marks(rig);
    assert_near(rig->snapshot.values[HOOK_VALUE_FADE], 1, 0);
    assert_true(hook_game.leave(rig->run.state, rig->world, &arrival));
    assert_near(arrival.velocity.z, -rig->player->body.velocity.x, 1e-4);
    assert_near(arrival.velocity.y, rig->player->body.velocity.y, 0);
    assert_near(arrival.yaw, 45 * DEGREE, 1e-3);
    rig_close(rig);
}

TEST(any_arrival_keeps_its_speed_and_comes_to_rest_on_the_start) {
    random_t random = {5};
    for (int trial = 0; trial < 12 * sweep_seeds(10); trial++) {
        rig_t *rig = rig_open(trial % 2 ? "gorge" : "heights", NULL);
        arrival_t arrival = {.yaw = 1};
        arrival.velocity.y = random_between(&random, -20, 20);
        arrival.velocity.z = random_between(&random, -40, 0);
        vec3_t start = rig->player->body.feet;
        run_arrive(&rig->run, &arrival);
        assert_near(vec3_distance(rig->player->body.velocity, arrival.velocity), 0, 1e-3);
        rig_marks(rig);
        assert_near(rig->snapshot.values[HOOK_VALUE_FADE], 1, 0);
        rig_step(rig, idle, 5 * TICK_RATE);
        assert_int_equal(rig->counts[HOOK_EVENT_FALL] + rig->counts[HOOK_EVENT_BUMP], 0);
        assert_int_equal(rig->counts[HOOK_EVENT_LAND], 1);
        // They slide past it by half of what it takes to stop.
        float slide = arrival.velocity.z * arrival.velocity.z / (2 * rig->tuning->walk_grip);
        assert_between(vec3_distance(rig->player->body.feet, start), 0, slide / 2 + 2.5);
        rig_close(rig);
    }
}

TEST(each_tracked_hand_aims_its_own_hook_and_the_stick_never_pitches) {
    rig_t *rig =
        rig_open(BARE_LEVEL "crystals: [{at: [-20, 201.6, -20]}, {at: [20, 201.6, -20]}]\n", NULL);
    input_t input = {.axes[AXIS_PITCH] = 500};
    input.poses[TRACKED_HEAD] = tracked_pack((pose_t){{0}, QUAT_IDENTITY});
    input.poses[TRACKED_LEFT] =
        tracked_pack((pose_t){{-0.2f, -0.3f, -0.3f}, quat_from_angles(45 * DEGREE, 0)});
    input.poses[TRACKED_RIGHT] =
        tracked_pack((pose_t){{0.2f, -0.3f, -0.3f}, quat_from_angles(-45 * DEGREE, 0)});
    rig_step(rig, input, 30);
    assert_int_equal(rig_marks(rig)[HOOK_MARK_TARGET + HOOK_LEFT], 1);
    assert_int_equal(rig_marks(rig)[HOOK_MARK_TARGET + HOOK_RIGHT], 2);
    assert_near(rig->snapshot.values[HOOK_VALUE_AIM], 28, 0.2);
    assert_near(quat_rotate(rig->snapshot.poses[HOOK_POSE_HEAD].rotation, VEC3_AHEAD).y, 0, 1e-6);

    // With the hands untracked, both aim by gaze.
    input = (input_t){HOOK_BUTTON_FIRE};
    input.poses[TRACKED_HEAD] = tracked_pack((pose_t){{0}, quat_from_angles(-45 * DEGREE, 0)});
    rig_step(rig, input, 30);
    assert_int_equal(rig_marks(rig)[HOOK_MARK_GRIP + HOOK_LEFT], 2);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaving_through_fog_hands_on_the_velocity_and_the_look),
        cmocka_unit_test(any_arrival_keeps_its_speed_and_comes_to_rest_on_the_start),
        cmocka_unit_test(each_tracked_hand_aims_its_own_hook_and_the_stick_never_pitches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
