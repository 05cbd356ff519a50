// Whatever is recorded comes back, however the calls are mixed.
#include "core/random.h"
#include "record/store.h"
#include "support/test.h"
#include "toy.h"

#include <stdlib.h>

// Small, middling and extreme, of either sign.
static int64_t any_number(random_t *random) {
    const int64_t extremes[] = {0, -1, INT64_MIN, INT64_MAX};
    if (random_below(random, 8) == 0)
        return extremes[random_below(random, COUNT_OF(extremes))];
    int shift = random_below(random, 64);
    return (int64_t)random_next(random) >> shift;
}

static void fill_column(table_t *table, int column, random_t *random) {
    int noise = random_below(random, 4) * 21, wildness = random_below(random, 3);
    uint64_t value = (uint64_t)any_number(random);
    uint64_t slope = random_below(random, 2) ? (uint64_t)any_number(random) : 0;
    for (int row = 0; row < table->rows; row++, value += slope) {
        int64_t *cell = &table->cells.items[row * table->columns + column];
        *cell = (int64_t)(value + (noise ? random_next(random) >> noise : 0));
        if (random_below(random, 20) < wildness * wildness)
            *cell = any_number(random);
    }
}

TEST(any_table_comes_back) {
    random_t random = {1};
    for (int round = 0; round < 2000 * sweep_seeds(50); round++) {
        table_t table = {.rows = 1 + random_below(&random, round % 2 ? 3 : 60)};
        table.columns = 1 + random_below(&random, 5);
        cells_add(&table.cells, table.rows * table.columns);
        for (int column = 0; column < table.columns; column++)
            fill_column(&table, column, &random);
        bytes_t bytes = {0};
        table_encode(&table, &bytes);
        assert_true((size_t)bytes.count <= table_size_limit(table.cells.count));
        table_t back = {table.rows, table.columns};
        assert_true(table_decode(&back, &bytes));
        assert_memory_equal(back.cells.items, table.cells.items, 8 * (size_t)table.cells.count);
        bytes.count--;
        assert_false(table_decode(&back, &bytes));
        free(bytes.items);
        free(back.cells.items);
        free(table.cells.items);
    }
}

TEST(columns_of_zeroes_cost_next_to_nothing) {
    table_t table = {.rows = 25, .columns = 200};
    memset(cells_add(&table.cells, 25 * 200), 0, sizeof(int64_t) * 25 * 200);
    table.cells.items[24 * 200 + 130] = 1;
    bytes_t bytes = {0};
    table_encode(&table, &bytes);
    assert_in_range(bytes.count, 1, 12);
    table_t back = {25, 200};
    assert_true(table_decode(&back, &bytes));
    assert_memory_equal(back.cells.items, table.cells.items, sizeof(int64_t) * 25 * 200);
    back.columns--;
    assert_false(table_decode(&back, &bytes));
    free(bytes.items);
    free(back.cells.items);
    free(table.cells.items);
}

// What was given to a recorder.
typedef struct {
    random_t random;
    recorder_t *recorder;
    limb_header_t header;
    limb_end_t end;
    ARRAY_OF(input_t) inputs;
    ARRAY_OF(uint64_t) hashes;
    ARRAY_OF(event_t) events;
    cells_t snapshots; // Each one's tick, then its words.
    ARRAY_OF(sample_t) samples;
    ARRAY_OF(frame_time_t) frames;
    ARRAY_OF(pause_t) pauses;
} given_t;

static int64_t any_time(random_t *random) {
    return any_number(random) >> 12;
}

static void give_timed(given_t *given) {
    random_t *random = &given->random;
    for (int choice; (choice = random_below(random, 200)) < 40;) {
        int64_t time = any_time(random), other = any_time(random);
        if (choice == 0) {
            recorder_flush(given->recorder);
        } else if (choice == 1) {
            pause_t pause = {given->end.ticks, time, other};
            recorder_pause(given->recorder, &pause);
            ARRAY_PUSH(&given->pauses, pause);
        } else if (choice < 20) {
            recorder_frame(given->recorder, time);
            ARRAY_PUSH(&given->frames, time);
        } else {
            sample_t sample = {time,   choice % 4, choice % 3,    (int32_t)other, (int32_t)~other,
                               choice, -choice,    (int32_t)time, choice % 7};
            recorder_sample(given->recorder, &sample);
            ARRAY_PUSH(&given->samples, sample);
        }
    }
}

static void give_snapshot(given_t *given, uint32_t tick) {
    int32_t words[64];
    ARRAY_PUSH(&given->snapshots, tick);
    for (int i = 0; i < snapshot_word_count(given->header.shape); i++) {
        words[i] = (int32_t)any_number(&given->random);
        ARRAY_PUSH(&given->snapshots, words[i]);
    }
    recorder_snapshot(given->recorder, tick, words);
}

static void give_event(given_t *given) {
    random_t *random = &given->random;
    event_t event = {.place = random_in_ball(random), .tick = given->end.ticks + 1};
    event.kind = (int32_t)any_number(random);
    event.subject = (int32_t)any_number(random);
    event.value = random_below(random, 4) ? random_normal(random) * 1e30f : -0.0f;
    event.time = any_time(random);
    recorder_event(given->recorder, &event);
    ARRAY_PUSH(&given->events, event);
}

static void give_tick(given_t *given) {
    random_t *random = &given->random;
    int events = random_below(random, 50) ? random_below(random, 2) : EVENT_LIMIT;
    for (int i = 0; i < events; i++) {
        give_event(given);
        give_timed(given);
    }
    int when = random_below(random, 8);
    if (when == 0)
        give_snapshot(given, given->end.ticks + 1);
    give_timed(given);
    int32_t parts[PLAYER_LIMIT * sizeof(input_t) / sizeof(int32_t)];
    input_t inputs[PLAYER_LIMIT];
    for (int i = 0; i < COUNT_OF(parts); i++)
        parts[i] = (int32_t)any_number(random);
    memcpy(inputs, parts, sizeof inputs);
    for (int player = 0; player < given->header.players; player++)
        ARRAY_PUSH(&given->inputs, inputs[player]);
    given->end.hash = random_next(random);
    ARRAY_PUSH(&given->hashes, given->end.hash);
    recorder_tick(given->recorder, inputs, given->end.hash);
    given->end.ticks++;
    give_timed(given);
    if (when == 1)
        give_snapshot(given, given->end.ticks);
}

static void compare_header(const limb_header_t *got, const limb_header_t *given) {
    assert_string_equal(got->game, given->game);
    assert_int_equal(got->rules_version, given->rules_version);
    assert_int_equal(got->seed, given->seed);
    assert_int_equal(got->autopilot, given->autopilot);
    assert_int_equal(got->players, given->players);
    assert_int_equal(got->utc, given->utc);
    assert_memory_equal(&got->shape, &given->shape, sizeof got->shape);
    assert_string_equal(got->script.level_name, given->script.level_name);
    assert_string_equal(got->script.level.text, given->script.level.text);
    assert_int_equal(got->script.level.size, given->script.level.size);
    assert_string_equal(got->script.tuning.text, given->script.tuning.text);
    assert_int_equal(got->script.settings.count, 1);
    assert_string_equal(got->script.settings.items[0], given->script.settings.items[0]);
}

static void compare_ticks(recording_t *recording, const given_t *given) {
    walk_t inputs = {recording, STREAM_INPUTS}, hashes = {recording, STREAM_HASHES};
    int players = given->header.players;
    row_t row;
    for (int tick = 0; tick < given->hashes.count; tick++) {
        input_t got[PLAYER_LIMIT];
        assert_true(walk_next(&inputs, &row));
        inputs_from_row(row, players, got);
        assert_memory_equal(got, &given->inputs.items[tick * players], sizeof *got * players);
        assert_true(walk_next(&hashes, &row));
        assert_int_equal((uint16_t)row.cells[0], (uint16_t)given->hashes.items[tick]);
    }
    walk_t snapshots = {recording, STREAM_SNAPSHOTS};
    int at = 0;
    for (; walk_next(&snapshots, &row); at += row.count)
        assert_memory_equal(row.cells, &given->snapshots.items[at], sizeof *row.cells * row.count);
    assert_int_equal(at, given->snapshots.count);
}

static void compare_lists(recording_t *recording, const given_t *given, arena_t *arena) {
    sample_list_t samples = recording_samples(recording, arena);
    assert_int_equal(samples.count, given->samples.count);
    assert_memory_equal(samples.items, given->samples.items, sizeof(sample_t) * samples.count);
    frame_time_list_t frames = recording_frames(recording, arena);
    assert_int_equal(frames.count, given->frames.count);
    assert_memory_equal(frames.items, given->frames.items, sizeof(frame_time_t) * frames.count);
    assert_int_equal(recording->events.count, given->events.count);
    for (int i = 0; i < given->events.count; i++) {
        const event_t *got = &recording->events.items[i], *event = &given->events.items[i];
        assert_memory_equal(got, event, offsetof(event_t, tick) + sizeof got->tick);
        assert_int_equal(got->time, event->time);
    }
    assert_int_equal(recording->pauses.count, given->pauses.count);
    for (int i = 0; i < given->pauses.count; i++) {
        assert_int_equal(recording->pauses.items[i].tick, given->pauses.items[i].tick);
        assert_int_equal(recording->pauses.items[i].from, given->pauses.items[i].from);
        assert_int_equal(recording->pauses.items[i].to, given->pauses.items[i].to);
    }
}

static void compare(const char *path, given_t *given) {
    arena_t arena = {0};
    recording_t *recording = must_open(path);
    compare_header(&recording->header, &given->header);
    compare_ticks(recording, given);
    compare_lists(recording, given, &arena);
    assert_int_equal(recording->end.outcome, given->end.outcome);
    assert_int_equal(recording->end.ticks, given->end.ticks);
    assert_int_equal(recording->end.hash, given->end.hash);
    assert_null(recording->damage);
    recording_close(recording);
    arena_free(&arena);
    void *lists[] = {given->inputs.items,    given->hashes.items,  given->events.items,
                     given->snapshots.items, given->samples.items, given->frames.items,
                     given->pauses.items};
    for (int i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
}

TEST(every_stream_comes_back) {
    stage_t *stage = toy_stage(0);
    for (int seed = 0; seed < 12 * sweep_seeds(30); seed++) {
        given_t given = {.random = {(uint64_t)seed}, .end.outcome = OUTCOME_FINISHED + seed % 3};
        given.header = toy_header(stage, random_next(&given.random));
        given.header.autopilot = seed % 2;
        given.header.players = 1 + seed % PLAYER_LIMIT;
        given.header.utc = any_number(&given.random);
        given.header.shape = (snapshot_shape_t){seed % 5, seed % 3, seed % 7};
        const char *path = fresh_path();
        fault_t fault;
        given.recorder = recorder_open(path, &given.header, &fault);
        give_snapshot(&given, 0);
        for (int ticks = random_below(&given.random, 700); ticks > 0; ticks--)
            give_tick(&given);
        assert_true(recorder_close(given.recorder, &given.end, &fault));
        compare(path, &given);
    }
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_table_comes_back),
        cmocka_unit_test(columns_of_zeroes_cost_next_to_nothing),
        cmocka_unit_test(every_stream_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
