// The autopilot keeps to a person's limits, and finds its own way.
#include "core/random.h"
#include "games/hook/pilot.h"
#include "rig.h"

static void fly(rig_t *rig, int seconds) {
    for (int i = 0; i < seconds * TICK_RATE && rig->run.outcome == OUTCOME_PLAYING; i++)
        rig_step(rig, run_pilot(&rig->run), 1);
}

TEST(it_keeps_to_its_turn_speed_and_delay_and_writes_no_state) {
    rig_t *rig = rig_open("tutorial", "autopilot.turn_speed=90", "autopilot.delay=0.5",
                          "autopilot.timing_noise=0", NULL);
    uint32_t attached = 0, buttons = 0;
    while (rig->run.outcome == OUTCOME_PLAYING && rig->run.tick < 300 * TICK_RATE) {
        uint64_t before = hash_bytes(0, rig->run.state, rig->run.state_size);
        input_t input = run_pilot(&rig->run);
        assert_true(before == hash_bytes(0, rig->run.state, rig->run.state_size));
        float turn = hypotf(input_turn(&input, AXIS_YAW), input_turn(&input, AXIS_PITCH));
        assert_between(turn * TICK_RATE / DEGREE, 0, 91);
        // It does nothing about a hook that has taken hold until it has had time to see it.
        if (input.buttons & ~buttons & ~HOOK_BUTTON_JUMP)
            assert_between(rig->run.tick - attached, 0.5 * TICK_RATE - 1, TICK_LIMIT);
        buttons = input.buttons;
        int held = rig->counts[HOOK_EVENT_ATTACH];
        rig_step(rig, input, 1);
        attached = rig->counts[HOOK_EVENT_ATTACH] > held ? rig->run.tick : attached;
    }
    assert_int_equal(rig->run.outcome, OUTCOME_FINISHED);
    rig_close(rig);
}

TEST(a_shaky_aim_misses_and_tries_again) {
    rig_t *rig = rig_open("tutorial", "autopilot.aim_noise=8", NULL);
    fly(rig, 600);
    assert_int_equal(rig->run.outcome, OUTCOME_FINISHED);
    assert_true(rig->counts[HOOK_EVENT_MISS] + rig->counts[HOOK_EVENT_BOUNCE] > 0);
    rig_close(rig);
}

// Levels that it was never tuned on: a winding line of crystals, at random.
TEST(it_crosses_levels_that_it_has_never_seen) {
    for (int seed = 1; seed <= 3 * sweep_seeds(7); seed++) {
        random_t random = {(uint64_t)seed};
        arena_t arena = {0};
        const char *crystals = "";
        vec3_t at = {0, 50, 0};
        float yaw = random_between(&random, -PI, PI);
        for (int i = 0; i < 3; i++) {
            at = vec3_along(at, vec3_from_angles(yaw, 0), random_between(&random, 24, 32));
            crystals = arena_format(&arena, "%s- {at: [%f, %f, %f]}\n", crystals, at.x,
                                    random_between(&random, 64, 72), at.z);
            yaw += random_between(&random, -0.7f, 0.7f);
        }
        at = vec3_along(at, vec3_from_angles(yaw, 0), 24);
        const char *ends =
            arena_format(&arena, "[{at: [0, 50, 0]}, {at: [%f, 46, %f]}]", at.x, at.z);
        rig_t *rig = rig_open(
            arena_format(&arena,
                         "kind: hook-level\ntitle: T\ncheckpoints: %s\ndecks: %s\ncrystals:\n%s",
                         ends, ends, crystals),
            NULL);
        fly(rig, 120);
        assert_int_equal(rig->run.outcome, OUTCOME_FINISHED);
        rig_close(rig);
        arena_free(&arena);
    }
}

// With hooks that reach nothing, no crossing of level 1 can be walked or jumped.
TEST(every_crossing_of_level_1_needs_a_hook) {
    rig_t *rig = rig_open("forest", "hook_range=5", NULL);
    for (int i = 0; i < rig->world->level->checkpoints.count - 1; i++) {
        rig->player->checkpoint = i;
        hook_player_start(rig->player, rig->world);
        fly(rig, 2);
        assert_int_equal(((const hook_pilot_t *)rig->run.pilot)->search.best.count, 0);
        assert_int_equal(rig->player->checkpoint, i);
    }
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_to_its_turn_speed_and_delay_and_writes_no_state),
        cmocka_unit_test(a_shaky_aim_misses_and_tries_again),
        cmocka_unit_test(it_crosses_levels_that_it_has_never_seen),
        cmocka_unit_test(every_crossing_of_level_1_needs_a_hook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
