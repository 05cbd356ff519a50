#include "core/random.h"
#include "core/system.h"
#include "scene/debug.h"
#include "support/test.h"

#include <stdio.h>

static overlay_t overlay;

static void assert_lines(const debug_log_t *log, const char *expected) {
    char all[1024] = "";
    overlay_begin(&overlay, 1280, 720);
    debug_log_draw(log, (box_t){0, 0, 500}, &overlay);
    for (int i = 0; i < overlay.shape_count; i++)
        if (overlay.shapes[i].kind == SHAPE_TEXT)
            snprintf(all + strlen(all), sizeof all - strlen(all), "%s|",
                     overlay.text + overlay.shapes[i].text.at);
    assert_string_equal(all, expected);
}

static float latest(const debug_t *debug, debug_kind_t kind) {
    const debug_graph_t *graph = &debug->graphs[kind];
    assert_true(graph->count > 0);
    return graph->values[graph->count - 1];
}

TEST(a_line_with_a_key_overwrites_where_it_stands) {
    debug_log_t log = {0};
    debug_log_write(&log, "speed", 1, "speed %d", 0);
    debug_log_write(&log, NULL, 1, "a");
    debug_log_write(&log, NULL, 1, "a");
    for (int i = 0; i < 100; i++)
        debug_log_write(&log, "speed", 1, "speed %d", i);
    assert_lines(&log, "a|a|speed 99|");
    for (int i = 0; i < 4; i++)
        debug_log_write(&log, NULL, 1, "%d\nand more", i);
    assert_lines(&log, "3|2|1|0|a|");
    debug_log_write(&log, NULL, 9, "lasting");
    for (int i = 0; i < 9; i++)
        debug_log_write(&log, NULL, 1, "%d", i);
    assert_lines(&log, "8|7|6|5|lasting|");
}

TEST(lines_expire_unless_they_are_written_again) {
    debug_log_t log = {0};
    debug_log_write(&log, NULL, 3, "long");
    debug_log_write(&log, NULL, 1, "short");
    debug_log_write(&log, "kept", 1, "kept");
    debug_log_age(&log, 0.9f);
    debug_log_write(&log, "kept", 1, "again");
    debug_log_age(&log, 0.2f);
    assert_lines(&log, "again|long|");
    debug_log_age(&log, 2);
    assert_lines(&log, "");
    assert_int_equal(overlay.shape_count, 0);
}

TEST(a_long_line_is_cut_between_characters) {
    debug_log_t log = {0};
    debug_log_write(&log, NULL, 1, "%158sé", "");
    assert_int_equal(strlen(log.lines[0].text), 158);
}

TEST(a_graph_scales_to_what_it_still_holds) {
    const float values[] = {NAN, -3, INFINITY, 1.5f, 2.1f, 10, 11, 4999},
                tops[] = {1, 1, 1, 2, 5, 10, 20, 5000};
    debug_graph_t graph = {0};
    for (int i = 0; i < COUNT_OF(values); i++) {
        debug_graph_add(&graph, values[i]);
        assert_near(debug_graph_top(&graph), tops[i], 0);
    }
    for (int i = 0; i < DEBUG_GRAPH_LENGTH; i++) {
        assert_near(debug_graph_top(&graph), 5000, 0);
        debug_graph_add(&graph, 30);
    }
    assert_near(debug_graph_top(&graph), 50, 0);
}

// A circle of 10 m at one radian a second has a speed of 10 and a jerk of 10.
static pose_t circling(double seconds) {
    float angle = (float)seconds;
    return (pose_t){vec3_scale(vec3_from_angles(angle, 0), 10),
                    quat_from_angles(maths_wrap(angle), 0.3f)};
}

TEST(motion_is_measured_however_unevenly_it_is_given) {
    debug_t debug = {0};
    random_t random = {1};
    double seconds = 0;
    while (seconds < 10) {
        debug_move(&debug, seconds, 0, circling(seconds));
        if (seconds > 1) {
            assert_near(latest(&debug, DEBUG_SPEED), 10, 0.02);
            assert_near(latest(&debug, DEBUG_TURN), 1 / DEGREE, 0.1);
            assert_near(latest(&debug, DEBUG_JERK), 10, 2);
        }
        seconds += random_below(&random, 3) / 120.0;
    }
}

TEST(respawns_and_seeks_are_not_motion) {
    const struct {
        double from;
        int32_t cut;
    } stretches[] = {{50, 0}, {51, 1}, {20, 1}, {26, 1}};
    debug_t debug = {0};
    for (int i = 0; i < COUNT_OF(stretches); i++)
        for (int tick = 0; tick < 120; tick++) {
            double seconds = stretches[i].from + tick / 120.0;
            debug_move(&debug, seconds, stretches[i].cut, circling(seconds + 2 * i));
        }
    assert_between(debug.graphs[DEBUG_SPEED].count, 30, 40);
    assert_near(debug_graph_top(&debug.graphs[DEBUG_SPEED]), 10, 0);
    assert_near(debug_graph_top(&debug.graphs[DEBUG_TURN]), 100, 0);
    assert_between(debug_graph_top(&debug.graphs[DEBUG_JERK]), 10, 20);
}

TEST(one_long_frame_shows) {
    debug_t debug = {0};
    int64_t time = 77 * SECOND;
    for (int i = 0; i < 200; i++)
        debug_frame(&debug, time += i == 100 ? 33000 : 11000);
    int long_ones = 0;
    const debug_graph_t *graph = &debug.graphs[DEBUG_FRAME];
    assert_int_equal(graph->count, 22);
    for (int i = 0; i < graph->count; i++) {
        long_ones += graph->values[i] == 33;
        assert_true(graph->values[i] == 11 || graph->values[i] == 33);
    }
    assert_int_equal(long_ones, 1);
}

TEST(it_keeps_near_the_middle_and_off_the_aim) {
    debug_t debug = {0};
    for (int i = 0; i < 100; i++) {
        debug_log_write(&debug.log, NULL, 1, "line");
        for (int kind = 0; kind < DEBUG_GRAPH_COUNT; kind++)
            debug_graph_add(&debug.graphs[kind], (float)(i * i * i));
    }
    overlay_begin(&overlay, 2560, 720);
    debug_draw(&debug, &overlay);
    assert_int_equal(overlay.dropped, 0);
    assert_int_equal(overlay.point_count, DEBUG_GRAPH_COUNT * DEBUG_GRAPH_LENGTH);
    for (int i = 0; i < overlay.point_count; i++) {
        assert_between(fabsf(overlay.points[i].x - 1280), 80, 400);
        assert_near(overlay.points[i].y, 360, 250);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_with_a_key_overwrites_where_it_stands),
        cmocka_unit_test(lines_expire_unless_they_are_written_again),
        cmocka_unit_test(a_long_line_is_cut_between_characters),
        cmocka_unit_test(a_graph_scales_to_what_it_still_holds),
        cmocka_unit_test(motion_is_measured_however_unevenly_it_is_given),
        cmocka_unit_test(respawns_and_seeks_are_not_motion),
        cmocka_unit_test(one_long_frame_shows),
        cmocka_unit_test(it_keeps_near_the_middle_and_off_the_aim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
