// The server's screens and ghosts in the whole shell, with speech on, against the real server.
#include "app/shell/screens/live.h"
#include "hearer.h"
#include "server/plays.h"
#include "support/test.h"

#include <stdlib.h>
#include <time.h>

static pid_t server;
static char url[VENUE_TEXT_SIZE];

// The rig's clock runs ahead of the server's.
#define AWAIT(condition)                                                \
    for (time_t until = time(NULL) + 120; !(condition); SDL_Delay(2)) { \
        assert_true(time(NULL) < until);                                \
        turn();                                                         \
    }

static int open_all(void **unused) {
    const char *said = scratch_path("said");
    const char *line = arena_format(
        &rig.arena, "exec '%s/../limber-server' --listen 127.0.0.1:0 --rate 0 --json >'%s'",
        program_folder(&rig.arena), said);
    setenv("no_proxy", "*", 1);
    server = spawn((const char *[]){"sh", "-c", line, NULL});
    json_t *json;
    for (time_t until = time(NULL) + 120; !(json = json_load_file(said, 0, NULL)); SDL_Delay(10))
        assert_true(time(NULL) < until);
    snprintf(url, sizeof url, "%s", json_string_value(json_object_get(json, "url")));
    json_decref(json);
    return hearer_open(unused);
}

static int close_all(void **unused) {
    end_process(server);
    return hearer_close(unused);
}

static void type(const char *text) {
    for (; *text; text++)
        send_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = {*text}}});
    tap(KEY(RETURN));
}

static void await_said(const char *words) {
    const char *all = "";
    for (time_t until = time(NULL) + 120; !strstr(all, words) && time(NULL) < until; SDL_Delay(2)) {
        const char *more = listen_out();
        all = more[0] ? arena_format(&rig.arena, "%s%s", all, more) : all;
    }
    assert_contains(all, words);
}

static void name_server(void) {
    venue_t venue = {0};
    courier_t *courier = &rig.shell->posting.courier;
    assert_true(venue_set_url(&venue, url, &rig.fault) &&
                courier_move(courier, &venue, &rig.fault));
    AWAIT(courier->ladders.count > 0);
}

static void rank(play_desc_t play, const char *nickname) {
    remote_t remote = {url, "", .arena = &rig.arena};
    ticket_t id;
    bool pending;
    int64_t place;
    const char *reason;
    assert_true(remote_upload(&remote, bytes_of(record_play(play)), nickname, (ticket_t){0}, &id));
    AWAIT(remote_verdict(&remote, id, &pending, &place, &reason) && !pending);
    assert_string_equal(reason, "");
}

static live_t *live(void) {
    return rig.shell->layers[0].own;
}

static void open_page(const char *game, const char *level) {
    shell_t *shell = rig.shell;
    const shelved_t *found = shelf_find(&shell->shelf, game_find(game), level);
    launcher_return(shell, shelf_series(&shell->shelf, found->game, &found->info));
    leaders_open(shell, level);
}

// Makes one right move, and then stands idle until the game ends.
static void play_out(void) {
    static const struct {
        const char *advice;
        SDL_Scancode key;
    } moves[] = {{"{up}", KEY(UP)},
                 {"{down}", KEY(DOWN)},
                 {"{left}", KEY(LEFT)},
                 {"{right}", KEY(RIGHT)},
                 {"{tap}", KEY(SPACE)}};
    const advice_t *advice = &rig.shell->sound.advice;
    for (time_t until = time(NULL) + 120; !rig.shell->haunting.set || !advice->text; turn())
        assert_true(time(NULL) < until);
    const char *words = advice->text;
    for (int i = 0; i < COUNT_OF(moves); i++)
        for (int taps = strstr(words, "twice") ? 2 : 1; strstr(words, moves[i].advice) && taps;
             taps--)
            tap(moves[i].key);
    for (time_t until = time(NULL) + 120; !shows("Results - Limber"); turn())
        assert_true(time(NULL) < until);
}

TEST(a_player_names_a_server_ranks_and_takes_it_back_by_ear) {
    start_speaking("ear", NULL);
    options_open(rig.shell);
    assert_contains(choose("Server, Off"), "Nothing is sent");
    choose("Address");
    type(url);
    await_said("will take your plays");
    assert_contains(choose("Nickname, Anonymous"), "don't use your name");
    type("Owl");
    AWAIT(rig.shell->posting.courier.ladders.count > 0);

    assert_true(library_unlock(rig.shell->profile.library, rig.shell->profile.player.id,
                               (unlock_t){"maze", "Maze", "reached7"}, &rig.fault));
    open_page("maze", "endless");
    await_said("Nobody has a rank yet");
    go_to("Play for a rank");
    tap(KEY(RETURN));
    play_out();
    await_said("Number 1 on the leaderboard");
    go_to("Leaderboard");
    tap(KEY(RETURN));
    await_said("1 play on the board");
    go_to("1. Owl");

    // The same again, in class.
    rig.shell->classing = true;
    loading_open_level(rig.shell, &rig.shell->order);
    play_out();
    await_said("It was played in class");
    rig.shell->classing = false;

    online_open(rig.shell);
    choose("Turn it off");
    choose("Delete what was sent, 1 play");
    go_to("Yes, delete them");
    tap(KEY(RETURN));
    await_said("1 play was deleted");
}

static int ghosts_in_sight(void) {
    sight_t sight;
    rig.shell->layers[0].screen->look(rig.shell, live(), &sight);
    return sight.ghost_count;
}

static void race_the_board(play_desc_t play) {
    shell_t *shell = rig.shell;
    rank(play, "Hare");
    open_page(play.game, play.level);
    await_said("1 play on the board");
    go_to("Play for a rank");
    tap(KEY(RETURN));
    // Past the calibration, or the choice of a racer.
    AWAIT(shell->game == game_find(play.game) && !shows("Loading - Limber"));
    if (!shell->haunting.set)
        play_open(shell, &shell->order);
    AWAIT(shell->haunting.far_rival.answer.ghost && ghosts_in_sight() == 1);
    assert_contains(shell->haunting.far_rival.answer.words.text, "racing Hare, who is number 1");
    assert_int_equal(live()->session->desc.seed,
                     test_board(play.game, play.level, play.setting)->seed);
}

TEST(each_time_trial_has_the_server_s_ghost) {
    static const play_desc_t plays[] = {{"hook", "tutorial", .person = 1},
                                        {"flight", "morning", .person = 1},
                                        {"ride", "village", .person = 1},
                                        {"race", "green", "racers=1", .person = 1}};
    if (sweep_seeds(2) == 1)
        skip();
    start_speaking("trials", NULL);
    name_server();
    shell_set_option(rig.shell, OPTION_MODE, 2);
    for (int i = 0; i < COUNT_OF(plays); i++)
        race_the_board(plays[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SPOKEN(a_player_names_a_server_ranks_and_takes_it_back_by_ear),
        SPOKEN(each_time_trial_has_the_server_s_ghost),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
