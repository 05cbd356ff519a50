#include "forge.h"
#include "support/test.h"
#include "toy.h"

#include <stdlib.h>

// Blocks hold 100 ticks, so the second begins with tick 101, and the third holds the end.
enum { LENGTH = 250, LAST_BLOCK = 3 };

static stage_t *stage;

static forge_t forge_play(uint32_t ticks) {
    return forge_read(toy_record(stage, 7, ticks));
}

static void assert_refused(forge_t *forge, const stage_t *rules, const char *where,
                           const char *why) {
    fault_t fault;
    const char *path = forge_write(forge);
    recording_t *recording = must_open(path);
    assert_false(recording_verify(recording, rules, &fault));
    assert_contains(fault.text, path);
    assert_contains(fault.text, where);
    assert_contains(fault.text, why);
    recording_close(recording);
}

static void assert_nudge_refused(int block, stream_t stream, int row, int column, int64_t by,
                                 const char *where, const char *why) {
    forge_t forge = forge_play(LENGTH);
    forge_nudge(forge_piece(&forge, block, stream), row, column, by);
    assert_refused(&forge, stage, where, why);
}

TEST(honest_plays_of_any_length_verify) {
    const uint32_t lengths[] = {0, 1, 4, 99, 100, 101, 200, LENGTH};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        recording_t *recording = must_open(toy_record(stage, (uint64_t)i, lengths[i]));
        assert_null(recording->damage);
        assert_int_equal(recording->end.ticks, lengths[i]);
        assert_int_equal(recording->end.outcome,
                         lengths[i] == LENGTH ? OUTCOME_FINISHED : OUTCOME_QUIT);
        must_verify(recording, stage);
        recording_close(recording);
    }
}

TEST(a_changed_input_is_named_by_tick) {
    assert_nudge_refused(2, STREAM_INPUTS, 36, 1, 1, "tick 137 ", "another state");
}

TEST(a_changed_hash_is_named_by_tick) {
    assert_nudge_refused(1, STREAM_HASHES, 0, 0, 1, "tick 1 ", "another state");
    assert_nudge_refused(LAST_BLOCK, STREAM_END, 0, 2, INT64_C(1) << 40, "tick 250 ", "final hash");
}

TEST(a_changed_snapshot_is_named_by_tick) {
    assert_nudge_refused(1, STREAM_SNAPSHOTS, 0, 2, 1, "tick 0 ", "another snapshot");
    assert_nudge_refused(2, STREAM_SNAPSHOTS, 2, 11, 1, "tick 112 ", "another snapshot");
    assert_nudge_refused(LAST_BLOCK, STREAM_SNAPSHOTS, 12, 9, 1, "tick 250 ", "another snapshot");
}

TEST(a_changed_event_is_named_by_tick) {
    for (int column = 2; column < 8; column++)
        assert_nudge_refused(2, STREAM_EVENTS, 0, column, 1, "tick 121 ", "other events");
    assert_nudge_refused(2, STREAM_EVENTS, 0, 0, 1, "tick 121 ", "other events");
    assert_nudge_refused(2, STREAM_EVENTS, 0, 0, -3, "tick 118 ", "other events");
}

TEST(a_missing_last_event_is_named_by_tick) {
    forge_t forge = forge_play(LENGTH);
    forged_piece_t *piece = forge_piece(&forge, LAST_BLOCK, STREAM_EVENTS);
    table_t table = forge_take_table(piece);
    table.rows--;
    forge_put_table(piece, table);
    assert_refused(&forge, stage, "tick 241 ", "other events");
}

static void assert_removal_refused(int block, int row, const char *where) {
    forge_t forge = forge_play(LENGTH);
    forged_piece_t *piece = forge_piece(&forge, block, STREAM_SNAPSHOTS);
    table_t table = forge_take_table(piece);
    int64_t *cells = table.cells.items + row * table.columns;
    table.rows--;
    memmove(cells, cells + table.columns, sizeof *cells * (table.rows - row) * table.columns);
    forge_put_table(piece, table);
    assert_refused(&forge, stage, where, "lacks a snapshot");
}

TEST(a_removed_snapshot_is_named_by_tick) {
    assert_removal_refused(1, 0, "tick 0 ");
    assert_removal_refused(2, 2, "tick 112 ");
    assert_removal_refused(LAST_BLOCK, 12, "tick 250 ");
}

static forge_t forge_arrival(arrival_t arrival) {
    const char *path = fresh_path();
    limb_header_t header = toy_header(stage, 7);
    header.arrived = true;
    header.arrival = arrival;
    toy_play_t play = toy_begin_as(path, stage, header);
    toy_step(&play);
    assert_true(toy_end(&play, NULL, &(fault_t){0}));
    return forge_read(path);
}

TEST(a_play_that_arrives_verifies) {
    arrival_t arrival = {{1.1f, -2.2f, 30.3f}, -3, 0.7f};
    forge_t forge = forge_arrival(arrival);
    recording_t *recording = must_open(forge_write(&forge));
    assert_true(recording->header.arrived);
    assert_memory_equal(&recording->header.arrival, &arrival, sizeof arrival);
    must_verify(recording, stage);
    recording_close(recording);
}

TEST(an_impossible_arrival_is_refused) {
    const arrival_t wild[] = {
        {{NAN}}, {{0, 1e30f}}, {{0, 0, -1001}}, {.yaw = INFINITY}, {.pitch = 4}};
    for (int i = 0; i < COUNT_OF(wild); i++) {
        forge_t forge = forge_arrival(wild[i]);
        assert_refused(&forge, stage, "arrives", "impossible speed or angle");
    }
    game_t rooted = toy_game;
    rooted.arrive = NULL;
    stage_t changed = *stage;
    changed.game = &rooted;
    forge_t forge = forge_arrival((arrival_t){0});
    assert_refused(&forge, &changed, "arrives", "no play of toy can");
}

TEST(the_times_of_events_are_not_compared) {
    forge_t forge = forge_play(LENGTH);
    forge_nudge(forge_piece(&forge, 2, STREAM_EVENTS), 0, 1, 5);
    recording_t *recording = must_open(forge_write(&forge));
    must_verify(recording, stage);
    recording_close(recording);
}

TEST(a_changed_outcome_is_named_by_tick) {
    assert_nudge_refused(LAST_BLOCK, STREAM_END, 0, 1, OUTCOME_QUIT - OUTCOME_FINISHED, "tick 250 ",
                         "says \"quit\", but the rules say \"finished\"");
    forge_t forge = forge_play(230);
    forge_nudge(forge_piece(&forge, LAST_BLOCK, STREAM_END), 0, 1, OUTCOME_FINISHED - OUTCOME_QUIT);
    assert_refused(&forge, stage, "tick 230 ", "says \"finished\", but the rules say \"playing\"");
}

TEST(a_play_that_outlasts_its_rules_is_named_by_tick) {
    stage_t *shorter = toy_stage(90);
    forge_t forge = forge_play(LENGTH);
    assert_refused(&forge, shorter, "tick 90 ", "the recording goes on");
    stage_close(shorter);
}

TEST(other_rules_are_named_by_version) {
    game_t newer = toy_game;
    newer.rules_version = 4;
    stage_t changed = *stage;
    changed.game = &newer;
    forge_t forge = forge_play(LENGTH);
    assert_refused(&forge, &changed, "version 3 of the rules", "has version 4");
}

TEST(an_unreadable_stream_never_verifies) {
    const stream_t streams[] = {STREAM_INPUTS, STREAM_HASHES, STREAM_SNAPSHOTS};
    for (int i = 0; i < COUNT_OF(streams); i++) {
        forge_t forge = forge_play(LENGTH);
        forge_piece(&forge, 2, streams[i])->plain.count /= 2;
        assert_refused(&forge, stage, "damaged at byte", "first 0.8 seconds");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(honest_plays_of_any_length_verify),
        cmocka_unit_test(a_changed_input_is_named_by_tick),
        cmocka_unit_test(a_changed_hash_is_named_by_tick),
        cmocka_unit_test(a_changed_snapshot_is_named_by_tick),
        cmocka_unit_test(a_changed_event_is_named_by_tick),
        cmocka_unit_test(a_missing_last_event_is_named_by_tick),
        cmocka_unit_test(a_removed_snapshot_is_named_by_tick),
        cmocka_unit_test(a_play_that_arrives_verifies),
        cmocka_unit_test(an_impossible_arrival_is_refused),
        cmocka_unit_test(the_times_of_events_are_not_compared),
        cmocka_unit_test(a_changed_outcome_is_named_by_tick),
        cmocka_unit_test(a_play_that_outlasts_its_rules_is_named_by_tick),
        cmocka_unit_test(other_rules_are_named_by_version),
        cmocka_unit_test(an_unreadable_stream_never_verifies),
    };
    stage = toy_stage(LENGTH);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    stage_close(stage);
    return failed;
}
