// Maze's shipped levels, played by the autopilot.
#include "app/catalog.h"
#include "games/maze/report.h"
#include "sim/run.h"
#include "support/test.h"

#include <stdio.h>

enum { MAZE_COUNT = 7, MILLION = 1000000, TICKS_MOST = 3600 * TICK_RATE };

typedef struct {
    float delay, noise; // The autopilot's, in seconds.
    uint32_t unlocked;
    int blunders; // It lets this many chunks time out first.
} player_t;

typedef struct {
    outcome_t outcome;
    int score, moves, kills; // Moves and kills are counted here, and only while the music plays.
    int chunks, timeouts;
    uint32_t unlocks;
    float pace;
} tally_t;

static stage_t *open_maze(const char *level, player_t player) {
    char delay[48], noise[48];
    snprintf(delay, sizeof delay, "autopilot.delay=%g", player.delay);
    snprintf(noise, sizeof noise, "autopilot.timing_noise=%g", player.noise);
    fault_t fault;
    stage_t *stage =
        catalog_stage(&maze_game, level, (settings_t){(const char *[]){delay, noise}, 2}, &fault);
    if (!stage)
        fail_msg("%s", fault.text);
    return stage;
}

static const char *maze_name(int maze, char name[16]) {
    snprintf(name, 16, "maze-%d", maze);
    return name;
}

static void assert_on_a_beat(const kit_t *kit, const snapshot_t *snapshot, double clock) {
    double seconds = clock - (snapshot->marks[KIT_MARK_MUSIC] - 1) / 1000.0;
    assert_near(remainder(seconds, 60.0 / kit->all.tempo), 0,
                snapshot->values[KIT_VALUE_PACE] * TICK_SECONDS + 0.002);
}

static void note_event(tally_t *tally, const kit_t *kit, const snapshot_t *snapshot,
                       event_t event) {
    bool running = snapshot->marks[KIT_MARK_MUSIC] > 0;
    tally->chunks += event.kind == KIT_EVENT_CHUNK;
    tally->timeouts += event.kind == KIT_EVENT_TIMEOUT;
    tally->unlocks |= event.kind == EVENT_UNLOCK ? 1u << event.subject : 0;
    if (running && event.kind == KIT_EVENT_CHUNK) {
        assert_on_a_beat(kit, snapshot, snapshot->values[KIT_VALUE_CLOCK]);
        assert_on_a_beat(kit, snapshot, snapshot->marks[KIT_MARK_DEADLINE] / 1000.0);
        assert_int_equal(snapshot->marks[KIT_MARK_LAYERS], 1 + tally->moves);
    } else if (running && event.kind == KIT_EVENT_CORRECT) {
        tally->moves++;
        tally->kills += event.subject == GESTURE_DOUBLE_TAP;
    }
}

// It stops at ten million.
static tally_t play(const stage_t *stage, player_t player, uint64_t seed) {
    arena_t arena = {0};
    run_t run;
    snapshot_t snapshot = snapshot_make(maze_game.shape, &arena);
    tally_t tally = {0};
    run_start(&run, stage, seed, &arena);
    while (run.outcome == OUTCOME_PLAYING && run.tick < TICKS_MOST && tally.score < 10 * MILLION) {
        input_t input = run_pilot(&run);
        input.unlocked = player.unlocked;
        input.buttons *= tally.timeouts >= player.blunders;
        run_step(&run, &input, 0);
        if (run.events.count > 0)
            run_snapshot(&run, &snapshot);
        for (int i = 0; i < run.events.count; i++)
            note_event(&tally, stage->world, &snapshot, run.events.items[i]);
        tally.score = snapshot.marks[KIT_MARK_NAMES + NAME_SCORE];
    }
    tally.outcome = run.outcome;
    tally.pace = snapshot.values[KIT_VALUE_PACE];
    arena_free(&arena);
    return tally;
}

static bool earned(const stage_t *stage, tally_t tally, const char *unlock) {
    outline_t outline = maze_game.outline(stage->world);
    for (int i = 0; i < outline.unlocks.count; i++)
        if (strcmp(outline.unlocks.items[i], unlock) == 0)
            return tally.unlocks >> i & 1;
    return false;
}

static void assert_opens(const stage_t *stage, tally_t tally, const char *level) {
    stage_t *next = open_maze(level, (player_t){0});
    assert_true(earned(stage, tally, next->info->needs));
    stage_close(next);
}

TEST(each_maze_is_faster_and_opens_the_next) {
    const player_t player = {0.5f, 0.05f};
    tally_t last = {0};
    int kills = 0;
    char name[16];
    for (int maze = 1; maze <= MAZE_COUNT; maze++) {
        stage_t *stage = open_maze(maze_name(maze, name), player);
        tally_t tally = play(stage, player, 1);
        assert_int_equal(tally.outcome, OUTCOME_FINISHED);
        assert_int_equal(tally.score, tally.moves * 6153 + tally.kills * 10000);
        assert_true(tally.pace > last.pace && tally.moves > last.moves);
        if (maze < MAZE_COUNT)
            assert_opens(stage, tally, stage->info->next);
        if (maze == MAZE_COUNT - 1)
            assert_opens(stage, tally, "endless");
        kills += tally.kills;
        last = tally;
        stage_close(stage);
    }
    assert_true(kills > 0);
}

TEST(lessons_are_retried_and_given_once_but_a_run_ends_at_a_slip) {
    stage_t *stage = open_maze("maze-1", (player_t){0.5f});
    tally_t slow = play(stage, (player_t){.blunders = 4}, 1);
    assert_int_equal(slow.outcome, OUTCOME_FINISHED);
    assert_int_equal(slow.chunks, 4 + 3 + slow.moves);
    tally_t again = play(stage, (player_t){.unlocked = slow.unlocks}, 1);
    assert_int_equal(again.chunks, again.moves);
    assert_int_equal(again.score, slow.score);
    tally_t lost = play(stage, (player_t){.unlocked = slow.unlocks, .blunders = 1}, 1);
    assert_int_equal(lost.outcome, OUTCOME_FAILED);
    assert_int_equal(lost.unlocks, 0);
    stage_close(stage);
}

TEST(the_endless_maze_has_every_sound_that_can_be_learnt) {
    stage_t *stage = open_maze("endless", (player_t){0});
    const kit_t *kit = stage->world;
    // Eight traps, eight machines, two animals, the monster and two corners.
    assert_int_equal(kit->lessons.count, 21);
    const chunk_set_t *set = &kit->all.sets.items[0];
    for (int i = 0; i < kit->lessons.count; i++) {
        int found = 0;
        for (int k = 0; k < set->chunks.count; k++)
            found += set->chunks.items[k].place == kit->lesson_chunks[i];
        assert_int_equal(found, 1);
    }
    stage_close(stage);
}

typedef struct {
    float million, ten_million; // The shares of plays that reach them.
} odds_t;

static odds_t odds_of(player_t player) {
    stage_t *stage = open_maze("endless", player);
    int plays = 4 * sweep_seeds(10), millions = 0, tens = 0;
    for (int seed = 0; seed < plays; seed++) {
        int score = play(stage, player, (uint64_t)seed).score;
        millions += score >= MILLION;
        tens += score >= 10 * MILLION;
    }
    print_message("%.2f s, give or take %.2f: of %d, %d reach a million and %d ten million\n",
                  player.delay, player.noise, plays, millions, tens);
    stage_close(stage);
    return (odds_t){(float)millions / (float)plays, (float)tens / (float)plays};
}

TEST(a_million_is_hard_and_ten_million_nearly_impossible) {
    assert_between(odds_of((player_t){0.7f, 0.12f}).million, 0, 0);
    assert_between(odds_of((player_t){0.6f, 0.1f}).million, 0, 0.5);
    odds_t expert = odds_of((player_t){0.45f, 0.07f});
    assert_between(expert.million, 0.75, 1);
    assert_between(expert.ten_million, 0, 0);
    if (sweep_seeds(2) > 1) {
        assert_between(odds_of((player_t){0.35f, 0.05f}).ten_million, 0, 0);
        assert_between(odds_of((player_t){0.3f, 0.04f}).ten_million, 0.1, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_maze_is_faster_and_opens_the_next),
        cmocka_unit_test(lessons_are_retried_and_given_once_but_a_run_ends_at_a_slip),
        cmocka_unit_test(the_endless_maze_has_every_sound_that_can_be_learnt),
        cmocka_unit_test(a_million_is_hard_and_ten_million_nearly_impossible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
