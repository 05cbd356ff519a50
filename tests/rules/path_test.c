// Things that follow paths, or respawn, in each game but Race, whose own tests have them.
#include "rules/rig.h"
#include "rules/skirmish.h"
#include "sim/circuit_play.h"

extern const game_t flight_game, ride_game;

static arena_t arena;
static fault_t fault;

// 30 m along x, with its handles bunched, so that the curve's own pace is far from even.
#define LINE "points: [[0, 0, 0], [0, 0, 0], [1, 0, 0], [30, 0, 0]]"
#define BEND "points: [[0, 0, 0], [0, 0, -2], [0, 0, -20], [-20, 0, -20]]"
// For a skirmish, which closes the list of props that it is given.
#define AND_PATH(keys) "]\npaths: [{id: p, " keys "}"

static const land_t *land_of(const char *prop, const char *path) {
    const char *text =
        arena_format(&arena,
                     "kind: land\ntour: [[0, 9, 9], [0, 0, 0]]\n"
                     "terrain: {tiles: 2, hills: [{at: [30, 8, 50], radius: 25}]}\n"
                     "sorts: [{id: cart, bulks: [{at: [0, 1, 0], size: [2, 2, 8]}]}]\n"
                     "props: [{sort: cart, %s}]\npaths: [{id: p, %s}]\n",
                     prop, path);
    content_t content;
    bool sound = content_parse(&land_schema, (source_t){"land", text, strlen(text)},
                               (settings_t){0}, &arena, &content, &fault) &&
                 land_check(&content, &fault);
    return sound ? land_build(content.root, &arena) : NULL;
}

#define CART "at: [0, 0, 0], follow: p"

static const mover_t *mover_of(const char *prop, const char *path) {
    return land_of(prop, path)->movers->items;
}

static int ends_within(const land_t *land, float seconds) {
    int count = 0;
    for (uint32_t tick = 1; tick <= (uint32_t)(seconds * TICK_RATE); tick++) {
        event_list_t events;
        events.count = 0;
        movers_step(land->movers, tick, &events);
        count += events.count;
    }
    return count;
}

TEST(speed_is_even_on_any_curve_and_after_twelve_hours) {
    const mover_t *mover = mover_of(CART, BEND ", speed: 5, mode: loop");
    int slow = 0;
    for (uint32_t tick = 1; tick < 20 * TICK_RATE; tick++)
        for (int late = 0; late < 2; late++) {
            double seconds = seconds_at_tick(late ? TICK_LIMIT - tick : tick);
            float speed = vec3_length(mover_velocity(mover, seconds));
            assert_between(speed, 0, 5.01);
            slow += speed < 4.99f;
        }
    assert_between(slow, 0, 8); // Only the ticks that cut the loop's two corners.
}

TEST(a_path_goes_once_round_or_back_after_a_delay) {
    const land_t *once = land_of(CART ", delay: 2", LINE),
                 *loop = land_of(CART, LINE ", mode: loop"),
                 *shuttle = land_of(CART, LINE ", mode: shuttle");
    assert_near(mover_shift(once->movers->items, 2).x, 0, 0);
    assert_near(mover_shift(once->movers->items, 7).x, 15, 1e-3);
    assert_near(mover_shift(once->movers->items, 500).x, 30, 1e-3);
    assert_near(mover_shift(shuttle->movers->items, 12).x, 24, 1e-3);
    assert_near(mover_shift(loop->movers->items, 21).x, 3, 1e-3);
    assert_int_equal(ends_within(once, 11.9f), 0);
    assert_int_equal(ends_within(once, 45), 1);
    assert_int_equal(ends_within(loop, 45), 2);
    assert_int_equal(ends_within(shuttle, 45), 4);
}

TEST(a_prop_is_met_where_it_is_turned_as_it_goes_and_not_while_away) {
    const land_t *land = land_of(CART ", respawn: 3", BEND);
    const mover_t *mover = land->movers->items;
    double end = mover_duration(mover);
    vec3_t start = vec3_add(mover->home, (vec3_t){20, 1, 0}), left = {-1, 0, 0};
    vec3_t finish = vec3_add(mover->home, (vec3_t){0, 1, -20});
    land_t first = land_at(land, 0), last = land_at(land, end - 0.001),
           away = land_at(land, end + 1), again = land_at(land, end + 3.001);
    assert_near(land_ray(land, start, left, 30), 30, 0);
    assert_near(land_ray(&first, start, left, 30), 19, 0.01);
    assert_near(land_ray(&last, start, left, 30), 30, 0);
    assert_near(land_ray(&last, finish, left, 30), 16, 0.1);
    assert_near(land_ray(&away, finish, left, 30), 30, 0);
    assert_near(land_ray(&again, start, left, 30), 19, 0.01);
    solids_t solids = {0};
    land_solids(land, true, &solids);
    assert_int_equal(solids.count, 0);
}

TEST(a_prop_keeps_to_the_ground_unless_it_is_aloft) {
    assert_near(mover_shift(mover_of("at: [0, 0, 50], follow: p", LINE), 10).y, 8, 0.5);
    assert_near(mover_shift(mover_of("at: [0, 9, 50], follow: p, aloft: true", LINE), 10).y, 0, 0);
}

TEST(keys_that_would_do_nothing_are_faults) {
    const char *cases[][3] = {
        {CART, "points: [[0, 0, 0], [1, 0, 0], [2, 0, 0], [3, 0, 0], [9, 0, 0]]", "4, 7, 10"},
        {CART, "points: [[1, 0, 0], [1, 0, 0], [1, 0, 0], [1, 0, 0]]", "longer or slower"},
        {"at: [0, 0, 0], delay: 1", LINE, "needs a \"follow\""},
        {"at: [0, 0, 0], respawn: 1", LINE, "goes once"},
        {CART ", respawn: 1", LINE ", mode: loop", "goes once"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(land_of(cases[i][0], cases[i][1]));
        assert_contains(fault.text, cases[i][2]);
    }
    const char *many = CART;
    for (int i = 0; i < MOVER_LIMIT; i++)
        many = arena_format(&arena, "%s}, {sort: cart, " CART, many);
    assert_null(land_of(many, LINE));
    assert_contains(fault.text, "at most 32");
    assert_contains(rig_fault(BARE_LEVEL "triggers: [{event: path_end, object: start}]").text,
                    "follows a path");
    assert_contains(rig_fault(BARE_LEVEL "triggers: [{object: start}]").text, "event: path_end");
}

static void fly_moving_rings(const game_t *game, int height) {
    const char *land = "kind: land\ntour: [[0, 9, 9], [0, 0, 0]]\nterrain: {tiles: 8}\n";
    const char *level = arena_format(
        &arena,
        "kind: %s-level\ntitle: Test\nuse: [land.yaml]\nradius: 5\nstart: [0, %d, 150]\n"
        "paths: [{id: p, " LINE ", mode: shuttle}]\nrings:\n"
        "- &ring {at: [-8, %d, 70], follow: p}\n- {<<: *ring, at: [0, %d, -10], delay: 6}\n",
        game->name, height, height, height);
    script_t script = {"test",
                       {"test.yaml", level, strlen(level)},
                       .annexes = {.content = PROJECT_FOLDER "/content", .game = game->name}};
    annexes_add(&script.annexes,
                (annex_t){ANNEX_TEXT, "land.yaml", {"land.yaml", land, strlen(land)}}, &arena);
    assert_true(
        file_read(arena_format(&arena, PROJECT_FOLDER "/content/%s/tuning.yaml", game->name),
                  CONTENT_SIZE_LIMIT, &arena, &script.tuning, &fault));
    stage_t *stage = stage_open(game, &script, &fault);
    assert_non_null(stage);
    run_t run;
    run_start(&run, stage, 1, &arena);
    const circuit_state_t *state = run.state;
    const circuit_t *circuit = stage->world;
    while (run.outcome == OUTCOME_PLAYING && run.tick < 90 * TICK_RATE) {
        int ring = state->ring;
        run_step(&run, (input_t[PLAYER_LIMIT]){run_pilot(&run)}, 0);
        vec3_t now = circuit_place(circuit, state->ring, seconds_at_tick(run.tick));
        if (state->ring > ring)
            assert_between(vec3_distance(mount_middle(&state->mount), now), 0, 6);
    }
    assert_int_equal(run.outcome, OUTCOME_FINISHED);
    assert_between(vec3_distance(state->mount.body.feet, circuit->course.items[2].at), 7, 40);
    stage_close(stage);
}

TEST(the_autopilots_take_moving_rings_where_they_are) {
    fly_moving_rings(&flight_game, 40);
    fly_moving_rings(&ride_game, 2);
}

TEST(a_hook_holds_a_moving_crystal_until_it_vanishes) {
    rig_t *rig = rig_open(BARE_LEVEL "crystals: [{at: [0, 215, -15], follow: p, respawn: 2}]\n"
                                     "paths: [{id: p, speed: 6, " LINE "}]\n",
                          NULL);
    rig_shoot(rig, HOOK_LEFT, (vec3_t){0, 215, -15});
    rig_step(rig, (input_t){0}, 4 * TICK_RATE - (int)rig->run.tick);
    assert_true(hook_holds(rig->player, HOOK_LEFT));
    assert_near(rig->player->hands[HOOK_LEFT].tip.x, 24, 0.01);
    assert_between(rig->player->body.feet.x, 5, 40);
    rig_step(rig, (input_t){0}, TICK_RATE + 2);
    assert_false(hook_holds(rig->player, HOOK_LEFT));
    assert_int_equal(rig->counts[EVENT_PATH_END], 1);
    rig_close(rig);
}

TEST(a_deck_carries_its_rider_and_a_trigger_waits_for_it_alone) {
    rig_t *rig =
        rig_open(BARE_LEVEL
                 "- {id: lift, at: [0, 200, -30], width: 4, length: 4, follow: up, delay: 1}\n"
                 "crystals: [{at: [0, 230, 0], follow: p}]\n"
                 "paths:\n- {id: p, speed: 30, " LINE "}\n"
                 "- {id: up, speed: 8, points: [[0, 0, 0], [0, 25, 0], [20, 25, 0], [20, 5, 0]]}\n"
                 "triggers: [{event: path_end, object: lift, actions: [{do: praise}]}]\n",
                 NULL);
    rig_place(rig, (vec3_t){0, 201.5f, -30}, (vec3_t){0});
    rig_step(rig, (input_t){0}, 3 * TICK_RATE);
    assert_int_equal(rig->counts[EVENT_PATH_END], 1);
    assert_int_equal(rig->counts[EVENT_PRAISE], 0);
    rig_step(rig, (input_t){0}, 6 * TICK_RATE);
    assert_int_equal(rig->counts[EVENT_PRAISE], 1);
    assert_near(vec3_distance(rig->player->body.feet, (vec3_t){20, 205, -30}), 0, 0.1);
    rig_close(rig);
}

TEST(a_wall_sweeps_a_player_off_a_deck) {
    rig_t *rig =
        rig_open(BARE_LEVEL "walls: [{at: [-4, 202, 0], width: 8, height: 3, yaw: 90, follow: p}]\n"
                            "paths: [{id: p, " LINE "}]\n",
                 NULL);
    rig_step(rig, (input_t){0}, 2 * TICK_RATE);
    assert_near(rig->player->body.feet.x, 3, 0.3);
    rig_step(rig, (input_t){0}, 3 * TICK_RATE);
    assert_between(rig->player->body.feet.y, 0, 195);
    rig_close(rig);
}

TEST(the_autopilot_crosses_on_a_moving_crystal) {
    rig_t *rig = rig_open("kind: hook-level\ntitle: Test\nforest: {depth: 0}\n"
                          "checkpoints: [{at: [0, 36, 0]}, {at: [0, 36, -52]}]\n"
                          "decks: [{at: [0, 36, 0]}, {at: [0, 36, -52]}]\n"
                          "crystals: [{at: [-15, 56, -26], follow: p}]\n"
                          "paths: [{id: p, mode: shuttle, " LINE "}]\n",
                          NULL);
    while (rig->run.outcome == OUTCOME_PLAYING && rig->run.tick < 90 * TICK_RATE)
        rig_step(rig, run_pilot(&rig->run), 1);
    assert_int_equal(rig->run.outcome, OUTCOME_FINISHED);
    assert_true(rig->counts[HOOK_EVENT_ATTACH] > 0);
    rig_close(rig);
}

TEST(a_board_slides_falls_at_its_end_and_respawns) {
    skirmish_t *skirmish = skirmish_open(
        ONE_START "drill: true\npaths: [{id: p, speed: 10, " LINE "}]\n"
                  "people: [{role: board, team: enemy, at: [-15, 0, -20], follow: p, respawn: 2},\n"
                  "  {role: board, team: enemy, at: [0, 0, -10], respawn: 3}]\n",
        "", "", 1);
    const agent_t *slider = &skirmish->theatre.agents[0], *still = slider + 1;
    skirmish_hold(skirmish, 0, 1);
    assert_near(slider->feet.x, -5, 0.1);
    theatre_t theatre = skirmish->theatre;
    theatre.events = &(event_list_t){0};
    agent_hurt(&theatre, 1, THE_PLAYER, 1);
    skirmish_hold(skirmish, 0, 2.9f);
    assert_false(agent_is_up(slider) || agent_is_up(still));
    skirmish_hold(skirmish, 0, 1.2f);
    assert_true(agent_is_up(slider) && agent_is_up(still));
    assert_near(slider->feet.x, -14, 0.2);
    skirmish_close(skirmish);
}

TEST(a_soldier_and_a_barrier_respawn) {
    skirmish_t *skirmish =
        skirmish_open(ONE_START "drill: true\nbarriers: [{at: [0, 0, -5], hits: 1, respawn: 2}]\n"
                                "people: [{team: ally, at: [9, 0, 0], respawn: 2}]\n",
                      "", "", 1);
    theatre_t theatre = skirmish->theatre;
    theatre.events = &(event_list_t){0};
    theatre.agents->feet.x = 20;
    agent_hurt(&theatre, 0, THE_PLAYER, 1000);
    theatre.mission->barriers[0] = 0;
    skirmish_hold(skirmish, 0, 1.9f);
    assert_false(agent_is_up(theatre.agents) || theatre.mission->barriers[0] > 0);
    skirmish_hold(skirmish, 0, 0.2f);
    assert_true(agent_is_up(theatre.agents) && theatre.mission->barriers[0] == 1);
    assert_near(theatre.agents->feet.x, 9, 1);
    skirmish_close(skirmish);
}

TEST(a_prop_pushes_a_trooper_or_carries_them) {
    const char *props[] = {"{sort: wall, at: [-5, 0, 0], yaw: 90, follow: p}" AND_PATH(LINE),
                           "{sort: sandbags, at: [0, 0, 9], follow: p, delay: 1}" AND_PATH(LINE)};
    for (int i = 0; i < 2; i++) {
        skirmish_t *skirmish = skirmish_open(ONE_START "drill: true\n", props[i], "", 1);
        vec3_t *feet = &skirmish->theatre.player->body.feet;
        *feet = vec3_add(*feet, (vec3_t){0, 1.3f * i, 9 * i});
        skirmish_hold(skirmish, 0, 13);
        assert_near(feet->x, i ? 30 : 25.5, 0.3);
        skirmish_close(skirmish);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_is_even_on_any_curve_and_after_twelve_hours),
        cmocka_unit_test(a_path_goes_once_round_or_back_after_a_delay),
        cmocka_unit_test(a_prop_is_met_where_it_is_turned_as_it_goes_and_not_while_away),
        cmocka_unit_test(a_prop_keeps_to_the_ground_unless_it_is_aloft),
        cmocka_unit_test(keys_that_would_do_nothing_are_faults),
        cmocka_unit_test(the_autopilots_take_moving_rings_where_they_are),
        cmocka_unit_test(a_hook_holds_a_moving_crystal_until_it_vanishes),
        cmocka_unit_test(a_deck_carries_its_rider_and_a_trigger_waits_for_it_alone),
        cmocka_unit_test(a_wall_sweeps_a_player_off_a_deck),
        cmocka_unit_test(the_autopilot_crosses_on_a_moving_crystal),
        cmocka_unit_test(a_board_slides_falls_at_its_end_and_respawns),
        cmocka_unit_test(a_soldier_and_a_barrier_respawn),
        cmocka_unit_test(a_prop_pushes_a_trooper_or_carries_them),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
