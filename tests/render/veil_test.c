// What partly hides the world: see-through instances, and the veil.
#include "easel.h"

#include "scene/colour.h"

#define RED COLOUR(0xff0000, 1)
#define GLOW COLOUR(0x33ccff, 1) // Of MODEL_GLOWING.

static void add_ghost(int model, float distance, float transparency) {
    instance_t ghost = ahead(model, distance, 1);
    ghost.transparency = transparency;
    draw_instance(&easel.list, ghost);
}

TEST(an_instance_lets_its_transparency_through) {
    draw_instance(&easel.list, ahead(MODEL_LODS, 8, 4));
    for (int step = 0; step <= 4; step++) {
        easel.list.instance_count = 1;
        add_ghost(MODEL_GLOWING, 3, step / 4.0f);
        easel_draw();
        assert_colour(middle_pixel(), colour_lerp(GLOW, RED, step / 4.0f), 2);
    }
    assert_int_equal(easel.counts.instances, 1);
}

TEST(see_through_instances_blend_from_the_back_and_solids_hide_them) {
    add_ghost(MODEL_LODS, 3, .5f);
    add_ghost(MODEL_GLOWING, 3.5f, .5f);
    draw_instance(&easel.list, ahead(MODEL_LODS, 15, 4));
    add_ghost(MODEL_GLOWING, 16, .1f);
    easel_draw();
    assert_colour(middle_pixel(),
                  colour_lerp(RED, colour_lerp(GLOW, COLOUR(0x00ff00, 1), .5f), .5f), 2);
}

TEST(a_see_through_instance_hides_no_sprite) {
    add_ghost(MODEL_GLOWING, 3, .9f);
    draw_sprite(&easel.list, (sprite_t){SPRITE_SOLID, {0, 50, -9}, {0, 50, -9}, 1, RED});
    easel_draw();
    assert_between(middle_pixel().r, 230, 255);
}

TEST(a_whole_veil_hides_all_beyond_its_visibility) {
    easel.scenery.atmosphere.clouds = 1;
    draw_instance(&easel.list, ahead(MODEL_GLOWING, 5, 1));
    draw_sprite(&easel.list, (sprite_t){SPRITE_GLOW, {-3, 50, -5}, {3, 50, -4.5f}, 1, WHITE, true});
    easel.list.veil = (veil_t){.visibility = 4, 1};
    easel_draw();
    assert_int_equal(marks().count, 0);
    draw_instance(&easel.list, ahead(MODEL_GLOWING, .3f, .05f));
    easel_draw();
    assert_colour(middle_pixel(), GLOW, 6);
    easel.list.veil.visibility = 0;
    easel_draw();
    assert_int_equal(marks().count, 0);
}

TEST(veils_blend_by_their_amounts) {
    draw_instance(&easel.list, ahead(MODEL_GLOWING, 5, 1));
    draw_veil(&easel.list, (veil_t){RED, 2, .25f});
    easel_draw();
    assert_colour(middle_pixel(), colour_lerp(GLOW, RED, .25f), 2);
    draw_veil(&easel.list, (veil_t){WHITE, 2, .5f});
    draw_veil(&easel.list, (veil_t){RED, 2, NAN});
    easel_draw();
    assert_colour(middle_pixel(), colour_lerp(colour_lerp(GLOW, RED, .25f), WHITE, .5f), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EASEL(an_instance_lets_its_transparency_through),
        ON_EASEL(see_through_instances_blend_from_the_back_and_solids_hide_them),
        ON_EASEL(a_see_through_instance_hides_no_sprite),
        ON_EASEL(a_whole_veil_hides_all_beyond_its_visibility),
        ON_EASEL(veils_blend_by_their_amounts),
    };
    return RUN_BOTH_WAYS(tests);
}
