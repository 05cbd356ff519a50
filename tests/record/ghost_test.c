#include "games/hook/report.h"
#include "record/ghost.h"
#include "support/test.h"
#include "toy.h"

enum { SETBACK = HOOK_EVENT_RESPAWN };

static void expect_attempt(const recording_t *play, int checkpoint, uint32_t from, uint32_t until) {
    excerpt_t attempt;
    assert_true(ghost_find_attempt(play, &hook_game, checkpoint, &attempt));
    assert_int_equal(attempt.from, from);
    assert_int_equal(attempt.until, until);
}

TEST(an_attempt_runs_from_the_last_setback_or_arrival_to_a_later_checkpoint) {
    event_t events[] = {{EVENT_START, .tick = 1},           {EVENT_CHECKPOINT, 1, .tick = 100},
                        {SETBACK, 1, .tick = 200},          {SETBACK, 1, .tick = 300},
                        {HOOK_EVENT_FIRE, 1, .tick = 350},  {EVENT_CHECKPOINT, 2, .tick = 400},
                        {EVENT_CHECKPOINT, 4, .tick = 500}, {SETBACK, 4, .tick = 600}};
    recording_t play = {.events = {events, COUNT_OF(events)}};
    expect_attempt(&play, 0, 0, 100);
    expect_attempt(&play, 1, 300, 400);
    expect_attempt(&play, 2, 400, 500);
    // One was skipped, one never passed and one never reached.
    for (int checkpoint = 3; checkpoint <= 5; checkpoint++)
        assert_false(ghost_find_attempt(&play, &hook_game, checkpoint, &(excerpt_t){0}));
}

TEST(a_ghost_is_where_its_recording_was_and_outlives_it) {
    arena_t arena = {0};
    stage_t *stage = toy_stage(1000);
    const char *path = toy_record(stage, 5, 1000);
    recording_t *recording = must_open(path);
    ghost_t *ghost = ghost_of_recording(recording, &toy_game, (excerpt_t){202, 601});
    recording_close(recording);
    recording = must_open(path);
    snapshot_t seen = snapshot_make(toy_game.shape, &arena);
    snapshot_t stored = snapshot_make(toy_game.shape, &arena);
    double ticks[][2] = {{-5, 204}, {204, 204}, {333.5, 333.5}, {601, 601}, {1e12, 604}};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        ghost_snapshot(ghost, ticks[i][0], &seen);
        recording_snapshot(recording, ticks[i][1], &stored);
        assert_near(vec3_distance(seen.poses[0].position, stored.poses[0].position), 0, 0.01);
    }
    int count, expected;
    ghost_events(ghost, 0, 1000, &count);
    recording_events(recording, 202, 601, &expected);
    assert_true(expected > 0);
    assert_int_equal(count, expected);
    ghost_free(ghost);
    recording_close(recording);
    stage_close(stage);
    arena_free(&arena);
}

static stage_t *open_deck(void) {
    static const char level[] = "kind: hook-level\n"
                                "title: Deck\n"
                                "forest: {spacing: 80, depth: 0}\n"
                                "checkpoints: [{id: a, at: [0, 40, 0]},\n"
                                "  {id: b, at: [0, 40, -10], radius: 3},\n"
                                "  {id: c, at: [0, 40, -20], radius: 3}]\n"
                                "decks: [{at: [0, 40, -10], width: 12, length: 30}]\n";
    arena_t arena = {0};
    fault_t fault;
    script_t script = {"deck", {"deck.yaml", level, sizeof level - 1}};
    assert_true(file_read(PROJECT_FOLDER "/content/hook/tuning.yaml", CONTENT_SIZE_LIMIT, &arena,
                          &script.tuning, &fault));
    stage_t *stage = stage_open(&hook_game, &script, &fault);
    if (!stage)
        fail_msg("%s", fault.text);
    arena_free(&arena);
    return stage;
}

TEST(the_autopilot_shows_one_attempt_unless_it_is_stopped) {
    arena_t arena = {0};
    atomic_bool going = false, stopped = true;
    stage_t *stage = open_deck();
    snapshot_t seen = snapshot_make(hook_game.shape, &arena);
    for (int checkpoint = 0; checkpoint < 2; checkpoint++) {
        ghost_t *ghost = ghost_of_autopilot(stage, 1, checkpoint, &going);
        assert_non_null(ghost);
        assert_int_equal(ghost_arrival(ghost, checkpoint), 0);
        assert_int_equal(ghost_arrival(ghost, checkpoint + 1), ghost->stretch.until);
        ghost_snapshot(ghost, ghost->stretch.from, &seen);
        assert_near(seen.poses[HOOK_POSE_HEAD].position.z, checkpoint ? -7 : 0, 0.5);
        ghost_snapshot(ghost, ghost->stretch.until, &seen);
        assert_near(seen.poses[HOOK_POSE_HEAD].position.z, checkpoint ? -17 : -7, 0.5);
        ghost_free(ghost);
    }
    assert_null(ghost_of_autopilot(stage, 1, 0, &stopped));
    assert_null(ghost_of_autopilot(stage, 1, 2, &going));
    stage_close(stage);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attempt_runs_from_the_last_setback_or_arrival_to_a_later_checkpoint),
        cmocka_unit_test(a_ghost_is_where_its_recording_was_and_outlives_it),
        cmocka_unit_test(the_autopilot_shows_one_attempt_unless_it_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
