#include "easel.h"

#define PIXELS_A_METRE (HEIGHT / 2.0 / tanf(35 * DEGREE)) // At a metre away.

// Against a black sky.
static marks_t shown(sprite_t sprite) {
    easel.scenery.atmosphere = (atmosphere_t){.sun_yaw = 180, .visibility = 100};
    easel.list.camera.pose.position.y = 0;
    draw_sprite(&easel.list, sprite);
    easel_draw();
    easel.list.sprite_count--;
    return marks();
}

static sprite_t dot(sprite_kind_t kind, float distance, float radius) {
    return (sprite_t){kind, {0, 0, -distance}, {0, 0, -distance}, radius, WHITE};
}

TEST(each_kind_has_its_shape) {
    double radius = PIXELS_A_METRE / 5, disc = PI * radius * radius;
    assert_near(shown(dot(SPRITE_SOLID, 5, 1)).light, disc, disc * .01);
    assert_near(shown(dot(SPRITE_GLOW, 5, 1)).light, disc / 3, disc * .01);
    sprite_t stroke = {SPRITE_SOLID, {-2, 0, -5}, {2, 0, -5}, 1, WHITE};
    double body = 8 * radius * radius;
    assert_near(shown(stroke).light, body + disc, body * .01);
    stroke.kind = SPRITE_LEAF;
    assert_near(shown(stroke).light, body * 2 / 3, body * .01);
}

TEST(sprites_cover_or_add_in_order) {
    sprite_t sprite = dot(SPRITE_SOLID, 5, 1);
    sprite.colour = (colour_t){.8f, 0, 0, 1};
    draw_sprite(&easel.list, sprite);
    sprite = dot(SPRITE_SOLID, 9, 1);
    sprite.colour = (colour_t){0, .8f, 0, .5f};
    shown(sprite);
    assert_colour(middle_pixel(), ((colour_t){.4f, .4f, 0}), 1);
    sprite.adds = true;
    shown(sprite);
    assert_colour(middle_pixel(), ((colour_t){.8f, .4f, 0}), 1);
}

TEST(what_is_nearer_hides_a_sprite_and_the_sky_does_not) {
    assert_true(shown(dot(SPRITE_SOLID, 900, 50)).count > 100);
    instance_t red = ahead(MODEL_LODS, 5, 1);
    red.pose.position.y = 0;
    draw_instance(&easel.list, red);
    assert_int_equal(shown(dot(SPRITE_SOLID, 5.1f, .5f)).count, 0);
    assert_true(shown(dot(SPRITE_SOLID, 4.9f, .5f)).count > 100);
}

TEST(a_hair_line_gives_steady_light_as_it_crosses_pixels) {
    for (sprite_kind_t kind = SPRITE_GLOW; kind <= SPRITE_SOLID; kind++) {
        double first = 0;
        for (int step = 0; step < 5; step++) {
            float y = step / 5.0 * 50 / PIXELS_A_METRE;
            marks_t line = shown((sprite_t){kind, {-20, y, -50}, {20, y, -50}, .02f, WHITE});
            first = step ? first : line.light;
            assert_between(line.light, 25, 100);
            assert_near(line.light, first, first * .08);
        }
    }
}

TEST(a_beam_survives_passing_the_camera) {
    marks_t beam = shown((sprite_t){SPRITE_SOLID, {.3f, 0, 20}, {.3f, 0, -50}, .02f, WHITE});
    assert_int_equal(beam.right, WIDTH - 1);
    assert_near(beam.left, WIDTH / 2.0, 2);
    assert_near(beam.top + beam.bottom, HEIGHT - 1, 1);
    // Straight through the eye it is a disc, not a flash.
    marks_t through = shown((sprite_t){SPRITE_SOLID, {0, 0, 20}, {0, 0, -50}, .02f, WHITE});
    assert_near(through.right - through.left, through.bottom - through.top, 1);
    assert_between(through.count, 100, WIDTH * HEIGHT / 10.0);
}

TEST(a_sprite_fades_as_the_camera_enters_it) {
    int last = 255;
    for (int step = 26; step >= 0; step -= 2) {
        shown(dot(SPRITE_SOLID, step / 10.0f, 1));
        assert_between(middle_pixel().g, last - 60, last);
        last = middle_pixel().g;
    }
    assert_int_equal(last, 0);
}

TEST(nonsense_is_left_out) {
    assert_int_equal(shown(dot(SPRITE_SOLID, NAN, 1)).count, 0);
    assert_int_equal(shown(dot(SPRITE_SOLID, 5, NAN)).count, 0);
    assert_int_equal(shown(dot(SPRITE_LEAF, 5, -1)).count, 0);
    assert_int_equal(shown(dot(SPRITE_GLOW, -5, 1)).count, 0);
    marks_t vast = shown((sprite_t){SPRITE_SOLID, {-1e30f, 0, -5}, {1e30f, 1, -5}, 1, WHITE});
    assert_between(vast.count, 0, WIDTH * HEIGHT / 2.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EASEL(each_kind_has_its_shape),
        ON_EASEL(sprites_cover_or_add_in_order),
        ON_EASEL(what_is_nearer_hides_a_sprite_and_the_sky_does_not),
        ON_EASEL(a_hair_line_gives_steady_light_as_it_crosses_pixels),
        ON_EASEL(a_beam_survives_passing_the_camera),
        ON_EASEL(a_sprite_fades_as_the_camera_enters_it),
        ON_EASEL(nonsense_is_left_out),
    };
    return RUN_BOTH_WAYS(tests);
}
