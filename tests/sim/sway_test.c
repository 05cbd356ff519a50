// The swing camera, on a weight that swings from a rope.
#include "core/content.h"
#include "core/random.h"
#include "sim/rope.h"
#include "sim/seat.h"
#include "sim/tick.h"
#include "support/test.h"

#define GRAVITY 14.0f

typedef struct {
    seat_t seat;
    input_t input;
    ropes_t ropes;
    vec3_t place, velocity;
    float drag;
    float turned, least, most; // The seat's yaw without wrapping, and its range.
} swinger_t;

static const sway_tuning_t *usual(void) {
    static arena_t arena;
    static content_t content;
    static const char text[] = "kind: camera";
    assert_true(content.root || content_parse(&sway_schema, (source_t){"", text, strlen(text)},
                                              (settings_t){0}, &arena, &content, &(fault_t){0}));
    return content.root;
}

static vec3_t to_anchor(const swinger_t *s) {
    return s->ropes.count ? vec3_sub(s->ropes.items[0].anchor, s->place) : (vec3_t){0};
}

static void hook(swinger_t *s, vec3_t way) {
    s->ropes = (ropes_t){1, {{vec3_add(s->place, way), vec3_length(way)}}};
}

// It faces -z, and the anchor is `degrees` ahead of straight up.
static swinger_t hang(sway_mode_t mode, float length, float degrees, vec3_t velocity) {
    swinger_t s = {.input.sway = (int16_t)mode, .velocity = velocity};
    hook(&s, vec3_scale(vec3_from_angles(0, (90 - degrees) * DEGREE), length));
    return s;
}

static swinger_t circle(sway_mode_t mode, float length, float degrees) {
    float angle = degrees * DEGREE;
    swinger_t s =
        hang(mode, length, degrees, (vec3_t){sqrtf(GRAVITY * length * sinf(angle) * tanf(angle))});
    s.seat.yaw = -PI / 2;
    return s;
}

static vec3_t seat_axis(const swinger_t *s, vec3_t axis) {
    return quat_rotate(seat_pose(&s->seat, s->place).rotation, axis);
}

static float degrees_between(vec3_t a, vec3_t b) {
    return atan2f(vec3_length(vec3_cross(a, b)), vec3_dot(a, b)) / DEGREE;
}

static float yaw_of(const swinger_t *s) {
    return s->seat.yaw / DEGREE;
}

static void step(swinger_t *s) {
    vec3_t pull = vec3_along((vec3_t){0, -GRAVITY, 0}, s->velocity, -s->drag);
    vec3_t move = vec3_scale(vec3_along(s->velocity, pull, TICK_SECONDS / 2), TICK_SECONDS);
    move = ropes_limit_step(&s->ropes, s->place, move);
    s->place = vec3_add(s->place, move);
    s->velocity = vec3_along(vec3_scale(move, TICK_RATE), pull, TICK_SECONDS / 2);
    s->velocity = ropes_limit_velocity(&s->ropes, s->place, s->velocity);
    float before = s->seat.yaw;
    seat_look(&s->seat, &s->input);
    seat_swing(&s->seat, usual(), to_anchor(s), s->velocity);
    s->turned += maths_wrap(s->seat.yaw - before) / DEGREE;
    s->least = minf(s->least, s->turned);
    s->most = maxf(s->most, s->turned);
}

static void run(swinger_t *s, float seconds) {
    for (int i = 0; i < maths_round(seconds * TICK_RATE); i++)
        step(s);
}

static void run_until(swinger_t *s, sway_phase_t phase) {
    for (int i = 0; s->seat.sway.phase != (int)phase; i++) {
        assert_true(i < 60 * TICK_RATE);
        step(s);
    }
}

TEST(a_level_seat_ignores_the_swing) {
    const int modes[] = {SWAY_LEVEL, SWAY_COUNT, -1};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        swinger_t s = circle((sway_mode_t)modes[i], 10, 40);
        run(&s, 2);
        assert_near(s.turned, 0, 0);
        assert_memory_equal(&s.seat.sway, &(sway_t){0}, sizeof(sway_t));
    }
}

TEST(the_head_points_at_the_anchor_and_the_body_along_the_swing) {
    swinger_t s = circle(SWAY_FULL, 10, 40);
    s.seat.yaw += 40 * DEGREE;
    run(&s, 3);
    for (int i = 0; i < 10 * TICK_RATE; i++) {
        step(&s);
        assert_between(degrees_between(seat_axis(&s, VEC3_UP), to_anchor(&s)), 0, 3);
        assert_between(degrees_between(seat_axis(&s, VEC3_AHEAD), s.velocity), 0, 3);
    }
    assert_true(s.turned > 720);
}

TEST(yaw_alone_turns_the_same_and_keeps_the_horizon) {
    swinger_t full = hang(SWAY_FULL, 10, 50, (vec3_t){2}),
              yaw = hang(SWAY_YAW, 10, 50, (vec3_t){2});
    for (int i = 0; i < 8 * TICK_RATE; i++) {
        step(&full);
        step(&yaw);
        assert_near(yaw.seat.yaw, full.seat.yaw, 0);
        assert_between(degrees_between(seat_axis(&yaw, VEC3_UP), VEC3_UP), 0, 1e-3);
    }
    assert_true(yaw.most - yaw.least > 10);
}

TEST(speed_along_the_rope_turns_nobody) {
    // Reeling in to an anchor off to the right, first straight and then drifting a little.
    const vec3_t way = {12, 16, 0};
    for (int drift = 0; drift <= 3; drift += 3) {
        seat_t seat = {.yaw = -1, .mode = SWAY_FULL};
        for (int i = 0; i < 2 * TICK_RATE; i++)
            seat_swing(&seat, usual(), way, (vec3_t){9, 12, drift});
        assert_near(seat.yaw, -1, 0);
    }
    seat_t seat = {.mode = SWAY_FULL};
    for (int i = 0; i < 4 * TICK_RATE; i++)
        seat_swing(&seat, usual(), way, (vec3_t){3, 4, -8});
    assert_near(seat.yaw, 0, 1e-3);
}

TEST(a_return_swing_is_ridden_backwards) {
    for (sway_mode_t mode = SWAY_YAW; mode <= SWAY_FULL; mode++)
        for (int degrees = 15; degrees < 90; degrees += 35) {
            swinger_t s = hang(mode, 10, degrees, (vec3_t){0});
            s.seat.yaw = 20 * DEGREE;
            run(&s, 12);
            assert_between(s.least, -21, -19);
            assert_between(s.most, 0, 0);
        }
}

TEST(no_thin_ellipse_turns_about) {
    for (int sideways = -4; sideways <= 4; sideways++) {
        swinger_t s = hang(SWAY_FULL, 12, 45, (vec3_t){sideways});
        for (int i = 0; i < 3; i++) {
            run_until(&s, SWAY_FOLLOWING);
            run_until(&s, SWAY_RISING);
        }
        assert_between(s.most - s.least, 0, 100);
    }
}

// Hooks an anchor ahead while facing a little more than a quarter turn away from it.
static float yaw_after_hooking_askew(sway_mode_t mode, vec3_t earlier_anchor) {
    swinger_t s = {.input.sway = (int16_t)mode,
                   .seat = {.yaw = 100 * DEGREE, .mode = (int16_t)mode},
                   .velocity = {0, -5, -5}};
    for (int i = 0; i < TICK_RATE; i++)
        seat_swing(&s.seat, usual(), earlier_anchor, (vec3_t){0});
    run(&s, 0.1f);
    hook(&s, (vec3_t){0, 16, -16});
    run(&s, 2.5f);
    return fabsf(yaw_of(&s));
}

TEST(a_head_that_points_away_from_the_anchor_swings_forwards) {
    for (sway_mode_t mode = SWAY_YAW; mode <= SWAY_FULL; mode++) {
        assert_near(yaw_after_hooking_askew(mode, (vec3_t){0, 7, 7}), 0, 5);
        assert_near(yaw_after_hooking_askew(mode, (vec3_t){0, 7, -7}), 180, 5);
    }
}

TEST(the_way_out_of_an_apex_mirrors_the_way_in) {
    swinger_t s = hang(SWAY_FULL, 20, 35, (vec3_t){2.5f});
    run_until(&s, SWAY_FALLING);
    for (int apex = 0; apex < 4; apex++) {
        run_until(&s, SWAY_RISING);
        float entering = s.seat.yaw;
        run_until(&s, SWAY_FALLING);
        float plane = vec3_yaw(to_anchor(&s)), at_apex = s.seat.yaw;
        run_until(&s, SWAY_FOLLOWING);
        // Doubled, since a plane is the same after a half turn.
        float in = maths_wrap(2 * (entering - plane)) / 2 / DEGREE;
        float out = maths_wrap(2 * (s.seat.yaw - plane)) / 2 / DEGREE;
        assert_between(fabsf(in), 12, 30);
        assert_between(out / -in, 0.45, 1.2);
        assert_between(maths_wrap(2 * (at_apex - plane)) / 2 / DEGREE / in, -0.3, 0.7);
    }
}

TEST(slowing_beside_the_anchor_is_no_apex) {
    const float speeds[] = {6, 2, 2.5f};
    seat_t seat = {.mode = SWAY_YAW};
    for (int i = 0; i < 3 * TICK_RATE; i++)
        seat_swing(&seat, usual(), (vec3_t){7, 7, 0}, (vec3_t){0, 0, -speeds[i / TICK_RATE]});
    assert_near(seat.yaw, 0, 1e-3);
}

TEST(a_circle_that_dies_down_keeps_its_yaw) {
    for (int seconds = 4; seconds < 9; seconds++) {
        swinger_t s = circle(SWAY_FULL, 10, 30);
        s.drag = 0.1f;
        run(&s, seconds);
        s.drag = 0.25f;
        while (s.seat.sway.phase == SWAY_FOLLOWING)
            step(&s);
        // It runs on only as far as it needs to stop.
        s.turned = s.least = s.most = 0;
        run(&s, 10);
        assert_between(s.least, 0, 0);
        assert_between(s.most, 0, 20);
        assert_between(degrees_between(seat_axis(&s, VEC3_UP), to_anchor(&s)), 0, 2);
    }
}

TEST(a_circle_too_quick_to_follow_never_turns_the_seat_back) {
    swinger_t s = circle(SWAY_YAW, 2.5f, 50);
    for (int i = 0; i < 12 * TICK_RATE; i++) {
        step(&s);
        assert_near(s.turned, s.most, 0);
    }
}

TEST(a_bounce_is_ridden_backwards) {
    swinger_t s = hang(SWAY_YAW, 10, 60, (vec3_t){0});
    run(&s, 1.2f);
    s.velocity = vec3_scale(s.velocity, -0.9f);
    run(&s, 3);
    assert_between(s.most - s.least, 0, 0.1);
}

TEST(letting_go_comes_upright_and_to_rest) {
    swinger_t s = circle(SWAY_FULL, 10, 45);
    run(&s, 3);
    s.ropes.count = 0;
    s.turned = 0;
    run(&s, 2);
    assert_between(degrees_between(seat_axis(&s, VEC3_UP), VEC3_UP), 0, 1);
    run(&s, 3);
    assert_between(s.turned, 0, 20);
    assert_memory_equal(&s.seat.sway, &(sway_t){0}, sizeof(sway_t));
}

TEST(the_players_own_turning_is_added_and_kept) {
    swinger_t still = hang(SWAY_FULL, 10, 50, (vec3_t){2});
    run(&still, 1);
    swinger_t turning = still;
    turning.input.axes[AXIS_YAW] = TURN_FULL / 4;
    step(&turning);
    step(&still);
    turning.input.axes[AXIS_YAW] = 0;
    turning.seat.yaw += 30 * DEGREE;
    for (int i = 0; i < 6 * TICK_RATE; i++) {
        step(&turning);
        step(&still);
        assert_near(maths_wrap(turning.seat.yaw - still.seat.yaw) / DEGREE, 120, 0.01);
    }
}

static float turn_with_head_at(float degrees) {
    swinger_t s = hang(SWAY_YAW, 10, 50, (vec3_t){0});
    s.input.poses[TRACKED_HEAD] =
        tracked_pack((pose_t){.rotation = quat_from_angles(degrees * DEGREE, 0.5f)});
    s.seat.yaw = -degrees * DEGREE;
    run(&s, 5);
    return s.turned;
}

TEST(a_player_who_has_turned_in_the_room_is_not_turned_away_from_the_swing) {
    assert_near(turn_with_head_at(30), 30, 1);
    assert_near(turn_with_head_at(90), 45, 1);
    assert_near(turn_with_head_at(-170), -45, 1);
}

// A quarter of a second in, it has gone about as far as the gentlest acceleration takes it.
static void assert_gentle_start(float degrees) {
    float gentlest = SWAY_ACCELERATION_LIMIT * SWAY_ONSET_SHARE / DEGREE * 0.25f * 0.25f / 2;
    assert_between(degrees / gentlest, 0.5, 1.2);
}

TEST(a_swing_begins_gently) {
    swinger_t s = hang(SWAY_FULL, 20, 70, (vec3_t){15, 0, -1});
    run(&s, 0.25f);
    assert_gentle_start(-s.turned);
    assert_gentle_start(degrees_between(seat_axis(&s, VEC3_UP), VEC3_UP));
}

TEST(so_does_one_from_another_rope_or_in_another_mode) {
    swinger_t s = hang(SWAY_FULL, 10, 0, (vec3_t){0});
    run(&s, 3);
    hook(&s, (vec3_t){0, 10, -15});
    run(&s, 0.25f);
    assert_gentle_start(degrees_between(seat_axis(&s, VEC3_UP), VEC3_UP));

    s = circle(SWAY_YAW, 10, 45);
    run(&s, 3);
    s.input.sway = SWAY_FULL;
    run(&s, 0.25f);
    assert_gentle_start(degrees_between(seat_axis(&s, VEC3_UP), VEC3_UP));
}

static vec3_t any_vector(random_t *random, float size) {
    vec3_t v;
    v.x = random_normal(random);
    v.y = random_normal(random);
    v.z = random_normal(random);
    return vec3_scale(v, size);
}

static void meddle(swinger_t *s, random_t *random) {
    int what = random_below(random, 5 * TICK_RATE);
    if (what < 2)
        hook(s, vec3_along(any_vector(random, 8), VEC3_UP, 8));
    else if (what == 2)
        s->ropes.count = 0;
    else if (what == 3)
        s->velocity = any_vector(random, 10);
    else if (what == 4)
        s->input.sway = (int16_t)random_below(random, SWAY_COUNT);
}

TEST(nothing_passes_the_limits) {
    for (int seed = 0; seed < 30 * sweep_seeds(50); seed++) {
        random_t random = {(uint64_t)seed};
        swinger_t s = hang(SWAY_FULL, 10, 50, (vec3_t){0});
        s.drag = 0.3f;
        float turn = 0, tip = 0;
        for (int i = 0; i < 30 * TICK_RATE; i++) {
            float yaw = s.seat.yaw;
            vec3_t up = seat_axis(&s, VEC3_UP);
            meddle(&s, &random);
            step(&s);
            float next_turn = maths_wrap(s.seat.yaw - yaw) * TICK_RATE;
            float next_tip = degrees_between(up, seat_axis(&s, VEC3_UP)) * DEGREE * TICK_RATE;
            assert_between(maxf(fabsf(next_turn), next_tip), 0, SWAY_RATE_LIMIT * 1.001f);
            assert_between(fabsf(next_turn - turn) * TICK_RATE, 0, SWAY_ACCELERATION_LIMIT * 1.01f);
            assert_between(fabsf(next_tip - tip) * TICK_RATE, 0, SWAY_ACCELERATION_LIMIT * 1.01f);
            assert_between(degrees_between(up, VEC3_UP), 0, 100);
            turn = next_turn;
            tip = next_tip;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_seat_ignores_the_swing),
        cmocka_unit_test(the_head_points_at_the_anchor_and_the_body_along_the_swing),
        cmocka_unit_test(yaw_alone_turns_the_same_and_keeps_the_horizon),
        cmocka_unit_test(speed_along_the_rope_turns_nobody),
        cmocka_unit_test(a_return_swing_is_ridden_backwards),
        cmocka_unit_test(no_thin_ellipse_turns_about),
        cmocka_unit_test(a_head_that_points_away_from_the_anchor_swings_forwards),
        cmocka_unit_test(the_way_out_of_an_apex_mirrors_the_way_in),
        cmocka_unit_test(slowing_beside_the_anchor_is_no_apex),
        cmocka_unit_test(a_circle_that_dies_down_keeps_its_yaw),
        cmocka_unit_test(a_circle_too_quick_to_follow_never_turns_the_seat_back),
        cmocka_unit_test(a_bounce_is_ridden_backwards),
        cmocka_unit_test(letting_go_comes_upright_and_to_rest),
        cmocka_unit_test(the_players_own_turning_is_added_and_kept),
        cmocka_unit_test(a_player_who_has_turned_in_the_room_is_not_turned_away_from_the_swing),
        cmocka_unit_test(a_swing_begins_gently),
        cmocka_unit_test(so_does_one_from_another_rope_or_in_another_mode),
        cmocka_unit_test(nothing_passes_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
