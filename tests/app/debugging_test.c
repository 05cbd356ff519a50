// The debug overlay as the shell feeds it, from a replay of a jump.
#include "app/catalog.h"
#include "app/shell/state.h"
#include "games/hook/player.h"
#include "support/test.h"

static const char level[] =
    "kind: hook-level\ntitle: Deck\nforest: {spacing: 80, depth: 0}\n"
    "checkpoints: [{id: a, at: [0, 40, 0]}, {id: b, at: [0, 40, -150]}]\n"
    "decks: [{at: [0, 40, 0], width: 60, length: 60}, {at: [0, 40, -150]}]\n";

enum { LENGTH = 3 * TICK_RATE };

// Walks ahead and turns at 45 degrees a second, and jumps after two seconds.
static recording_t *record_walk(const stage_t *stage) {
    const char *path = scratch_path("walk.limb");
    session_t *session = session_begin(&(session_desc_t){stage, .record = path}, 0);
    for (int tick = 0; tick < LENGTH; tick++) {
        input_t input = {tick == 2 * TICK_RATE ? HOOK_BUTTON_JUMP : 0,
                         {[AXIS_FORWARD] = STICK_FULL, [AXIS_YAW] = TURN_FULL / 8 / TICK_RATE}};
        session_step(session, input, 0);
    }
    session_free(session);
    return recording_open(path, &(fault_t){0});
}

static int count_lines(const shell_t *shell, const char *part) {
    int count = 0;
    for (int i = 0; i < shell->debug.log.count; i++)
        count += strstr(shell->debug.log.lines[i].text, part) != NULL;
    return count;
}

TEST(a_replay_fills_the_graphs_and_the_log) {
    fault_t fault;
    arena_t arena = {0};
    stage_t *stage =
        catalog_stage(&hook_game, scratch_file("deck.yaml", level), (settings_t){0}, &fault);
    assert_non_null(stage);
    set_t set = {.exhibit = exhibit_open(stage, &fault)};
    recording_t *recording = record_walk(stage);
    snapshot_t snapshot = snapshot_make(hook_game.shape, &arena);
    shell_t *shell = ARENA_NEW(&arena, shell_t, 1);
    shell->profile.options[OPTION_DEBUG] = 1;
    debugging_tell(shell, "A notice");
    for (int tick = 1; tick <= LENGTH; tick++) {
        sight_t sight = {&set,
                         recorded_moment(recording, (double)tick / TICK_RATE, &snapshot, NULL),
                         .frozen = tick == LENGTH};
        sight.moment.onlooker = &(pose_t){.rotation = QUAT_IDENTITY};
        sight.fresh = moment_fresh(&sight.moment, (tick - 0.5) / TICK_RATE);
        debugging_follow(shell, &sight, TICK_SECONDS);
    }
    const debug_graph_t *graphs = shell->debug.graphs;
    const hook_tuning_t *tuning = ((const hook_world_t *)stage->world)->tuning;
    assert_near(graphs[DEBUG_SPEED].values[15], tuning->walk_speed, 0.1);
    assert_near(graphs[DEBUG_TURN].values[15], 45, 1);
    assert_between(graphs[DEBUG_JERK].values[15], 0, 15);
    assert_between(graphs[DEBUG_JERK].values[19], 200, 1000);
    const char *const parts[] = {"A notice", "2.01 s   jump", "step", "land", "Paused at 3.00 s"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_int_equal(count_lines(shell, parts[i]), 1);
    recording_close(recording);
    exhibit_close(set.exhibit);
    stage_close(stage);
    arena_free(&arena);
}

TEST(any_kind_of_event_has_a_name) {
    const int unknown[] = {INT32_MIN, -1, EVENT_GAME - 1, EVENT_GAME + hook_game.event_count};
    for (int i = 0; i < COUNT_OF(unknown); i++)
        assert_string_equal(game_event_name(&hook_game, unknown[i]), "unknown");
    assert_string_equal(game_event_name(&hook_game, EVENT_PRAISE), "praise");
    assert_string_equal(game_event_name(&hook_game, HOOK_EVENT_DIARY), "diary");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_fills_the_graphs_and_the_log),
        cmocka_unit_test(any_kind_of_event_has_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
