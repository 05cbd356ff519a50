// Sword's rules and view, played through the input value on the shipped level.
#include "app/catalog.h"
#include "app/exhibit.h"
#include "games/sword/play.h"
#include "sim/run.h"
#include "support/test.h"

enum { EVENT_ROOM = 2000 };

static stage_t *stage;
static const sword_world_t *world;

typedef struct {
    arena_t arena;
    run_t run;
    const sword_state_t *state;
    event_t events[EVENT_ROOM];
    moment_t moment;
    snapshot_t snapshot;
} bout_t;

static bout_t bout;

// Every melon comes straight to the middle.
static int open_stage(void **unused) {
    (void)unused;
    const char *settings[] = {"cannon.spread=0", "cannon.spread_up=0", "cannon.aside=0",
                              "melons=3"};
    stage = catalog_stage(&sword_game, "fair", (settings_t){settings, 4}, &(fault_t){0});
    world = stage ? stage->world : NULL;
    return !stage;
}

static int close_stage(void **unused) {
    (void)unused;
    arena_free(&bout.arena);
    stage_close(stage);
    return 0;
}

static void begin(void) {
    arena_free(&bout.arena);
    run_start(&bout.run, stage, 1, &bout.arena);
    bout.state = bout.run.state;
    bout.snapshot = snapshot_make(sword_game.shape, &bout.arena);
    bout.moment =
        (moment_t){&bout.snapshot, .events = bout.events, .fov = DEFAULT_FOV, .hud = true};
}

static void step(input_t input) {
    run_step(&bout.run, &input, 0);
    run_snapshot(&bout.run, &bout.snapshot);
    bout.moment.seconds = (double)bout.run.tick / TICK_RATE;
    for (int i = 0; i < bout.run.events.count && bout.moment.event_count < EVENT_ROOM; i++)
        bout.events[bout.moment.event_count++] = bout.run.events.items[i];
}

// Holds the input until the next melon is that many ticks short of the target.
static void await_melon(input_t input, int ticks) {
    int shots = bout.state->shots;
    while (bout.state->shots == shots)
        step(input);
    for (int i = ticks; i < maths_round(world->flight * TICK_RATE); i++)
        step(input);
}

static void hold(input_t input, int ticks) {
    for (int i = 0; i < ticks && bout.run.outcome == OUTCOME_PLAYING; i++)
        step(input);
}

static input_t phone(float yaw, float pitch) {
    return (input_t){.poses[TRACKED_RIGHT] = tracked_pack(
                         (pose_t){.rotation = quat_from_angles(yaw * DEGREE, pitch * DEGREE)})};
}

static input_t hand(vec3_t place, quat_t rotation) {
    return (input_t){.poses[TRACKED_RIGHT] =
                         tracked_pack((pose_t){vec3_sub(place, SWORD_EYES), rotation})};
}

static const event_t *latest(int kind) {
    return moment_latest(&bout.moment, kind);
}

TEST(the_cannon_waits_for_the_countdown_and_fires_at_its_rate_power_and_tilt) {
    begin();
    await_melon(phone(170, 0), 0);
    event_t first = *latest(SWORD_EVENT_SHOT);
    assert_true(first.tick > COUNTDOWN_TICKS);
    await_melon(phone(170, 0), 0);
    assert_int_equal(latest(SWORD_EVENT_SHOT)->tick - first.tick, 60 * TICK_RATE / 24);
    vec3_t velocity = melon_velocity(world, first.place, 0);
    assert_near(vec3_length(velocity), 6.5, 0.001);
    assert_near(vec3_pitch(velocity) / DEGREE, 28, 0.01);
    assert_int_equal(bout.state->missed, 1);
}

TEST(a_swing_of_any_speed_cuts_though_no_tick_finds_it_in_the_melon) {
    for (int half = 35; half <= 85; half += 10) {
        begin();
        await_melon(phone((float)half, 12), 1);
        assert_int_equal(bout.state->cut + bout.state->missed, 0);
        step(phone((float)-half, 12));
        assert_int_equal(bout.state->cut, 1);
    }
}

// An upright blade is carried straight ahead, or a level one straight down, beside the middle.
TEST(the_plane_of_the_cut_is_where_the_blade_went) {
    for (int centimetres = -12; centimetres <= 12; centimetres += 6) {
        float aside = (float)centimetres / 100;
        quat_t upright = quat_from_angles(0, PI / 2);
        begin();
        await_melon(hand((vec3_t){aside, 0.7f, -0.4f}, upright), 1);
        step(hand((vec3_t){aside, 0.7f, -1.2f}, upright));
        const event_t *split = latest(SWORD_EVENT_SPLIT);
        assert_near(fabsf(split->place.x), 1, 0.001);
        assert_near(split->place.x * split->value, aside, 0.002);
        assert_between(vec3_distance(latest(SWORD_EVENT_CUT)->place, SWORD_TARGET), 0, 0.08);
    }
    begin();
    await_melon(hand((vec3_t){0, 1.9f, -0.3f}, QUAT_IDENTITY), 1);
    step(hand((vec3_t){0.05f, 0.4f, -0.3f}, QUAT_IDENTITY));
    assert_near(latest(SWORD_EVENT_SPLIT)->place.y / latest(SWORD_EVENT_SPLIT)->place.x, 0.05 / 1.5,
                0.005);
}

TEST(a_melon_bounces_off_a_still_blade_and_a_change_of_device_cuts_nothing) {
    begin();
    await_melon(phone(15, 12), 0);
    assert_int_equal(bout.state->cut, 0);
    assert_near(latest(SWORD_EVENT_BOUNCE)->value, 1, 0);
    await_melon(phone(80, 12), 1);
    step(hand((vec3_t){0.6f, 1.1f, -0.3f}, quat_from_angles(-1, 0)));
    assert_int_equal(bout.state->cut, 0);
}

static skeleton_t arm(side_t side, float size, vec3_t forearm) {
    skeleton_t body = wielder_pointing(side, vec3_unit(forearm));
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        body.joints[joint] = vec3_along((vec3_t){2, -1, 3}, body.joints[joint], size);
    return body;
}

TEST(either_forearm_of_a_body_of_any_size_cuts) {
    for (int i = 0; i < 4; i++) {
        side_t side = i % 2;
        skeleton_t out = arm(side, i < 2 ? 0.7f : 1.6f, (vec3_t){1, 0.2f, -0.3f});
        skeleton_t across = arm(side, i < 2 ? 0.7f : 1.6f, (vec3_t){-1, 0.2f, -0.3f});
        calibration_t calibration = {.left_handed = side == SIDE_LEFT};
        begin();
        await_melon((input_t){.skeleton = skeleton_pack(&out), .calibration = calibration}, 1);
        step((input_t){.skeleton = skeleton_pack(&across), .calibration = calibration});
        assert_int_equal(bout.state->cut, 1);
        assert_int_equal(bout.snapshot.marks[SWORD_MARK_SIDE], side);
    }
}

TEST(a_phone_turns_the_blade_while_the_body_places_it_and_the_camera_follows_gently) {
    skeleton_t body = arm(SIDE_RIGHT, 1, VEC3_UP);
    body.joints[JOINT_HEAD].x += 0.2f;
    input_t input = phone(90, 0);
    input.skeleton = skeleton_pack(&body);
    begin();
    step(input);
    pose_t blade = bout.snapshot.poses[SWORD_POSE_BLADE];
    assert_near(quat_rotate(blade.rotation, VEC3_AHEAD).x, -1, 0.001);
    assert_near(blade.position.y, body.joints[JOINT_WRIST + SIDE_RIGHT].y + 1, 0.01);
    assert_between(bout.snapshot.poses[SWORD_POSE_HEAD].position.x, 0.001, 0.01);
    hold(input, 2 * TICK_RATE);
    assert_near(bout.snapshot.poses[SWORD_POSE_HEAD].position.x, 0.15, 0.01);
}

TEST(in_a_headset_the_blade_is_in_the_hand_and_a_phone_still_has_an_arm) {
    input_t input = hand((vec3_t){0.4f, 1, -0.5f}, QUAT_IDENTITY);
    input.poses[TRACKED_HEAD] = tracked_pack((pose_t){{0.1f, 0, 0}, QUAT_IDENTITY});
    begin();
    step(input);
    assert_near(bout.snapshot.poses[SWORD_POSE_HEAD].position.x, 0.1, 0.001);
    assert_near(bout.snapshot.poses[SWORD_POSE_BLADE].position.x, 0.4, 0.001);
    input.poses[TRACKED_RIGHT] = phone(0, 0).poses[TRACKED_RIGHT];
    step(input);
    assert_between(bout.snapshot.poses[SWORD_POSE_BLADE].position.z, -0.5, -0.25);
}

TEST(a_slash_the_stick_and_the_mouse_each_cut_and_the_set_number_ends_the_play) {
    begin();
    await_melon((input_t){0}, 28);
    hold((input_t){.buttons = SWORD_BUTTON_SLASH}, 100);
    assert_int_equal(bout.state->cut, 1);
    await_melon((input_t){.axes = {STICK_FULL, -STICK_FULL / 3}}, 8);
    hold((input_t){.axes = {-STICK_FULL, -STICK_FULL / 3}}, 20);
    assert_int_equal(bout.state->cut, 2);
    step((input_t){.axes = {[AXIS_YAW] = TURN_FULL / 10, [AXIS_PITCH] = -TURN_FULL / 30}});
    await_melon((input_t){0}, 4);
    hold((input_t){.axes[AXIS_YAW] = -TURN_FULL / 60}, 12);
    assert_int_equal(bout.run.outcome, OUTCOME_FINISHED);
    assert_int_equal(latest(EVENT_MEDAL)->subject, MEDAL_GOLD);
}

TEST(a_slash_finds_a_melon_that_is_nearly_due_and_no_other) {
    const int cases[][2] = {{80, 0}, {45, 0}, {29, 1}, {15, 1}, {2, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        input_t input = {.axes = {STICK_FULL, STICK_FULL}};
        begin();
        await_melon(input, cases[i][0]);
        input.buttons = SWORD_BUTTON_BACKHAND;
        hold(input, TICK_RATE);
        assert_int_equal(bout.state->cut, cases[i][1]);
    }
}

TEST(gold_is_above_65_and_silver_from_30_and_stopping_short_earns_no_more) {
    const int cases[][4] = {{14, 6, 14, MEDAL_GOLD},  {13, 7, 13, MEDAL_SILVER},
                            {3, 7, 3, MEDAL_SILVER},  {29, 71, 29, MEDAL_BRONZE},
                            {1, 0, 12, MEDAL_BRONZE}, {0, 9, 12, MEDAL_BRONZE}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(medal_for_score(sword_share(cases[i][0], cases[i][1], cases[i][2]),
                                         world->tuning->gold, world->tuning->silver),
                         cases[i][3]);
}

static bool has_cue(const cue_list_t *cues, const char *sound) {
    for (int i = 0; i < cues->count; i++)
        if (strcmp(cues->cues[i].sound, sound) == 0)
            return true;
    return false;
}

static void scramble(random_t *random) {
    const float wild[] = {NAN, INFINITY, -3e38f, 0, 1e-30f, 7};
    for (int i = 0; i < bout.moment.event_count; i++) {
        float x = wild[random_below(random, COUNT_OF(wild))];
        bout.events[i].place.x = bout.events[i].value = x;
        bout.events[i].subject = random_below(random, 3) - 1;
    }
    for (int i = 0; i < SWORD_POSE_COUNT; i++)
        bout.snapshot.poses[i].position.y = 4e6f * random_between(random, -1, 1);
    for (int i = 0; i < SWORD_MARK_COUNT; i++)
        bout.snapshot.marks[i] = (int32_t)random_next(random);
}

TEST(on_a_screen_the_blade_shows_through_the_child) {
    static draw_list_t list;
    exhibit_t *exhibit = exhibit_open(stage, &(fault_t){0});
    begin();
    hold(phone(50, -30), 10);
    for (int headset = 0; headset < 2; headset++) {
        bout.moment.headset = headset;
        draw_begin(&list, 1280, 720);
        exhibit->view->draw(exhibit->built, &bout.moment, &list);
        vec3_t eye = list.camera.pose.position;
        vec3_t hilt = pose_apply(world->yard, bout.snapshot.poses[SWORD_POSE_BLADE].position);
        int before = 0;
        for (int i = 0; i < list.instance_count; i++) {
            vec3_t way = vec3_sub(list.instances[i].pose.position, eye);
            before += vec3_length(way) < vec3_distance(hilt, eye) / 2 &&
                      vec3_dot(vec3_unit(way), vec3_unit(vec3_sub(hilt, eye))) > 0.9999f;
        }
        assert_int_equal(before, !headset);
    }
    exhibit_close(exhibit);
}

TEST(a_cut_is_heard_felt_and_seen_as_two_halves_and_no_recording_upsets_the_view) {
    static draw_list_t list;
    exhibit_t *exhibit = exhibit_open(stage, &(fault_t){0});
    input_t input = phone(60, 12);
    input.calibration.left_handed = true;
    begin();
    await_melon(input, 1);
    draw_begin(&list, 1280, 720);
    exhibit->view->draw(exhibit->built, &bout.moment, &list);
    int meshes = list.fresh.count;
    input.poses[TRACKED_RIGHT] = phone(-60, 12).poses[TRACKED_RIGHT];
    step(input);
    cue_list_t cues = {0};
    exhibit->view->hear(world, &bout.moment, bout.run.events.count, &cues);
    assert_true(has_cue(&cues, "slice") && has_cue(&cues, "swish"));
    assert_true(cues.pulses[SIDE_LEFT].strength > 0 && cues.pulses[SIDE_RIGHT].strength == 0);
    hold(input, 30);
    draw_begin(&list, 1280, 720);
    exhibit->view->draw(exhibit->built, &bout.moment, &list);
    assert_int_equal(list.fresh.count, meshes + 2);
    random_t random = {1};
    for (int i = 0; i < 50; i++) {
        scramble(&random);
        draw_begin(&list, 1280, 720);
        exhibit->view->draw(exhibit->built, &bout.moment, &list);
        exhibit->view->hear(world, &bout.moment, bout.moment.event_count, &(cue_list_t){0});
        assert_between(vec3_length(list.camera.pose.position), 0, 1000);
    }
    exhibit_close(exhibit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_screen_the_blade_shows_through_the_child),
        cmocka_unit_test(the_cannon_waits_for_the_countdown_and_fires_at_its_rate_power_and_tilt),
        cmocka_unit_test(a_swing_of_any_speed_cuts_though_no_tick_finds_it_in_the_melon),
        cmocka_unit_test(the_plane_of_the_cut_is_where_the_blade_went),
        cmocka_unit_test(a_melon_bounces_off_a_still_blade_and_a_change_of_device_cuts_nothing),
        cmocka_unit_test(either_forearm_of_a_body_of_any_size_cuts),
        cmocka_unit_test(
            a_phone_turns_the_blade_while_the_body_places_it_and_the_camera_follows_gently),
        cmocka_unit_test(in_a_headset_the_blade_is_in_the_hand_and_a_phone_still_has_an_arm),
        cmocka_unit_test(a_slash_the_stick_and_the_mouse_each_cut_and_the_set_number_ends_the_play),
        cmocka_unit_test(a_slash_finds_a_melon_that_is_nearly_due_and_no_other),
        cmocka_unit_test(gold_is_above_65_and_silver_from_30_and_stopping_short_earns_no_more),
        cmocka_unit_test(
            a_cut_is_heard_felt_and_seen_as_two_halves_and_no_recording_upsets_the_view),
    };
    return cmocka_run_group_tests(tests, open_stage, close_stage);
}
