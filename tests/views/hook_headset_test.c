// How Hook's view places the seat, the launchers and the ropes for a headset.
#include "support/test.h"
#include "viewing.h"

enum { HEAD_ONLY = 1 << TRACKED_HEAD, WITH_HANDS = (1 << TRACKED_COUNT) - 1 };

static viewing_t *viewing;
static pose_t head;

static int put_on_headset(void **unused) {
    (void)unused;
    viewing = viewing_open("tutorial");
    viewing->moment.headset = true;
    head = viewing->snapshot.poses[HOOK_POSE_SEAT] = viewing->snapshot.poses[HOOK_POSE_HEAD];
    for (int side = 0; side < HOOK_HANDS; side++)
        viewing->snapshot.poses[HOOK_POSE_HAND + side] =
            pose_mul(head, (pose_t){{side - .5f, .2f, -.5f}, QUAT_IDENTITY});
    return 0;
}

static int take_off_headset(void **unused) {
    (void)unused;
    viewing_close(viewing);
    return 0;
}

static void assert_same_pose(pose_t a, pose_t b) {
    const vec3_t point = {1, 2, 3};
    assert_near(vec3_distance(a.position, b.position), 0, 1e-4);
    assert_near(vec3_distance(pose_apply(a, point), pose_apply(b, point)), 0, 1e-3);
}

static float nearest_instance(int kit, vec3_t place) {
    const draw_list_t *list = viewing_draw(viewing);
    float nearest = INFINITY;
    for (int i = 0; i < list->instance_count; i++)
        if (list->instances[i].model == viewing->set->kit[kit].first)
            nearest = minf(nearest, vec3_distance(list->instances[i].pose.position, place));
    return nearest;
}

static float nearest_stroke(vec3_t place) {
    const draw_list_t *list = viewing_draw(viewing);
    float nearest = INFINITY;
    for (int i = 0; i < list->sprite_count; i++)
        if (list->sprites[i].kind == SPRITE_SOLID)
            nearest = minf(nearest, vec3_distance(list->sprites[i].from, place));
    return nearest;
}

TEST(the_seat_is_the_recorded_one_or_else_level_at_the_camera) {
    pose_t tilted = {head.position, quat_from_angles(1, PI / 2)};
    pose_t level = {head.position, quat_from_angles(1, 0)};
    viewing->snapshot.poses[HOOK_POSE_HEAD] = tilted;
    assert_same_pose(viewing_draw(viewing)->camera.seat, level);
    viewing->snapshot.marks[HOOK_MARK_TRACKED] = HEAD_ONLY;
    assert_same_pose(viewing_draw(viewing)->camera.seat, head);
    viewing->moment.onlooker = &tilted;
    assert_same_pose(viewing_draw(viewing)->camera.seat, level);
}

TEST(the_tour_stands_still_and_level) {
    viewing->moment.snapshot = NULL;
    pose_t seat = viewing_draw(viewing)->camera.seat;
    assert_near(quat_rotate(seat.rotation, VEC3_UP).y, 1, 1e-6);
    viewing->moment.seconds = 20;
    assert_same_pose(viewing_draw(viewing)->camera.seat, seat);
    assert_same_pose(viewing->list.camera.pose, seat);
}

TEST(neither_landing_nor_speed_moves_a_headsets_camera) {
    event_t landing = {HOOK_EVENT_LAND, .value = 15};
    viewing->moment = (moment_t){&viewing->snapshot, .09, &landing, 1, .fov = 1};
    viewing->snapshot.values[HOOK_VALUE_VELOCITY] = 30;
    assert_true(viewing_draw(viewing)->camera.fov > 1);
    assert_true(viewing->list.camera.pose.position.y < head.position.y - .1f);
    viewing->moment.headset = true;
    assert_near(viewing_draw(viewing)->camera.fov, 1, 0);
    assert_same_pose(viewing->list.camera.pose, head);
    assert_same_pose(viewing->list.camera.seat, head);
}

TEST(tracked_hands_hold_the_launchers_on_a_screen_too) {
    viewing->snapshot.marks[HOOK_MARK_TRACKED] = WITH_HANDS;
    for (int i = 0; i < 2 * HOOK_HANDS; i++) {
        viewing->moment.headset = i / HOOK_HANDS;
        vec3_t hand = viewing->snapshot.poses[HOOK_POSE_HAND + i % HOOK_HANDS].position;
        assert_between(nearest_instance(KIT_LAUNCHER, hand), 0, .15);
        assert_int_equal(viewing->list.reticle.shape_count, 0);
    }
}

TEST(a_hook_flies_from_the_hand_and_its_rope_ends_at_the_hip) {
    vec3_t hand = viewing->snapshot.poses[HOOK_POSE_HAND + HOOK_RIGHT].position;
    vec3_t hips = vec3_along(head.position, VEC3_UP, HOOK_HIP_HEIGHT - HOOK_EYE_HEIGHT);
    viewing->snapshot.marks[HOOK_MARK_TRACKED] = WITH_HANDS;
    viewing->moment.hud = false;
    assert_true(nearest_stroke(hips) > 1);
    viewing->snapshot.marks[HOOK_MARK_PHASE + HOOK_RIGHT] = HOOK_FLYING;
    viewing->snapshot.poses[HOOK_POSE_TIP + HOOK_RIGHT].position = hand;
    assert_between(nearest_instance(KIT_CLAW, hand), 0, .15);
    viewing->snapshot.marks[HOOK_MARK_PHASE + HOOK_RIGHT] = HOOK_ATTACHED;
    vec3_t anchor = pose_apply(head, (vec3_t){0, 3, -4});
    viewing->snapshot.poses[HOOK_POSE_TIP + HOOK_RIGHT].position = anchor;
    assert_near(nearest_instance(KIT_CLAW, anchor), 0, 1e-4);
    assert_between(nearest_stroke(hips), 0, .25);
    assert_true(nearest_stroke(hand) > .25f);
}

#define IN_HEADSET(test) cmocka_unit_test_setup_teardown(test, put_on_headset, take_off_headset)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_HEADSET(the_seat_is_the_recorded_one_or_else_level_at_the_camera),
        IN_HEADSET(the_tour_stands_still_and_level),
        IN_HEADSET(neither_landing_nor_speed_moves_a_headsets_camera),
        IN_HEADSET(tracked_hands_hold_the_launchers_on_a_screen_too),
        IN_HEADSET(a_hook_flies_from_the_hand_and_its_rope_ends_at_the_hip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
