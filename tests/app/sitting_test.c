// People take a study in the shell.
#include "app/shell/proctor.h"
#include "record/recording.h"
#include "shell_rig.h"
#include "support/test.h"

#define KEY(name) SDL_SCANCODE_##name
#define HEAD "kind: study\nid: t\ntitle: T\n"

static lab_t *lab;
static sitting_t *sitting;
static const char *data;

static void leave(void) {
    assert_int_equal(stop(NULL), 0);
    sitting_close(sitting);
    lab_close(lab);
    sitting = NULL;
    lab = NULL;
}

static int tidy(void **unused) {
    (void)unused;
    leave();
    arena_free(&rig.arena);
    return 0;
}

static bool admit(const char *protocol, const char *id, bool again) {
    lab = lab_open(scratch_file("t.yaml", protocol), data, false, &rig.fault);
    if (!lab)
        fail_msg("%s", rig.fault.text);
    return (sitting = sitting_open(lab, id, again, &rig.fault));
}

static void sit(const char *protocol, const char *id) {
    if (!admit(protocol, id, false))
        fail_msg("%s", rig.fault.text);
    rig.hurried = true;
    launch((shell_desc_t){data, .sitting = sitting});
    pass(20);
}

static void await_screen(const char *title) {
    await(arena_format(&rig.arena, "%s - Limber", title));
}

static bool offers(const char *name) {
    const sheet_t *sheet = &stack_top(rig.shell)->menu.sheet;
    bool found = false;
    for (int i = 0; i < sheet->widgets.count; i++)
        found |= sheet->widgets.items[i].name && strcmp(sheet->widgets.items[i].name, name) == 0;
    return found;
}

static void pick(const char *name) {
    for (int i = 0; i < 60 && strcmp(stack_focused(rig.shell)->name, name) != 0; i++)
        tap(KEY(TAB));
    assert_string_equal(stack_focused(rig.shell)->name, name);
    tap(KEY(RETURN));
}

static void operate(const char *name) {
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {KEY(O), SDLK_o, KMOD_CTRL | KMOD_ALT}}});
    await_screen("Operator");
    pick(name);
}

static void start_trial(const char *title) {
    await_screen("Next play");
    pick("Start");
    await_screen(title);
}

static dataset_t collected(void) {
    dataset_t dataset;
    assert_true(dataset_load(data, "t", false, &rig.arena, &dataset, &rig.fault));
    return dataset;
}

static bool any_file_holds(const char *folder, const char *text) {
    path_list_t paths = folder_list(folder, "*", &rig.arena);
    bool found = false;
    for (int i = 0; i < paths.count; i++) {
        source_t file = {0};
        file_read(paths.items[i], 1 << 26, &rig.arena, &file, &rig.fault);
        for (size_t at = 0; at + strlen(text) <= file.size; at++)
            found |= memcmp(file.text + at, text, strlen(text)) == 0;
        found |= any_file_holds(paths.items[i], text);
    }
    return found;
}

TEST(declining_keeps_nothing_and_pressing_on_never_consents) {
    data = scratch_path("declined");
    const char *words = "";
    for (int i = 0; i < 40; i++)
        words = arena_format(&rig.arena, "%sSentence %d is here. ", words, i);
    sit(arena_format(&rig.arena,
                     HEAD "before: [{guardian_consent: Fine?}, {consent: %s}]\n"
                          "main: [{questionnaire: smiley}]",
                     words),
        "zebra9");
    pick("I agree, as their guardian");
    assert_false(offers("I agree to take part"));
    for (int i = 0; i < 9; i++)
        tap(KEY(RETURN));
    assert_contains(stack_top(rig.shell)->menu.sheet.widgets.items->name, "Sentence 39 is here.");
    pick("I do not agree");
    await_screen("Thank you");
    pick("Close");
    assert_false(rig.running);
    leave();
    assert_int_equal(collected().visits.count, 0);
    assert_false(any_file_holds(data, "zebra9"));
}

TEST(declining_a_later_visit_withdraws_the_earlier_ones) {
    data = scratch_path("later");
    const char *protocol =
        HEAD "visits: 2\nbefore: [{consent: A?}]\nmain: [{questionnaire: smiley}]";
    sit(protocol, "P1");
    pick("I agree to take part");
    pick("Great");
    leave();
    assert_int_equal(collected().forms.items->left_out, LEFT_IN);
    sit(protocol, "P1");
    pick("I do not agree");
    assert_int_equal(collected().forms.items->left_out, LEFT_OUT_WITHDRAWN);
}

TEST(everyone_is_warned_of_stressors_whatever_their_group) {
    data = scratch_path("warned");
    scratch_file("buzz.yaml",
                 "kind: stressors\nstressors: [{name: buzz, vibration: 1, seconds: 1, at: [1]}]");
    sit(HEAD "game: hook\nlevel: deck.yaml\ngroups: [{id: calm}, {id: b, stressors: buzz.yaml}]\n"
             "before: [{consent: Fine?}, {epilepsy_notice: true}]\nmain: [{trials: 1}]",
        "P1");
    assert_string_equal(sitting->visit.group, "calm");
    pick("I agree to take part");
    const char *warning = "Some plays of this study may startle you. What you hold may shake.";
    while (!offers(warning)) {
        assert_false(offers("I understand, and can go on"));
        pick("Next page");
    }
    while (offers("Next page"))
        pick("Next page");
    pick("I will not go on");
    await_screen("Thank you");
    assert_int_equal(collected().visits.count, 0);
}

static void hold_phone(int milliseconds) {
    report_sink_t sink = trackers_sink(rig.shell->trackers);
    for (int i = 0; i < milliseconds; i += 50) {
        sink.take(sink.context, &(report_t){REPORT_ORIENTATION, TRACKER_PHONE, .time = clock_now(),
                                            .orientation = QUAT_IDENTITY});
        pass(50);
    }
}

TEST(a_trial_that_loses_tracking_is_flagged_and_counts) {
    if (sweep_seeds(2) == 1)
        skip();
    data = scratch_path("lost");
    sit(HEAD "game: sword\nmain: [{trials: 1, seconds: 3}]", "P1");
    start_trial("Get ready");
    hold_phone(200);
    pick("Start");
    for (int i = 0; i < 100 && !shows("The Sunrise Fair - Limber"); i++)
        hold_phone(100);
    hold_phone(500);
    report_sink_t sink = trackers_sink(rig.shell->trackers);
    sink.take(sink.context, &(report_t){REPORT_GONE, TRACKER_PHONE, .time = clock_now()});
    await_screen("Paused");
    for (int i = 0; i < 200 && !shows("Thank you - Limber"); i++)
        hold_phone(100);
    const study_trial_t *trial = collected().trials.items;
    assert_int_equal(trial->flags & ~FLAG_DROPPED_FRAMES, FLAG_PAUSED | FLAG_LOST_TRACKING);
    assert_true(trial->losses == 1 && trial->left_out == LEFT_IN);
    assert_near(trial->seconds, 3, 0);
    assert_string_equal(trial->device, "phone");
}

#define CAMERAS                                                                        \
    HEAD "game: hook\nlevel: deck.yaml\nseconds: 2\nmain: [{trials: 1}]\nconditions: " \
         "[{id: a, options: [swing_camera=turns]}, {id: b}]\n"

TEST(a_stopped_or_repeated_trial_is_kept_and_flagged) {
    if (sweep_seeds(2) == 1)
        skip();
    data = scratch_path("repeated");
    sit(CAMERAS, "007");
    start_trial("Deck");
    assert_int_equal(rig.shell->profile.options[OPTION_HEADSET_SWAY], 1);
    pass(500);
    operate("Stop this trial");
    start_trial("Deck");
    await_screen("Next play");
    assert_int_equal(rig.shell->profile.options[OPTION_SWAY], 0);
    operate("Repeat trial 1");
    start_trial("Deck");
    pass(300);
    tap(KEY(ESCAPE));
    pick("Resume");
    start_trial("Deck");
    pass(300);
    leave();

    assert_false(admit(CAMERAS "rounds: 2", "007", false));
    assert_contains(rig.fault.text, "has changed since");
    leave();
    sit(CAMERAS, "007");
    start_trial("Deck");
    await_screen("Thank you");
    dataset_t dataset = collected();
    static const int expected[][3] = {{1, FLAG_PAUSED, LEFT_OUT_UNFINISHED},
                                      {1, FLAG_REPEAT, LEFT_OUT_REPEATED},
                                      {1, FLAG_REPEAT | FLAG_PAUSED, LEFT_IN},
                                      {2, 0, LEFT_OUT_UNFINISHED},
                                      {2, FLAG_REPEAT, LEFT_IN}};
    assert_int_equal(dataset.trials.count, COUNT_OF(expected));
    for (int i = 0; i < dataset.trials.count; i++) {
        const study_trial_t *trial = &dataset.trials.items[i];
        assert_int_equal(trial->number, expected[i][0]);
        assert_int_equal(trial->flags & ~FLAG_DROPPED_FRAMES, expected[i][1]);
        assert_int_equal(trial->left_out, expected[i][2]);
        assert_true(file_exists(trial->recording));
    }
    assert_near(dataset.trials.items[2].seconds, 2, 0);
    assert_true(dataset.visits.count == 1 && dataset.visits.items->state == VISIT_FINISHED);
    assert_string_equal(dataset.visits.items->participant, "007");
}

static void try_every_way_out(void) {
    static const SDL_Scancode keys[] = {KEY(1), KEY(2), KEY(3), KEY(PAGEDOWN), KEY(F9), KEY(O)};
    const screen_t *screen = stack_top(rig.shell)->screen;
    for (int i = 0; i < COUNT_OF(keys); i++)
        tap(keys[i]);
    drop(scratch_file("names.txt", "Ann\nBo\n"));
    assert_ptr_equal(stack_top(rig.shell)->screen, screen);
    assert_string_equal(rig.shell->game->name, "sword");
}

TEST(a_participant_is_locked_in_but_may_withdraw) {
    data = scratch_path("locked");
    const char *protocol = HEAD "game: sword\nmain: [{trials: 2, seconds: 9}]";
    sit(protocol, "P1");
    start_trial("Get ready");
    try_every_way_out();
    tap(KEY(ESCAPE));
    start_trial("Get ready");
    pick("Start");
    await_screen("The Sunrise Fair");
    try_every_way_out();
    tap(KEY(F3));
    assert_false(rig.shell->profile.options[OPTION_DEBUG]);
    tap(KEY(ESCAPE));
    await_screen("Paused");
    try_every_way_out();
    assert_int_equal(stack_top(rig.shell)->menu.sheet.widgets.count, 3);
    pick("Stop taking part");
    pick("Yes, stop taking part");
    await_screen("Thank you");

    dataset_t dataset = collected();
    play_list_t plays;
    assert_int_equal(dataset.trials.count, 1);
    assert_int_equal(dataset.trials.items->left_out, LEFT_OUT_WITHDRAWN);
    assert_true(
        library_all_plays(rig.shell->profile.library, 0, 9, &rig.arena, &plays, &rig.fault));
    assert_int_equal(plays.count, 0);
    recording_t *recording = recording_open(dataset.trials.items->recording, &rig.fault);
    assert_true(recording->header.study && !recording->header.autopilot);
    recording_close(recording);
    leave();
    assert_false(admit(protocol, "p1", false));
    assert_contains(rig.fault.text, "P1 has withdrawn");
}

TEST(answers_resume_at_their_item_and_can_be_changed) {
    data = scratch_path("answers");
    const char *protocol = HEAD "main: [{questionnaire: tlx}, {rest: 2}]";
    sit(protocol, "P1");
    tap(KEY(RETURN));
    assert_int_equal(collected().forms.count, 0);
    pick("100");
    pick("Previous question");
    pick("5");
    pick("10");
    leave();
    assert_int_equal(collected().forms.items->left_out, LEFT_OUT_UNFINISHED);
    sit(protocol, "P1");
    assert_string_equal(stack_top(rig.shell)->menu.sheet.subtitle, "Question 3 of 6");
    for (int i = 3; i <= 6; i++)
        pick(arena_format(&rig.arena, "%d", 5 * i));
    await_screen("Rest");
    pick("Go on");
    await_screen("Rest");
    pass(2000);
    pick("Go on");
    await_screen("Thank you");
    const study_form_t *form = collected().forms.items;
    assert_true(form->left_out == LEFT_IN && form->scores.count == 7);
    assert_near(datum_find(form->scores, "tlx_mental"), 5, 0);
    assert_near(datum_find(form->scores, "tlx"), 17.5, 1e-9);
}

TEST(sickness_is_asked_each_minute_and_at_the_end) {
    if (sweep_seeds(2) == 1)
        skip();
    data = scratch_path("sickness");
    sit(HEAD
        "game: hook\nmain: [{trials: 1, level: deck.yaml, seconds: 67, fms_each_minute: true}]",
        "P1");
    start_trial("Deck");
    pass(30000);
    for (int i = 0; i < 2; i++) {
        await_screen("How you feel");
        pass(600);
        pick(i ? "9" : "4");
    }
    await_screen("Thank you");
    dataset_t dataset = collected();
    const study_trial_t *trial = dataset.trials.items;
    assert_int_equal(trial->flags & FLAG_PAUSED, 0);
    assert_near(datum_find(trial->measures, "fms_mean"), 6.5, 0);
    assert_near(datum_find(trial->measures, "fms_peak"), 9, 0);
    assert_true(dataset.forms.count == 2 && dataset.forms.items[1].during == trial &&
                dataset.forms.items[1].minute == 2);
}

static void type(const char *text) {
    SDL_Event event = {.text = {SDL_TEXTINPUT}};
    strncpy(event.text.text, text, sizeof event.text.text - 1);
    send_event(event);
    tap(KEY(RETURN));
}

TEST(the_launcher_seats_one_participant_after_another) {
    if (sweep_seeds(2) == 1)
        skip();
    data = scratch_path("launcher");
    scratch_file("ids.csv", "Name,ID\nAnn Lee,zebra1\nBo Chan,zebra2\n");
    scratch_file("own.yaml", HEAD "roster: ids.csv\nmain: [{questionnaire: smiley}]");
    rig.hurried = true;
    launch((shell_desc_t){data});
    pass(20);
    shell_set_option(rig.shell, OPTION_FOV, 100);
    pick("Study");
    pick("Open a protocol");
    pick("own.yaml");
    type("zebra");
    await_screen("Participant");
    assert_false(offers("Ann Lee"));
    type("2");
    assert_int_equal(rig.shell->profile.options[OPTION_FOV], option_infos[OPTION_FOV].usual);
    pick("Great");
    pick("Close");
    assert_int_equal(rig.shell->profile.options[OPTION_FOV], 100);
    pick("zebra1");
    pick("Bad");
    pick("Close");
    pick("zebra2");
    pick("Yes, begin afresh");
    pick("Okay");
    dataset_t dataset = collected();
    assert_int_equal(dataset.forms.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_near(datum_find(dataset.forms.items[i].scores, "smiley"), ((int[]){2, 5, 3})[i], 0);
        assert_int_equal(dataset.forms.items[i].left_out, i == 1 ? LEFT_OUT_REPEATED : LEFT_IN);
    }

    // While the shell has the ledger open, its log is not emptied by itself.
    ledger_t *ledger = ledger_open(data, "t", false, &rig.fault);
    assert_true(any_file_holds(data, "zebra1"));
    assert_true(ledger_erase(ledger, "zebra1", &rig.fault));
    assert_false(any_file_holds(data, "zebra1") || any_file_holds(data, "Chan"));
    ledger_close(ledger);
}

int main(void) {
    scratch_file("deck.yaml", "kind: hook-level\ntitle: Deck\nforest: {spacing: 60, depth: 20}\n"
                              "checkpoints: [{id: a, at: [0, 50, 0]}, {id: b, at: [0, 50, -30]}]\n"
                              "decks: [{at: [0, 50, 0]}, {at: [0, 50, -30]}]");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(declining_keeps_nothing_and_pressing_on_never_consents, tidy),
        cmocka_unit_test_teardown(declining_a_later_visit_withdraws_the_earlier_ones, tidy),
        cmocka_unit_test_teardown(everyone_is_warned_of_stressors_whatever_their_group, tidy),
        cmocka_unit_test_teardown(a_trial_that_loses_tracking_is_flagged_and_counts, tidy),
        cmocka_unit_test_teardown(a_stopped_or_repeated_trial_is_kept_and_flagged, tidy),
        cmocka_unit_test_teardown(a_participant_is_locked_in_but_may_withdraw, tidy),
        cmocka_unit_test_teardown(answers_resume_at_their_item_and_can_be_changed, tidy),
        cmocka_unit_test_teardown(sickness_is_asked_each_minute_and_at_the_end, tidy),
        cmocka_unit_test_teardown(the_launcher_seats_one_participant_after_another, tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
