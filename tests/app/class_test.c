// Class mode, in the whole shell.
#include "record/class.h"
#include "shell_rig.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

// Letters go to the widget with that initial. A space chooses, and a full stop goes back.
static void keys(const char *letters) {
    for (; *letters; letters++)
        tap(*letters == ' '   ? SDL_SCANCODE_RETURN
            : *letters == '.' ? SDL_SCANCODE_ESCAPE
            : *letters == '[' ? SDL_SCANCODE_HOME
            : *letters == ']' ? SDL_SCANCODE_END
            : *letters == '>' ? SDL_SCANCODE_PAGEDOWN
                              : SDL_SCANCODE_A + *letters - 'a');
}

// "Ann 1 here", for each.
static void check_players(const char *data, const char *wanted) {
    static const char *const seatings[] = {"here", "away", "out"};
    library_t *library = library_open(data, &rig.fault);
    pupil_list_t pupils;
    assert_true(class_list(library, &rig.arena, &pupils, &rig.fault));
    library_close(library);
    const char *found = "";
    for (int i = 0; i < pupils.count; i++)
        found = arena_format(&rig.arena, "%s%s%s %d %s", found, i ? ", " : "",
                             pupils.items[i].player.name, pupils.items[i].plays,
                             seatings[pupils.items[i].seating]);
    assert_string_equal(found, wanted);
}

TEST(a_teacher_takes_a_class_through_its_turns) {
    const char *data = scratch_path("class");
    library_t *library = library_open(data, &rig.fault);
    assert_true(library_set_setting(library, "class.cap", 1, &rig.fault));
    start("class", (session_desc_t){0});
    keys("c ");
    SDL_SetClipboardText("Name\tAge\nAda\t8\nBo\t9\nSee me\t\nEd\t8\n");
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, .mod = KMOD_LCTRL}}});
    await("Add these names? - Limber");
    keys("s [ ");
    drop(scratch_file("more.txt", "Flo\nada\n"));
    keys(" ");
    check_players(data, "Ada 0 here, Bo 0 here, Ed 0 here, Flo 0 here, Player 0 out");

    // With Hook left out, the first game is another.
    keys("h [ ");
    await("Ada - Limber");
    keys("[ ");
    assert_false(shows("Hook - Limber"));
    keys("..>>");
    await("Ed - Limber");
    keys("a >");
    await("Ada - Limber");
    keys(">>");
    await("Flo - Limber");

    keys("cc h .h  ");
    await_past_pauses("Results - Limber");
    play_list_t plays;
    assert_true(library_all_plays(library, 0, 9, &rig.arena, &plays, &rig.fault));
    assert_int_equal(plays.items[0].merit.ticks, TICK_RATE);
    keys("m b ");
    check_players(data, "Ada 0 here, Bo 1 here, Ed 0 away, Flo 0 here, Player 0 out");
    keys(">.o");
    tap(SDL_SCANCODE_LEFT);
    keys("  e ");
    check_players(data, "Ada 0 here, Bo 0 here, Ed 1 away, Flo 0 here, Player 0 out");

    keys(".[cc [ pp [b  ");
    await("Players - Limber");
    path_list_t backups = folder_list(getenv("HOME"), "limber-backup-*", &rig.arena);
    assert_int_equal(backups.count, 1);
    keys("[r f ");
    send_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = "ra"}});
    keys(" [d e  ");
    assert_true(file_exists(plays.items[0].recording));
    keys(" e y ");
    assert_false(file_exists(plays.items[0].recording));
    check_players(data, "Ada 0 here, Bo 0 here, Flora 0 here, Player 0 out");
    check_players(backups.items[0], "Ada 0 here, Bo 0 here, Ed 1 away, Flo 0 here, Player 0 out");
    library_close(library);
}

int main(void) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("HOME", scratch_path(""), 1);
    sem_init(&rig.shells_turn, 0, 0);
    sem_init(&rig.tests_turn, 0, 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_teacher_takes_a_class_through_its_turns, stop),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&rig.arena);
    return failures;
}
