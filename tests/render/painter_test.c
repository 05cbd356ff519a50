#include "easel.h"

#include <stdlib.h>

static overlay_t *const overlay = &easel.list.overlay;
static const box_t page = {20, 20, 280, 140};
static const char sentence[] = "Fire a beam at the crystal, and then reel yourself in.";

// Draws the overlay on black with `scale` pixels to a unit, and empties it.
static marks_t shown_at(float scale) {
    overlay->width = WIDTH / scale;
    overlay->height = HEIGHT / scale;
    renderer_load(easel.renderer, NULL);
    renderer_draw(easel.renderer, &easel.list, WIDTH, HEIGHT);
    easel.pixels = canvas_pixels(easel.canvas);
    overlay_begin(overlay, WIDTH, HEIGHT);
    return marks();
}

static marks_t written(text_style_t style, const char *text) {
    style.size = style.size ? style.size : 20;
    style.colour = WHITE;
    overlay_text(overlay, page, style, text);
    return shown_at(1);
}

static void assert_looks_as(const char *text, const char *other, bool alike) {
    written((text_style_t){0}, other);
    uint8_t *others = easel_copy();
    assert_true(written((text_style_t){0}, text).count > 0);
    assert_int_equal(pixels_unlike(others, 0) == 0, alike);
    free(others);
}

TEST(a_panel_has_sharp_sides_and_smooth_corners) {
    overlay_panel(overlay, (box_t){20.3f, 20.3f, 100, 60}, 20, WHITE);
    marks_t panel = shown_at(1);
    assert_near(panel.light, 100 * 60 - (4 - PI) * 20 * 20, 3);
    assert_between(panel.count - panel.light, 30, 120);
    assert_true(pixel_at(19, 50).g == 0 && pixel_at(20, 50).g == 255 && pixel_at(22, 22).g == 0);
}

TEST(a_shade_blends_across_what_is_under_it) {
    overlay_panel(overlay, page, 0, (colour_t){1, 0, 0, 1});
    overlay_shade(overlay, page, (colour_t){0, 1, 0, 1}, (colour_t){0});
    shown_at(1);
    assert_colour(pixel_at(90, 50), ((colour_t){.25f, .75f, 0}), 2);
}

TEST(an_arc_runs_clockwise_from_the_top) {
    overlay_arc(overlay, 100, 100, 50, 10, 0, PI / 2, WHITE);
    marks_t arc = shown_at(1);
    assert_near(arc.light, 50 * PI / 2 * 10 + PI * 25, 6);
    assert_true(arc.left == 95 && arc.top == 45 && arc.right == 154 && arc.bottom == 104);
    overlay_arc(overlay, 100, 100, 50, 10, 1, 1 + TAU, (colour_t){1, 1, 1, .5f});
    assert_near(shown_at(1).light, 50 * TAU * 10 / 2, 15);
    overlay_arc(overlay, 100, 100, 0, 10, 0, TAU, WHITE);
    assert_near(shown_at(1).light, PI * 25, 2);
}

TEST(a_line_joins_its_points_and_is_appended_whole) {
    static overlay_t top;
    const overlay_point_t points[] = {{10, 10}, {70, 10}, {70, 10}, {100, 50}, {NAN, 0}};
    overlay_begin(&top, WIDTH, HEIGHT);
    overlay_line(&top, points, COUNT_OF(points), 1, WHITE);
    overlay_line(&top, points, OVERLAY_POINT_LIMIT, 1, WHITE);
    assert_int_equal(top.dropped, 1);
    overlay_line(overlay, points + 2, 2, 1, (colour_t){0});
    overlay_append(overlay, &top);
    marks_t line = shown_at(2);
    assert_near(line.light, (120 + 100) * 2, 5);
    assert_true(line.left == 20 && line.top == 19 && pixel_at(170, 60).g > 200);
}

TEST(text_is_aligned_in_its_box) {
    marks_t start = written((text_style_t){0}, "HIGH");
    assert_near(start.left, 21, 1);
    assert_near(start.bottom - start.top + 1, 15, 1);
    marks_t middle = written((text_style_t){.across = ALIGN_CENTRE, ALIGN_CENTRE}, "HIGH");
    assert_near((middle.left + middle.right + 1) / 2.0, 160, 1);
    assert_near((middle.top + middle.bottom + 1) / 2.0, 90, 1);
    marks_t end = written((text_style_t){.across = ALIGN_END, ALIGN_END}, "HIGH");
    assert_near(end.right, 298, 1);
    assert_near(160 - end.bottom, start.top - 20, 2);
    assert_true(written((text_style_t){.bold = true}, "HIGH").light > start.light * 1.25);
}

TEST(text_is_rendered_for_its_size_in_pixels) {
    written((text_style_t){.size = 40}, "Crisp");
    uint8_t *large = easel_copy();
    overlay_text(overlay, (box_t){5, 5, 70, 35}, (text_style_t){10, WHITE}, "Crisp");
    shown_at(4);
    assert_int_equal(pixels_unlike(large, 0), 0);
    free(large);
}

TEST(text_wraps_between_words_or_is_cut_short) {
    written((text_style_t){0}, "Fire a beam at the crystal,\nand then reel yourself in.");
    uint8_t *broken = easel_copy();
    written((text_style_t){.wrap = true}, sentence);
    assert_int_equal(pixels_unlike(broken, 0), 0);
    free(broken);
    marks_t word = written((text_style_t){.wrap = true}, "HHHHHHHHHHHHHHHHHHHHHHHHHHHHHH");
    assert_between(word.right, 280, 300);
    assert_near(word.bottom - word.top, 26 + 14, 1);
    assert_looks_as("HHHHHHHHHHHHHHHHHHHHHHHHHHHHHH", "HHHHHHHHHHHHHHHHH…", true);
}

TEST(a_backing_fits_its_text) {
    text_style_t style = {.across = ALIGN_CENTRE, ALIGN_CENTRE};
    marks_t bare = written(style, "HIGH");
    style.backing = (colour_t){0, .5f, 0, 1};
    marks_t backed = written(style, "HIGH");
    assert_near(bare.left - backed.left, 15, 2);
    assert_near(backed.right - bare.right, 15, 2);
    assert_near(bare.top - backed.top, backed.bottom - bare.bottom, 1);
    assert_int_equal(written(style, "").count, 0);
}

TEST(figures_keep_a_clock_still) {
    assert_int_equal(written((text_style_t){0}, "1:11 H").right,
                     written((text_style_t){0}, "0:48 H").right);
}

// Two letters that no font had would be the same box.
TEST(other_fonts_fill_in_for_inter) {
    assert_looks_as("ש", "ר", false);
    assert_looks_as("ع", "م", false);
    assert_looks_as("Zoe\xcc\x88", "Zoë", true);
}

TEST(bad_text_is_harmless) {
    assert_looks_as("a\xff\xc3z", "a��z", true);
    assert_looks_as("a\tb\r", "a b", true);
    assert_int_equal(written((text_style_t){.wrap = true}, "\n\n \n").count, 0);
    assert_int_equal(written((text_style_t){.size = NAN}, "H").count, 0);
    assert_int_equal(written((text_style_t){.size = 1e30f}, "H").count, 0);
    overlay_text(overlay, (box_t){20, 20, 1, 1}, (text_style_t){20, WHITE, .wrap = true}, "H H");
    assert_near(shown_at(1).bottom, 20 + 26 + 20, 2);
}

TEST(a_full_atlas_starts_again_in_mid_frame) {
    marks_t alone = written((text_style_t){0}, sentence);
    overlay_text(overlay, page, (text_style_t){20, WHITE}, sentence);
    for (int size = 300; size < 440; size += 5) // Red, which marks() does not see.
        overlay_text(overlay, (box_t){0, 100}, (text_style_t){size, {1, 0, 0, 1}}, "WM");
    overlay_text(overlay, (box_t){20, 50, 280}, (text_style_t){20, WHITE}, sentence);
    assert_near(shown_at(1).light, 2 * alone.light, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EASEL(a_panel_has_sharp_sides_and_smooth_corners),
        ON_EASEL(a_shade_blends_across_what_is_under_it),
        ON_EASEL(an_arc_runs_clockwise_from_the_top),
        ON_EASEL(a_line_joins_its_points_and_is_appended_whole),
        ON_EASEL(text_is_aligned_in_its_box),
        ON_EASEL(text_is_rendered_for_its_size_in_pixels),
        ON_EASEL(text_wraps_between_words_or_is_cut_short),
        ON_EASEL(a_backing_fits_its_text),
        ON_EASEL(figures_keep_a_clock_still),
        ON_EASEL(other_fonts_fill_in_for_inter),
        ON_EASEL(bad_text_is_harmless),
        ON_EASEL(a_full_atlas_starts_again_in_mid_frame),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
