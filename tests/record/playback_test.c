#include "core/random.h"
#include "forge.h"
#include "support/test.h"
#include "toy.h"

#include <stdlib.h>

enum { LENGTH = 450 };

static stage_t *stage;
static arena_t arena;

// The toy's first value is its tick, so a right blend gives back the tick that was asked for.
static void assert_seeks(recording_t *recording, double tick, double expected) {
    snapshot_t snapshot = snapshot_make(toy_game.shape, &arena);
    recording_snapshot(recording, tick, &snapshot);
    assert_near(snapshot.values[0], expected, 1e-3);
    assert_between(snapshot.tick, expected - 3.999, expected);
}

TEST(seeking_blends_the_snapshots_around_any_tick) {
    const char *path = fresh_path();
    toy_play_t play = toy_begin(path, stage, 1);
    random_t random = {1};
    while (play.run.tick < LENGTH) {
        // These make blocks of every length, some of them without a snapshot.
        if (random_below(&random, play.run.tick < 100 ? 2 : 150) == 0)
            recorder_flush(play.recorder);
        toy_step(&play);
    }
    assert_true(toy_end(&play, NULL, &(fault_t){0}));
    recording_t *recording = must_open(path);
    for (int halves = 0; halves <= 2 * LENGTH; halves++) {
        double far = random_between(&random, 0, LENGTH);
        assert_seeks(recording, halves / 2.0, halves / 2.0);
        assert_seeks(recording, far, far);
    }
    assert_seeks(recording, -5, 0);
    assert_seeks(recording, NAN, 0);
    assert_seeks(recording, INFINITY, LENGTH);
    recording_close(recording);
}

TEST(events_come_once_each_between_two_ticks) {
    recording_t *recording = must_open(toy_record(stage, 1, LENGTH));
    int count;
    const event_t *events = recording_events(recording, 1, 61, &count);
    assert_int_equal(count, 2);
    assert_int_equal(events[0].tick, 31);
    assert_int_equal(events[1].tick, 61);
    recording_events(recording, 0.5, 30.9, &count);
    assert_int_equal(count, 2);
    recording_events(recording, 100, 0, &count);
    assert_int_equal(count, 0);
    recording_events(recording, -1, 1e99, &count);
    assert_int_equal(count, recording->events.count);
    recording_close(recording);
}

TEST(stored_measures_equal_live_ones_to_the_bit) {
    const uint32_t lengths[] = {0, 31, 200, 301};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        const char *path = fresh_path();
        double live[TOY_MEASURES], stored[TOY_MEASURES];
        toy_play_t play = toy_begin(path, stage, 2);
        while (play.run.tick < lengths[i])
            toy_step(&play);
        assert_true(toy_end(&play, live, &(fault_t){0}));
        recording_t *recording = must_open(path);
        recording_measure(recording, &toy_game, stored);
        assert_memory_equal(stored, live, sizeof live);
        assert_int_equal(stored[1], 1 + (lengths[i] + 3) / 4);
        recording_close(recording);
    }
}

TEST(another_shape_is_filled_slot_by_slot) {
    recording_t *recording = must_open(toy_record(stage, 3, 50));
    snapshot_t larger = snapshot_make((snapshot_shape_t){2, 3, 2}, &arena);
    snapshot_t smaller = snapshot_make((snapshot_shape_t){0, 1, 1}, &arena);
    recording_snapshot(recording, 42, &larger);
    recording_snapshot(recording, 42, &smaller);
    assert_near(larger.poses[0].position.y, 3, 0);
    assert_near(larger.poses[1].position.y, 0, 0);
    assert_near(larger.poses[1].rotation.w, 1, 0);
    assert_near(larger.values[0], 42, 0);
    assert_near(larger.values[2], 0, 0);
    assert_int_equal(larger.marks[0], 2);
    assert_int_equal(larger.marks[1], 0);
    assert_near(smaller.values[0], 42, 0);
    assert_int_equal(smaller.marks[0], 2);
    recording_close(recording);
}

static void add_column(forged_piece_t *piece) {
    table_t table = forge_take_table(piece), wider = {table.rows, table.columns + 1};
    for (int row = 0; row < table.rows; row++)
        for (int column = 0; column < wider.columns; column++)
            ARRAY_PUSH(&wider.cells,
                       column < table.columns ? table_row(&table, row).cells[column] : row + 77);
    free(table.cells.items);
    forge_put_table(piece, wider);
}

TEST(streams_columns_and_fields_from_a_later_release_are_passed_over) {
    forge_t forge = forge_read(toy_record(stage, 4, LENGTH));
    bytes_add(&forge_piece(&forge, 0, STREAM_HEADER)->plain, "\x63\x03new", 5);
    for (int i = 1; i < forge.count; i++) {
        forged_block_t *block = &forge.items[i];
        for (int j = 0; j < block->count; j++)
            add_column(&block->pieces[j]);
        block->pieces[block->count++] = block->pieces[0];
        block->pieces[0] = (forged_piece_t){{.stream = 900}};
        bytes_add(&block->pieces[0].plain, "no table", 8);
    }
    recording_t *recording = must_open(forge_write(&forge));
    assert_int_equal(recording->end.outcome, OUTCOME_FINISHED);
    must_verify(recording, stage);
    assert_null(recording->damage);
    recording_close(recording);
}

// Written by the first release. It must open for ever, so never make it again.
TEST(format_1_opens) {
    recording_t *recording = must_open(PROJECT_FOLDER "/tests/record/format-1.limb");
    assert_null(recording->damage);
    assert_string_equal(recording->header.game, "toy");
    assert_string_equal(recording->header.script.settings.items[0], "snapshot_rate=30");
    assert_int_equal(recording->header.seed, 7);
    assert_int_equal(recording->header.utc, 1800000000 * SECOND);
    assert_int_equal(recording->end.outcome, OUTCOME_FINISHED);
    assert_int_equal(recording->end.ticks, 250);
    assert_int_equal(recording->events.count, 10);
    assert_int_equal(recording->events.items[9].time, 2008333);
    assert_int_equal(recording->pauses.items[1].tick, 220);
    assert_int_equal(recording_samples(recording, &arena).items[8].time, 2008233);
    assert_int_equal(recording_frames(recording, &arena).count, 125);
    assert_seeks(recording, 249, 249);
    stage_t *played = stage_open(&toy_game, &recording->header.script, &(fault_t){0});
    must_verify(recording, played);
    stage_close(played);
    recording_close(recording);
}

static void assert_no_stage(const limb_header_t *header, const char *why) {
    fault_t fault;
    const char *path = fresh_path();
    recorder_t *recorder = recorder_open(path, header, &fault);
    assert_true(recorder_close(recorder, &(limb_end_t){OUTCOME_QUIT}, &fault));
    recording_t *recording = must_open(path);
    assert_null(recording_stage(recording, &fault));
    assert_contains(fault.text, path);
    assert_contains(fault.text, why);
    recording_close(recording);
}

TEST(a_stage_that_will_not_load_names_the_recording) {
    limb_header_t header = toy_header(stage, 0);
    header.game = "to\xff\x1by";
    assert_no_stage(&header, "no game called \"to? y\"");
    header.game = "hook";
    assert_no_stage(&header, "(its level):1:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_blends_the_snapshots_around_any_tick),
        cmocka_unit_test(events_come_once_each_between_two_ticks),
        cmocka_unit_test(stored_measures_equal_live_ones_to_the_bit),
        cmocka_unit_test(another_shape_is_filled_slot_by_slot),
        cmocka_unit_test(streams_columns_and_fields_from_a_later_release_are_passed_over),
        cmocka_unit_test(format_1_opens),
        cmocka_unit_test(a_stage_that_will_not_load_names_the_recording),
    };
    stage = toy_stage(LENGTH);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    stage_close(stage);
    arena_free(&arena);
    return failed;
}
