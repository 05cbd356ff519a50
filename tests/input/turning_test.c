// Rotation vectors and gyros. Real phones' recordings are used where they lie beside the project.
#include "core/memory.h"
#include "desk.h"
#include "input/gyro.h"
#include "support/virtual_pad.h"

#include <stdio.h>
#include <stdlib.h>

#define PHONES PROJECT_FOLDER "/../shared/data/phone"

typedef struct {
    int64_t time;
    vec3_t v;
    float w;
} line_t;

typedef ARRAY_OF(line_t) lines_t;

static const char *const walks[] = {"Guillaume_Nexus5_NoDist_AR", "Guillaume_Nexus5_Dist_Swinging",
                                    "Jakob_Nexus5_NoDist_RunningHand"};

static lines_t read_lines(const char *walk, const char *sensor) {
    char text[1024];
    snprintf(text, sizeof text, "%s/%s/%s.txt", PHONES, walk, sensor);
    FILE *file = fopen(text, "r");
    assert_non_null(file);
    lines_t lines = {memory_alloc(sizeof(line_t)), .capacity = 1};
    while (fgets(text, sizeof text, file)) {
        double numbers[5];
        char *at = text;
        for (int i = 0; i < COUNT_OF(numbers); i++)
            numbers[i] = strtod(at, &at);
        ARRAY_PUSH(&lines, (line_t){(int64_t)((100 + numbers[0]) * SECOND),
                                    {numbers[1], numbers[2], numbers[3]},
                                    numbers[4]});
    }
    fclose(file);
    return lines;
}

static vec3_t from_android(vec3_t v) {
    return (vec3_t){v.x, v.z, -v.y};
}

static quat_t turn_of(line_t line) {
    vec3_t v = from_android(line.v);
    return (quat_t){v.x, v.y, v.z, line.w};
}

static void send_vector(desk_t *desk, void *own, vec3_t vector) {
    assert_true(desk_packet(desk, &vector_protocol, own, &vector, sizeof vector));
}

TEST(a_vector_gives_the_way_that_the_top_edge_points) {
    desk_t desk = desk_open();
    pace_t own = {0};
    send_vector(&desk, &own, (vec3_t){0});
    const tracker_t *phone = trackers_at(desk.trackers, 0);
    // These point west, up, and to -0.383 east, 0.663 north and 0.643 up.
    send_vector(&desk, &own, (vec3_t){0, 0, 0.707107f});
    assert_at(quat_rotate(phone->orientation, VEC3_AHEAD), -1, 0, 0);
    send_vector(&desk, &own, (vec3_t){0.707107f, 0, 0});
    assert_at(quat_rotate(phone->orientation, VEC3_AHEAD), 0, 1, 0);
    send_vector(&desk, &own, (vec3_t){0.196628f, 0.463827f, 0.360042f});
    assert_at(quat_rotate(phone->orientation, VEC3_AHEAD), -0.383f, 0.643f, -0.663f);
    send_vector(&desk, &own, (vec3_t){0, 0, 1.0001f});
    assert_at(quat_rotate(phone->orientation, VEC3_AHEAD), 0, 0, 1);
    assert_false(desk_packet(&desk, &vector_protocol, &own, &(vec3_t){0, NAN, 0}, 12));
    assert_false(desk_packet(&desk, &vector_protocol, &own, &(quat_t){0}, 16));
    trackers_close(desk.trackers);
}

TEST(junk_does_no_harm) {
    vec3_t sound = {0.1f, 0.2f, 0.3f};
    assert_between(desk_junk(&vector_protocol, (uint8_t *)&sound, sizeof sound, NULL), 10, 60);
}

TEST(a_burst_is_spread_back_over_its_stall) {
    pace_t pace = {0};
    int64_t last = 0;
    for (int64_t made = SECOND; made < 4 * SECOND; made += 10 * MS) {
        bool held = made >= 3 * SECOND && made < 3 * SECOND + 100 * MS;
        int64_t time = pace_time(&pace, held ? 3 * SECOND + 100 * MS : made);
        assert_between(time - made, 0, 15 * MS);
        assert_true(time >= last);
        last = time;
    }
}

TEST(a_sender_that_slows_is_not_thought_to_be_held_up_for_long) {
    pace_t pace = {0};
    for (int64_t made = SECOND; made < 6 * SECOND; made += made < 3 * SECOND ? 33 * MS : 66 * MS)
        assert_between(made - pace_time(&pace, made), 0, made < 5 * SECOND ? 33 * MS : 0);
}

// Between ticks, and between samples, it turns no farther than the phone did, and keeps its sign.
static int follow_walk(const char *walk) {
    desk_t desk = desk_open();
    pace_t own = {0};
    lines_t lines = read_lines(walk, "rotation-vector");
    int changes = 0;
    float step = 0, true_step = 0;
    quat_t last = QUAT_IDENTITY, last_sample = last;
    desk.now = lines.items[0].time;
    for (int i = 0; i < lines.count;) {
        for (int64_t tick = desk.now; i < lines.count && lines.items[i].time <= tick; i++) {
            quat_t now = turn_of(lines.items[i]), before = turn_of(lines.items[i - (i > 0)]);
            changes += quat_dot(now, before) < 0;
            true_step = maxf(true_step, quat_angle(now, turn_of(lines.items[i < 2 ? 0 : i - 2])));
            send_vector(&desk, &own, lines.items[i].v);
            quat_t sample = trackers_at(desk.trackers, 0)->orientation;
            assert_true(i == 0 || quat_dot(sample, last_sample) > 0.99f);
            last_sample = sample;
        }
        input_t input = desk_tick(&desk);
        quat_t turn = desk_hand(&input, SIDE_RIGHT);
        assert_true(i == 1 || quat_dot(turn, last) > 0.99f);
        step = i == 1 ? 0 : maxf(step, quat_angle(turn, last));
        last = turn;
    }
    print_message("%s: %d changes of sign; %.1f degrees a tick, and truly %.1f\n", walk, changes,
                  step / DEGREE, true_step / DEGREE);
    assert_between(step, 0, 1.5 * true_step + DEGREE);
    free(lines.items);
    trackers_close(desk.trackers);
    return changes;
}

TEST(real_phones_give_no_jump_where_the_sign_changes) {
    if (!file_exists(PHONES))
        skip();
    for (int i = 0; i < COUNT_OF(walks); i++)
        assert_between(follow_walk(walks[i]), 2, 12);
}

// The mean angle between where it and Android's own fusion put the vertical, in degrees.
static float tilt_error(const char *walk) {
    desk_t desk = desk_open();
    fusion_t fusion = {0};
    lines_t truth = read_lines(walk, "rotation-vector"), felt = read_lines(walk, "accelerometer"),
            spun = read_lines(walk, "gyroscope-calibrated");
    float total = 0;
    for (int i = 0, t = 0, f = 0; i < spun.count; i++) {
        int64_t time = spun.items[i].time;
        while (t + 1 < truth.count && truth.items[t + 1].time <= time)
            t++;
        while (f + 1 < felt.count && felt.items[f + 1].time <= time)
            f++;
        fusion_report(&fusion,
                      (report_t){.time = time,
                                 .acceleration = from_android(felt.items[f].v),
                                 .spin = from_android(spun.items[i].v)},
                      desk.sink);
        desk_wait(&desk, time - desk.now);
        vec3_t ours =
            quat_rotate(quat_inverse(trackers_at(desk.trackers, 0)->orientation), VEC3_UP);
        total += acosf(minf(quat_rotate(turn_of(truth.items[t]), ours).y, 1)) / DEGREE;
    }
    print_message("%s: %.1f degrees\n", walk, total / spun.count);
    free(truth.items);
    free(felt.items);
    free(spun.items);
    trackers_close(desk.trackers);
    return total / spun.count;
}

TEST(the_fusion_tilts_as_a_real_phones_own_does) {
    if (!file_exists(PHONES))
        skip();
    assert_between(tilt_error(walks[0]), 0, 3);
    assert_between(tilt_error(walks[1]), 0, 5);
    assert_between(tilt_error(walks[2]), 0, 15);
}

typedef struct {
    desk_t desk;
    gamepads_t gamepads;
    gyros_t gyros;
} corner_t;

static void pump(corner_t *corner) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        gamepads_follow(&corner->gamepads, &event);
        gyros_read(&corner->gyros, &event, corner->desk.now, corner->desk.sink);
    }
    gyros_want(&corner->gyros, &corner->gamepads, true, corner->desk.sink);
    desk_wait(&corner->desk, 10 * MS);
}

// SDL's virtual gamepads have no sensors, so their events are made here. This gyro has a bias.
static void spin_level(corner_t *corner, float speed, int hundredths) {
    for (int i = 0; i < hundredths; i++) {
        SDL_ControllerSensorEvent event = {SDL_CONTROLLERSENSORUPDATE,
                                           .which = corner->gamepads.pads[0].id,
                                           .sensor = SDL_SENSOR_ACCEL, .data = {0, GRAVITY, 0}};
        SDL_PushEvent(&(SDL_Event){.csensor = event});
        event.sensor = SDL_SENSOR_GYRO;
        event.data[1] = speed + 0.02f;
        SDL_PushEvent(&(SDL_Event){.csensor = event});
        pump(corner);
    }
}

TEST(a_gamepad_takes_a_hand_once_swung_and_does_not_drift) {
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    corner_t corner = {desk_open()};
    SDL_Joystick *pad = virtual_pad_attach();
    pump(&corner);
    spin_level(&corner, 0, 300);
    assert_int_equal(trackers_count(corner.desk.trackers), 0);
    spin_level(&corner, 4, 26);
    spin_level(&corner, 0, 2000);
    const tracker_t *gyro = trackers_in_hand(corner.desk.trackers, SIDE_RIGHT);
    assert_near(vec3_yaw(quat_rotate(gyro->orientation, VEC3_AHEAD)), 1, 0.02);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK, SDL_PRESSED);
    pump(&corner);
    assert_near(quat_angle(gyro->orientation, QUAT_IDENTITY), 0, 1e-3);
    virtual_pad_detach(pad);
    pump(&corner);
    assert_int_equal(gyro->presence, PRESENCE_GONE);
    trackers_close(corner.desk.trackers);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vector_gives_the_way_that_the_top_edge_points),
        cmocka_unit_test(junk_does_no_harm),
        cmocka_unit_test(a_burst_is_spread_back_over_its_stall),
        cmocka_unit_test(a_sender_that_slows_is_not_thought_to_be_held_up_for_long),
        cmocka_unit_test(real_phones_give_no_jump_where_the_sign_changes),
        cmocka_unit_test(the_fusion_tilts_as_a_real_phones_own_does),
        cmocka_unit_test(a_gamepad_takes_a_hand_once_swung_and_does_not_drift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
