#include "app/catalog.h"
#include "app/result.h"
#include "games/games.h"
#include "sim/contest.h"
#include "support/test.h"

TEST(a_clips_frames_are_recorded_at_their_own_times_after_the_countdown) {
    body_frame_t frames[] = {{0, {1 << JOINT_HEAD, {{0, 1.5f, 0}}}},
                             {0.101, {1 << JOINT_KNEE, {[JOINT_KNEE] = {-0.1f, 0.5f, 0.25f}}}},
                             {0.102}};
    body_clip_t clip = {{frames, COUNT_OF(frames)}, 0.102};
    fault_t fault;
    stage_t *stage = catalog_stage(game_find("flight"), NULL, (settings_t){0}, &fault);
    session_desc_t desc = {stage, .body = &clip, .record = scratch_path("clip.limb"),
                           .tick_limit = mime_make(&clip, stage->game).end};
    session_free(play_headless(&desc));

    arena_t arena = {0};
    recording_t *recording = recording_open(desc.record, &fault);
    sample_list_t samples = recording_samples(recording, &arena);
    sample_t expected[] = {
        {0, 0, SAMPLE_JOINT, JOINT_HEAD, 0, 1500, 0, 0, TRACKER_FILE},
        {0, 0, SAMPLE_JOINT, JOINT_KNEE, -100, 500, 250, 0, TRACKER_FILE},
        {0, 0, SAMPLE_JOINT, -1, 0, 0, 0, 0, TRACKER_FILE},
    };
    assert_int_equal(samples.count, COUNT_OF(expected));
    for (int i = 0; i < samples.count; i++) {
        assert_near(samples.items[i].time, (COUNTDOWN_SECONDS + frames[i].seconds) * SECOND, 2);
        expected[i].time = samples.items[i].time;
    }
    assert_memory_equal(samples.items, expected, sizeof expected);
    arena_free(&arena);
    recording_close(recording);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clips_frames_are_recorded_at_their_own_times_after_the_countdown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
