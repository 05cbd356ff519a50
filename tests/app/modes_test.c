// Cups and time trials.
#include "party_rig.h"

static void drive(int pad, input_t input) {
    SDL_JoystickSetVirtualButton(pads[pad], PAD(A), (input.buttons & RACE_BUTTON_GO) != 0);
    virtual_pad_push(pads[pad], SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                     (input.buttons & RACE_BUTTON_SHAKE) != 0);
    SDL_JoystickSetVirtualButton(pads[pad], PAD(Y), (input.buttons & RACE_BUTTON_RESET) != 0);
    virtual_pad_push(pads[pad], SDL_CONTROLLER_AXIS_LEFTX, input_stick(&input, AXIS_RIGHT));
}

// The autopilot's hands are on the gamepads for a lap. The quick test stops each race early.
static void race_to_the_end(void) {
    run_t *run = &live_session()->run;
    ((race_world_t *)run->stage->world)->laps = 1;
    await_start();
    for (uint32_t began = run->tick; run->outcome == OUTCOME_PLAYING; turn()) {
        drive(0, run_pilot(run));
        drive(1, run_copilot(run, 1));
        if (!IS_LONG && run->tick > began + 3 * TICK_RATE)
            run->outcome = OUTCOME_FINISHED;
    }
    drive(0, (input_t){0});
    drive(1, (input_t){0});
}

static void add_points(int *points) {
    static const int worth[] = {10, 8, 6, 5, 4, 3, 2, 1};
    for (int racer = 0; racer < RACER_LIMIT; racer++)
        points[racer] += worth[marks_of(racer)[RACER_PLACE] - 1];
}

static void assert_table(const int *points) {
    const scoreboard_t *table = &rig.shell->party.cup.table;
    assert_int_equal(table->count, RACER_LIMIT);
    for (int i = 0; i < table->count; i++) {
        assert_int_equal(strtol(table->rows[i].figure, NULL, 10), points[table->rows[i].rival]);
        assert_true(i == 0 || points[table->rows[i].rival] <= points[table->rows[i - 1].rival]);
    }
}

TEST(a_cup_goes_through_every_track_with_one_field_and_adds_up_its_points) {
    open_race("cup");
    seat_pads(2);
    shelved_list_t tracks = shelf_levels(&rig.shell->shelf, rig.shell->series);
    enter("Event");
    enter("Opponents");
    enter("Start the cup");
    await(CHOOSING);
    get_ready(0);
    get_ready(1);
    int points[RACER_LIMIT] = {0};
    for (int leg = 0; leg < tracks.count; leg++) {
        await_play();
        const script_t *script = &live_session()->desc.stage->script;
        assert_string_equal(script->level_name, tracks.items[leg].script.level_name);
        assert_string_equal(script->settings.items[0], "strength=fierce");
        assert_int_equal(live_session()->desc.seed, rig.shell->party.cup.seed);
        race_to_the_end();
        pass(50);
        add_points(points);
        await("Results - Limber");
        pad_press(0, PAD(A), 1);
        await("Cup - Limber");
        assert_table(points);
        assert_contains(top_sheet()->subtitle,
                        leg + 1 < tracks.count ? "In the lead" : "The winner");
        if (leg + 1 < tracks.count)
            pad_press(1, PAD(A), 1);
    }
}

TEST(of_two_level_on_points_the_one_who_did_better_last_leads) {
    cup_t cup = {0};
    cup_score(&cup, &(scoreboard_t){3, {{.rival = 0}, {.rival = 1}, {.rival = 2}}});
    cup_score(&cup, &(scoreboard_t){3, {{.rival = 1}, {.rival = 0}, {.rival = 2}}});
    for (int i = 0; i < 3; i++) {
        assert_int_equal(cup.table.rows[i].rival, ((int[]){1, 0, 2})[i]);
        assert_string_equal(cup.table.rows[i].figure, i < 2 ? "18 points" : "12 points");
    }
}

TEST(a_time_trial_has_no_opponents_and_calls_the_best_ghost) {
    if (!IS_LONG)
        skip();
    open_race("trial");
    enter("Event");
    tap(KEY(RETURN));
    choose_first_track();
    enter("Ready");
    await_play();
    assert_int_equal(live_session()->snapshot.marks[RACE_MARK_RACERS], 1);
    assert_int_equal(rig.shell->haunting.rival.summons.kind, SUMMON_BEST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PARTY(a_cup_goes_through_every_track_with_one_field_and_adds_up_its_points),
        PARTY(of_two_level_on_points_the_one_who_did_better_last_leads),
        PARTY(a_time_trial_has_no_opponents_and_calls_the_best_ghost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
