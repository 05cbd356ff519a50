// Whatever is held as a wheel, from its reports to a tick's input.
#include "core/random.h"
#include "desk.h"
#include "input/gyro.h"
#include "input/sampler.h"

static const control_t controls[] = {
    {"right", "Right", 0, AXIS_RIGHT, 1, "D", "leftx+"},
    {"go", "Go", 1, .key = "W", .pad = "a"},
    {"shake", "Shake", 2, .key = "Q", .pad = "y", .touch = TOUCH_SHAKE},
};
static const game_t game = {
    .controls = controls, .control_count = COUNT_OF(controls), .senses = SENSE_TILT};

typedef struct {
    trackers_t *trackers;
    sampler_t sampler;
    fusion_t fusion;
    int64_t now;
    tracker_kind_t kind;
    vec3_t right;       // Which of its axes is to the player's right.
    float tip;          // Degrees towards the player.
    vec3_t bias, shake; // In g.
    int shakes;
    float least, most; // Of its steering, during the latest hold.
    uint32_t buttons;
} holder_t;

static void hear(void *context, const reading_t *reading) {
    sampler_feed(&((holder_t *)context)->sampler, reading);
}

static holder_t pick_up(tracker_kind_t kind, vec3_t right) {
    bindings_t bindings = bindings_default(&game);
    return (holder_t){trackers_open(NULL), sampler_make(&bindings, (feel_t){0}),
                      .now = 100 * SECOND, kind, right};
}

static void tell(holder_t *holder, report_t report) {
    report.tracker = holder->kind;
    report.time = holder->now;
    report_give(report, report.kind, trackers_sink(holder->trackers));
}

static float take(holder_t *holder) {
    input_t input = sampler_take(&holder->sampler, holder->now);
    holder->shakes += (input.buttons & ~holder->buttons & 2) != 0;
    holder->buttons = input.buttons;
    return input_stick(&input, AXIS_RIGHT);
}

// Gives how it steers in the end. Shakes come five times a second.
static float hold(holder_t *holder, float lean, float seconds) {
    vec3_t face = vec3_along(vec3_scale(VEC3_UP, cosf(holder->tip * DEGREE)),
                             vec3_cross(VEC3_UP, holder->right), sinf(holder->tip * DEGREE));
    vec3_t up =
        vec3_along(vec3_scale(face, cosf(lean * DEGREE)), holder->right, -sinf(lean * DEGREE));
    float steer = 0;
    holder->least = 1;
    holder->most = -1;
    for (int i = 0; i < maths_round(seconds * 100); i++) {
        vec3_t felt =
            vec3_along(vec3_add(up, holder->bias), holder->shake, sinf((float)i * TAU / 20));
        holder->now += 10 * MS;
        fusion_report(&holder->fusion,
                      (report_t){.tracker = holder->kind,
                                 .time = holder->now,
                                 .acceleration = vec3_scale(felt, GRAVITY)},
                      trackers_sink(holder->trackers));
        trackers_update(holder->trackers, holder->now,
                        &(trackers_handler_t){hear, .context = holder,
                                              .unheeded = 1U << TRACKER_DSU, .wheels = true});
        steer = take(holder);
        holder->least = minf(holder->least, steer);
        holder->most = maxf(holder->most, steer);
    }
    return steer;
}

#define TOP_LEFT ((vec3_t){0, 0, 1})

TEST(level_is_straight_after_calibration_whatever_the_bias_and_however_it_is_held) {
    random_t random = {6};
    for (int i = 0; i < 60; i++) {
        const tracker_kind_t kinds[] = {TRACKER_WII, TRACKER_DSU, TRACKER_PHONE, TRACKER_GYRO};
        tracker_kind_t kind = kinds[i % 4];
        holder_t holder = pick_up(kind, kind == TRACKER_GYRO    ? VEC3_RIGHT
                                        : kind == TRACKER_PHONE ? VEC3_AHEAD
                                                                : TOP_LEFT);
        holder.tip = random_between(&random, kind == TRACKER_PHONE ? 60 : 0, 85);
        holder.bias =
            vec3_scale(holder.right, random_between(&random, 0.1f, 0.3f) * (i % 8 < 4 ? 1 : -1));
        assert_true(fabsf(hold(&holder, 0, 0.3f)) > 0.05f);
        trackers_level(holder.trackers, kind == TRACKER_GYRO ? (sender_t){SENDER_PAD}
                                                             : (sender_t){SENDER_TRACKER, 0, kind});
        assert_near(hold(&holder, 0, 0.6f), 0, 0);
        assert_between(hold(&holder, 20, 0.2f), 0.35, 0.65);
        assert_between(hold(&holder, -20, 0.3f), -0.65, -0.35);
        holder.tip += 10;
        assert_near(hold(&holder, 0, 0.5f), 0, 0);
        trackers_close(holder.trackers);
    }
}

TEST(it_is_not_calibrated_in_a_bend_unless_the_player_asks) {
    holder_t holder = pick_up(TRACKER_WII, TOP_LEFT);
    tell(&holder, (report_t){REPORT_BUTTON, .button = SDL_CONTROLLER_BUTTON_A, .down = true});
    assert_near(hold(&holder, 15, 2), 0.385, 0.02);
    tell(&holder, (report_t){REPORT_RECENTRE});
    assert_near(hold(&holder, 30, 1), 0, 0);
    assert_near(hold(&holder, 70, 1), 1, 0);
    // A key then takes the steering from it.
    sampler_feed(&holder.sampler, &(reading_t){READING_PRESS, {SAMPLE_KEYBOARD, SDL_SCANCODE_W}});
    assert_near(hold(&holder, 70, 0.1f), 0, 0);
    assert_int_equal(holder.shakes, 0);
    trackers_close(holder.trackers);
}

TEST(a_phone_that_joins_upright_is_calibrated_only_once_it_is_sideways) {
    holder_t holder = pick_up(TRACKER_PHONE, VEC3_RIGHT);
    holder.tip = 18;
    hold(&holder, 0, 0.1f);
    trackers_level(holder.trackers, (sender_t){SENDER_TRACKER, 0, TRACKER_PHONE});
    hold(&holder, 0, 2);
    holder.right = TOP_LEFT;
    assert_near(hold(&holder, 8, 1), 0, 0);
    trackers_close(holder.trackers);
}

TEST(shaking_any_way_is_counted_and_hardly_steers) {
    const vec3_t shakes[] = {{2.5f, 0, 0}, {0, 2.5f, 0}, {0, 0, 2.5f}, {1.5f, 1.5f, 1.5f}};
    for (int i = 0; i < 2 * COUNT_OF(shakes); i++) {
        holder_t holder = pick_up(TRACKER_WII, TOP_LEFT);
        float lean = i % 2 ? 15 : 0, steady = hold(&holder, lean, 1);
        holder.shake = shakes[i / 2];
        hold(&holder, lean, 2);
        assert_between(holder.shakes, 9, 20);
        assert_between(holder.least, steady - 0.2, steady + 0.2);
        assert_between(holder.most, steady - 0.2, steady + 0.2);
        holder.shake = (vec3_t){0};
        assert_near(hold(&holder, lean, 0.5f), steady, 0.02);
        trackers_close(holder.trackers);
    }
}

TEST(a_remote_that_comes_through_dsu_has_the_same_buttons) {
    holder_t holder = pick_up(TRACKER_DSU, TOP_LEFT);
    tell(&holder, (report_t){REPORT_BUTTON, .button = PAD_RIGHT_TRIGGER, .down = true});
    hold(&holder, 0, 0.1f);
    assert_int_equal(holder.buttons, 1);
    trackers_close(holder.trackers);
}

TEST(a_gamepad_becomes_a_wheel_only_when_its_player_asks) {
    desk_t desk = desk_open();
    gyros_t gyros = {{{7, true}}, .wheels = true};
    const int clicks[] = {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                          SDL_CONTROLLER_BUTTON_LEFTSTICK};
    for (int i = 0; i < COUNT_OF(clicks); i++) {
        const SDL_Event events[] = {
            {.csensor = {SDL_CONTROLLERSENSORUPDATE, 0, 7, SDL_SENSOR_ACCEL, {0, GRAVITY, 0}}},
            {.csensor = {SDL_CONTROLLERSENSORUPDATE, 0, 7, SDL_SENSOR_GYRO, {0, 5, 0}}},
            {.cbutton = {SDL_CONTROLLERBUTTONDOWN, 0, 7, (Uint8)clicks[i]}}};
        for (int j = 0; j < COUNT_OF(events); j++)
            gyros_read(&gyros, &events[j], desk.now, desk.sink);
        desk_wait(&desk, 10 * MS);
        const tracker_t *gyro = trackers_find(desk.trackers, TRACKER_GYRO, 0);
        assert_int_equal(gyro && gyro->presence == PRESENCE_LIVE, i == 1);
    }
    trackers_close(desk.trackers);
}

static float hold_hands(holder_t *holder, tracking_t *tracking, float height, float rise,
                        float shake) {
    float steer = 0;
    for (int i = 0; i < TICK_RATE; i++) {
        float y = height + shake * sinf((float)i * TAU * 4 / TICK_RATE);
        tracking->time = holder->now += TICK;
        tracking->poses[TRACKED_LEFT] =
            tracked_pack((pose_t){{-0.2f, y + rise, -0.4f}, QUAT_IDENTITY});
        tracking->poses[TRACKED_RIGHT] =
            tracked_pack((pose_t){{0.2f, y - rise, -0.4f}, QUAT_IDENTITY});
        steer = take(holder);
    }
    return steer;
}

TEST(in_a_headset_two_raised_hands_are_a_wheel) {
    holder_t holder = pick_up(TRACKER_WII, TOP_LEFT);
    tracking_t tracking = {0};
    holder.sampler.feel.tracking = &tracking;
    assert_near(hold_hands(&holder, &tracking, -0.7f, 0.1f, 0), 0, 0);
    assert_near(hold_hands(&holder, &tracking, -0.3f, 0.1f, 0), 0.74, 0.02);
    assert_near(hold_hands(&holder, &tracking, -0.3f, -0.1f, 0), -0.74, 0.02);
    assert_near(hold_hands(&holder, &tracking, -0.3f, 0, 0), 0, 0);
    assert_int_equal(holder.shakes, 0);
    assert_near(hold_hands(&holder, &tracking, -0.3f, 0, 0.07f), 0, 0);
    assert_between(holder.shakes, 4, 9);
    trackers_close(holder.trackers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            level_is_straight_after_calibration_whatever_the_bias_and_however_it_is_held),
        cmocka_unit_test(it_is_not_calibrated_in_a_bend_unless_the_player_asks),
        cmocka_unit_test(a_phone_that_joins_upright_is_calibrated_only_once_it_is_sideways),
        cmocka_unit_test(shaking_any_way_is_counted_and_hardly_steers),
        cmocka_unit_test(a_remote_that_comes_through_dsu_has_the_same_buttons),
        cmocka_unit_test(a_gamepad_becomes_a_wheel_only_when_its_player_asks),
        cmocka_unit_test(in_a_headset_two_raised_hands_are_a_wheel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
