#include "easel.h"

#include "core/memory.h"

#include <stdlib.h>

static rgb_t shown(instance_t instance) {
    easel.list.instance_count = 0;
    draw_instance(&easel.list, instance);
    easel_draw();
    return middle_pixel();
}

static rgb_t sky_toward(float yaw, float pitch) {
    easel.list.camera.pose.rotation = quat_from_angles(yaw * DEGREE, pitch * DEGREE);
    easel_draw();
    return middle_pixel();
}

TEST(the_sky_has_the_colours_that_the_level_wrote) {
    const atmosphere_t *air = &easel.scenery.atmosphere;
    rgb_t level = sky_toward(0, 0), up = sky_toward(0, 75), down = sky_toward(0, -60);
    assert_colour(level, air->fog, 3);
    assert_colour(up, air->sky, 2);
    assert_colour(down, air->mist, 2);
}

TEST(the_sun_is_white_inside_a_warm_halo) {
    rgb_t sun = sky_toward(180, 20), beside = sky_toward(160, 20), opposite = sky_toward(0, 20);
    assert_colour(sun, WHITE, 8);
    assert_true(beside.r > opposite.r + 20 && beside.b < opposite.b);
}

TEST(clouds_follow_their_share) {
    sky_toward(0, 30);
    uint8_t *clear = easel_copy();
    int covered[2];
    for (int i = 0; i < 2; i++) {
        easel.scenery.atmosphere.clouds = i ? 1 : .25f;
        easel_draw();
        covered[i] = pixels_unlike(clear, 4);
    }
    assert_between(covered[0], 1, covered[1] * .7);
    free(clear);
}

TEST(sunlight_is_warm_and_shadow_is_cool) {
    rgb_t lit = shown(ahead(MODEL_GREY, 1, .1f)), baked = shown(ahead(MODEL_SHADED, 1, .1f));
    assert_true(lit.r > lit.b + 15 && baked.b > baked.r + 15 && lit.g > baked.g + 40);
    instance_t shadowed = ahead(MODEL_GREY, 1, .1f);
    shadowed.tint.a = 0;
    assert_int_equal(shown(shadowed).r, baked.r);
    easel.scenery.atmosphere.sun_yaw = 90;
    assert_between(shown(ahead(MODEL_GREY, 1, .1f)).r, 1, baked.r);
}

TEST(a_mesh_made_for_one_frame_looks_as_the_scenerys_does) {
    instance_t square = ahead(MODEL_GREY, 9, 3), ball = ahead(MODEL_BALL, 5, 1);
    shown(square);
    draw_instance(&easel.list, ball);
    easel_draw();
    uint8_t *kept = easel_copy();
    shown(square);
    assert_true(pixels_unlike(kept, 0) > 100);
    const model_t *models = easel.scenery.models.items;
    draw_mesh(&easel.list, &models[MODEL_GLOWING].lods[0].mesh, ahead(0, -5, 1));
    draw_mesh(&easel.list, &models[MODEL_BALL].lods[0].mesh, ball);
    easel_draw();
    assert_int_equal(pixels_unlike(kept, 0), 0);
    free(kept);
}

TEST(light_adds_up_linearly) {
    easel.scenery.atmosphere.ambient = (colour_t){0};
    instance_t instance = ahead(MODEL_GREY, 1, .1f);
    int whole = shown(instance).g;
    instance.tint.a = .5f;
    assert_near(shown(instance).g, whole * pow(.5, 1 / 2.2), 1.5);
}

TEST(bright_tints_bend_toward_white_without_clipping) {
    instance_t instance = ahead(MODEL_GREY, 1, .1f);
    int last = 0;
    for (int tint = 1; tint <= 3; tint++) {
        instance.tint = (colour_t){tint, tint, 0, 1};
        rgb_t pixel = shown(instance);
        assert_between(pixel.r, last + 1, 254);
        assert_between(pixel.b, 0, 2);
        last = pixel.r;
    }
}

TEST(glow_ignores_light_and_fog) {
    rgb_t far = shown(ahead(MODEL_GLOWING, 70, 3));
    assert_colour(far, ((colour_t){.2f, .8f, 1}), 1);
}

TEST(fog_thickens_with_distance) {
    int last = 0;
    for (int distance = 5; distance < 90; distance += 20) {
        int red = shown(ahead(MODEL_SHADED, distance, 2)).r;
        assert_between(red, last + 1, .8 * 255);
        last = red;
    }
}

TEST(things_vanish_exactly_into_the_sky) {
    easel.scenery.atmosphere.clouds = 1;
    for (int pitch = -40; pitch <= 40; pitch += 20) {
        easel.list.instance_count = 0;
        sky_toward(180, pitch); // At 20, the sun itself is behind.
        uint8_t *empty = easel_copy();
        instance_t instance = ahead(MODEL_GLOWING, 0, 5);
        instance.pose = easel.list.camera.pose;
        instance.pose.position = pose_apply(instance.pose, (vec3_t){0, 0, -99.7f});
        shown(instance);
        assert_int_equal(easel.counts.instances, 1);
        assert_int_equal(pixels_unlike(empty, 3), 0);
        free(empty);
    }
}

TEST(mist_hides_what_is_low) {
    instance_t low = ahead(MODEL_SHADED, 0, 2);
    low.pose = (pose_t){{0, 0, 0}, quat_from_angles(0, -PI / 2)};
    easel.list.camera.pose.rotation = low.pose.rotation;
    assert_between(shown(low).g, 0, 130);
    easel.scenery.atmosphere.mist_height = 20;
    rgb_t misted = shown(low);
    assert_colour(misted, easel.scenery.atmosphere.mist, 2);
}

TEST(lods_switch_at_their_reach) {
    assert_int_equal(shown(ahead(MODEL_LODS, 9.9f, 1)).r, 255);
    assert_int_equal(shown(ahead(MODEL_LODS, 10.1f, 1)).g, 255);
    assert_int_equal(shown(ahead(MODEL_LODS, 39.9f, 1)).b, 255);
    shown(ahead(MODEL_LODS, 40.1f, 1));
    assert_int_equal(easel.counts.instances, 0);
}

TEST(near_things_hide_far_ones_and_backs_are_not_drawn) {
    draw_instance(&easel.list, ahead(MODEL_GLOWING, 4, 1));
    draw_instance(&easel.list, ahead(MODEL_LODS, 3.9f, 1));
    instance_t back = ahead(MODEL_GREY, 2, 1);
    back.pose.rotation = quat_from_angles(PI, 0);
    draw_instance(&easel.list, back);
    easel_draw();
    assert_int_equal(middle_pixel().g, 0);
    assert_int_equal(shown(ahead(MODEL_GLOWING, .11f, 1)).b, 255);
    assert_int_not_equal(shown(ahead(MODEL_GLOWING, .09f, 1)).b, 255);
}

TEST(a_vast_scene_draws_only_what_is_in_view) {
    enum { ACROSS = 448, COUNT = ACROSS * ACROSS };
    instance_t *instances = memory_alloc(COUNT * sizeof *instances);
    for (int i = 0; i < COUNT; i++) {
        int column = i % ACROSS - ACROSS / 2, row = i / ACROSS - ACROSS / 2;
        instances[i] = ahead(MODEL_GREY, row * 10, .01f);
        instances[i].pose.position.x = column * 10;
    }
    easel.scenery.instances.items = instances;
    easel.scenery.instances.count = COUNT;
    easel_draw();
    // A sector of 102 degrees and 100 m, at one to 100 square metres.
    assert_near(easel.counts.instances, 89, 8);
    assert_between(easel.counts.draw_calls, 2, 8);
    free(instances);
}

TEST(nonsense_is_left_out) {
    easel_draw();
    uint8_t *empty = easel_copy();
    draw_instance(&easel.list, ahead(-1, 5, 1));
    draw_instance(&easel.list, ahead(MODEL_COUNT, 5, 1));
    draw_instance(&easel.list, ahead(MODEL_BALL, NAN, 1));
    draw_instance(&easel.list, ahead(MODEL_BALL, 5, INFINITY));
    draw_instance(&easel.list, ahead(MODEL_BALL, 5, 0));
    draw_instance(&easel.list, ahead(MODEL_BALL, 5, 1e15f));
    sky_toward(90, 60);
    easel.list.camera.pose.rotation.x = NAN;
    easel_draw();
    assert_int_equal(pixels_unlike(empty, 0), 0);
    free(empty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EASEL(the_sky_has_the_colours_that_the_level_wrote),
        ON_EASEL(the_sun_is_white_inside_a_warm_halo),
        ON_EASEL(clouds_follow_their_share),
        ON_EASEL(sunlight_is_warm_and_shadow_is_cool),
        ON_EASEL(a_mesh_made_for_one_frame_looks_as_the_scenerys_does),
        ON_EASEL(light_adds_up_linearly),
        ON_EASEL(bright_tints_bend_toward_white_without_clipping),
        ON_EASEL(glow_ignores_light_and_fog),
        ON_EASEL(fog_thickens_with_distance),
        ON_EASEL(things_vanish_exactly_into_the_sky),
        ON_EASEL(mist_hides_what_is_low),
        ON_EASEL(lods_switch_at_their_reach),
        ON_EASEL(near_things_hide_far_ones_and_backs_are_not_drawn),
        ON_EASEL(a_vast_scene_draws_only_what_is_in_view),
        ON_EASEL(nonsense_is_left_out),
    };
    return RUN_BOTH_WAYS(tests);
}
