// Terrain, props, rings, the motor and the countdown, each on its own.
#include "core/random.h"
#include "sim/contest.h"
#include "sim/mount.h"
#include "support/test.h"

static arena_t arena;
static fault_t fault;

#define PLAIN "kind: land\ntour: [[0, 9, 9], [0, 0, 0]]\n"

static const land_t *land_of(const char *text) {
    content_t content;
    bool sound = content_parse(&land_schema, (source_t){"land", text, strlen(text)},
                               (settings_t){0}, &arena, &content, &fault) &&
                 land_check(&content, &fault);
    return sound ? land_build(content.root, &arena) : NULL;
}

TEST(terrain_has_its_hills_flats_and_rivers) {
    const land_t *land =
        land_of(PLAIN "terrain:\n  tiles: 4\n"
                      "  hills: [{at: [-60, 20, 0], radius: 40}]\n"
                      "  flats: [{at: [0, 9, 60], radius: 10}]\n"
                      "  rivers: [{width: 12, points: [[60, 0, -90], [60, 0, 90]]}]");
    assert_near(land_floor(land, (vec3_t){0, 0, -60}), 5, 1e-4);
    assert_near(land_floor(land, (vec3_t){-60, 0, 0}), 25, 1e-4);
    assert_near(land_floor(land, (vec3_t){3, 0, 61}), 9, 1e-4);
    assert_near(land_floor(land, (vec3_t){60, 0, 0}), -LAND_WADING, 1e-4);
    assert_near(land_floor(land, (vec3_t){1e9f, 0, -1e9f}), 5, 1e-4);
    assert_between(grid_normal(&land->heights, (vec3_t){-40, 0, 0}).x, 0.3, 0.9);
    random_t random = {1};
    for (int i = 0; i < 2000; i++) {
        vec3_t at = vec3_scale(random_in_ball(&random), 140);
        assert_near(land_floor(land, vec3_add(at, (vec3_t){0.02f, 0, 0.02f})), land_floor(land, at),
                    0.05);
    }
}

TEST(terrain_has_its_mesas_wadis_and_dunes) {
    const land_t *land =
        land_of(PLAIN "terrain:\n  tiles: 8\n  cell: 2\n  wadi_depth: 3\n"
                      "  hills: [{at: [-60, 30, 0], radius: 50, table: 0.5}]\n"
                      "  wadis: [{width: 8, points: [[60, 0, -90], [60, 0, 90]]}]");
    assert_near(land_floor(land, (vec3_t){-60, 0, 0}), 35, 1e-3);
    assert_near(land_floor(land, (vec3_t){-50, 0, 4}), 35, 1e-3);
    assert_between(land_floor(land, (vec3_t){-24, 0, 0}), 5.1, 9);
    assert_near(land_floor(land, (vec3_t){62, 0, 0}), 2, 1e-3);
    assert_near(land_floor(land, (vec3_t){76, 0, 0}), 5, 1e-3);

    land = land_of(PLAIN "terrain: {tiles: 16, cell: 2, dunes: {height: 4, length: 40}}");
    int rising = 0, falling = 0;
    for (int i = 0; i < 5000; i++) {
        vec3_t at = {i % 10 * 40 - 200, 0, i / 10 - 250}; // NOLINT(bugprone-integer-division)
        float rise = land_floor(land, vec3_add(at, VEC3_AHEAD)) - land_floor(land, at);
        assert_between(land_floor(land, at), 4.999, 9.001);
        rising += rise > 0.01f;
        falling += rise < -0.01f;
    }
    assert_true(falling > 300 && rising > 1.5 * falling);
}

static const land_plan_t *plan_like(const char *base, const char *text) {
    annexes_t annexes = {0};
    content_t content;
    annexes_add(&annexes, (annex_t){ANNEX_TEXT, "base.yaml", {"base.yaml", base, strlen(base)}},
                &arena);
    source_t source = {"land", text, strlen(text)};
    return annexes_parse(&annexes, source, &land_schema, &arena, &content, &fault) ? content.root
                                                                                   : NULL;
}

TEST(a_land_has_the_sorts_and_the_look_of_one_that_it_is_like) {
    const char *base =
        PLAIN "bound: 50\npaint: {rock_line: 7}\natmosphere: {clouds: 1, sun_yaw: 9}\n"
              "sorts: [{id: tree}, {id: hut}]\nprops: [{sort: tree, at: [0, 0, 0]}]";
    const land_plan_t *plan =
        plan_like(base, PLAIN "atmosphere: {clouds: 0}\nsorts: [{id: well}]\nLike: base.yaml\n"
                              "props: [{sort: well, at: [0, 0, 0]}, {sort: hut, at: [9, 0, 0]}]");
    assert_non_null(plan);
    assert_true(plan->paint.rock_line == 7 && plan->atmosphere.clouds == 0 && plan->bound == 400);
    assert_true(plan->atmosphere.sun_yaw == 9);
    assert_int_equal(plan->props.count, 2);
    assert_string_equal(plan->sorts.items[plan->props.items[0].sort].id, "well");
    assert_string_equal(plan->sorts.items[plan->props.items[1].sort].id, "hut");

    assert_null(plan_like(base, PLAIN "like: base.yaml\nprops: [{sort: hat, at: [0, 0, 0]}]"));
    assert_contains(fault.text, "land:4:16: nothing in \"sorts\" has the id \"hat\"; did you mean");
    assert_null(plan_like(base, PLAIN "like: absent.yaml"));
    assert_contains(fault.text, "land: \"absent.yaml\"");
    assert_null(plan_like(PLAIN "sorts: [{id: a, room: far}]", PLAIN "like: base.yaml"));
    assert_contains(fault.text, "base.yaml:3:");
    assert_null(plan_like(PLAIN "like: base.yaml", PLAIN "like: base.yaml"));
    assert_contains(fault.text, "is itself like another");
}

TEST(scattered_things_keep_off_roads_fields_and_water) {
    const land_t *land =
        land_of(PLAIN "terrain: {tiles: 3, flats: [{at: [40, -3, 40], radius: 20}]}\n"
                      "roads: [{points: [[-90, 0, 0], [90, 0, 0]]}]\n"
                      "fields: [{at: [-40, 0, -40], width: 30, length: 30, colour: '#ffff00'}]\n"
                      "sorts: [{id: tree, room: 1}]\n"
                      "scatters: [{sort: tree, count: 900, radius: 80}]");
    assert_between(land->props.count, 300, 850);
    for (int i = 0; i < land->props.count; i++) {
        vec3_t at = land->props.items[i].at;
        assert_between(fabsf(at.z), 3.5, 80);
        assert_between(maxf(fabsf(at.x + 40), fabsf(at.z + 40)), 15, 200);
        assert_between(at.y, 0.5, 5.01);
    }
}

TEST(a_land_with_too_many_props_is_refused) {
    assert_null(land_of(PLAIN
                        "sorts: [{id: weed}]\n"
                        "scatters: [&s {sort: weed, count: 50000, radius: 9}, *s, *s, *s, *s]"));
    assert_contains(fault.text, "land:4:");
    assert_contains(fault.text, "200000");
}

TEST(a_horse_is_stopped_by_walls_and_turned_back_at_the_bound) {
    const land_t *land = land_of(PLAIN "terrain: {tiles: 2}\nbound: 100\n"
                                       "sorts: [{id: wall, bulks: [{size: [40, 12, 0.1]}]}]\n"
                                       "props: [{sort: wall, at: [0, 0, -30]}]");
    float curve[] = {1, 1};
    mount_tuning_t tuning = {
        {50, 1, {curve, 2}}, {200, 0.1f, 10, 90}, .gravity = 10, .response = 0.1f};
    mount_t north = mount_place(land, (vec3_t){0}, 0), south = mount_place(land, (vec3_t){0}, PI);
    float bump = 0, turned = 0;
    for (int tick = 0; tick < 5 * TICK_RATE; tick++) {
        urge_t urge = {.push = tick % 30 == 0};
        bump = maxf(bump, mount_step(&north, &tuning, land, urge).bump);
        mount_step(&south, &tuning, land, urge);
        assert_between(vec3_length(vec3_flat(south.body.feet)), 0, 100.01);
        turned = maxf(turned, fabsf(maths_wrap(south.yaw - PI)));
    }
    assert_near(north.body.feet.z, -30 + MOUNT_RADIUS, 0.1);
    assert_between(bump, 40, 200);
    assert_between(turned, PI / 2, PI);
}

TEST(an_impulse_is_spent_along_its_curve) {
    float curve[] = {4, 2, 0};
    motor_tuning_t tuning = {6, 0.5f, {curve, 3}};
    motor_t motor = {0};
    motor_push(&motor, 0.5f);
    float speed = 0, last = INFINITY;
    for (int tick = 1; tick <= TICK_RATE; tick++) {
        float thrust = motor_step(&motor, &tuning);
        assert_between(thrust, 0, last + 1e-3);
        speed += (last = thrust) * TICK_SECONDS;
        if (tick == TICK_RATE / 4)
            assert_near(speed, 2.25, 0.01);
    }
    assert_near(speed, 3, 0.001);
    assert_near(last, 0, 0);
}

TEST(rings_count_in_order_at_any_speed) {
    checkpoint_t rings[] = {{.radius = 2},
                            {.at = {0, 0, -10}, .radius = 2},
                            {.at = {0, 0, -20}, .radius = 2},
                            {.at = {0, 0, -30}, .radius = 2}};
    course_t course = {rings, 4};
    event_list_t events = {0};
    assert_int_equal(course_thread(&course, 0, (capsule_t){{0, 0, -15}, {0, 0, -99}}, &events), 0);
    assert_int_equal(
        course_thread(&course, 0, (capsule_t){{2.6f, 0, 0}, {2.6f, 0, -15}, 0.5f}, &events), 0);
    assert_int_equal(course_thread(&course, 0, (capsule_t){{0}, {0, 0, -9.9f}}, &events), 0);
    assert_int_equal(events.count, 0);
    assert_int_equal(
        course_thread(&course, 0, (capsule_t){{2.4f, 0, 0}, {2.4f, 0, -15}, 0.5f}, &events), 1);
    assert_int_equal(course_thread(&course, 0, (capsule_t){{0, 0, -35}, {0}}, &events), 1);
    events.count = 0;
    assert_int_equal(course_thread(&course, 0, (capsule_t){{0}, {0, 0, -999}}, &events), 3);
    assert_int_equal(events.count, 4);
    assert_int_equal(events.items[3].kind, EVENT_FINISH);
}

TEST(the_countdown_takes_three_seconds) {
    int32_t ticks = 0;
    event_list_t events = {0};
    while (!countdown_step(&ticks, &events))
        assert_int_equal(events.items[events.count - 1].subject, 3 - ticks / TICK_RATE);
    assert_int_equal(ticks, 3 * TICK_RATE + 1);
    assert_int_equal(events.count, 4);
}

TEST(medals_change_at_their_thresholds) {
    assert_int_equal(medal_for_time(54.99f, 55, 85), MEDAL_GOLD);
    assert_int_equal(medal_for_time(55, 55, 85), MEDAL_SILVER);
    assert_int_equal(medal_for_time(85, 55, 85), MEDAL_BRONZE);
    assert_int_equal(medal_for_score(65.1f, 65, 30), MEDAL_GOLD);
    assert_int_equal(medal_for_score(65, 65, 30), MEDAL_SILVER);
    assert_int_equal(medal_for_score(30, 65, 30), MEDAL_SILVER);
    assert_int_equal(medal_for_score(29.9f, 65, 30), MEDAL_BRONZE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(terrain_has_its_hills_flats_and_rivers),
        cmocka_unit_test(terrain_has_its_mesas_wadis_and_dunes),
        cmocka_unit_test(a_land_has_the_sorts_and_the_look_of_one_that_it_is_like),
        cmocka_unit_test(scattered_things_keep_off_roads_fields_and_water),
        cmocka_unit_test(a_land_with_too_many_props_is_refused),
        cmocka_unit_test(a_horse_is_stopped_by_walls_and_turned_back_at_the_bound),
        cmocka_unit_test(an_impulse_is_spent_along_its_curve),
        cmocka_unit_test(rings_count_in_order_at_any_speed),
        cmocka_unit_test(the_countdown_takes_three_seconds),
        cmocka_unit_test(medals_change_at_their_thresholds),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
