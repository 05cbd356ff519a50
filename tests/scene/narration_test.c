#include "scene/narration.h"
#include "support/test.h"

static const char *const lines[] = {"Yes.", "", "A longer line, which takes more time to say."};

TEST(lines_follow_one_another_without_gaps_and_end_at_the_length) {
    narration_t now = narration_at(lines, 3, 0);
    assert_null(now.text);
    double seconds = now.life;
    for (int i = 0; i < 3; i++) {
        assert_ptr_equal(now.next, lines[i]);
        now = narration_at(lines, 3, seconds + 0.25);
        assert_ptr_equal(now.text, lines[i]);
        assert_near(now.age, 0.25, 1e-4);
        seconds += now.life;
    }
    assert_null(now.next);
    assert_near(narration_length(lines, 3), seconds, 1e-4);
    assert_ptr_equal(narration_at(lines, 3, seconds - 0.01).text, lines[2]);
    const double outside[] = {seconds + 0.01, -0.01, NAN, INFINITY};
    for (int i = 0; i < COUNT_OF(outside); i++) {
        now = narration_at(lines, 3, outside[i]);
        assert_true(!now.text && !now.next);
    }
}

TEST(no_lines_take_no_time) {
    assert_near(narration_length(NULL, 0), 0, 0);
    assert_null(narration_at(NULL, 0, 0).next);
}

TEST(the_subtitle_and_the_voice_have_the_same_line) {
    static overlay_t overlay;
    cue_list_t cues = {0};
    overlay_begin(&overlay, 1280, 720);
    narration_draw(&overlay, narration_at(lines, 3, 0), "Title", 100);
    assert_int_equal(overlay.shape_count, 0);
    narration_t now = narration_at(lines, 3, narration_length(lines, 3) - 1);
    narration_draw(&overlay, now, "Title", 100);
    narration_speak(&cues, now);
    assert_string_equal(overlay.text + overlay.shapes[0].text.at, "Title");
    assert_string_equal(overlay.text + overlay.shapes[1].text.at, lines[2]);
    assert_string_equal(cues.speech.text, lines[2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_follow_one_another_without_gaps_and_end_at_the_length),
        cmocka_unit_test(no_lines_take_no_time),
        cmocka_unit_test(the_subtitle_and_the_voice_have_the_same_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
