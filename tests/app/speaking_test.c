// The menus, as a real speech-dispatcher hears them.
#include "app/catalog.h"
#include "games/games.h"
#include "hearer.h"
#include "record/recording.h"
#include "support/test.h"

#include <dbus/dbus.h>
#include <signal.h>
#include <stdlib.h>

TEST(a_fresh_install_says_once_how_to_turn_speech_on_and_that_is_kept) {
    start("fresh", (session_desc_t){0});
    await_words("Press F2");
    assert_contains(rig.shell->notices.items[0].text, "Press F2");
    assert_string_equal(key_says(KEY(DOWN)), "");
    assert_contains(key_says(KEY(F2)), "Speech is on. F2 turns it off, and F1 repeats.\nLimber\n");
    choose("Players");
    choose("Add a player");
    send_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = "É"}});
    assert_string_equal(listen_out(), "É\n");
    send_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = "-"}});
    assert_string_equal(listen_out(), "hyphen\n");
    assert_string_equal(key_says(KEY(BACKSPACE)), "hyphen erased\n");
    assert_contains(key_says(KEY(RETURN)), "Limber\n");
    assert_int_equal(stop(NULL), 0);

    start("fresh", (session_desc_t){0});
    assert_contains(await_words("Limber\n"), "button");
    assert_string_equal(key_says(KEY(F2)), "Speech is off. Press F2 to turn it on.\n");
    assert_int_equal(stop(NULL), 0);
    start("fresh", (session_desc_t){0});
    pass(300);
    assert_string_equal(listen_out(), "");
}

TEST(keys_move_set_and_repeat_and_errors_are_spoken) {
    start_speaking("keys", NULL);
    listen_out();
    assert_contains(key_says(KEY(END)), "Quit, button");
    assert_contains(key_says(KEY(O)), "Options, button");
    key_says(KEY(RETURN));
    const char *rate = key_says(KEY(W));
    assert_contains(rate, "Speech: Words a minute, 180, slider, ");
    assert_contains(rate, "\nHow fast speech is.");
    assert_string_equal(key_says(KEY(F1)), rate);
    assert_contains(key_says(KEY(F1)), "Options\n");
    assert_null(strstr(server_log(), "SET SELF RATE"));
    assert_string_equal(key_says(KEY(RIGHT)), "200\n");
    assert_contains(server_log(), "SET SELF RATE 10");

    // A move cuts off the name before it, whose hint is then never said.
    size_t earlier = strlen(server_log());
    tap(KEY(HOME));
    assert_null(strstr(key_says(KEY(END)), "mouse moves"));
    assert_contains(server_log() + earlier, "CANCEL SELF");

    assert_contains(key_says(KEY(ESCAPE)), "Limber\n");
    choose("Players");
    assert_contains(choose("Add a player"), "Name, empty, text field");
    for (int i = 0; i < 2; i++)
        assert_contains(key_says(KEY(RETURN)), "name");
}

static void await_sayer(sayer_t sayer) {
    for (int i = 0; i < 2000 && rig.shell->sound.announcer.sayer != sayer; i++)
        if (!rig.shell->sound.announcer.sayer)
            tap(KEY(DOWN));
        else
            pass(20);
    assert_int_equal(rig.shell->sound.announcer.sayer, sayer);
}

TEST(espeak_stands_in_while_the_server_is_gone_or_hung) {
    start_speaking("restart", NULL);
    listen_out();
    server_stop();
    await_sayer(SAID_BY_MIXER);
    server_start();
    pass(600);
    assert_contains(key_says(KEY(END)), "Quit, button");

    rig.impatient = true;
    server_signal(SIGSTOP);
    tap(KEY(HOME));
    await_sayer(SAID_BY_MIXER);
    server_signal(SIGCONT);
    rig.impatient = false;
    await_sayer(SAID_BY_DISPATCHER);
}

static const char *double_tap(void) {
    stroke(0.9f, 0.5f, 0, 0);
    return touch_says(0, 0);
}

static const char *hold(void) {
    send_event((SDL_Event){.tfinger = {SDL_FINGERDOWN}});
    pass(900);
    send_event((SDL_Event){.tfinger = {SDL_FINGERUP}});
    return listen_out();
}

static void swipe_to(const char *words) {
    for (int swipes = 0; !strstr(touch_says(-0.3f, 0), words); swipes++)
        assert_true(swipes < 40);
}

TEST(a_finger_selects_and_only_a_double_tap_chooses) {
    start_speaking("touch", NULL);
    listen_out();
    const menu_t *menu = &stack_top(rig.shell)->menu;
    box_t quit = menu->sheet.widgets.items[menu->sheet.widgets.count - 1].box;
    stroke((menu->area.x + quit.x + 9) / menu->width, (menu->area.y + quit.y + 9) / menu->height, 0,
           0);
    await_words("Quit, button");
    swipe_to("Options, button");
    assert_contains(double_tap(), "Options\n");
    swipe_to("Words a minute");
    assert_string_equal(touch_says(0, -0.4f), "200\n");
    assert_string_equal(touch_says(0, 0.4f), "180\n");
    for (int i = 0; i < 4; i++)
        send_event(
            (SDL_Event){.tfinger = {i < 2 ? SDL_FINGERDOWN : SDL_FINGERUP, .fingerId = i % 2}});
    assert_string_equal(listen_out(), "180\n");
    assert_contains(touch_says(0.3f, 0), "1 of");
    assert_contains(hold(), "Limber\n");
}

TEST(a_finger_plays_and_pauses_and_so_does_a_dragged_mouse) {
    start_speaking("swipes", rig.stage);
    await_words("Press Left arrow to go on.");
    assert_contains(hold(), "Paused\n");
    double_tap();
    pass(50);
    stroke(0.5f, 0.5f, -0.3f, 0);
    await_words("Now Swipe up.");
    pass(50);
    send_event((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = 1, .state = SDL_PRESSED}});
    send_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .yrel = -90}});
    await_words("The end\n");
}

static recording_t *open_and_verify(const stage_t *stage) {
    recording_t *recording = recording_open(rig.recording, &rig.fault);
    assert_non_null(recording);
    assert_int_equal(recording->end.outcome, OUTCOME_FINISHED);
    assert_true(recording_verify(recording, stage, &rig.fault));
    return recording;
}

// Presses what the voice calls, a third of a second after it has finished, until the results.
static const char *obey(void) {
    static const struct {
        const char *words;
        SDL_Scancode key;
    } calls[] = {{"\nUp arrow\n", KEY(UP)},
                 {"\nDown arrow\n", KEY(DOWN)},
                 {"\nLeft arrow\n", KEY(LEFT)},
                 {"\nRight arrow\n", KEY(RIGHT)}};
    for (int64_t until = clock_now() + 600 * SECOND; clock_now() < until;) {
        const char *words = arena_format(&rig.arena, "\n%s", listen_out());
        if (strstr(words, ", button, "))
            return words;
        for (int i = 0; i < COUNT_OF(calls); i++)
            if (strstr(words, calls[i].words)) {
                pass(330);
                tap(calls[i].key);
            }
    }
    return "";
}

TEST(words_alone_lead_from_a_fresh_start_to_the_end_of_the_first_maze) {
    start("maze", (session_desc_t){0});
    await_words("Press F2");
    key_says(KEY(F2));
    assert_contains(choose("Maze, Plays by ear"), "Which side");
    choose("I cannot tell");
    choose("Play anyway");
    assert_string_equal(choose("Call the moves"), "On\n");
    go_to("1. ");
    tap(KEY(RETURN));
    assert_contains(obey(), "\nFinished\n");
    assert_int_equal(stop(NULL), 0);
    stage_t *stage = catalog_stage(game_find("maze"), "maze-1", (settings_t){0}, &rig.fault);
    recording_close(open_and_verify(stage));
    stage_close(stage);
}

static uint32_t ticks_of_story(const stage_t *story, int pace) {
    profile_t profile;
    assert_true(profile_open(&profile, scratch_path("voices"), NULL, &rig.fault));
    profile_set_option(&profile, OPTION_SPEECH, SPEECH_ON, &rig.fault);
    profile_set_option(&profile, OPTION_GREETED, true, &rig.fault);
    profile_set_option(&profile, OPTION_OWN_PACE, false, &rig.fault);
    profile_set_option(&profile, OPTION_PACE, pace, &rig.fault);
    profile_close(&profile);
    // The mixer's voice takes real time.
    rig.hurried = pace <= DISPATCHER_PACE_MOST;
    start("voices", (session_desc_t){story});
    for (rig.recording[0] = '\0'; !rig.recording[0]; turn())
        if (shows("Paused - Limber"))
            tap(KEY(ESCAPE));
    assert_int_equal(stop(NULL), 0);
    rig.hurried = true;
    recording_t *recording = open_and_verify(story);
    uint32_t ticks = recording->end.ticks;
    recording_close(recording);
    return ticks;
}

TEST(a_play_in_one_voice_verifies_and_is_watched_in_another) {
    const char *path = scratch_file(
        "story.yaml",
        "kind: audio-game\ntitle: Tale\n"
        "sounds: [{id: tale, text: 'Once there was a fox who lived by the old mill, and slept.'}]\n"
        "states: [{id: a, sounds: [tale], end: finished}]\n");
    stage_t *story = catalog_stage(game_find("maze"), path, (settings_t){0}, &rig.fault);
    uint32_t muted = ticks_of_story(story, 200);
    assert_contains(said(), "Once there was");
    assert_true(ticks_of_story(story, 600) > muted + TICK_RATE / 2);
    assert_null(strstr(said(), "Once there was"));
    launch((shell_desc_t){scratch_path("watcher"), .watch = rig.recording});
    tap(KEY(F2));
    // It is so short that it may be over before the voice is ready.
    await_words("Replay paused");
    tap(KEY(SPACE));
    await_words("Once there was");
    recording_close(open_and_verify(story));
    stage_close(story);
}

static void answer_yes(DBusConnection *bus) {
    DBusMessage *question = dbus_connection_pop_message(bus);
    if (question && dbus_message_is_method_call(question, DBUS_INTERFACE_PROPERTIES, "Get")) {
        const char *interface, *property;
        dbus_message_get_args(question, NULL, DBUS_TYPE_STRING, &interface, DBUS_TYPE_STRING,
                              &property, DBUS_TYPE_INVALID);
        dbus_bool_t yes = strcmp(interface, "org.a11y.Status") == 0 &&
                          strcmp(property, "ScreenReaderEnabled") == 0;
        DBusMessage *answer = dbus_message_new_method_return(question);
        DBusMessageIter values, value;
        dbus_message_iter_init_append(answer, &values);
        dbus_message_iter_open_container(&values, DBUS_TYPE_VARIANT, "b", &value);
        dbus_message_iter_append_basic(&value, DBUS_TYPE_BOOLEAN, &yes);
        dbus_message_iter_close_container(&values, &value);
        dbus_connection_send(bus, answer, NULL);
        dbus_message_unref(answer);
    }
    if (question)
        dbus_message_unref(question);
}

static void *serve_desktop(void *bus) {
    while (dbus_connection_read_write(bus, 10))
        answer_yes(bus);
    return NULL;
}

TEST(speech_is_on_from_the_first_word_where_a_screen_reader_runs) {
    const char *address = arena_format(&rig.arena, "unix:path=%s", scratch_path("desktop"));
    pid_t daemon = spawn((const char *[]){"dbus-daemon", "--session", "--address", address, NULL});
    DBusConnection *bus;
    for (int i = 0; !(bus = dbus_connection_open_private(address, NULL)); i++) {
        assert_true(i < 3000);
        SDL_Delay(10);
    }
    assert_true(dbus_bus_register(bus, NULL));
    dbus_bus_request_name(bus, "org.a11y.Bus", 0, NULL);
    pthread_t desktop;
    pthread_create(&desktop, NULL, serve_desktop, bus);
    setenv("DBUS_SESSION_BUS_ADDRESS", address, 1);
    start("reader", (session_desc_t){0});
    assert_contains(await_words("Limber\n"), "Speech is on. F2 turns it off");
    assert_int_equal(stop(NULL), 0);
    setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=/absent", 1);
    end_process(daemon);
    pthread_join(desktop, NULL);
    dbus_connection_close(bus);
    dbus_connection_unref(bus);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SPOKEN(a_fresh_install_says_once_how_to_turn_speech_on_and_that_is_kept),
        SPOKEN(keys_move_set_and_repeat_and_errors_are_spoken),
        SPOKEN(espeak_stands_in_while_the_server_is_gone_or_hung),
        SPOKEN(a_finger_selects_and_only_a_double_tap_chooses),
        SPOKEN(a_finger_plays_and_pauses_and_so_does_a_dragged_mouse),
        SPOKEN(words_alone_lead_from_a_fresh_start_to_the_end_of_the_first_maze),
        SPOKEN(a_play_in_one_voice_verifies_and_is_watched_in_another),
        SPOKEN(speech_is_on_from_the_first_word_where_a_screen_reader_runs),
    };
    return cmocka_run_group_tests(tests, hearer_open, hearer_close);
}
