// Hook's crosshair and lasers, as a headset's two eyes are shown them.
#include "app/catalog.h"
#include "app/exhibit.h"
#include "games/hook/report.h"
#include "render/canvas.h"
#include "render/stereo.h"
#include "sim/run.h"
#include "support/test.h"

enum { SIDE = 400 }; // Of each eye's picture.

#define FOCAL (SIDE / 2.0 / STEREO_HALF_VIEW)

static struct {
    arena_t arena;
    stage_t *stage;
    exhibit_t *exhibit;
    canvas_t *canvas;
    renderer_t *renderer;
    run_t run;
    snapshot_t snapshot;
    draw_list_t list;
    const uint8_t *pixels;
} rig;

static int open_rig(void **unused) {
    (void)unused;
    fault_t fault;
    rig.stage = catalog_stage(&hook_game, "tutorial", (settings_t){0}, &fault);
    rig.exhibit = rig.stage ? exhibit_open(rig.stage, &fault) : NULL;
    rig.canvas = rig.exhibit ? canvas_open(2 * SIDE, SIDE, &fault) : NULL;
    rig.renderer = rig.canvas ? renderer_open(&fault) : NULL;
    if (!rig.renderer) {
        print_error("%s\n", fault.text);
        return 1;
    }
    // Against black, with no models, only the aids to aiming are left.
    renderer_load(rig.renderer, &(scenery_t){.atmosphere = {.sun_pitch = 90, .visibility = 100}});
    run_start(&rig.run, rig.stage, 1, &rig.arena);
    rig.snapshot = snapshot_make(hook_game.shape, &rig.arena);
    return 0;
}

static int close_rig(void **unused) {
    (void)unused;
    renderer_close(rig.renderer);
    canvas_close(rig.canvas);
    exhibit_close(rig.exhibit);
    stage_close(rig.stage);
    arena_free(&rig.arena);
    return 0;
}

static void compose(void) {
    moment_t moment = {&rig.snapshot, .fov = DEFAULT_FOV, .hud = true, .headset = true};
    draw_begin(&rig.list, HEADSET_HUD_WIDTH, HEADSET_HUD_HEIGHT);
    rig.exhibit->view->draw(rig.exhibit->built, &moment, &rig.list);
    rig.list.overlay.shape_count = 0;
}

static void photograph(void) {
    stereo_draw(rig.renderer, &rig.list, 2 * SIDE, SIDE);
    rig.pixels = canvas_pixels(rig.canvas);
}

static int green(int x, int y) {
    return rig.pixels[3 * (y * 2 * SIDE + x) + 1];
}

// How much further right the light lies for the left eye than for the right.
static double disparity(void) {
    double light[2] = {0}, moment[2] = {0};
    photograph();
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < 2 * SIDE; x++) {
            light[x / SIDE] += green(x, y);
            moment[x / SIDE] += green(x, y) * (x % SIDE);
        }
    return moment[0] / light[0] - moment[1] / light[1];
}

static void check_crosshair_lies_on(vec3_t target) {
    compose();
    rig.list.sprite_count = 0;
    double crosshair = disparity();
    rig.list.reticle.shape_count = 0;
    float radius = vec3_distance(target, rig.list.camera.pose.position) / 20;
    draw_sprite(&rig.list, (sprite_t){SPRITE_GLOW, target, target, radius, {1, 1, 1, 1}});
    assert_near(crosshair, disparity(), .25);
}

TEST(the_crosshair_has_the_disparity_of_its_target) {
    run_snapshot(&rig.run, &rig.snapshot);
    pose_t *head = &rig.snapshot.poses[HOOK_POSE_HEAD];
    head->rotation = quat_from_angles(0, -PI / 2);
    check_crosshair_lies_on(vec3_along(head->position, VEC3_UP, -HOOK_EYE_HEIGHT));
    rig.snapshot.marks[HOOK_MARK_TRACKED] = 1 << TRACKED_HEAD;
    for (int step = 0; step < 4; step++) {
        float distance = .6f * powf(4, step);
        for (int side = 0; side < HOOK_HANDS; side++)
            rig.snapshot.values[HOOK_VALUE_AIM + side] = distance;
        check_crosshair_lies_on(pose_apply(*head, (vec3_t){0, 0, -distance}));
    }
}

// How many separate marks the left eye sees on a line of pixels.
static int marks_from(int x, int y, int dx, int dy, int length) {
    int count = 0;
    for (int i = 1; i < length; i++, x += dx, y += dy)
        count += green(x, y) < 40 && green(x + dx, y + dy) >= 40;
    return count;
}

static void photograph_laser(int target, hook_phase_t phase) {
    rig.snapshot.marks[HOOK_MARK_TARGET] = target;
    rig.snapshot.marks[HOOK_MARK_PHASE] = phase;
    compose();
    int kept = 0;
    for (int i = 0; i < rig.list.sprite_count; i++)
        if (rig.list.sprites[i].kind == SPRITE_SOLID)
            rig.list.sprites[kept++] = rig.list.sprites[i];
    rig.list.sprite_count = kept;
    rig.list.reticle.shape_count = 0;
    photograph();
}

// It runs from left to right across the picture, a metre away.
TEST(a_laser_shows_three_states_by_shape_alone) {
    run_snapshot(&rig.run, &rig.snapshot);
    pose_t head = rig.snapshot.poses[HOOK_POSE_SEAT] = rig.snapshot.poses[HOOK_POSE_HEAD];
    rig.snapshot.marks[HOOK_MARK_TRACKED] = 1 << TRACKED_HEAD | 1 << TRACKED_LEFT;
    rig.snapshot.poses[HOOK_POSE_HAND] =
        pose_mul(head, (pose_t){{-.7f, 0, -1}, quat_from_angles(-PI / 2, 0)});
    rig.snapshot.poses[HOOK_POSE_TIP].position = pose_apply(head, (vec3_t){0, 0, 20});
    rig.snapshot.values[HOOK_VALUE_AIM] = .72f;
    const int middle = SIDE / 2, near_hand = middle - (int)(FOCAL * .58);
    for (int state = 0; state < 4; state++) {
        int target = state % 2, attached = state / 2;
        photograph_laser(target, attached ? HOOK_ATTACHED : HOOK_IDLE);
        int pieces = marks_from(0, middle, 1, 0, middle - 15);
        assert_between(pieces, target ? 1 : 4, target ? 1 : 9);
        assert_int_equal(marks_from(near_hand, middle - 30, 0, 1, 60), 1 + attached);
        assert_int_equal(marks_from(middle + 15, middle - 30, 0, 1, 60), 2 * target);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_crosshair_has_the_disparity_of_its_target),
        cmocka_unit_test(a_laser_shows_three_states_by_shape_alone),
    };
    return cmocka_run_group_tests(tests, open_rig, close_rig);
}
