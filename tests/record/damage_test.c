#include "core/random.h"
#include "forge.h"
#include "support/test.h"
#include "toy.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { LENGTH = 250, BLOCKS = 4, SIGNATURE_SIZE = 16 };

static stage_t *stage;
static arena_t arena;
static source_t whole;
static forged_block_t blocks[BLOCKS];

static int record_whole(void **unused) {
    (void)unused;
    stage = toy_stage(LENGTH);
    assert_true(file_read(toy_record(stage, 7, LENGTH), 1 << 20, &arena, &whole, &(fault_t){0}));
    forge_t forge = forge_read(whole.name);
    assert_int_equal(forge.count, BLOCKS);
    memcpy(blocks, forge.items, sizeof blocks);
    forge_write(&forge);
    return 0;
}

static void assert_refused(const char *path, const char *why) {
    fault_t fault;
    assert_null(recording_open(path, &fault));
    assert_contains(fault.text, path);
    assert_contains(fault.text, why);
}

// Every stream must stop at the same tick.
static void assert_survives(const char *path, uint32_t ticks, const char *damage) {
    recording_t *recording = must_open(path);
    assert_int_equal(recording->end.outcome, OUTCOME_INTERRUPTED);
    assert_int_equal(recording->end.ticks, ticks);
    assert_contains(recording->damage, damage);
    assert_contains(recording->damage, arena_format(&arena, "first %.1f seconds", ticks / 120.0));
    assert_int_equal(recording->events.count, ticks ? 1 + (ticks + 29) / 30 : 0);
    assert_int_equal(recording->pauses.count, ticks > 70);
    assert_int_equal(recording_samples(recording, &arena).count, (ticks + 29) / 30);
    assert_int_equal(recording_frames(recording, &arena).count, ticks / 2);
    snapshot_t last = snapshot_make(toy_game.shape, &arena);
    recording_snapshot(recording, LENGTH, &last);
    assert_int_equal(last.tick, ticks);
    must_verify(recording, stage);
    recording_close(recording);
}

// The last block that ends at or before `offset`, or NULL.
static const forged_block_t *block_before(size_t offset) {
    for (int i = BLOCKS - 1; i >= 0; i--)
        if ((size_t)blocks[i].end <= offset)
            return &blocks[i];
    return NULL;
}

TEST(a_file_cut_anywhere_opens_up_to_its_last_whole_block) {
    for (size_t size = 1; size < whole.size; size++) {
        const char *path = forge_file(whole.text, size);
        const forged_block_t *last = block_before(size);
        if (!last)
            assert_refused(path, size < SIGNATURE_SIZE ? "not a Limber" : "within its header");
        else if ((size_t)last->end == size)
            assert_survives(path, last->last_tick, "has no end");
        else
            assert_survives(path, last->last_tick,
                            arena_format(&arena, "cut off at byte %d.", (int)last->end));
    }
}

TEST(a_bit_flipped_anywhere_is_noticed) {
    char *bytes = arena_copy(&arena, whole.text, whole.size);
    for (size_t turn = 0; turn < whole.size * (size_t)sweep_seeds(8); turn++) {
        size_t at = turn % whole.size;
        bytes[at] = (char)(bytes[at] ^ 1 << (at + turn / whole.size) % 8);
        const char *path = forge_file(bytes, whole.size);
        bytes[at] = whole.text[at];
        const forged_block_t *last = block_before(at);
        if (last)
            assert_survives(path, last->last_tick,
                            arena_format(&arena, "at byte %d.", (int)last->end));
        else
            assert_refused(path, at < SIGNATURE_SIZE ? "Limber" : "header");
    }
}

TEST(a_lost_block_is_noticed) {
    char *bytes = arena_copy(&arena, whole.text, whole.size);
    size_t from = (size_t)blocks[1].end, to = (size_t)blocks[2].end;
    memcpy(bytes + from, whole.text + to, whole.size - to);
    assert_survives(forge_file(bytes, whole.size - (to - from)), 100, "damaged");
    // A power cut can leave zeroes where the last appends should be.
    memset(bytes + from, 0, whole.size - from);
    assert_survives(forge_file(bytes, whole.size), 100, "damaged");
}

TEST(what_is_no_recording_is_named) {
    assert_refused(scratch_path("absent.limb"), "No such file");
    assert_refused(scratch_path(""), "a folder");
    assert_refused(scratch_file("empty.limb", ""), "empty");
    assert_refused(scratch_file("level.yaml", "kind: hook-level\ntitle: Not one\n"),
                   "not a Limber recording");
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    assert_refused(scratch_path("pipe"), "not an ordinary file");
    char *newer = arena_copy(&arena, whole.text, whole.size);
    newer[12] = LIMB_FORMAT_VERSION + 1;
    assert_refused(forge_file(newer, whole.size), "a newer Limber made this");
}

static void add_constant_piece(forged_block_t *block, stream_t stream, int rows, int columns) {
    table_t row = {1, columns};
    memset(cells_add(&row.cells, columns), 0, sizeof(int64_t) * (size_t)columns);
    forged_piece_t *piece = &block->pieces[block->count++];
    piece->piece.stream = stream;
    forge_put_table(piece, row);
    piece->piece.rows = rows;
}

// A tiny file in which each of `count` blocks claims `ticks`, and `rows` of another stream.
static const char *forge_bomb(int count, int ticks, stream_t stream, int rows) {
    forge_t forge = forge_read(forge_file(whole.text, (size_t)blocks[0].end));
    for (int i = 1; i <= count; i++) {
        forged_block_t block = {(uint32_t)(i * ticks)};
        add_constant_piece(&block, STREAM_INPUTS, ticks, 1);
        add_constant_piece(&block, STREAM_HASHES, ticks, 1);
        add_constant_piece(&block, stream, rows, 1);
        ARRAY_PUSH(&forge, block);
    }
    return forge_write(&forge);
}

TEST(a_small_file_that_unpacks_past_a_limit_is_refused) {
    recording_close(must_open(forge_bomb(12, TICK_LIMIT / 12, STREAM_FRAMES, 1)));
    assert_refused(forge_bomb(13, TICK_LIMIT / 12, STREAM_FRAMES, 1), "limit of 12 hours");
    assert_refused(forge_bomb(1025, 1, STREAM_FRAMES, TABLE_CELL_LIMIT), "stored numbers");
    assert_refused(forge_bomb(1, 1, STREAM_PAUSES, TABLE_CELL_LIMIT), "1048576 pauses");
    assert_survives(forge_bomb(1, 1, STREAM_FRAMES, TABLE_CELL_LIMIT + 1), 0, "damaged");
}

static void mangle(forge_t *forge, random_t *random) {
    forged_block_t *block = &forge->items[random_below(random, forge->count)];
    forged_piece_t *piece = &block->pieces[random_below(random, block->count)];
    int shift = random_below(random, 64), way = random_below(random, 12);
    int64_t number = (int64_t)random_next(random) >> shift;
    int *counts[] = {&piece->piece.rows, &piece->piece.columns, &piece->piece.stream};
    if (way < COUNT_OF(counts)) {
        *counts[way] = shift % 2 ? *counts[way] + shift / 2 % 3 - 1 : (int)number;
    } else if (way == 3) {
        block->last_tick += (uint32_t)number;
    } else if (way == 4) {
        piece->plain.count = random_below(random, piece->plain.count);
    } else if (way < 8 || piece->piece.stream == STREAM_HEADER) {
        piece->plain.items[random_below(random, piece->plain.count)] = (uint8_t)number;
    } else {
        int row = random_below(random, piece->piece.rows);
        forge_nudge(piece, row, random_below(random, piece->piece.columns), number);
    }
}

static void use_in_every_way(recording_t *recording) {
    arena_t scratch = {0};
    assert_true(recording->damage || recording->end.outcome != OUTCOME_INTERRUPTED);
    for (int i = 0; i < recording->events.count; i++) {
        const event_t *event = &recording->events.items[i];
        assert_in_range(event->tick, i ? event[-1].tick : 1, recording->end.ticks);
        assert_true(isfinite(event->value) && isfinite(event->place.x));
    }
    snapshot_t snapshot = snapshot_make(toy_game.shape, &scratch);
    for (int tick = -10; tick < 2 * LENGTH; tick += 37) {
        recording_snapshot(recording, tick, &snapshot);
        assert_true(snapshot.tick <= recording->end.ticks);
        assert_true(isfinite(snapshot.values[0]) && isfinite(snapshot.poses[0].rotation.w));
    }
    recording_measure(recording, &toy_game, (double[TOY_MEASURES]){0});
    recording_samples(recording, &scratch);
    recording_frames(recording, &scratch);
    stage_t *played = stage_open(&toy_game, &recording->header.script, &(fault_t){0});
    if (played)
        recording_verify(recording, played, &(fault_t){0});
    stage_close(played);
    arena_free(&scratch);
}

TEST(a_file_mangled_behind_good_checksums_does_no_harm) {
    int rounds = 1500 * sweep_seeds(30), opened = 0;
    for (int seed = 0; seed < rounds; seed++) {
        forge_t forge = forge_read(whole.name);
        mangle(&forge, &(random_t){(uint64_t)seed});
        recording_t *recording = recording_open(forge_write(&forge), &(fault_t){0});
        if (recording)
            use_in_every_way(recording);
        opened += recording != NULL;
        recording_close(recording);
    }
    assert_in_range(opened, rounds / 2, rounds - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_anywhere_opens_up_to_its_last_whole_block),
        cmocka_unit_test(a_bit_flipped_anywhere_is_noticed),
        cmocka_unit_test(a_lost_block_is_noticed),
        cmocka_unit_test(what_is_no_recording_is_named),
        cmocka_unit_test(a_small_file_that_unpacks_past_a_limit_is_refused),
        cmocka_unit_test(a_file_mangled_behind_good_checksums_does_no_harm),
    };
    int failed = cmocka_run_group_tests(tests, record_whole, NULL);
    stage_close(stage);
    arena_free(&arena);
    return failed;
}
