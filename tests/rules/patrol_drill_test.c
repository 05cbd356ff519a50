// Patrol's tutorial and range, as people play them, and what keeps its picture safe and true.
#include "rules/skirmish.h"

#define DRILL "drill: true\n" ONE_START

// They run about, fire at anything and skip what is said, and in between do as they are told.
TEST(a_wayward_newcomer_can_always_finish_the_tutorial) {
    skirmish_t *s = skirmish_open("tutorial", NULL, "health: 15", 0);
    for (int seed = 1; seed <= sweep_seeds(40); seed++) {
        random_t random = {(uint64_t)seed};
        skirmish_restart(s, (uint64_t)seed);
        for (int spell = 0; spell < 400 && s->run.outcome == OUTCOME_PLAYING; spell++) {
            s->piloted = spell % 2 == 0 || spell > 80;
            for (int axis = 0; axis < AXIS_COUNT; axis++)
                s->input.axes[axis] = (int16_t)random_next(&random);
            s->input.axes[AXIS_YAW] /= 500;
            s->input.axes[AXIS_PITCH] = 0;
            skirmish_hold(s, (uint32_t)random_next(&random), 2);
        }
        if (s->run.outcome != OUTCOME_FINISHED)
            fail_msg("seed %d is stuck at trigger %d", seed, s->theatre.mission->briefing);
    }
    skirmish_close(s);
}

// Neither a reload nor the board before may hold a shot up.
TEST(every_reaction_on_the_range_is_the_players_own) {
    skirmish_t *s = skirmish_open(
        "range", NULL, "autopilot: {delay: 0.3, aim_noise: 0, timing_noise: 0, turn_speed: 2000}",
        1);
    s->piloted = true;
    while (skirmish_await(s, PATROL_FOE_ENGAGED, 30))
        assert_between(s->latest[PATROL_FOE_ENGAGED].value, 0.2999, 0.33);
    assert_in_range(s->counts[PATROL_FOE_ENGAGED], 35, 60);
    assert_in_range(s->counts[PATROL_FOE_SEEN] - s->counts[PATROL_FOE_ENGAGED], 0, 1);
    skirmish_close(s);
}

TEST(the_menus_camera_meets_nothing_as_it_circles_the_canyon) {
    skirmish_t *s = skirmish_open("range", NULL, "", 1);
    const land_t *land = s->theatre.world->land;
    vec3_t middle = land->plan->tour.items[1], back = vec3_sub(land->plan->tour.items[0], middle);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        vec3_t eye = vec3_add(middle, quat_rotate(quat_from_axis(VEC3_UP, degrees * DEGREE), back));
        vec3_t onward = vec3_unit(vec3_cross(VEC3_UP, vec3_sub(eye, middle)));
        assert_near(land_ray(land, eye, onward, 8), 8, 0);
    }
    skirmish_close(s);
}

TEST(the_scope_comes_up_at_most_three_times_a_second_however_it_is_pressed) {
    skirmish_t *s = skirmish_open(DRILL, "", "rifle: {scope_seconds: 0.05}", 1);
    for (int period = 2; period < 40; period++) {
        int rises = 0;
        for (int tick = 0; tick < 3 * TICK_RATE; tick++) {
            bool down = s->theatre.player->scope < 0.3f;
            skirmish_hold(s, tick % period ? 0 : PATROL_BUTTON_SCOPE, TICK_SECONDS);
            rises += down && s->theatre.player->scope >= 0.3f;
        }
        assert_in_range(rises, 1, 9);
    }
    skirmish_close(s);
}

TEST(an_agent_aims_up_at_what_is_above_and_falls_from_a_crouch) {
    skirmish_t *s = skirmish_open(DRILL "people: [{at: [0, 0, -8], yaw: 180}]", "",
                                  "gravity: 1\njump: 3\nagents: {accuracy: 0}", 1);
    agent_t *agent = s->theatre.agents;
    skirmish_hold(s, PATROL_BUTTON_JUMP, 2.45f);
    assert_near(agent->pitch, atanf(3 / -agent->feet.z), 0.02);
    agent->low = 1;
    s->theatre.events = &(event_list_t){0};
    assert_true(agent_hurt(&s->theatre, 0, THE_PLAYER, 100));
    assert_between(agent->low, 0.3, 0.6);
    skirmish_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wayward_newcomer_can_always_finish_the_tutorial),
        cmocka_unit_test(every_reaction_on_the_range_is_the_players_own),
        cmocka_unit_test(the_menus_camera_meets_nothing_as_it_circles_the_canyon),
        cmocka_unit_test(the_scope_comes_up_at_most_three_times_a_second_however_it_is_pressed),
        cmocka_unit_test(an_agent_aims_up_at_what_is_above_and_falls_from_a_crouch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
