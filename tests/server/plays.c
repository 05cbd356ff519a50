#include "plays.h"

#include "core/random.h"
#include "record/forge.h"
#include "sim/run.h"
#include "support/test.h"

#include <stdlib.h>

static arena_t kept;

const board_t *test_board(const char *game, const char *level, const char *setting) {
    static board_list_t boards;
    if (!boards.count)
        assert_true(boards_load(NULL, &kept, &boards, &(fault_t){0}));
    return boards_find(boards, game, level, setting ? setting : "");
}

static void keep_snapshot(recorder_t *recorder, const run_t *run, snapshot_t *snapshot,
                          int32_t *words) {
    run_snapshot(run, snapshot);
    snapshot_pack(snapshot, words);
    recorder_snapshot(recorder, run->tick, words);
}

static void play(play_desc_t desc, const stage_t *stage, const limb_header_t *header,
                 const char *path, arena_t *arena) {
    recorder_t *recorder = recorder_open(path, header, &(fault_t){0});
    snapshot_t snapshot = snapshot_make(stage->shape, arena);
    int32_t *words = ARENA_NEW(arena, int32_t, snapshot_word_count(stage->shape));
    run_t run;
    run_start(&run, stage, header->seed, arena);
    if (header->arrived)
        run_arrive(&run, &header->arrival);
    run.seed += desc.person; // From here on, only the autopilot reads it.
    keep_snapshot(recorder, &run, &snapshot, words);
    for (bool over = false; !over;) {
        input_t inputs[PLAYER_LIMIT] = {run_pilot(&run)};
        if (desc.person && run.tick == 0)
            inputs->axes[AXIS_YAW] += 9;
        if (desc.alter_input)
            desc.alter_input(inputs, run.tick);
        run_step(&run, inputs, run.tick * SECOND / TICK_RATE);
        over = run.outcome != OUTCOME_PLAYING || run.tick == desc.ticks;
        for (int i = 0; i < run.events.count; i++)
            recorder_event(recorder, &run.events.items[i]);
        if (over || stage_snapshot_due(stage, run.tick))
            keep_snapshot(recorder, &run, &snapshot, words);
        recorder_tick(recorder, inputs, run.hash);
    }
    limb_end_t end = {run.outcome ? run.outcome : OUTCOME_QUIT, run.tick, run.hash};
    assert_true(recorder_close(recorder, &end, &(fault_t){0}));
}

const char *record_play(play_desc_t desc) {
    static int count;
    arena_t arena = {0};
    fault_t fault;
    script_t script;
    board_t board = *test_board(desc.game, desc.level, NULL);
    board.setting = desc.setting ? desc.setting : "";
    assert_true(board_script(&board, &arena, &script, &fault));
    script.seed = board.seed + desc.seed_change;
    if (desc.alter_script)
        desc.alter_script(&script, &arena);
    stage_t *stage = stage_open(board.game, &script, &fault);
    if (!stage) {
        fail_msg("%s", fault.text);
        return NULL;
    }
    limb_header_t header = {
        board.game->name,       board.game->rules_version, script.seed,
        .players = 1,           .utc = clock_utc(),        .shape = stage->shape,
        .script = stage->script};
    if (desc.alter_header)
        desc.alter_header(&header);
    const char *path = arena_format(&kept, "%s-%d.limb", scratch_path("play"), count++);
    play(desc, stage, &header, path, &arena);
    stage_close(stage);
    arena_free(&arena);
    return path;
}

source_t bytes_of(const char *path) {
    source_t bytes;
    assert_true(file_read(path, SIZE_MAX, &kept, &bytes, &(fault_t){0}));
    return bytes;
}

source_t play_with_end(const char *path, int64_t change) {
    forge_t forge = forge_read(path);
    forge_nudge(forge_piece(&forge, forge.count - 1, STREAM_END), 0, 2, change);
    return bytes_of(forge_write(&forge));
}

// The ballast is a block of its own, said over and over, after the header's.
source_t play_with_ballast(const char *path, int frames, size_t size, bool noisy) {
    forge_t forge = forge_read(path);
    size_t header_size = (size_t)forge.items[0].end;
    forge_write(&forge);
    bytes_t plain = {0}, block = {0};
    random_t random = {1};
    memset(ARRAY_EXTEND(&plain, (int)size), 0, size);
    for (size_t at = 0; noisy && at + 8 <= size; at += 8)
        memcpy(plain.items + at, &(uint64_t){random_next(&random)}, 8);
    packer_t packer = {0};
    packer_add(&packer, (piece_t){1000}, &plain);
    packer_finish(&packer, 0, &block);
    source_t whole = bytes_of(path);
    size_t added = (size_t)frames * (size_t)block.count;
    char *bytes = arena_alloc(&kept, whole.size + added);
    memcpy(bytes, whole.text, header_size);
    for (size_t at = 0; at < added; at += (size_t)block.count)
        memcpy(bytes + header_size + at, block.items, (size_t)block.count);
    memcpy(bytes + header_size + added, whole.text + header_size, whole.size - header_size);
    packer_free(&packer);
    free(plain.items);
    free(block.items);
    return (source_t){"", bytes, whole.size + added};
}
