#include "record/library.h"
#include "support/test.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static arena_t arena;
static fault_t fault;

#define assert_done(call)               \
    do {                                \
        if (!(call))                    \
            fail_msg("%s", fault.text); \
    } while (0)

static library_t *open_library(const char *name) {
    library_t *library = library_open(scratch_path(name), &fault);
    assert_done(library);
    return library;
}

static player_t choose(library_t *library, const char *name) {
    player_t player = {0};
    assert_done(library_choose_player(library, name, &arena, &player, &fault));
    return player;
}

static play_t begin(library_t *library, int64_t player, int64_t utc, const char *recording) {
    play_t play = {0,          player,    "hook", "forest", "'); DROP TABLE plays; --",
                   UINT64_MAX, recording, utc};
    assert_done(library_begin_play(library, &play, &fault));
    return play;
}

static void play_out(library_t *library, int64_t player, outcome_t outcome, uint32_t ticks) {
    play_t play = begin(library, player, 0, NULL);
    play.outcome = outcome;
    play.merit.ticks = ticks;
    assert_done(library_end_play(library, &play, &fault));
}

static play_list_t page(library_t *library, int64_t player, int skip, int most) {
    play_list_t plays = {0};
    assert_done(library_plays(library, player, skip, most, &arena, &plays, &fault));
    return plays;
}

static source_t contents(const char *path) {
    source_t source = {0};
    assert_done(file_read(path, 1 << 20, &arena, &source, &fault));
    return source;
}

TEST(a_name_finds_its_player_however_it_is_typed) {
    library_t *library = open_library("names");
    assert_string_equal(choose(library, NULL).name, "Player");
    player_t zoe = choose(library, "\t Zoë Groß\xc2\xa0\n");
    assert_string_equal(zoe.name, "Zoë Groß");
    assert_int_equal(choose(library, "ZOË GROSS").id, zoe.id);
    assert_string_equal(choose(library, "zoe\xcc\x88 groß").name, "Zoë Groß");
    assert_int_not_equal(choose(library, "Zoe Gross").id, zoe.id);
    assert_string_equal(choose(library, "O'Neil \"x\"; --").name, "O'Neil \"x\"; --");
    library_close(library);
}

TEST(unfit_names_are_refused) {
    library_t *library = open_library("unfit");
    const char *const cases[][2] = {
        {"", "empty"},
        {"  ", "empty"},
        {"\xe2\x80\x8b", "empty"},
        {"a\nb", "plain text"},
        {"\x1b[2J", "plain text"},
        {"Zo\xeb", "plain text"},
        {arena_format(&arena, "%065d", 0), "too long"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(library_choose_player(library, cases[i][0], &arena, &(player_t){0}, &fault));
        assert_contains(fault.text, cases[i][1]);
    }
    choose(library, arena_format(&arena, " %064d ", 0));
    player_list_t players;
    assert_done(library_players(library, &arena, &players, &fault));
    assert_int_equal(players.count, 1);
    library_close(library);
}

TEST(the_most_recent_player_comes_first) {
    library_t *library = open_library("recent");
    int64_t ada = choose(library, "Ada").id;
    choose(library, "Bo");
    choose(library, "Cy");
    choose(library, "bo");
    assert_string_equal(choose(library, NULL).name, "Bo");
    begin(library, ada, 0, NULL);
    player_list_t players;
    assert_done(library_players(library, &arena, &players, &fault));
    assert_int_equal(players.count, 3);
    assert_string_equal(players.items[0].name, "Ada");
    assert_string_equal(players.items[1].name, "Bo");
    library_close(library);
}

TEST(options_persist_for_their_player) {
    library_t *library = open_library("options");
    int64_t ada = choose(library, "Ada").id, bo = choose(library, "Bo").id;
    const char *const changes[][2] = {
        {"view", "70"}, {"key", "="}, {"view", "90"}, {"gone", "1"}, {"gone", NULL}};
    for (int i = 0; i < COUNT_OF(changes); i++)
        assert_done(library_set_option(library, ada, changes[i][0], changes[i][1], &fault));
    library_close(library);
    library = open_library("options");
    settings_t options;
    assert_done(library_options(library, ada, &arena, &options, &fault));
    assert_int_equal(options.count, 2);
    assert_string_equal(options.items[0], "key==");
    assert_string_equal(options.items[1], "view=90");
    assert_done(library_options(library, bo, &arena, &options, &fault));
    assert_int_equal(options.count, 0);
    library_close(library);
}

TEST(plays_come_in_pages_newest_first) {
    library_t *library = open_library("pages");
    int64_t ada = choose(library, "Ada").id;
    for (int i = 0; i < 5; i++)
        begin(library, ada, i * 3 % 5, NULL);
    begin(library, choose(library, "Bo").id, 9, NULL);
    play_list_t plays = page(library, ada, 1, 3);
    assert_int_equal(plays.count, 3);
    for (int i = 0; i < plays.count; i++)
        assert_int_equal(plays.items[i].utc, 3 - i);
    assert_int_equal(plays.items->outcome, OUTCOME_INTERRUPTED);
    assert_int_equal(plays.items->fingerprint, UINT64_MAX);
    assert_string_equal(plays.items->title, "'); DROP TABLE plays; --");
    assert_int_equal(page(library, ada, 4, 3).count, 1);
    library_close(library);
}

TEST(only_a_players_own_finishes_count_for_a_best) {
    library_t *library = open_library("bests");
    int64_t ada = choose(library, "Ada").id;
    play_out(library, ada, OUTCOME_QUIT, 10);
    play_out(library, ada, OUTCOME_FAILED, 20);
    play_out(library, 0, OUTCOME_FINISHED, 30);
    play_out(library, choose(library, "Bo").id, OUTCOME_FINISHED, 40);
    assert_false(library_best(library, ada, UINT64_MAX).found);
    play_out(library, ada, OUTCOME_FINISHED, 500);
    play_out(library, ada, OUTCOME_FINISHED, 600);
    assert_int_equal(library_best(library, ada, UINT64_MAX).merit.ticks, 500);
    assert_false(library_best(library, ada, 1).found);
    assert_false(library_best(library, 0, UINT64_MAX).found);
    assert_int_equal(page(library, 0, 0, 9).count, 0);
    play_list_t plays = page(library, ada, 0, 9);
    assert_int_equal(plays.count, 4);
    assert_int_equal(plays.items[0].merit.ticks, 600);
    assert_int_equal(plays.items[2].outcome, OUTCOME_FAILED);
    library_close(library);
}

static void score(library_t *library, int64_t player, ranking_t ranking, merit_t merit) {
    play_t play = begin(library, player, 0, NULL);
    play.outcome = merit.medal ? OUTCOME_FINISHED : OUTCOME_FAILED;
    play.ranking = ranking;
    play.merit = merit;
    assert_done(library_end_play(library, &play, &fault));
}

TEST(scores_rank_however_the_play_ended) {
    library_t *library = open_library("scores");
    int64_t ada = choose(library, "Ada").id, bo = choose(library, "Bo").id;
    score(library, ada, RANK_HIGHEST, (merit_t){1, NAN});
    score(library, ada, RANK_HIGHEST, (merit_t){2, 0});
    assert_false(library_best(library, ada, UINT64_MAX).found);
    score(library, ada, RANK_HIGHEST, (merit_t){2, 0, MEDAL_BRONZE});
    assert_int_equal(library_best(library, ada, UINT64_MAX).merit.medal, MEDAL_BRONZE);
    for (int i = 0; i < 2; i++) {
        ranking_t ranking = i ? RANK_LOWEST : RANK_HIGHEST;
        score(library, i ? bo : ada, ranking, (merit_t){3, 5, MEDAL_GOLD});
        score(library, i ? bo : ada, ranking, (merit_t){4, 9});
    }
    assert_near(library_best(library, ada, UINT64_MAX).merit.score, 9, 0);
    assert_int_equal(library_best(library, bo, UINT64_MAX).merit.medal, MEDAL_GOLD);
    assert_true(library_has_finished(library, ada, "hook", "forest"));
    assert_false(library_has_finished(library, ada, "hook", "gorge"));

    assert_done(library_unlock(library, ada, (unlock_t){"maze", "Maze", "key"}, &fault));
    assert_true(library_has_unlocked(library, ada, (unlock_t){"maze", "Maze", "key"}));
    assert_false(library_has_unlocked(library, ada, (unlock_t){"maze", "Doors", "key"}));
    assert_false(library_has_unlocked(library, bo, (unlock_t){"maze", "Maze", "key"}));
    library_close(library);
}

static int64_t finish(library_t *library, int64_t player, uint32_t ticks, const char *name) {
    play_t play = begin(library, player, ticks, scratch_path(name));
    play.outcome = OUTCOME_FINISHED;
    play.merit.ticks = ticks;
    assert_done(library_end_play(library, &play, &fault));
    assert_int_equal(fclose(fopen(scratch_path(name), "w")), 0);
    return play.id;
}

TEST(ghosts_come_from_plays_with_recordings) {
    library_t *library = open_library("ghosts");
    int64_t ada = choose(library, "Ada").id, bo = choose(library, "Bo").id;
    play_t best;
    play_out(library, ada, OUTCOME_FINISHED, 10);
    int64_t unfinished = begin(library, ada, 20, scratch_path("unfinished")).id;
    assert_false(library_best_play(library, ada, UINT64_MAX, &arena, &best));
    int64_t slow = finish(library, ada, 600, "slow"), quick = finish(library, ada, 500, "quick");
    int64_t other = finish(library, bo, 40, "other"), piloted = finish(library, 0, 30, "piloted");
    assert_true(library_best_play(library, ada, UINT64_MAX, &arena, &best));
    assert_int_equal(best.id, quick);
    assert_int_equal(unlink(best.recording), 0);
    assert_true(library_best_play(library, ada, UINT64_MAX, &arena, &best));
    assert_int_equal(best.id, slow);
    assert_false(library_best_play(library, ada, 1, &arena, &best));

    const int64_t latest[] = {slow, quick, other, piloted, unfinished};
    play_list_t plays;
    assert_done(library_plays_of(library, UINT64_MAX, 9, &arena, &plays, &fault));
    assert_int_equal(plays.count, COUNT_OF(latest));
    for (int i = 0; i < COUNT_OF(latest); i++)
        assert_int_equal(plays.items[i].id, latest[i]);
    assert_done(library_plays_of(library, UINT64_MAX, 2, &arena, &plays, &fault));
    assert_int_equal(plays.count, 2);
    assert_done(library_plays_of(library, 1, 9, &arena, &plays, &fault));
    assert_int_equal(plays.count, 0);
    library_close(library);
}

TEST(the_data_folder_can_move) {
    library_t *library = open_library("here");
    int64_t ada = choose(library, "Ada").id;
    const char *inside = library_recording_path(library, "hook", 1800000000 * SECOND, &arena);
    assert_contains(inside, "/here/recordings/20270115-080000-hook-");
    assert_int_equal(chdir(scratch_path("")), 0);
    begin(library, ada, 2, inside);
    begin(library, ada, 1, "here.limb");
    library_close(library);
    assert_int_equal(rename("here", "there"), 0);
    library = open_library("there");
    play_list_t plays = page(library, ada, 0, 9);
    const char *home = path_resolve(".", &arena);
    assert_string_equal(plays.items[0].recording,
                        arena_format(&arena, "%s/there/recordings%s", home, strrchr(inside, '/')));
    assert_string_equal(plays.items[1].recording, arena_format(&arena, "%s/here.limb", home));
    library_close(library);
}

TEST(the_data_is_private) {
    umask(022);
    library_t *library = open_library("deep/private");
    choose(library, "Ada");
    const char *const names[] = {"", "recordings", "library.db", "library.db-wal"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct stat status;
        const char *path = scratch_path(arena_format(&arena, "deep/private/%s", names[i]));
        assert_int_equal(stat(path, &status), 0);
        assert_int_equal(status.st_mode & 077, 0);
    }
    library_close(library);
}

static bool play_alongside_others(int plays) {
    library_t *library = library_open(scratch_path("shared"), &fault);
    player_t player;
    bool done = library && library_choose_player(library, "Ada", &arena, &player, &fault);
    for (int i = 0; done && i < plays; i++) {
        play_t play = {0, player.id, "hook", "forest", "Forest"};
        play.recording = library_recording_path(library, "hook", 0, &arena);
        done = library_begin_play(library, &play, &fault);
    }
    if (!done)
        print_error("%s\n", fault.text);
    library_close(library);
    return done;
}

TEST(programs_that_start_together_share_the_library) {
    enum { PROGRAMS = 4, PLAYS = 5 };
    for (int i = 0; i < PROGRAMS; i++)
        if (fork() == 0)
            _exit(!play_alongside_others(PLAYS));
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    library_t *library = open_library("shared");
    play_list_t plays = page(library, choose(library, NULL).id, 0, 99);
    assert_int_equal(plays.count, PROGRAMS * PLAYS);
    for (int i = 0; i < plays.count; i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(plays.items[i].recording, plays.items[j].recording);
    library_close(library);
}

// Returns the path of the file of a new library with one player.
static const char *closed_library(const char *name) {
    library_t *library = open_library(name);
    choose(library, "Ada");
    library_close(library);
    return scratch_path(arena_format(&arena, "%s/library.db", name));
}

static void overwrite(const char *path, size_t at, int byte, size_t count) {
    source_t file = contents(path);
    memset((char *)file.text + at, byte, count);
    assert_done(file_write(path, file.text, file.size, &fault));
}

static void run_sql(const char *path, const char *sql) {
    sqlite3 *database;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

static void assert_refused_unharmed(const char *name, const char *why) {
    const char *path = scratch_path(arena_format(&arena, "%s/library.db", name));
    source_t before = contents(path);
    library_t *library = library_open(scratch_path(name), &fault);
    assert_false(library && library_choose_player(library, "Bo", &arena, &(player_t){0}, &fault));
    library_close(library);
    assert_contains(fault.text, "library.db");
    assert_contains(fault.text, why);
    source_t after = contents(path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.text, before.text, before.size);
}

TEST(a_library_of_version_1_keeps_its_plays_and_bests) {
    assert_true(folder_make(scratch_path("first"), &fault));
    run_sql(scratch_path("first/library.db"),
            contents(PROJECT_FOLDER "/tests/record/library-1.sql").text);
    library_t *library = library_open(scratch_path("first"), &fault);
    assert_non_null(library);
    play_list_t plays;
    assert_true(library_plays(library, 1, 0, 9, &arena, &plays, &fault));
    assert_int_equal(plays.count, 2);
    assert_near(library_best(library, 1, 7).standing, 900, 0);
    library_close(library);
}

TEST(an_unusable_database_is_refused_unharmed) {
    overwrite(closed_library("headless"), 0, 'x', 100);
    assert_refused_unharmed("headless", "damaged");
    overwrite(closed_library("holed"), 4096, 0xff, 8192);
    assert_refused_unharmed("holed", "damaged");
    run_sql(closed_library("newer"), "PRAGMA user_version = 99");
    assert_refused_unharmed("newer", "a newer Limber");
    run_sql(closed_library("foreign"), "PRAGMA user_version = 0; PRAGMA application_id = 0");
    assert_refused_unharmed("foreign", "another program");
    // Permissions would not stop a test that runs as root, but this byte stops anyone.
    overwrite(closed_library("fixed"), 18, 3, 1);
    assert_refused_unharmed("fixed", "read-only");
    assert_null(library_open(scratch_file("file", ""), &fault));
    assert_contains(fault.text, "file: Not a directory");
}

TEST(a_full_disk_loses_no_earlier_play) {
    library_t *library = open_library("full");
    play_t play = {0, choose(library, "Ada").id, "hook", "forest", "Forest"};
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){200000, roomy.rlim_max});
    int saved = 0;
    while (saved < 100 && library_begin_play(library, &play, &fault))
        saved++;
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_in_range(saved, 1, 99);
    assert_contains(fault.text, "the disk is full");
    assert_int_equal(play.id, 0);
    assert_done(library_begin_play(library, &play, &fault));
    library_close(library);
    library = open_library("full");
    assert_int_equal(page(library, play.player, 0, 999).count, saved + 1);
    library_close(library);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_finds_its_player_however_it_is_typed),
        cmocka_unit_test(unfit_names_are_refused),
        cmocka_unit_test(the_most_recent_player_comes_first),
        cmocka_unit_test(options_persist_for_their_player),
        cmocka_unit_test(plays_come_in_pages_newest_first),
        cmocka_unit_test(only_a_players_own_finishes_count_for_a_best),
        cmocka_unit_test(scores_rank_however_the_play_ended),
        cmocka_unit_test(ghosts_come_from_plays_with_recordings),
        cmocka_unit_test(the_data_folder_can_move),
        cmocka_unit_test(the_data_is_private),
        cmocka_unit_test(programs_that_start_together_share_the_library),
        cmocka_unit_test(a_library_of_version_1_keeps_its_plays_and_bests),
        cmocka_unit_test(an_unusable_database_is_refused_unharmed),
        cmocka_unit_test(a_full_disk_loses_no_earlier_play),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
