// The swing camera, through Hook's real rules and as their snapshots show it.
#include "rig.h"

#define LEVEL BARE_LEVEL "crystals: [{at: [100, 150, 0], cord: 50}]\n"

static const vec3_t anchor = {100, 150, 0};

static vec3_t head_axis(rig_t *rig, vec3_t axis) {
    rig_marks(rig);
    return quat_rotate(rig->snapshot.poses[HOOK_POSE_HEAD].rotation, axis);
}

// On a rope of 15 m, facing -z, with the anchor ahead.
static rig_t *hang(vec3_t velocity) {
    rig_t *rig = rig_open(LEVEL, NULL);
    rig_place(rig, vec3_add(anchor, (vec3_t){0, -12, 9}), velocity);
    rig_tie(rig, HOOK_LEFT, anchor, 15);
    return rig;
}

TEST(a_swing_to_and_fro_leans_the_view_and_never_turns_it_about) {
    rig_t *rig = hang((vec3_t){1.5f});
    input_t input = {.sway = SWAY_FULL};
    rig_step(rig, input, 2 * TICK_RATE);
    float backwards = 0;
    for (int i = 0; i < 12 * TICK_RATE; i++) {
        rig_step(rig, input, 1);
        vec3_t rope = vec3_unit(vec3_sub(anchor, hook_hip(rig->player)));
        assert_between(vec3_distance(head_axis(rig, VEC3_UP), rope) / DEGREE, 0, 3);
        assert_near(rig->player->seat.yaw / DEGREE, 0, 45);
        backwards = maxf(backwards, rig->player->body.velocity.z);
    }
    assert_between(backwards, 5, 15);

    hook_hand_let_go(rig->player, HOOK_LEFT, &(event_list_t){0});
    rig_step(rig, input, 2 * TICK_RATE);
    assert_near(head_axis(rig, VEC3_UP).y, 1, 1e-4);
    rig_close(rig);
}

TEST(each_mode_follows_a_circle_as_far_as_it_should) {
    for (int mode = 0; mode < SWAY_COUNT; mode++) {
        rig_t *rig = hang((vec3_t){9.7f, 0, -0.5f});
        rig_step(rig, (input_t){.sway = (int16_t)mode}, 4 * TICK_RATE);
        vec3_t course = mode == SWAY_LEVEL ? VEC3_AHEAD : vec3_unit(rig->player->body.velocity);
        assert_between(vec3_distance(head_axis(rig, VEC3_AHEAD), course) / DEGREE, 0, 8);
        assert_near(head_axis(rig, VEC3_UP).y, mode == SWAY_FULL ? 0.8 : 1, 0.05);
        rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swing_to_and_fro_leans_the_view_and_never_turns_it_about),
        cmocka_unit_test(each_mode_follows_a_circle_as_far_as_it_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
