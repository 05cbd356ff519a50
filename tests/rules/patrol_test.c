// Patrol's player, agents, spawns, ways, triggers and autopilot.
#include "games/patrol/pilot.h"
#include "rules/skirmish.h"

#include <stdio.h>

#define DRILL "drill: true\n" ONE_START
#define HARMLESS "agents: {accuracy: 0}"

TEST(the_player_walks_level_and_is_stopped_by_a_wall_and_the_bound) {
    skirmish_t *s = skirmish_open(DRILL, "{sort: wall, at: [0, 0, -10]}", "", 1);
    const vec3_t *feet = &s->theatre.player->body.feet;
    float eye = figure_eye(&s->theatre, THE_PLAYER).y;
    s->input.axes[AXIS_FORWARD] = STICK_FULL;
    for (int i = 0; i < 4 * TICK_RATE; i++) {
        skirmish_hold(s, 0, TICK_SECONDS);
        assert_near(figure_eye(&s->theatre, THE_PLAYER).y, eye, 1e-4);
    }
    assert_near(feet->z, -9.5, 0.05);
    s->input.axes[AXIS_FORWARD] = -STICK_FULL;
    skirmish_hold(s, 0, 40);
    assert_near(feet->z, 100, 0.1);
    assert_near(s->theatre.player->walked, 9.5 + 109.5, 0.3);
    skirmish_close(s);
}

TEST(a_hurdle_must_be_jumped) {
    skirmish_t *s = skirmish_open(DRILL, "{sort: hurdle, at: [0, 0, -3]}", "", 1);
    s->input.axes[AXIS_FORWARD] = STICK_FULL;
    skirmish_hold(s, 0, 2);
    assert_between(s->theatre.player->body.feet.z, -2.6, -2.4);
    skirmish_hold(s, PATROL_BUTTON_JUMP, 2);
    assert_between(s->theatre.player->body.feet.z, -12, -4);
    assert_int_equal(s->counts[PATROL_JUMP], 1);
    skirmish_close(s);
}

TEST(shots_have_no_spread_and_a_magazine_runs_out) {
    skirmish_t *s =
        skirmish_open(DRILL, "{sort: wall, at: [0, 0, -80]}", "rifle: {magazine: 5, spare: 7}", 1);
    for (int i = 0; i < 5; i++) {
        skirmish_tap(s, PATROL_BUTTON_FIRE);
        assert_near(s->latest[PATROL_SHOT].place.x, 0, 1e-4);
        assert_near(s->latest[PATROL_SHOT].place.y, figure_eye(&s->theatre, THE_PLAYER).y, 1e-4);
        assert_near(s->latest[PATROL_SHOT].place.z, -79.8, 1e-3);
    }
    assert_int_equal(s->counts[PATROL_EMPTY], 1);
    skirmish_tap(s, PATROL_BUTTON_FIRE);
    skirmish_tap(s, PATROL_BUTTON_RELOAD);
    skirmish_tap(s, PATROL_BUTTON_FIRE);
    assert_int_equal(s->counts[PATROL_MISS], 5);
    assert_int_equal(s->counts[PATROL_DRY], 1);
    assert_true(skirmish_await(s, PATROL_RELOADED, 2));
    assert_int_equal(s->theatre.player->rounds, 5);
    assert_int_equal(s->theatre.player->spare, 2);
    skirmish_hold(s, 0, 10);
    assert_int_equal(s->theatre.player->spare, 5);
    skirmish_close(s);
}

TEST(the_scope_shows_what_is_too_far_to_notice) {
    skirmish_t *s = skirmish_open(ONE_START "people: [{role: board, at: [0, 0, -95]}]", "", "", 1);
    assert_false(skirmish_await(s, PATROL_FOE_SEEN, 1));
    skirmish_tap(s, PATROL_BUTTON_SCOPE);
    assert_int_equal(s->counts[PATROL_FOE_SEEN], 1);
    assert_near(trooper_zoom(&s->theatre), 4, 1e-6);
    skirmish_tap(s, PATROL_BUTTON_FIRE);
    assert_int_equal(s->run.outcome, OUTCOME_FINISHED);
    skirmish_close(s);
}

TEST(crouching_behind_sandbags_hides_the_player_who_otherwise_falls_and_comes_back) {
    skirmish_t *s = skirmish_open(DRILL "people: [{at: [0, 0, -15], yaw: 180}]",
                                  "{sort: sandbags, at: [0, 0, -1]}",
                                  "agents: {accuracy: 1, run: 0.2, damage: 50}", 1);
    s->theatre.player->crouch = 1;
    skirmish_hold(s, PATROL_BUTTON_CROUCH, 10);
    assert_int_equal(s->counts[PATROL_AGENT_SHOT], 0);
    s->input.buttons = 0;
    assert_true(skirmish_await(s, PATROL_DEATH, 60));
    assert_int_equal(s->counts[PATROL_HURT], 2);
    skirmish_tap(s, PATROL_BUTTON_FIRE);
    assert_int_equal(s->counts[PATROL_SHOT], 0);
    assert_true(skirmish_await(s, PATROL_RESPAWN, 3));
    assert_near(s->theatre.player->health, 100, 0);
    skirmish_close(s);
}

TEST(agents_see_in_a_cone_hear_shots_and_alert_only_those_nearby) {
    skirmish_t *s =
        skirmish_open(DRILL "people: [{at: [10, 0, 30], yaw: 180}, {at: [10, 0, 45], yaw: 180},"
                            "{at: [10, 0, 70], yaw: 180}]",
                      "", HARMLESS, 1);
    const agent_t *agents = s->theatre.agents;
    skirmish_hold(s, 0, 5);
    assert_int_equal(agents[0].plan, PLAN_HOLD);
    skirmish_hold(s, PATROL_BUTTON_FIRE, TICK_SECONDS);
    assert_int_equal(agents[0].plan, PLAN_SEEK);
    assert_int_equal(agents[1].plan, PLAN_HOLD);
    s->input.buttons = 0;
    assert_true(skirmish_await(s, PATROL_SHOUT, 2));
    assert_int_equal(agents[0].foe, THE_PLAYER);
    assert_true(agents[1].plan >= PLAN_PURSUE);
    assert_int_equal(agents[2].plan, PLAN_HOLD);
    assert_true(skirmish_await(s, PATROL_AGENT_SHOT, 20));
    skirmish_close(s);
}

TEST(agents_pursue_flank_and_take_cover_that_hides_them) {
    skirmish_t *s = skirmish_open(
        DRILL "people: [{at: [0, 0, -35], yaw: 180}]\ncover: [[-2, 0, -35], [8, 0, -31]]",
        "{sort: sandbags, at: [8, 0, -30]}", HARMLESS, 1);
    int chosen[PLAN_FLANK + 1] = {0};
    for (int seed = 0; seed < 16; seed++) {
        skirmish_restart(s, (uint64_t)seed);
        const agent_t *agent = s->theatre.agents;
        assert_true(skirmish_await(s, PATROL_SHOUT, 1));
        int plan = agent->plan;
        bool hid = false;
        chosen[plan]++;
        for (int i = 0; i < 20 * 4; i++) {
            skirmish_hold(s, 0, 0.25f);
            hid |= agent->low == 1 &&
                   !figure_shows(&s->theatre, 0, figure_eye(&s->theatre, THE_PLAYER), &(vec3_t){0});
        }
        assert_int_equal(hid, plan == PLAN_COVER);
        assert_true(s->counts[PATROL_AGENT_SHOT] > 0);
        if (plan == PLAN_PURSUE)
            assert_true(agent->feet.z > -23 && fabsf(agent->feet.x) < 5);
        if (plan == PLAN_FLANK)
            assert_between(fabsf(agent->feet.x), 15, 30);
    }
    assert_true(chosen[PLAN_PURSUE] && chosen[PLAN_COVER] && chosen[PLAN_FLANK]);
    skirmish_close(s);
}

TEST(a_distant_patrol_keeps_walking_and_a_bystander_runs_from_gunfire) {
    skirmish_t *s = skirmish_open(
        DRILL "routes: [{id: far, points: [[0, 0, 80], [0, 0, 95]]}]\n"
              "people: [{at: [0, 0, 80], route: far}, {team: bystander, at: [9, 0, 0]}]",
        "{sort: wall, at: [0, 0, 88]}", "", 1);
    skirmish_tap(s, PATROL_BUTTON_FIRE);
    float widest = 0, farthest = 0;
    for (int i = 0; i < 40; i++) {
        skirmish_hold(s, 0, 1);
        widest = maxf(widest, fabsf(s->theatre.agents[0].feet.x));
        farthest = maxf(farthest, s->theatre.agents[0].feet.z);
    }
    assert_between(widest, 9.5, 12);
    assert_between(farthest, 92, 98);
    assert_between(s->theatre.agents[1].feet.x, 25, 50);
    assert_int_equal(s->counts[PATROL_AGENT_SHOT], 0);
    skirmish_close(s);
}

static double chi_squared(const int *counts, int cells) {
    double total = 0, sum = 0;
    for (int i = 0; i < cells; i++)
        total += counts[i];
    for (int i = 0; i < cells; i++)
        sum += pow(counts[i] - total / cells, 2) / (total / cells);
    return sum;
}

// The bounds are the 0.1% and 99.9% points. Agents come to an area in groups, so only the first of
// each side in each play is counted there: those draws are independent.
TEST(spawns_are_uniform) {
    enum { STARTS = 20, ALLY_AREAS = 35, ENEMY_AREAS = 42, SECTORS = 8 };
    skirmish_t *s = skirmish_open("desert", NULL, "", 0);
    const patrol_level_t *level = s->theatre.world->level;
    int starts[STARTS] = {0}, allies[ALLY_AREAS] = {0}, enemies[ENEMY_AREAS] = {0},
        lasts[ENEMY_AREAS] = {0};
    int facings[SECTORS] = {0}, routes[100] = {0};
    assert_true(level->starts.count == STARTS && level->ally_areas.count == ALLY_AREAS &&
                level->enemy_areas.count == ENEMY_AREAS);
    for (uint64_t seed = 0; seed < 2000; seed++) {
        skirmish_restart(s, seed);
        const agent_t *agents = s->theatre.agents;
        int held[TEAM_COUNT][ENEMY_AREAS] = {0}, totals[TEAM_COUNT] = {0};
        starts[s->theatre.player->start]++;
        enemies[agents[0].area]++;
        lasts[agents[39].area]++;
        allies[agents[40].area]++;
        for (int i = 0; i < s->theatre.world->agent_count; i++) {
            totals[agents[i].team]++;
            assert_in_range(++held[agents[i].team][agents[i].area], 1, 3);
            facings[clampi((int)((agents[i].yaw + PI) / TAU * SECTORS), 0, SECTORS - 1)]++;
            routes[agents[i].route]++;
        }
        assert_true(totals[TEAM_ALLY] == 40 && totals[TEAM_ENEMY] == 40);
    }
    assert_between(chi_squared(starts, STARTS), 5.41, 43.82);
    assert_between(chi_squared(allies, ALLY_AREAS), 14.06, 65.25);
    assert_between(chi_squared(enemies, ENEMY_AREAS), 18.58, 74.74);
    assert_between(chi_squared(lasts, ENEMY_AREAS), 18.58, 74.74);
    assert_between(chi_squared(facings, SECTORS), 0.6, 24.32);
    int freedom = level->routes.count - 1;
    assert_between(chi_squared(routes, level->routes.count), 0, freedom + 4 * sqrt(2 * freedom));
    skirmish_close(s);
}

TEST(areas_that_cannot_hold_the_total_are_filled_and_time_runs_out) {
    skirmish_t *s =
        skirmish_open(ONE_START "seconds: 2\nenemy_areas: [{at: [90, 0, 0]}, {at: [-90, 0, 0]}]",
                      "", "bystanders: 2", 1);
    assert_int_equal(s->theatre.world->agent_count, 6 + 2);
    skirmish_hold(s, 0, 5);
    assert_near(s->latest[PATROL_MUSTER].value, 6, 0);
    assert_int_equal(s->run.outcome, OUTCOME_FAILED);
    assert_int_equal(s->run.tick, 2 * TICK_RATE);
    skirmish_close(s);
}

static void assert_refused(const char *level, const char *props, const char *tuning,
                           const char *cause) {
    fault_t fault;
    assert_null(skirmish_stage(level, props, tuning, &fault));
    assert_contains(fault.text, cause);
}

TEST(faults_name_their_place) {
    const char *pen =
        "{sort: wall, at: [50, 0, 9]}, {sort: wall, at: [50, 0, -9]},"
        "{sort: wall, at: [41, 0, 0], yaw: 90}, {sort: wall, at: [59, 0, 0], yaw: 90}";
    assert_refused(ONE_START "enemy_areas: [{at: [50, 0, 0]}]", pen, "",
                   "test.yaml:5:20: this place cannot be reached");
    assert_refused("", "", "", "at least one of \"starts\"");
    assert_refused(ONE_START "triggers: [{actions: [{do: send}]}]", "", "", "needs \"who\"");
    assert_refused(ONE_START "ally_areas: [{at: [9, 0, 0]}]", "", "bystanders: 1998",
                   "limit of 2000");
}

TEST(any_two_places_in_a_region_are_joined_by_a_way_that_touches_nothing) {
    for (int seed = 0; seed < sweep_seeds(20); seed++) {
        random_t random = {(uint64_t)seed};
        char props[8192] = "";
        for (int i = 0, used = 0; i < 90; i++) {
            vec3_t at = vec3_scale(random_in_ball(&random), 95);
            used +=
                snprintf(props + used, sizeof props - used, "{sort: %s, at: [%d, 0, %d], yaw: %d},",
                         i % 3 ? "wall" : "hurdle", (int)at.x, (int)at.z, (int)at.y);
        }
        skirmish_t *s = skirmish_open(DRILL, props, "", 1);
        const patrol_world_t *world = s->theatre.world;
        for (int trip = 0; trip < 20; trip++) {
            vec3_t at, goal, way;
            legs_t legs = {0};
            assert_true(nav_nearest(&world->nav, vec3_scale(random_in_ball(&random), 95),
                                    world->nav.largest, 60, &at));
            assert_true(nav_nearest(&world->nav, vec3_scale(random_in_ball(&random), 95),
                                    world->nav.largest, 60, &goal));
            at.y = land_floor(world->land, at) + 1;
            for (int steps = 0; nav_follow(&world->nav, &legs, at, goal, 0.4f, &way); steps++) {
                assert_near(land_ray(world->land, at, way, 0.2f), 0.2f, 0);
                assert_true(steps < 6000);
                at = vec3_along(at, way, 0.1f);
            }
            assert_between(flat_distance(at, goal), 0, 0.75);
        }
        skirmish_close(s);
    }
}

TEST(triggers_wait_for_speech_which_can_be_skipped_and_a_remark_gives_way) {
    skirmish_t *s = skirmish_open(
        DRILL "people: [{id: chief, team: ally, role: commander, at: [5, 0, 0]}]\ntriggers:\n"
              "- {id: a, actions: [{do: say, text: One}]}\n"
              "- {id: b, after: a, quiet: true, actions: [{do: say, text: Two}, {do: send, who: "
              "chief, at: [5, 0, 20]}]}\n"
              "- {after: b, event: miss, repeat: true, actions: [{do: say, text: Missed}]}\n"
              "- {event: arrived, actions: [{do: finish}]}\n",
        "", "", 1);
    const mission_t *mission = s->theatre.mission;
    skirmish_hold(s, 0, 30);
    assert_true(mission->prompt.say == 1 && mission->line == 1);
    skirmish_tap(s, PATROL_BUTTON_SKIP);
    assert_true(mission->prompt.say == 2 && mission->line == 2);
    skirmish_tap(s, PATROL_BUTTON_FIRE);
    assert_true(mission->prompt.say == 3 && mission->line == 3);
    s->input.heard = 3;
    skirmish_hold(s, 0, 1);
    assert_true(mission->prompt.say == 2 && mission->line == 0);
    assert_true(skirmish_await(s, EVENT_FINISH, 10));
    assert_near(s->theatre.agents[0].feet.z, 20, 0.5);
    skirmish_close(s);
}

TEST(an_autopilot_is_measured_at_its_delay) {
    static const float delays[] = {0.15f, 0.2371f, 0.5f};
    for (int i = 0; i < COUNT_OF(delays); i++) {
        char tuning[128];
        snprintf(tuning, sizeof tuning,
                 "autopilot: {delay: %g, aim_noise: 0, timing_noise: 0, turn_speed: 2000}",
                 delays[i]);
        skirmish_t *s = skirmish_open(DRILL "people: [{role: board, at: [1, 0, -15], returns: 2}]",
                                      "", tuning, 1);
        s->piloted = true;
        for (int shot = 0; shot < 6; shot++) {
            float slowing = shot < 3 ? 0 : 0.08f;
            patrol_game.hamper(s->run.pilot, slowing);
            assert_true(skirmish_await(s, PATROL_FOE_ENGAGED, 5));
            assert_near(s->latest[PATROL_FOE_ENGAGED].value, delays[i] + slowing, 1e-4);
        }
        skirmish_close(s);
    }
}

TEST(the_tutorial_teaches_everything) {
    static const int lessons[] = {PATROL_SCOPE,   PATROL_EMPTY,     PATROL_RELOADED,
                                  PATROL_CRUMBLE, PATROL_JUMP,      PATROL_RECALIBRATED,
                                  EVENT_PRAISE,   PATROL_AGENT_SHOT};
    skirmish_t *s = skirmish_open("tutorial", NULL, "", 0);
    for (int seed = 1; seed <= sweep_seeds(8); seed++) {
        skirmish_restart(s, (uint64_t)seed);
        s->piloted = true;
        assert_true(skirmish_await(s, EVENT_FINISH, 600));
        for (int i = 0; i < COUNT_OF(lessons); i++)
            assert_true(s->counts[lessons[i]] > 0);
    }
    skirmish_close(s);
}

TEST(the_autopilot_clears_the_desert) {
    skirmish_t *s = skirmish_open(
        "desert", NULL, sweep_seeds(2) > 1 ? "bystanders: 10" : "enemies: 6\nallies: 6", 1);
    s->piloted = true;
    assert_true(skirmish_await(s, EVENT_FINISH, 1200));
    assert_true(s->counts[PATROL_KILL] > 0);
    skirmish_close(s);
}

// So many that a tick's events would overflow if nothing were left out.
TEST(a_crowd_and_random_input_keep_everyone_on_the_ground_and_in_bounds) {
    skirmish_t *s = skirmish_open(DRILL "enemy_areas: [{at: [0, 0, -25], radius: 9}, {at: [9, 0, "
                                        "-25]}]\nally_areas: [{at: [0, 0, -9], radius: 9}]",
                                  "{sort: hurdle, at: [0, 0, -15]}",
                                  "enemies: 200\nallies: 100\nbystanders: 50\narea_most: 100", 1);
    random_t random = {1};
    for (int i = 0; i < 40 * sweep_seeds(6); i++) {
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            s->input.axes[axis] = (int16_t)random_next(&random);
        s->input.buttons_age = (int32_t)random_next(&random);
        skirmish_hold(s, (uint32_t)random_next(&random), 0.2f);
        for (int who = THE_PLAYER; who < s->theatre.world->agent_count;
             who += who == THE_PLAYER ? 2 : 1) {
            vec3_t feet = figure_at(&s->theatre, who, 0);
            assert_between(vec3_length(vec3_flat(feet)), 0, 100.1);
            assert_between(feet.y - land_floor(s->theatre.world->land, feet), -1e-4, 1.7);
        }
    }
    assert_true(s->counts[PATROL_AGENT_DOWN] > 0);
    skirmish_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_walks_level_and_is_stopped_by_a_wall_and_the_bound),
        cmocka_unit_test(a_hurdle_must_be_jumped),
        cmocka_unit_test(shots_have_no_spread_and_a_magazine_runs_out),
        cmocka_unit_test(the_scope_shows_what_is_too_far_to_notice),
        cmocka_unit_test(
            crouching_behind_sandbags_hides_the_player_who_otherwise_falls_and_comes_back),
        cmocka_unit_test(agents_see_in_a_cone_hear_shots_and_alert_only_those_nearby),
        cmocka_unit_test(agents_pursue_flank_and_take_cover_that_hides_them),
        cmocka_unit_test(a_distant_patrol_keeps_walking_and_a_bystander_runs_from_gunfire),
        cmocka_unit_test(spawns_are_uniform),
        cmocka_unit_test(areas_that_cannot_hold_the_total_are_filled_and_time_runs_out),
        cmocka_unit_test(faults_name_their_place),
        cmocka_unit_test(any_two_places_in_a_region_are_joined_by_a_way_that_touches_nothing),
        cmocka_unit_test(triggers_wait_for_speech_which_can_be_skipped_and_a_remark_gives_way),
        cmocka_unit_test(an_autopilot_is_measured_at_its_delay),
        cmocka_unit_test(the_tutorial_teaches_everything),
        cmocka_unit_test(the_autopilot_clears_the_desert),
        cmocka_unit_test(a_crowd_and_random_input_keep_everyone_on_the_ground_and_in_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
