// Aiming and firing, and the crosshair's states.
#include "core/random.h"
#include "rig.h"

#define LEVEL                                                                         \
    BARE_LEVEL                                                                        \
    "crystals: [{at: [100, 150, 0]}, {at: [0, 215, -20]}, {at: [0, 201.6, 45]},\n"    \
    "           {at: [-30, 201.6, 0]}, {at: [15, 203.8, 0]}, {at: [32, 201.6, 0]}]\n" \
    "boughs: [{from: [200, 150, -20], to: [200, 150, 20], grip: true}]\n"             \
    "walls: [{at: [-15, 201, 0], width: 8, height: 8, yaw: 90}]\n"

static const vec3_t above = {0, 215, -20}, out_of_range = {0, 201.6f, 45},
                    behind_wall = {-30, 201.6f, 0};

TEST(a_shot_in_range_holds_at_any_speed) {
    rig_t *rig = rig_open(LEVEL, "aim_assist=0", "top_speed=200", NULL);
    random_t random = {2};
    for (int trial = 0; trial < 300 * sweep_seeds(20); trial++) {
        vec3_t target = trial % 2 ? (vec3_t){100, 150, 0} : (vec3_t){200, 150, 3};
        vec3_t way = vec3_unit(random_in_ball(&random));
        way.y = -fabsf(way.y); // From below, clear of the bough that the crystal hangs from.
        vec3_t hip = vec3_along(target, way, random_between(&random, 4, 39));
        rig_place(rig, hip, vec3_scale(vec3_unit(random_in_ball(&random)), 200));
        rig_shoot(rig, trial % HOOK_HANDS, target);
        assert_int_equal(rig->counts[HOOK_EVENT_ATTACH], trial + 1);
        rig_press(rig, HOOK_BUTTON_FIRE << trial % HOOK_HANDS);
        assert_false(hook_roped(rig->player));
    }
    rig_close(rig);
}

TEST(a_shot_bounces_off_wood_and_falls_short_of_what_is_too_far) {
    rig_t *rig = rig_open(LEVEL, NULL);
    rig_shoot(rig, HOOK_LEFT, behind_wall);
    assert_int_equal(rig->counts[HOOK_EVENT_BOUNCE], 1);
    float struck = rig->player->hands[HOOK_LEFT].tip.x;
    assert_near(struck, -15 + HOOK_WALL_THICKNESS / 2, 0.2);
    rig_shoot(rig, HOOK_RIGHT, out_of_range);
    assert_int_equal(rig->counts[HOOK_EVENT_MISS], 1);
    assert_between(rig->player->hands[HOOK_LEFT].tip.x, struck + 1, 0);
    rig_step(rig, (input_t){0}, TICK_RATE / 2);
    assert_int_equal(rig->counts[HOOK_EVENT_ATTACH], 0);
    assert_int_equal(rig_marks(rig)[HOOK_MARK_PHASE + HOOK_LEFT], HOOK_IDLE);
    assert_int_equal(rig_marks(rig)[HOOK_MARK_PHASE + HOOK_RIGHT], HOOK_IDLE);
    rig_close(rig);
}

TEST(a_near_miss_is_led_to_the_grip_but_a_true_aim_wins) {
    rig_t *rig = rig_open(LEVEL, NULL);
    rig_face(rig, vec3_along(above, VEC3_RIGHT, 2.8f));
    assert_int_equal(hook_aim(rig->player, rig->world, HOOK_LEFT).grip, 1);
    rig_face(rig, vec3_along(above, VEC3_RIGHT, 4.5f));
    assert_int_equal(hook_aim(rig->player, rig->world, HOOK_LEFT).grip, -1);
    // This line passes through the halo of a nearer crystal.
    rig_face(rig, (vec3_t){32, 201.6f, 0});
    assert_int_equal(hook_aim(rig->player, rig->world, HOOK_LEFT).grip, 5);
    // From inside a halo, looking away takes nothing.
    rig_place(rig, (vec3_t){100, 147, 0}, (vec3_t){0});
    rig_face(rig, (vec3_t){100, 140, 30});
    assert_int_equal(hook_aim(rig->player, rig->world, HOOK_LEFT).grip, -1);
    rig_close(rig);
}

TEST(each_half_of_the_crosshair_has_its_own_state) {
    rig_t *rig = rig_open(LEVEL, NULL);
    rig_face(rig, behind_wall);
    assert_false(rig_marks(rig)[HOOK_MARK_TARGET + HOOK_LEFT] ||
                 rig_marks(rig)[HOOK_MARK_TARGET + HOOK_RIGHT]);
    rig_face(rig, above);
    assert_true(rig_marks(rig)[HOOK_MARK_TARGET + HOOK_LEFT] &&
                rig_marks(rig)[HOOK_MARK_TARGET + HOOK_RIGHT]);
    rig_shoot(rig, HOOK_RIGHT, above);
    const int32_t *marks = rig_marks(rig);
    assert_int_equal(marks[HOOK_MARK_PHASE + HOOK_RIGHT], HOOK_ATTACHED);
    assert_int_equal(marks[HOOK_MARK_PHASE + HOOK_LEFT], HOOK_IDLE);
    assert_true(marks[HOOK_MARK_TARGET + HOOK_LEFT] && !marks[HOOK_MARK_TARGET + HOOK_RIGHT]);
    rig_close(rig);
}

TEST(holding_fire_fires_once) {
    rig_t *rig = rig_open(LEVEL, NULL);
    rig_face(rig, above);
    rig_step(rig, (input_t){HOOK_BUTTON_FIRE}, 2 * TICK_RATE);
    assert_int_equal(rig->counts[HOOK_EVENT_FIRE], 1);
    assert_true(hook_holds(rig->player, HOOK_LEFT));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_in_range_holds_at_any_speed),
        cmocka_unit_test(a_shot_bounces_off_wood_and_falls_short_of_what_is_too_far),
        cmocka_unit_test(a_near_miss_is_led_to_the_grip_but_a_true_aim_wins),
        cmocka_unit_test(each_half_of_the_crosshair_has_its_own_state),
        cmocka_unit_test(holding_fire_fires_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
