// What Hook's fogs hide, judged by real pictures.
#include "render/canvas.h"
#include "render/renderer.h"
#include "support/test.h"
#include "viewing.h"

enum { WIDTH = 256, HEIGHT = 144 };

static canvas_t *canvas;
static renderer_t *renderer;

static int open_canvas(void **unused) {
    (void)unused;
    fault_t fault;
    canvas = canvas_open(WIDTH, HEIGHT, &fault);
    renderer = canvas ? renderer_open(&fault) : NULL;
    if (!renderer)
        print_error("%s\n", fault.text);
    return !renderer;
}

static int close_canvas(void **unused) {
    (void)unused;
    renderer_close(renderer);
    canvas_close(canvas);
    return 0;
}

static viewing_t *open_level(const char *level) {
    viewing_t *viewing = viewing_open(level);
    renderer_load(renderer, &viewing->scenery);
    viewing->moment.hud = false;
    return viewing;
}

static const uint8_t *picture(viewing_t *viewing) {
    renderer_draw(renderer, viewing_draw(viewing), WIDTH, HEIGHT);
    return canvas_pixels(canvas);
}

// The share of pixels, in a narrow view, that are brighter than the fog's own colour.
static double bright_share(viewing_t *viewing, vec3_t from, vec3_t to) {
    pose_t onlooker = {from, quat_from_angles(vec3_yaw(vec3_sub(to, from)), 0)};
    viewing->moment.onlooker = &onlooker;
    viewing->moment.fov = 30 * DEGREE;
    const draw_list_t *list = viewing_draw(viewing);
    viewing->moment.onlooker = NULL;
    // Leaves and fireflies drift before the wall, so only the sprites beyond its middle are kept.
    int kept = 0;
    for (int i = 0; i < list->sprite_count; i++)
        if ((list->sprites[i].from.z + 100) * (from.z + 100) <= 0)
            viewing->list.sprites[kept++] = list->sprites[i];
    viewing->list.sprite_count = kept;
    renderer_draw(renderer, list, WIDTH, HEIGHT);
    const uint8_t *pixels = canvas_pixels(canvas);
    int bright = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++, pixels += 3)
        bright += pixels[0] > 40 || pixels[1] > 40 || pixels[2] > 55;
    return (double)bright / (WIDTH * HEIGHT);
}

TEST(black_fog_hides_everything_from_both_sides_and_from_within) {
    viewing_t *viewing = open_level(sampler_level);
    vec3_t ahead = {0, 58, -300}, behind = {0, 58, 300};
    for (int step = 0; step <= 28; step++) {
        float gap = 0.5f * step;
        assert_near(bright_share(viewing, (vec3_t){0, 58, -100 + gap}, ahead), 0, 0);
        assert_near(bright_share(viewing, (vec3_t){0, 58, -100 - gap}, behind), 0, 0);
    }
    assert_true(bright_share(viewing, (vec3_t){0, 58, -108}, ahead) > 0.5);
    viewing_close(viewing);
}

static const uint8_t *whiteout(viewing_t *viewing, vec3_t place, float speed, double seconds) {
    viewing_look(viewing, place, vec3_add(place, VEC3_AHEAD));
    viewing->snapshot.values[HOOK_VALUE_FADE] = 1;
    viewing->snapshot.values[HOOK_VALUE_VELOCITY + 2] = -speed;
    viewing->moment.seconds = seconds;
    viewing->moment.hud = true;
    return picture(viewing);
}

TEST(a_level_ends_and_the_next_begins_in_the_same_white) {
    static uint8_t end[3 * WIDTH * HEIGHT];
    viewing_t *viewing = open_level(sampler_level);
    viewing->snapshot.marks[HOOK_MARK_CHECKPOINT] = 2;
    vec3_t bank = {0, 60, -179};
    memcpy(end, whiteout(viewing, bank, 0, 60), sizeof end);
    assert_true(end[0] > 220);
    viewing_t *next = open_level("forest");
    assert_memory_equal(whiteout(next, (vec3_t){0, 75, 40}, 0, 0), end, sizeof end);
    // Streaks go on passing while the ended play stands still.
    renderer_load(renderer, &viewing->scenery);
    memcpy(end, whiteout(viewing, bank, 25, 61), sizeof end);
    assert_memory_not_equal(whiteout(viewing, bank, 25, 61.1), end, sizeof end);
    viewing_close(next);
    viewing_close(viewing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(black_fog_hides_everything_from_both_sides_and_from_within),
        cmocka_unit_test(a_level_ends_and_the_next_begins_in_the_same_white),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
