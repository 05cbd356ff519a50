// Ropes and reels, through Hook's real rules.
#include "core/random.h"
#include "games/hook/reach.h"
#include "rig.h"

#define LEVEL \
    BARE_LEVEL "crystals: [{at: [100, 150, 0], cord: 50}, {at: [120, 150, 0], cord: 50}]\n"

static const vec3_t first = {100, 150, 0}, second = {120, 150, 0};
static const input_t idle;

static float distance_to(const rig_t *rig, vec3_t place) {
    return vec3_distance(hook_hip(rig->player), place);
}

static double energy(const rig_t *rig) {
    const body_t *body = &rig->player->body;
    return vec3_dot(body->velocity, body->velocity) / 2.0 +
           (double)rig->tuning->gravity * (body->feet.y - first.y);
}

static double period_of(rig_t *rig, float length) {
    rig_place(rig, vec3_along(first, vec3_from_angles(0, -85 * DEGREE), length), (vec3_t){0});
    rig_tie(rig, HOOK_LEFT, first, length);
    uint32_t began = 0;
    for (int crossings = 0; crossings < 9 && rig->run.tick < 600 * TICK_RATE;) {
        float before = rig->player->body.feet.z;
        rig_step(rig, idle, 1);
        if (before * rig->player->body.feet.z < 0 && crossings++ == 0)
            began = rig->run.tick;
    }
    return (rig->run.tick - began) / (4.0 * TICK_RATE);
}

TEST(a_small_swing_keeps_a_pendulums_period) {
    static const float lengths[] = {2.5f, 5, 12, 25, 40};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        rig_t *rig = rig_open(LEVEL, NULL);
        double ideal = 2 * M_PI * sqrt((double)lengths[i] / rig->tuning->gravity);
        assert_near(period_of(rig, lengths[i]) / ideal, 1, 0.01);
        rig_close(rig);
    }
}

// With no drag to hide a gain, on one rope or two, slack or taut.
TEST(a_free_swing_never_gains_energy) {
    rig_t *rig = rig_open(LEVEL, "drag=0", NULL);
    random_t random = {1};
    for (int trial = 0; trial < 12 * sweep_seeds(20); trial++) {
        vec3_t hip = vec3_along(first, random_in_ball(&random), 30);
        rig_place(rig, hip, vec3_scale(random_in_ball(&random), 25));
        rig->player->hands[HOOK_RIGHT] = (hook_hand_t){0};
        rig_tie(rig, HOOK_LEFT, first, maxf(distance_to(rig, first), 3) + (trial % 2 ? 0 : 4));
        if (trial % 3 == 0)
            rig_tie(rig, HOOK_RIGHT, second, distance_to(rig, second) + 1);
        double start = energy(rig), last = start;
        for (int tick = 0; tick < 60 * TICK_RATE; tick++) {
            rig_step(rig, idle, 1);
            // The margins are a float's rounding: the larger is worth 4 mm of height.
            assert_between(energy(rig), -1e9, fmin(last + 0.002, start + 0.05));
            assert_between(distance_to(rig, first), 0,
                           rig->player->hands[HOOK_LEFT].length + 0.001);
            last = energy(rig);
        }
    }
    rig_close(rig);
}

TEST(a_swing_keeps_most_of_its_height) {
    rig_t *rig = rig_open(LEVEL, NULL);
    rig_place(rig, vec3_along(first, vec3_from_angles(0, -30 * DEGREE), 25), (vec3_t){0});
    rig_tie(rig, HOOK_LEFT, first, 25);
    float start = rig->player->body.feet.y;
    do
        rig_step(rig, idle, 1);
    while (rig->player->body.velocity.z > 0);
    assert_between(start - rig->player->body.feet.y, 0, 1.5);
    rig_close(rig);
}

TEST(only_reeling_shortens_a_rope_and_nothing_lengthens_it) {
    rig_t *rig = rig_open(LEVEL, NULL);
    rig_place(rig, (vec3_t){100, 130, 10}, (vec3_t){0, 15, -8});
    rig_shoot(rig, HOOK_RIGHT, first);
    const hook_hand_t *hand = &rig->player->hands[HOOK_RIGHT];
    float length = hand->length;
    assert_near(length, distance_to(rig, first), 0.2);
    rig_step(rig, (input_t){HOOK_BUTTON_JUMP | HOOK_BUTTON_REEL, {0, STICK_FULL}}, 10 * TICK_RATE);
    assert_near(hand->length, length, 0);

    rig_step(rig, (input_t){HOOK_BUTTON_REEL << HOOK_RIGHT}, TICK_RATE / 2);
    assert_between(hand->length, HOOK_SHORTEST_ROPE, length - 1);
    length = hand->length;
    rig_step(rig, idle, 10 * TICK_RATE);
    assert_near(hand->length, length, 0);
    assert_between(distance_to(rig, first), 0, length + 0.001);
    rig_close(rig);
}

TEST(reeling_flings_the_player_past_the_anchor) {
    rig_t *rig = rig_open(LEVEL, NULL);
    rig_place(rig, (vec3_t){100, 120, 0}, (vec3_t){0});
    rig_tie(rig, HOOK_LEFT, first, 30);
    for (int i = 0; i < 5 * TICK_RATE && distance_to(rig, first) > 4; i++)
        rig_step(rig, (input_t){HOOK_BUTTON_REEL}, 1);
    assert_near(rig->player->body.velocity.y, rig->tuning->reel_speed, 0.5);
    rig_press(rig, HOOK_BUTTON_FIRE);
    assert_int_equal(rig->counts[HOOK_EVENT_RELEASE], 1);
    while (rig->player->body.velocity.y > 0)
        rig_step(rig, idle, 1);
    assert_between(hook_hip(rig->player).y, first.y + 6, first.y + 9);
    rig_close(rig);
}

TEST(reeling_all_the_way_ends_in_a_calm_hang) {
    rig_t *rig = rig_open(LEVEL, NULL);
    rig_place(rig, (vec3_t){100, 135, 25}, (vec3_t){12, 0, 0});
    rig_shoot(rig, HOOK_LEFT, first);
    rig_step(rig, (input_t){HOOK_BUTTON_REEL}, 8 * TICK_RATE);
    assert_near(distance_to(rig, vec3_along(first, VEC3_UP, -HOOK_SHORTEST_ROPE)), 0, 0.1);
    assert_near(vec3_length(rig->player->body.velocity), 0, 0.1);
    rig_close(rig);
}

static void assert_steady(rig_t *rig, input_t input) {
    vec3_t rest = hook_hip(rig->player);
    for (int i = 0; i < 30 * TICK_RATE; i++) {
        rig_step(rig, input, 1);
        assert_near(distance_to(rig, rest), 0, 0.02);
        assert_near(vec3_length(rig->player->body.velocity), 0, 0.01);
    }
}

TEST(two_ropes_hold_steady) {
    static const float drops[] = {1.5f, 6, 30};
    for (int i = 0; i < COUNT_OF(drops); i++) {
        rig_t *rig = rig_open(LEVEL, NULL);
        rig_place(rig, (vec3_t){107, first.y - drops[i], 0}, (vec3_t){0});
        rig_tie(rig, HOOK_LEFT, first, distance_to(rig, first));
        rig_tie(rig, HOOK_RIGHT, second, distance_to(rig, second));
        assert_steady(rig, idle);
        rig_close(rig);
    }
}

TEST(two_reels_pulling_against_each_other_come_to_rest) {
    rig_t *rig = rig_open(LEVEL, NULL);
    input_t both = {HOOK_BUTTON_REEL | HOOK_BUTTON_REEL << HOOK_RIGHT};
    rig_place(rig, (vec3_t){108, 135, 20}, (vec3_t){0});
    rig_shoot(rig, HOOK_LEFT, first);
    rig_shoot(rig, HOOK_RIGHT, second);
    assert_int_equal(rig->counts[HOOK_EVENT_BOTH], 1);
    rig_step(rig, both, 12 * TICK_RATE);
    assert_between(hook_hip(rig->player).y, first.y - 4, first.y);
    assert_steady(rig, both);
    rig_close(rig);
}

// The farthest that a hook reaches, level with the anchor, on a swing that is let go after `held`
// ticks.
static float farthest_target(rig_t *rig, vec3_t anchor, float rope, int held, int ticks) {
    float range = rig->tuning->hook_range, farthest = 0;
    rig_place(rig, vec3_along(anchor, VEC3_RIGHT, -rope), (vec3_t){0});
    rig_tie(rig, HOOK_LEFT, anchor, rope);
    for (int tick = 0; tick < ticks; tick++) {
        if (tick == held)
            hook_hand_let_go(rig->player, HOOK_LEFT, &(event_list_t){0});
        rig_step(rig, (input_t){0}, 1);
        vec3_t from = vec3_sub(hook_hip(rig->player), anchor);
        if (fabsf(from.y) < range)
            farthest = maxf(farthest, from.x + sqrtf(range * range - from.y * from.y));
    }
    return farthest;
}

TEST(the_reach_spheres_hold_against_simulated_swings) {
    static const char *const tunings[][2] = {{"hook_range=40", "gravity=14"},
                                             {"hook_range=25", "drag=0.2"},
                                             {"hook_range=60", "top_speed=30"}};
    const vec3_t anchor = {400, 900, 0};
    for (int i = 0; i < COUNT_OF(tunings); i++) {
        rig_t *rig = rig_open(BARE_LEVEL "crystals: [{at: [400, 900, 0], radius: 2}]",
                              tunings[i][0], tunings[i][1], NULL);
        hook_reach_t reach = hook_reach(rig->tuning, 2, (vec3_t){0});
        for (int outside = 0; outside < 2; outside++) {
            rig_place(rig,
                      vec3_along(anchor, VEC3_RIGHT, -reach.grapple + (outside ? -0.3f : 0.3f)),
                      (vec3_t){0});
            rig_face(rig, anchor);
            assert_int_equal(hook_aim(rig->player, rig->world, HOOK_LEFT).ending,
                             outside ? HOOK_EVENT_MISS : HOOK_EVENT_ATTACH);
        }
        float flying = 0;
        for (int held = 2 * TICK_RATE; held < 8 * TICK_RATE; held += 12)
            flying =
                maxf(flying, farthest_target(rig, anchor, reach.grapple, held, 13 * TICK_RATE));
        assert_near(farthest_target(rig, anchor, reach.grapple, 9 * TICK_RATE, 9 * TICK_RATE),
                    reach.swinging, 1);
        assert_near(flying, reach.flying, 0.015 * reach.flying);
        assert_true(reach.grapple < reach.swinging && reach.swinging < reach.flying);
        rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reach_spheres_hold_against_simulated_swings),
        cmocka_unit_test(a_small_swing_keeps_a_pendulums_period),
        cmocka_unit_test(a_free_swing_never_gains_energy),
        cmocka_unit_test(a_swing_keeps_most_of_its_height),
        cmocka_unit_test(only_reeling_shortens_a_rope_and_nothing_lengthens_it),
        cmocka_unit_test(reeling_flings_the_player_past_the_anchor),
        cmocka_unit_test(reeling_all_the_way_ends_in_a_calm_hang),
        cmocka_unit_test(two_ropes_hold_steady),
        cmocka_unit_test(two_reels_pulling_against_each_other_come_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
