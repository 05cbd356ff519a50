// What ranks and what does not, and the order of a long board.
#include "plays.h"
#include "stand.h"

#include "core/random.h"
#include "games/games.h"
#include "record/forge.h"
#include "server/archive.h"
#include "server/attempts.h"
#include "server/judge.h"
#include "support/test.h"

#include <stdlib.h>

// Long enough to cut a melon, to make many moves, and to pass Hook's first checkpoint.
#define SWORD "sword", "fair", .ticks = 8 * TICK_RATE
#define HOOK "hook", "tutorial", .ticks = 8 * TICK_RATE
#define RACE "race", "green", .ticks = TICK_RATE / 2

static verdict_t judged(const char *path, verdict_kind_t kind, const char *reason) {
    verdict_t verdict;
    fault_t fault;
    if (!judge_file(path, &verdict, &fault))
        fail_msg("%s", fault.text);
    assert_contains(verdict.reason, reason);
    assert_int_equal(verdict.kind, kind);
    return verdict;
}

#define JUDGED(kind, reason, ...) judged(record_play((play_desc_t){__VA_ARGS__}), kind, reason)

TEST(a_true_play_ranks_only_on_its_boards_seed) {
    verdict_t verdict = JUDGED(VERDICT_RANKED, "", SWORD, .person = 1);
    assert_false(verdict.autopilot);
    assert_between(verdict.score, 1, 99);
    assert_near(verdict.standing, -verdict.score, 0);
    assert_int_equal(verdict.board, test_board("sword", "fair", NULL)->number);
    JUDGED(VERDICT_VERIFIED, "no score", "sword", "fair", .ticks = 1);
    JUDGED(VERDICT_VERIFIED, "board's seed", SWORD, .seed_change = 1);
}

static void hold_a_useless_button(input_t *input, uint32_t tick) {
    (void)tick;
    input->buttons |= 1u << 30;
}

static void stand_idle(input_t *input, uint32_t tick) {
    (void)tick;
    *input = (input_t){0};
}

TEST(the_autopilot_is_known_without_its_mark) {
    long_run_only();
    assert_true(JUDGED(VERDICT_RANKED, "", SWORD).autopilot);
    assert_true(JUDGED(VERDICT_RANKED, "", SWORD, .alter_input = hold_a_useless_button).autopilot);
    assert_false(JUDGED(VERDICT_RANKED, "", SWORD, .alter_input = stand_idle).autopilot);
}

static void add_comment(source_t *source, arena_t *arena) {
    source->text = arena_format(arena, "%s\n# Mine\n", source->text);
    source->size = strlen(source->text);
}

static void change_level(script_t *script, arena_t *arena) {
    add_comment(&script->level, arena);
}

static void change_tuning(script_t *script, arena_t *arena) {
    add_comment(&script->tuning, arena);
}

static void change_annex(script_t *script, arena_t *arena) {
    add_comment(&script->annexes.list.items[0].source, arena);
}

static void rename_level(limb_header_t *header) {
    header->script.level_name = "mine";
}

static void raise_rules(limb_header_t *header) {
    header->rules_version++;
}

TEST(what_the_server_does_not_ship_is_unchecked) {
    long_run_only();
    JUDGED(VERDICT_UNCHECKED, "Its level", "sword", "fair", .ticks = 1,
           .alter_script = change_level);
    JUDGED(VERDICT_UNCHECKED, "Its tuning", "sword", "fair", .ticks = 1,
           .alter_script = change_tuning);
    JUDGED(VERDICT_UNCHECKED, "draws on", RACE, .alter_script = change_annex);
    JUDGED(VERDICT_UNCHECKED, "no level", "sword", "fair", .ticks = 1,
           .alter_header = rename_level);
    JUDGED(VERDICT_UNCHECKED, "of the rules", "sword", "fair", .ticks = 1,
           .alter_header = raise_rules);
    JUDGED(VERDICT_UNCHECKED, "speed=0.5", "maze", "maze-1", "speed=0.5", .ticks = 1);
}

static void hide_settings(limb_header_t *header) {
    header->script.settings.count = 0;
}

static void add_a_player(limb_header_t *header) {
    header->players = 2;
}

static void drop_slots(limb_header_t *header) {
    header->shape.marks = header->shape.values = 0;
}

TEST(a_header_that_lies_is_found_out) {
    long_run_only();
    JUDGED(VERDICT_REJECTED, "differs", RACE, .setting = "racers=1", .alter_header = hide_settings);
    JUDGED(VERDICT_REJECTED, "more players", "sword", "fair", .ticks = 1,
           .alter_header = add_a_player);
    JUDGED(VERDICT_REJECTED, "snapshots", "sword", "fair", .ticks = 1, .alter_header = drop_slots);
    JUDGED(VERDICT_VERIFIED, "one player", RACE, .alter_header = add_a_player);
}

TEST(any_changed_number_of_the_result_is_rejected) {
    const char *path = record_play((play_desc_t){SWORD, .person = 1});
    const struct {
        stream_t stream;
        int column;
    } places[] = {{STREAM_EVENTS, 2}, {STREAM_SNAPSHOTS, 5}, {STREAM_HASHES, 0}, {STREAM_END, 2}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        forge_t forge = forge_read(path);
        int block = places[i].stream == STREAM_END ? forge.count - 1 : 1;
        forge_nudge(forge_piece(&forge, block, places[i].stream), 0, places[i].column, 1);
        judged(forge_write(&forge), VERDICT_REJECTED, "first differs at tick");
    }
}

static void arrive(limb_header_t *header) {
    header->arrived = true;
    header->arrival.velocity.z = -1;
}

TEST(an_arrival_gives_no_rank_and_no_first_attempt) {
    long_run_only();
    verdict_t standing = JUDGED(VERDICT_VERIFIED, "did not finish", HOOK);
    assert_in_range(standing.attempts[0].until, 1, 8 * TICK_RATE);
    verdict_t flying = JUDGED(VERDICT_VERIFIED, "in flight", HOOK, .alter_header = arrive);
    assert_int_equal(flying.attempts[0].until, 0);
}

static void take_help(input_t *input, uint32_t tick) {
    (void)tick;
    input->choices[3] = 2;
}

static void pick_wildly(input_t *input, uint32_t tick) {
    (void)tick;
    input->choices[3] = 99;
}

static void unlock_late(input_t *input, uint32_t tick) {
    input->unlocked = tick > 0;
}

TEST(a_mode_has_its_own_board_and_picks_are_shown) {
    long_run_only();
    verdict_t trial = JUDGED(VERDICT_VERIFIED, "did not finish", RACE, .setting = "racers=1",
                             .alter_input = take_help);
    assert_int_equal(trial.board, test_board("race", "green", "racers=1")->number);
    assert_int_not_equal(trial.board, test_board("race", "green", NULL)->number);
    assert_contains(trial.picks, "Steering help: ");
    JUDGED(VERDICT_REJECTED, "does not offer", "sword", "fair", .ticks = 2,
           .alter_input = pick_wildly);
    JUDGED(VERDICT_REJECTED, "change during", "sword", "fair", .ticks = 2,
           .alter_input = unlock_late);
}

// The server has no way to read a sound or a model, so this fails if a level comes to need one.
TEST(every_board_can_be_played_and_has_its_stages_fingerprint) {
    for (int i = 0; games[i]; i++) {
        arena_t arena = {0};
        board_list_t boards;
        fault_t fault;
        assert_true(boards_load(games[i], &arena, &boards, &fault));
        assert_true(boards.count > 0);
        for (int j = 0; j < boards.count && j < sweep_seeds(100) - 1; j++) {
            const board_t *board = &boards.items[j];
            const char *path = record_play(
                (play_desc_t){games[i]->name, board->level, board->setting, .ticks = 10});
            verdict_t verdict;
            assert_true(judge_file(path, &verdict, &fault));
            assert_int_equal(verdict.board, board->number);
            recording_t *recording = recording_open(path, &fault);
            assert_int_equal(script_fingerprint(games[i], &recording->header.script),
                             board->fingerprint);
            recording_close(recording);
        }
        arena_free(&arena);
    }
}

enum { ROW_COUNT = 1400 };

static int by_rank(const void *a, const void *b) {
    const rank_key_t *left = a, *right = b;
    return left->standing != right->standing ? (left->standing < right->standing ? -1 : 1)
                                             : (left->recording < right->recording ? -1 : 1);
}

static archived_t add_row(sql_t *sql, int number, double standing) {
    upload_t upload = {{.game = "", .level = ""}, "", .file = stdin};
    snprintf(upload.intake.id.text, sizeof upload.intake.id.text, "%032x", number);
    archived_t row;
    verdict_t verdict = {.standing = standing, .attempts = {{0, 1}}};
    assert_int_equal(archive_add(sql, &upload), FILING_NEW);
    assert_true(archive_find(sql, upload.intake.id.text, &row));
    archive_settle(sql, row.serial, &verdict, test_board("hook", "tutorial", NULL));
    assert_true(archive_find(sql, upload.intake.id.text, &row));
    return row;
}

static void check_board(sql_t *sql, rank_key_t *keys, int count, arena_t *arena) {
    qsort(keys, (size_t)count, sizeof *keys, by_rank);
    assert_int_equal(ranks_total(sql, keys->board), count);
    for (int skip = 0; skip < count; skip += 37) {
        rank_entries_t page = ranks_page(sql, keys->board, skip, 37, arena);
        assert_int_equal(page.count, clampi(count - skip, 0, 37));
        for (int i = 0; i < page.count; i++)
            assert_int_equal(page.items[i].uploaded, keys[skip + i].recording);
        assert_int_equal(ranks_find(sql, keys[skip]), skip + 1);
    }
    const sql_value_t *slots = SQL_FIRST(sql, "SELECT count(*), max(slot) FROM ghosts", "");
    assert_int_equal(slots[0].number, count);
    assert_int_equal(slots[1].number, count - 1);
    assert_true(SQL_FIRST(sql, "SELECT count(*) FROM milestones", "")->number > 2);
    attempt_t first, other;
    assert_true(attempts_draw(sql, keys->board, 0, &first));
    for (int64_t since = clock_now(); attempts_draw(sql, keys->board, 0, &other) &&
                                      strcmp(first.id, other.id) == 0 && keep_waiting(since);)
        continue;
    assert_string_not_equal(first.id, other.id);
}

// Standings come at random with many ties, or each better than the last.
TEST(a_long_board_keeps_its_order_as_plays_come_and_go) {
    for (int seed = 0; seed < sweep_seeds(4); seed++) {
        random_t random = {(uint64_t)seed};
        arena_t arena = {0};
        fault_t fault;
        static rank_key_t keys[ROW_COUNT];
        int count = 0;
        sql_t *sql = sql_open(fresh_database(seed >= 2), true, &fault);
        sql_begin(sql, SQL_WRITE, &arena);
        for (int i = 0; i < ROW_COUNT; i++) {
            keys[count++] = add_row(sql, i, seed % 2 ? -i : random_below(&random, 40) / 8.0).key;
            if (i < 10 || random_below(&random, 6) > 0)
                continue;
            rank_key_t *gone = &keys[random_below(&random, count)];
            archive_remove(sql, &(archived_t){gone->recording, .ranked = true, .key = *gone});
            *gone = keys[--count];
        }
        check_board(sql, keys, count, &arena);
        if (!sql_end(sql, &fault))
            fail_msg("%s", fault.text);
        sql_close(sql);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_true_play_ranks_only_on_its_boards_seed),
        cmocka_unit_test(the_autopilot_is_known_without_its_mark),
        cmocka_unit_test(what_the_server_does_not_ship_is_unchecked),
        cmocka_unit_test(a_header_that_lies_is_found_out),
        cmocka_unit_test(any_changed_number_of_the_result_is_rejected),
        cmocka_unit_test(an_arrival_gives_no_rank_and_no_first_attempt),
        cmocka_unit_test(a_mode_has_its_own_board_and_picks_are_shown),
        cmocka_unit_test(every_board_can_be_played_and_has_its_stages_fingerprint),
        cmocka_unit_test(a_long_board_keeps_its_order_as_plays_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
