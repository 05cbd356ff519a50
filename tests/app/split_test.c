// The split screen's panes, by both ways of filling pixels, and its one sound.
#include "app/split.h"
#include "render/canvas.h"
#include "support/test.h"

#include <stdlib.h>

enum { WIDTH = 321, HEIGHT = 181 };

static const colour_t tints[PLAYER_LIMIT] = {
    {1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 0, 1}};

// A fog of the player's own colour, and a white HUD in the top left corner.
static void fill(void *context, const moment_t *moment, draw_list_t *list) {
    (void)context;
    list->camera = (camera_t){{.rotation = QUAT_IDENTITY}, moment->fov};
    draw_veil(list, (veil_t){tints[moment->player], 0, 1});
    overlay_panel(&list->overlay, (box_t){0, 0, 200, 200}, 0, (colour_t){1, 1, 1, 1});
}

static void assert_pixel(const uint8_t *pixels, float x, float y, colour_t colour) {
    const uint8_t *pixel = pixels + 3 * ((int)(y * HEIGHT) * WIDTH + (int)(x * WIDTH));
    assert_near(pixel[0], 255 * colour.r, 3);
    assert_near(pixel[1], 255 * colour.g, 3);
    assert_near(pixel[2], 255 * colour.b, 3);
}

static void check_panes(canvas_t *canvas, renderer_t *renderer, draw_list_t *list, int players) {
    control_names_t names = {0};
    moment_t moment = {.snapshot = &(snapshot_t){.tick = 1},
                       .fov = DEFAULT_FOV,
                       .controls = &names,
                       .players = players};
    split_t split = split_among(&moment, WIDTH, HEIGHT);
    assert_int_equal(split.count, players);
    split_draw(&split, NULL, &moment, (filler_t){fill}, renderer, list, NULL, WIDTH, HEIGHT);
    const uint8_t *pixels = canvas_pixels(canvas);
    for (int i = 0; i < players; i++) {
        float x = players == 2 ? 0 : 0.5f * (float)(i % 2), y = i >= (players + 1) / 2 ? 0.5f : 0;
        assert_pixel(pixels, x + 0.03f, y + 0.05f, (colour_t){1, 1, 1});
        assert_pixel(pixels, x + 0.45f, y + 0.45f, tints[i]);
    }
    assert_pixel(pixels, 0.25f, 0.5f, (colour_t){0});
    if (players == 3)
        assert_pixel(pixels, 0.75f, 0.75f, (colour_t){0});
}

TEST(each_player_has_a_pane_and_a_hud_of_their_own) {
    fault_t fault;
    canvas_t *canvas = canvas_open(WIDTH, HEIGHT, &fault);
    renderer_t *renderer = canvas ? renderer_open(&fault) : NULL;
    if (!renderer)
        fail_msg("%s", fault.text);
    draw_list_t *list = calloc(1, sizeof *list);
    renderer_load(renderer, &(scenery_t){.atmosphere.visibility = 100});
    for (int bypassing = 0; bypassing < 2; bypassing++) {
        renderer_bypass(renderer, bypassing);
        for (int players = PLAYER_LIMIT; players > 1; players--)
            check_panes(canvas, renderer, list, players);
    }
    free(list);
    renderer_close(renderer);
    canvas_close(canvas);
}

TEST(a_headset_and_a_free_camera_are_not_split) {
    moment_t moment = {.snapshot = &(snapshot_t){.tick = 1}, .headset = true, .players = 4};
    assert_int_equal(split_among(&moment, WIDTH, HEIGHT).count, 0);
    moment =
        (moment_t){moment.snapshot, .onlooker = &(pose_t){.rotation = QUAT_IDENTITY}, .players = 4};
    assert_int_equal(split_among(&moment, WIDTH, HEIGHT).count, 0);
}

// Players stand 100 m apart, and the second has their back turned. A bell is just beside them.
static void hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out) {
    (void)world, (void)fresh;
    float player = (float)moment->player;
    out->listener = (pose_t){{100 * player, 0, 0}, quat_from_angles(PI * player, 0)};
    cue_add(out, (cue_t){"bell", .placed = true, .place = {103, 0, 0}, .gain = 1});
    cue_add(out, (cue_t){"crowd", .loop = 1, .gain = 1});
    if (moment->player == 1) {
        cue_add(out, (cue_t){"token", .gain = 1});
        cue_pulse(out, 0, (pulse_t){1, 1});
    }
}

TEST(each_sound_is_heard_once_from_its_nearest_player_and_pulses_stay_apart) {
    cue_list_t cues = {0};
    pulse_t pulses[PLAYER_LIMIT][2];
    split_hear(&(view_t){.hear = hear}, NULL, &(moment_t){.players = 2}, 0, &cues, pulses);
    assert_int_equal(cues.count, 3);
    assert_near(cues.cues[0].place.x, -3, 0.01);
    assert_string_equal(cues.cues[2].sound, "token");
    assert_near(pulses[0][0].strength, 0, 0);
    assert_near(pulses[1][0].strength, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_has_a_pane_and_a_hud_of_their_own),
        cmocka_unit_test(a_headset_and_a_free_camera_are_not_split),
        cmocka_unit_test(each_sound_is_heard_once_from_its_nearest_player_and_pulses_stay_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
