// What a headset needs of the renderer, judged by the pictures of its two eyes.
#include "easel.h"

#include "render/gl.h"
#include "render/stereo.h"
#include "scene/colour.h"

#include <stdlib.h>

enum { HALF = WIDTH / 2, LEFT = 0, RIGHT = 1 };

#define FOCAL (HALF / 2.0 / STEREO_HALF_VIEW) // In pixels.
#define GREEN COLOUR(0x00ff00, 1)

static void black_out(void) {
    easel.scenery.atmosphere = (atmosphere_t){.sun_yaw = 180, .visibility = 1000};
}

static void draw_pair(void) {
    renderer_load(easel.renderer, &easel.scenery);
    easel.counts = stereo_draw(easel.renderer, &easel.list, WIDTH, HEIGHT);
    easel.pixels = canvas_pixels(easel.canvas);
}

// It fills the picture, with square pixels.
static render_eye_t plain_eye(void) {
    pose_t head = easel.list.camera.pose;
    const float wide = (float)WIDTH / HEIGHT;
    return (render_eye_t){head, head, {-wide, wide, -1, 1}, {0, 0, WIDTH, HEIGHT}};
}

static void draw_eye(render_eye_t eye) {
    renderer_load(easel.renderer, &easel.scenery);
    renderer_draw_eye(easel.renderer, &easel.list, &eye);
    easel.pixels = canvas_pixels(easel.canvas);
}

// The middle of the green in one eye, from that eye's middle.
static double green_at(int side) {
    double light = 0, moment = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < HALF; x++) {
            light += pixel_at(side * HALF + x, y).g;
            moment += pixel_at(side * HALF + x, y).g * (x + .5 - HALF / 2.0);
        }
    return moment / light;
}

// Something ahead is further right for the left eye.
static void check_depth(float distance, double margin) {
    draw_pair();
    double each = FOCAL * STEREO_EYES_APART / 2 / distance;
    assert_near(green_at(LEFT), each, margin);
    assert_near(green_at(RIGHT), -each, margin);
}

static void add_dot(overlay_t *overlay, float radius) {
    overlay_panel(
        overlay,
        (box_t){overlay->width / 2 - radius, overlay->height / 2 - radius, 2 * radius, 2 * radius},
        radius, GREEN);
}

static const float distances[] = {.4f, 1, 3, 200};

TEST(solids_and_sprites_have_the_parallax_of_their_distance) {
    black_out();
    for (int i = 0; i < COUNT_OF(distances); i++) {
        instance_t square = ahead(MODEL_GLOWING, distances[i], distances[i] / 8);
        square.pose.rotation = quat_from_axis(VEC3_AHEAD, .4f); // Upright edges snap to pixels.
        draw_begin(&easel.list, WIDTH, HEIGHT);
        draw_instance(&easel.list, square);
        check_depth(distances[i], .15);
        draw_begin(&easel.list, WIDTH, HEIGHT);
        vec3_t place = square.pose.position;
        draw_sprite(&easel.list, (sprite_t){SPRITE_GLOW, place, place, distances[i] / 8, GREEN});
        check_depth(distances[i], .05);
    }
}

TEST(the_reticle_keeps_its_size_at_the_aims_depth_in_front_of_everything) {
    black_out();
    draw_instance(&easel.list, ahead(MODEL_GREY, .2f, 5));
    add_dot(&easel.list.reticle, 50);
    for (int i = 0; i < COUNT_OF(distances); i++) {
        easel.list.aim_distance = distances[i];
        check_depth(distances[i], .5);
        assert_between(marks().light / 2, 190, 270);
    }
}

TEST(the_hud_turns_with_the_head_at_a_distance_that_the_eyes_can_fuse) {
    black_out();
    draw_begin(&easel.list, HEADSET_HUD_WIDTH, HEADSET_HUD_HEIGHT);
    overlay_panel(&easel.list.overlay, (box_t){0, 0, 960, 720}, 200, GREEN);
    easel.list.camera.pose.rotation = quat_from_angles(2, -1);
    check_depth(1.8f, .2);
    assert_between(atan((marks().bottom - marks().top) / 2.0 / FOCAL) / DEGREE, 15, 25);
}

TEST(a_panel_stands_in_the_world_and_nothing_hides_it) {
    black_out();
    draw_instance(&easel.list, ahead(MODEL_GREY, 1, 5));
    overlay_t *overlay = &easel.list.overlay;
    overlay_begin(overlay, 1000, 1000);
    overlay_panel(overlay, (box_t){0, 0, overlay->width / 2, overlay->height / 2}, 0, GREEN);
    render_panel_t panel = {overlay, {{1, 50, -4}, QUAT_IDENTITY}, 4};
    render_eye_t eye = plain_eye();
    draw_eye(eye);
    assert_int_equal(marks().count, 0);
    eye.panels = &panel;
    eye.panel_count = 1;
    draw_eye(eye);
    const double metre = HEIGHT / 2.0 / 4;
    assert_near(marks().left, HALF - metre, 1);
    assert_near(marks().right + 1, HALF + metre, 1);
    assert_near(marks().top, HEIGHT / 2.0 - 2 * metre, 1);
    assert_near(marks().bottom + 1, HEIGHT / 2.0, 1);
    panel.pose.position.z = 4;
    draw_eye(eye);
    assert_int_equal(marks().count, 0);
}

TEST(an_uneven_frustum_moves_solids_and_sprites_alike) {
    black_out();
    render_eye_t eye = plain_eye();
    eye.frustum = (frustum_t){-1.5f, .5f, -.25f, .75f};
    vec3_t place = {0, 50, -10};
    for (int sprite = 0; sprite < 2; sprite++) {
        draw_begin(&easel.list, WIDTH, HEIGHT);
        if (sprite)
            draw_sprite(&easel.list, (sprite_t){SPRITE_SOLID, place, place, .5f, GREEN});
        else
            draw_instance(&easel.list, ahead(MODEL_GLOWING, 10, .5f));
        draw_eye(eye);
        assert_near((marks().left + marks().right + 1) / 2.0, WIDTH * .75, 1);
        assert_near((marks().top + marks().bottom + 1) / 2.0, HEIGHT * .75, 1);
    }
}

// Its LOD changes at 10 m, which is between one eye's distance and the other's.
TEST(both_eyes_see_the_same_lod) {
    instance_t square = ahead(MODEL_LODS, 8, 1);
    square.pose.position.x = 6.99f;
    draw_instance(&easel.list, square);
    draw_pair();
    for (int side = LEFT; side <= RIGHT; side++) {
        rgb_t seen = pixel_at(side * HALF + HALF / 2 + (int)(FOCAL * 6.5 / 8), HEIGHT / 2);
        assert_colour(seen, COLOUR(0xff0000, 1), 0);
    }
}

TEST(an_eye_touches_nothing_outside_its_viewport) {
    render_eye_t eye = plain_eye();
    eye.viewport = (viewport_t){30, 20, 101, 70};
    easel.list.veil = (veil_t){GREEN, .amount = 1};
    for (int linear = 0; linear < 2; linear++) {
        renderer_load(easel.renderer, NULL);
        renderer_draw(easel.renderer, &easel.list, WIDTH, HEIGHT);
        eye.linear = linear;
        draw_eye(eye);
        renderer_load(easel.renderer, NULL);
        render_eye_t empty = eye;
        empty.viewport.x = 131;
        renderer_draw_eye(easel.renderer, &easel.list, &empty);
        easel.pixels = canvas_pixels(easel.canvas);
        assert_int_equal(marks().count, 101 * 70);
        assert_int_equal(marks().left, 30);
        assert_int_equal(marks().bottom, HEIGHT - 21);
    }
}

TEST(the_vignette_closes_round_where_the_head_points) {
    easel.list.veil = (veil_t){GREEN, .amount = 1};
    render_eye_t eye = plain_eye();
    draw_eye(eye);
    double light = marks().light;
    assert_near(light, WIDTH * HEIGHT, .5);
    for (int step = 1; step <= 4; step++) {
        eye.vignette = step / 4.0f;
        draw_eye(eye);
        assert_between(marks().light, 1, light * .9);
        light = marks().light;
    }
    assert_int_equal(pixel_at(HALF + (int)(tanf(21 * DEGREE) * HEIGHT / 2), HEIGHT / 2).g, 255);
    assert_int_equal(pixel_at(HALF, 5).g, 0);
    eye.frustum.left += .5f;
    eye.frustum.right += .5f;
    draw_eye(eye);
    assert_near((marks().left + marks().right + 1) / 2.0, HALF - HEIGHT / 4.0, 1);
}

// What a compositor shows, as sRGB, of an eye that is drawn into an image of that format.
static int worst_error_in(GLenum format, const uint8_t *expected) {
    GLuint canvas = gl_target(), framebuffer, image;
    glGenFramebuffers(1, &framebuffer);
    glGenTextures(1, &image);
    glBindTexture(GL_TEXTURE_2D, image);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, WIDTH, HEIGHT, 0, GL_RGBA, GL_FLOAT, NULL);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, image, 0);
    render_eye_t eye = plain_eye();
    eye.linear = format != GL_SRGB8_ALPHA8;
    renderer_draw_eye(easel.renderer, &easel.list, &eye);
    assert_int_equal(gl_target(), framebuffer);
    static float stored[HEIGHT][WIDTH][4];
    glBindTexture(GL_TEXTURE_2D, image);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, stored);
    int worst = 0;
    for (int i = 0; i < PICTURE_BYTES; i++) {
        const float *pixel = stored[HEIGHT - 1 - i / 3 / WIDTH][i / 3 % WIDTH];
        float value = pixel[i % 3];
        if (eye.linear)
            value = value <= .0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - .055f;
        worst = clampi(abs(maths_round(value * 255) - expected[i]), worst, 255);
        assert_near(pixel[3], 1, .01);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, canvas);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteTextures(1, &image);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return worst;
}

TEST(colours_match_on_srgb_linear_and_float_images) {
    instance_t ghost = ahead(MODEL_GLOWING, 3, 1);
    ghost.transparency = .5f;
    draw_instance(&easel.list, ghost);
    draw_instance(&easel.list, ahead(MODEL_BALL, 6, 3));
    overlay_panel(&easel.list.reticle, (box_t){100, 100, 600, 400}, 40, COLOUR(0x804020, .5f));
    draw_eye(plain_eye());
    uint8_t *expected = easel_copy();
    assert_between(worst_error_in(GL_SRGB8_ALPHA8, expected), 0, 1);
    assert_between(worst_error_in(GL_RGBA16F, expected), 0, 1);
    // These have coarser steps among dark tones.
    assert_between(worst_error_in(GL_RGB10_A2, expected), 0, 2);
    assert_between(worst_error_in(GL_RGBA8, expected), 0, 6);
    free(expected);
}

TEST(a_lens_enlarges_what_it_points_at_and_leaves_it_in_its_place) {
    black_out();
    instance_t square = ahead(MODEL_GLOWING, 40, 1.5f);
    square.pose.position.x += 16;
    draw_instance(&easel.list, square);
    draw_eye(plain_eye());
    marks_t plain = marks();
    vec3_t eye = easel.list.camera.pose.position, line = vec3_sub(square.pose.position, eye);
    easel.list.lens = (lens_t){{eye, quat_from_angles(vec3_yaw(line), 0)}, 4};
    draw_eye(plain_eye());
    marks_t zoomed = marks();
    assert_near(zoomed.left + zoomed.right, plain.left + plain.right, 2);
    assert_near(zoomed.top + zoomed.bottom, plain.top + plain.bottom, 2);
    assert_near((double)(zoomed.bottom - zoomed.top + 1) / (plain.bottom - plain.top + 1), 4, 0.7);
    // At no zoom it only carries the reticle.
    draw_begin(&easel.list, WIDTH, HEIGHT);
    easel.list.lens = (lens_t){{eye, quat_from_angles(vec3_yaw(line), 0)}, 1};
    add_dot(&easel.list.reticle, 20);
    draw_eye(plain_eye());
    assert_near(marks().left + marks().right, plain.left + plain.right, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EASEL(solids_and_sprites_have_the_parallax_of_their_distance),
        ON_EASEL(the_reticle_keeps_its_size_at_the_aims_depth_in_front_of_everything),
        ON_EASEL(the_hud_turns_with_the_head_at_a_distance_that_the_eyes_can_fuse),
        ON_EASEL(a_panel_stands_in_the_world_and_nothing_hides_it),
        ON_EASEL(an_uneven_frustum_moves_solids_and_sprites_alike),
        ON_EASEL(a_lens_enlarges_what_it_points_at_and_leaves_it_in_its_place),
        ON_EASEL(both_eyes_see_the_same_lod),
        ON_EASEL(an_eye_touches_nothing_outside_its_viewport),
        ON_EASEL(the_vignette_closes_round_where_the_head_points),
        ON_EASEL(colours_match_on_srgb_linear_and_float_images),
    };
    return RUN_BOTH_WAYS(tests);
}
