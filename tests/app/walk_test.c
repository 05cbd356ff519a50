// Goes round every screen with speech on. A new screen fails this until the way to it is added.
#include "app/shell/proctor.h"
#include "app/shell/screens/live.h"
#include "hearer.h"
#include "support/test.h"

// Each is known by its functions.
static struct {
    screen_t screens[64];
    int count;
} visited;

static void note_visit(const screen_t *screen) {
    for (int i = 0; i < visited.count; i++)
        if (visited.screens[i].compose == screen->compose &&
            visited.screens[i].paint == screen->paint)
            return;
    visited.screens[visited.count++] = *screen;
}

static void assert_spoken(const char *words, const char *text) {
    passage_t plain = {0};
    passage_add(&plain, text);
    if (plain.phrases.count > 0)
        assert_contains(words, plain.phrases.items[0]);
    passage_free(&plain);
}

static void check_widget(const widget_t *widget, const char *words) {
    static const char *const kinds[] = {
        [WIDGET_BUTTON] = ", button, ", [WIDGET_TOGGLE] = ", switch, ",
        [WIDGET_SLIDER] = ", slider, ", [WIDGET_TIMELINE] = ", slider, ",
        [WIDGET_CHOICE] = ", choice, ", [WIDGET_ENTRY] = ", text field, "};
    assert_true(widget->kind == WIDGET_FIGURE || (widget->name && widget->name[0]));
    assert_true(widget->kind <= WIDGET_BUTTON || widget->value);
    const char *parts[] = {widget->name, widget->value, widget->detail, widget->hint};
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_spoken(words, parts[i]);
    assert_contains(words, widget_takes_focus(widget) ? kinds[widget->kind] + 1 : "text, ");
}

static void hold_still(layer_t *layer) {
    screen_t *still = arena_copy(&rig.arena, layer->screen, sizeof *still);
    still->advance = NULL;
    layer->screen = still;
    layer->tucked = false;
}

// Goes once round the screen, which is held still, by the arrow or, where that has other work, by
// swipes. `opening` is what was said as it opened.
static void walk(const char *opening) {
    layer_t *top = stack_top(rig.shell);
    const screen_t *screen = top->screen;
    hold_still(top);
    const sheet_t *sheet = &top->menu.sheet;
    note_visit(screen);
    assert_spoken(opening, sheet->title);
    assert_spoken(opening, sheet->subtitle);
    bool *reached = ARENA_NEW(&rig.arena, bool, sheet->widgets.count + 1);
    const char *all = opening;
    for (int i = 0; i < sheet->widgets.count && !screen->bare; i++) {
        const char *words = sheet->bar ? touch_says(0.3f, 0) : key_says(KEY(DOWN));
        check_widget(&sheet->widgets.items[top->menu.focus], words);
        reached[top->menu.focus] = true;
        all = arena_format(&rig.arena, "%s%s", all, words);
    }
    for (int i = 0; i < sheet->widgets.count; i++) {
        assert_true(reached[i] || screen->bare || sheet->widgets.items[i].kind == WIDGET_HEADING);
        assert_spoken(all, sheet->widgets.items[i].name);
    }
    top->screen = screen;
}

// For the screen that has just been opened, where it would go by itself.
static void walk_fleeting(void) {
    hold_still(stack_top(rig.shell));
    walk(listen_out());
}

static void look_into(const char *words) {
    walk(choose(words));
    key_says(KEY(ESCAPE));
}

static int count_screens_in(const char *folder) {
    path_list_t files = folder_list(folder, "*.c", &rig.arena);
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        source_t source;
        assert_true(file_read(files.items[i], 1 << 20, &rig.arena, &source, &rig.fault));
        for (const char *at = source.text; (at = strstr(at, "static const screen_t ")); at++)
            count++;
    }
    return count;
}

static int count_screens_in_source(void) {
    return count_screens_in(PROJECT_FOLDER "/src/app/shell") +
           count_screens_in(PROJECT_FOLDER "/src/app/shell/screens") +
           count_screens_in(PROJECT_FOLDER "/src/app/shell/editing");
}

static void walk_a_play(void) {
    walk(await_words("Tiny\n"));
    walk(key_says(KEY(ESCAPE)));
    look_into("Options");
    key_says(KEY(ESCAPE));
    pass(100);
    key_says(KEY(LEFT));
    pass(100);
    tap(KEY(UP));
    walk(await_words("The end\n"));
    walk(key_says(KEY(ESCAPE)));
    walk(key_says(KEY(ESCAPE)));
    go_to("Watch the replay");
    tap(KEY(RETURN));
    walk(await_words("Replay\n"));
    key_says(KEY(ESCAPE));
}

static void walk_the_launcher(void) {
    launcher_open(rig.shell);
    walk(listen_out());
    look_into("Past plays");
    walk(choose("Players"));
    look_into("Add a player");
    walk(choose("Delete, "));
    look_into("Player, ");
    key_says(KEY(ESCAPE));
    launcher_open(rig.shell);
    walk(choose("Class, "));
    look_into("Register");
    look_into("Import a file");
    SDL_SetClipboardText("Ada\nBen\n");
    look_into("Paste names");
    launcher_open(rig.shell);
    walk(choose("Plays by ear"));
    walk(choose("On my right"));
    choose("Try again");
    walk(choose("On my left"));
    look_into("Learn the sounds");
    look_into("Keys and buttons");
}

// The race is stopped on its grid, where each racer already has a place.
static void walk_a_cup(void) {
    shell_t *shell = rig.shell;
    launcher_open(shell);
    choose("Race, ");
    choose("Event");
    go_to("Start the cup");
    tap(KEY(RETURN));
    walk(await_words("Player 1\n"));
    assert_contains(key_says(KEY(SPACE)), "Player 2\n");
    assert_contains(key_says(KEY(D)), "Ram");
    assert_contains(key_says(KEY(DOWN)), "Player 1\n");
    go_to("Leave");
    key_says(KEY(RETURN));
    go_to("Ready");
    tap(KEY(SPACE));
    pass(1000);
    assert_int_equal(shell->party.playing, 1);
    ((live_t *)stack_top(shell)->own)->session->run.outcome = OUTCOME_FINISHED;
    walk(await_words("Finished\n"));
    walk(choose("The cup's table"));
    launcher_open(shell);
}

// A participant answers by ear alone.
static void walk_a_study(void) {
    scratch_file("heard.yaml",
                 "kind: study\nid: heard\ntitle: Heard\nbefore: [{consent: May we?}]\n"
                 "main: [{questionnaire: smiley}, {questionnaire: fms}]");
    walk(choose("Study, "));
    choose("Open a protocol");
    walk(choose("heard.yaml"));
    send_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = "P1"}});
    go_to("ID, P1");
    walk(key_says(KEY(RETURN)));
    walk(choose("I agree"));
    operating_open(rig.shell);
    walk_fleeting();
    stack_pop(rig.shell);
    assert_contains(choose("Great"), "20: Frank sickness");
    assert_contains(choose("17, "), "You have finished.");
    assert_contains(choose("Close"), "P1 finished visit 1");
    launcher_open(rig.shell);
}

// Tab goes from the world to each of its panels in turn.
static void walk_the_editor(void) {
    launcher_open(rig.shell);
    walk(choose("Editor, "));
    choose("New level");
    send_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = "Mine"}});
    key_says(KEY(RETURN));
    for (int panel = 0; panel < 4; panel++)
        walk(key_says(KEY(TAB)));
    key_says(KEY(ESCAPE));
    assert_contains(key_says(KEY(PERIOD)), "Checkpoint start, [0, 40, 0]");
    tap(KEY(UP));
    key_says(KEY(TAB));
    walk(choose("Leave, "));
    choose("Throw the changes away");
}

static void walk_stressors(void) {
    launcher_open(rig.shell);
    choose("Hook, ");
    go_to("Stressors");
    for (int i = 0; i < 3; i++)
        key_says(KEY(RIGHT));
    launcher_open(rig.shell);
    walk(choose("Hook, "));
    key_says(KEY(HOME));
    tap(KEY(RETURN));
    walk(await_words("Before you start\n"));
    go_to("Start");
    tap(KEY(RETURN));
    pass(100);
    key_says(KEY(ESCAPE));
    walk(choose("Stressors"));
    walk(choose("When they came"));
    launcher_open(rig.shell);
}

// These need a headset, a slow disk or a long play of another game.
static void walk_the_rest(void) {
    shell_t *shell = rig.shell;
    gun_open(shell);
    walk(listen_out());
    look_into("Measure a turn");
    stack_pop(shell);
    ghosts_open(shell);
    walk(listen_out());
    stack_pop(shell);
    online_open(shell);
    walk(listen_out());
    stack_pop(shell);
    leaders_open(shell, NULL);
    walk(listen_out());
    stack_pop(shell);
    levels_open(shell, shell->shelf.series.items, "");
    walk(listen_out());
    rig.desc.ports.pairing = "127.0.0.1:0";
    pairing_open(shell);
    walk_fleeting();
    stack_pop(shell);
    backing_open(shell);
    go_to("Choose this folder");
    stack_work_menu(shell, (menu_input_t){MENU_CHOOSE});
    walk_fleeting();
    stack_pop(shell);
    reporting_open(shell, shell->profile.player, NULL);
    walk_fleeting();
    stack_pop(shell);
    shell->game = shell->loader.set->exhibit->stage->game;
    calibration_open(shell, &shell->loader.wanted);
    walk_fleeting();
    fitting_open(shell);
    walk_fleeting();
    loading_open_recording(shell, rig.recording, 0);
    walk_fleeting();
}

TEST(every_widget_of_every_screen_is_reached_and_speaks) {
    start_speaking("walk", rig.stage);
    walk_a_play();
    walk_a_cup();
    walk_a_study();
    walk_stressors();
    walk_the_editor();
    walk_the_launcher();
    walk_the_rest();
    if (visited.count != count_screens_in_source())
        fail_msg("%d of %d screens were walked: add the way to each new one", visited.count,
                 count_screens_in_source());
}

int main(void) {
    const struct CMUnitTest tests[] = {SPOKEN(every_widget_of_every_screen_is_reached_and_speaks)};
    return cmocka_run_group_tests(tests, hearer_open, hearer_close);
}
