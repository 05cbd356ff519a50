// Platforms on ropes.
#include "rig.h"

static const input_t idle, forward = {.axes[AXIS_FORWARD] = STICK_FULL};
static const input_t reel_both = {HOOK_BUTTON_REEL | HOOK_BUTTON_REEL << HOOK_RIGHT};
static const uint32_t fire_both = HOOK_BUTTON_FIRE | HOOK_BUTTON_FIRE << HOOK_RIGHT;

#define AFAR \
    BARE_LEVEL "platforms: [{at: [0, 184, -32], ropes: 32}]\ncrystals: [{at: [8, 213, 5]}]\n"
#define BESIDE BARE_LEVEL "platforms: [{at: [0, 200, -9.5], ropes: 30}]\n"

static void walk_to(rig_t *rig, vec3_t place) {
    rig_face(rig, place);
    for (int i = 0; i < 5 * TICK_RATE &&
                    vec3_length(vec3_flat(vec3_sub(place, rig->player->body.feet))) > 0.4f;
         i++)
        rig_step(rig, forward, 1);
    rig_step(rig, idle, TICK_RATE / 2);
}

// Returns how far ahead the platform swung, and checks that its rider stayed put.
static float ride(rig_t *rig, int seconds) {
    const hook_swing_t *swing = &rig->player->platforms[0];
    vec3_t spot = vec3_sub(rig->player->body.feet, swing->offset);
    float farthest = 0;
    for (int i = 0; i < seconds * TICK_RATE; i++) {
        rig_step(rig, idle, 1);
        assert_true(rig->player->riding);
        assert_near(vec3_distance(vec3_sub(rig->player->body.feet, swing->offset), spot), 0, 0.05);
        farthest = maxf(farthest, -swing->offset.z);
    }
    return farthest;
}

TEST(it_is_pulled_from_afar_boarded_and_ridden) {
    rig_t *rig = rig_open(AFAR, NULL);
    const hook_swing_t *swing = &rig->player->platforms[0];
    walk_to(rig, (vec3_t){0, 200, -4});
    rig_shoot(rig, HOOK_LEFT, (vec3_t){0, 184, -32});
    rig_shoot(rig, HOOK_RIGHT, (vec3_t){8, 213, 5});
    vec3_t stand = rig->player->body.feet;
    rig_step(rig, reel_both, 10 * TICK_RATE);
    assert_near(vec3_distance(rig->player->body.feet, stand), 0, 0.01);
    assert_between(swing->offset.z, 23, 28);
    assert_int_equal(rig->counts[HOOK_EVENT_HAUL], 1);
    assert_int_equal(rig_marks(rig)[HOOK_MARK_MOVED], 1 << HOOK_VINE_LIMIT);

    rig_press(rig, HOOK_BUTTON_FIRE << HOOK_RIGHT);
    rig_step(rig, idle, 3 * TICK_RATE);
    assert_between(swing->offset.z, 23, 28);
    rig_face(rig, (vec3_t){0, 200, -30});
    rig_step(rig, forward, TICK_RATE / 3);
    for (int i = 0; i < TICK_RATE && !rig->player->riding; i++)
        rig_step(rig, idle, 1);
    rig_step(rig, idle, TICK_RATE / 4);
    assert_between(ride(rig, 8), 21, 27);
    rig_close(rig);
}

TEST(unbraced_it_is_the_player_who_moves) {
    rig_t *rig = rig_open(AFAR, NULL);
    walk_to(rig, (vec3_t){0, 200, -4});
    rig_shoot(rig, HOOK_LEFT, (vec3_t){0, 184, -32});
    rig_step(rig, reel_both, TICK_RATE);
    assert_between(rig->player->body.feet.z, -30, -9);
    assert_near(vec3_length(rig->player->platforms[0].offset), 0, 0);
    rig_close(rig);
}

TEST(it_is_wound_up_from_on_board_and_throws_whoever_jumps) {
    rig_t *rig = rig_open(BESIDE "crystals: [{at: [0, 219, 24]}]\n", NULL);
    const hook_swing_t *swing = &rig->player->platforms[0];
    walk_to(rig, (vec3_t){0, 200, -9.5f});
    rig_shoot(rig, HOOK_LEFT, (vec3_t){1, 200, -9.5f});
    rig_shoot(rig, HOOK_RIGHT, (vec3_t){0, 219, 24});
    rig_step(rig, reel_both, 12 * TICK_RATE);
    assert_near(swing->offset.y, 0.43 * 30, 0.5);
    assert_near(vec3_distance(swing->offset, (vec3_t){0, 30, 0}), 30, 0.01);
    rig_press(rig, fire_both);
    assert_between(ride(rig, 10), 22, 25);

    for (int i = 0; i < 10 * TICK_RATE && swing->velocity.z > -12; i++)
        rig_step(rig, idle, 1);
    rig_press(rig, HOOK_BUTTON_JUMP);
    assert_false(rig->player->riding);
    assert_near(rig->player->body.velocity.z, -12, 0.5);
    rig_press(rig, HOOK_BUTTON_RESPAWN);
    rig_step(rig, idle, TICK_RATE);
    assert_near(vec3_length(swing->offset), 0, 0);
    rig_close(rig);
}

TEST(a_rope_on_the_platform_underfoot_pays_out_and_does_not_snatch_a_jump) {
    rig_t *rig = rig_open(BESIDE, NULL);
    walk_to(rig, (vec3_t){0, 200, -6.5f});
    rig_shoot(rig, HOOK_LEFT, (vec3_t){0, 200, -7});
    walk_to(rig, (vec3_t){0, 200, -12.5f});
    assert_true(rig->player->riding && hook_holds(rig->player, HOOK_LEFT));
    vec3_t stand = rig->player->body.feet;
    rig_press(rig, HOOK_BUTTON_JUMP);
    rig_step(rig, idle, TICK_RATE / 10);
    assert_between(vec3_distance(rig->player->body.feet, stand), 0.3, 1);
    rig_close(rig);
}

TEST(it_takes_a_hook_on_top_only) {
    rig_t *rig = rig_open(AFAR, NULL);
    static const struct {
        vec3_t eye, aim;
        int ending;
    } shots[] = {
        {{0, 195, -20}, {0, 184, -32}, HOOK_EVENT_ATTACH},
        {{0, 170, -20}, {0, 184, -32}, HOOK_EVENT_BOUNCE},
        {{0, 183.8f, -20}, {0, 183.8f, -32}, HOOK_EVENT_BOUNCE},
    };
    for (int i = 0; i < COUNT_OF(shots); i++) {
        rig_place(rig, vec3_along(shots[i].eye, VEC3_UP, HOOK_HIP_HEIGHT - HOOK_EYE_HEIGHT),
                  (vec3_t){0});
        rig_face(rig, shots[i].aim);
        assert_int_equal(hook_aim(rig->player, rig->world, HOOK_LEFT).ending, shots[i].ending);
    }
    rig_close(rig);
}

TEST(it_cuts_any_rope_that_passes_under_it) {
    rig_t *rig = rig_open(AFAR, NULL);
    rig_place(rig, (vec3_t){0, 190, -15}, (vec3_t){0});
    rig_shoot(rig, HOOK_LEFT, (vec3_t){0, 184, -32});
    rig_step(rig, idle, 2 * TICK_RATE);
    assert_int_equal(rig->counts[HOOK_EVENT_CUT], 1);
    assert_false(hook_roped(rig->player));

    rig_place(rig, (vec3_t){15, 178, -32}, (vec3_t){0});
    rig_tie(rig, HOOK_RIGHT, (vec3_t){0, 200, -32}, 27);
    rig_step(rig, idle, 3 * TICK_RATE);
    assert_int_equal(rig->counts[HOOK_EVENT_CUT], 2);
    rig_close(rig);
}

static vec3_t blown_by(const char *level) {
    rig_t *rig = rig_open(level, NULL);
    rig_place(rig, (vec3_t){0, 201, -9.5f}, (vec3_t){0});
    rig_step(rig, idle, 30 * TICK_RATE);
    vec3_t offset = rig->player->platforms[0].offset;
    assert_near(vec3_distance(rig->player->body.feet, vec3_add((vec3_t){0, 200, -9.5f}, offset)), 0,
                0.5);
    rig_close(rig);
    return offset;
}

TEST(wind_throws_holds_and_lifts_it_with_its_rider) {
    // At 10 m/s the wind's pull equals gravity's.
    vec3_t aside = blown_by(
        BESIDE "winds: [{at: [0, 200, -30], size: [20, 60, 48], velocity: [0, 0, -10]}]\n");
    assert_near(aside.z, -30 * sin(M_PI / 4), 0.1);
    vec3_t lifted =
        blown_by(BESIDE "winds: [{at: [0, 200, -30], size: [20, 40, 48], velocity: [0, 16, 0]}]\n");
    assert_near(lifted.y, 18.5, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_pulled_from_afar_boarded_and_ridden),
        cmocka_unit_test(unbraced_it_is_the_player_who_moves),
        cmocka_unit_test(it_is_wound_up_from_on_board_and_throws_whoever_jumps),
        cmocka_unit_test(a_rope_on_the_platform_underfoot_pays_out_and_does_not_snatch_a_jump),
        cmocka_unit_test(it_takes_a_hook_on_top_only),
        cmocka_unit_test(it_cuts_any_rope_that_passes_under_it),
        cmocka_unit_test(wind_throws_holds_and_lifts_it_with_its_rider),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
