#include "scene/hud.h"
#include "support/test.h"

static const control_t controls[] = {{"reel", "Reel in"}, {"reel_left", "Reel left"}};
static const game_t game = {.controls = controls, .control_count = COUNT_OF(controls)};
static const control_names_t names = {{"Shift", "{reel}"}};
static draw_list_t list;

static const char *filled(const char *text, const control_names_t *with, size_t size) {
    static char out[64];
    hud_fill_names(out, size, text, &game, with);
    return out;
}

TEST(controls_are_named_and_other_braces_stay) {
    assert_string_equal(filled("Hold {reel}, {reel}.", &names, 64), "Hold Shift, Shift.");
    assert_string_equal(filled("{reel_left}", &names, 64), "{reel}");
    assert_string_equal(filled("{} {fly} %s {{reel}} {reel", &names, 64),
                        "{} {fly} %s {Shift} {reel");
}

TEST(a_control_with_no_name_shows_its_label) {
    assert_string_equal(filled("{reel}", NULL, 64), "Reel in");
    assert_string_equal(filled("{reel}", &(control_names_t){0}, 64), "Reel in");
}

TEST(long_text_is_cut_between_characters) {
    assert_string_equal(filled("ééé", &names, 6), "éé");
}

TEST(the_clock_never_rounds_up) {
    draw_begin(&list, 1280, 720);
    hud_clock(&list.overlay, 119.99);
    assert_string_equal(list.overlay.text, "1:59.9");
}

// The middle of the first shape that marks `place`.
static vec3_t marked(vec3_t place) {
    draw_begin(&list, 1280, 720);
    list.camera = (camera_t){{.rotation = QUAT_IDENTITY}, 90 * DEGREE};
    hud_marker(&list, place, &(moment_t){0}, HUD_INK);
    box_t box = list.overlay.shapes[0].box;
    assert_between(box.y + box.height, box.height, 720 - HUD_FOOT);
    return (vec3_t){box.x + box.width / 2, box.y + box.height / 2, 0};
}

TEST(a_marker_rings_what_is_in_view_and_points_to_the_rest) {
    assert_near(vec3_distance(marked((vec3_t){5, 2.5f, -10}), (vec3_t){820, 270, 0}), 0, 0.1);
    assert_between(marked((vec3_t){-50, 0, -1}).x, 30, 120);
    assert_between(marked((vec3_t){1, 0, 50}).x, 1160, 1250);
    assert_between(marked((vec3_t){0, 50, -1}).y, 30, 200);
    assert_between(marked((vec3_t){0, -50, -1}).y, 450, 630);
    assert_between(marked((vec3_t){0}).x, 30, 1250);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_are_named_and_other_braces_stay),
        cmocka_unit_test(a_control_with_no_name_shows_its_label),
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(the_clock_never_rounds_up),
        cmocka_unit_test(a_marker_rings_what_is_in_view_and_points_to_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
