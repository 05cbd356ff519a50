// Vines, winds, fog, drifters and diaries.
#include "rig.h"

static const input_t idle, reel = {HOOK_BUTTON_REEL};

static vec3_t value_of(rig_t *rig, int first) {
    rig_marks(rig);
    return hook_vector(&rig->snapshot, first);
}

#define VINE BARE_LEVEL "vines: [{at: [0, 215, -20], stretch: 10}]\n"
static const vec3_t bulb = {0, 215, -20};

TEST(a_vine_stretches_to_its_limit_and_its_fling_lets_go_by_itself) {
    rig_t *rig = rig_open(VINE, NULL);
    const hook_vine_state_t *vine = &rig->player->vines[0];
    rig_shoot(rig, HOOK_LEFT, bulb);
    vec3_t stand = rig->player->body.feet, line = vec3_unit(vec3_sub(bulb, hook_hip(rig->player)));
    rig_step(rig, reel, 5 * TICK_RATE);
    assert_near(vec3_length(value_of(rig, HOOK_VALUE_VINES)), 10, 0.001);
    assert_near(vec3_distance(rig->player->body.feet, stand), 0, 0.01);
    assert_int_equal(rig->counts[HOOK_EVENT_TAUT], 1);
    assert_int_equal(hook_aim(rig->player, rig->world, HOOK_RIGHT).grip, -1);

    for (int i = 0; i < TICK_RATE && hook_roped(rig->player); i++)
        rig_step(rig, idle, 1);
    assert_int_equal(rig->counts[HOOK_EVENT_FLING] + rig->counts[HOOK_EVENT_RELEASE], 2);
    assert_near(vec3_dot(rig->player->body.velocity, line), 10 * rig->tuning->vine_power, 0.5);
    assert_int_equal(vine->phase, HOOK_VINE_THROWING);
    rig_step(rig, idle, 1);
    assert_int_equal(vine->phase, HOOK_VINE_SETTLING);
    rig_step(rig, idle, 3 * TICK_RATE);
    assert_int_equal(vine->phase, HOOK_VINE_REST);
    assert_near(vec3_length(value_of(rig, HOOK_VALUE_VINES)), 0, 0);
    rig_close(rig);
}

TEST(half_the_stretch_gives_half_the_speed_and_letting_go_gives_none) {
    rig_t *rig = rig_open(VINE, NULL);
    rig_shoot(rig, HOOK_LEFT, bulb);
    rig_step(rig, reel, 2 * TICK_RATE);
    rig_press(rig, HOOK_BUTTON_FIRE | HOOK_BUTTON_REEL);
    rig_step(rig, idle, 4 * TICK_RATE);
    assert_int_equal(rig->counts[HOOK_EVENT_FLING], 0);
    assert_int_equal(rig->player->airborne, 0);

    rig_shoot(rig, HOOK_LEFT, bulb);
    rig_step(rig, reel, (int)(5 / rig->tuning->vine_draw * TICK_RATE));
    for (int i = 0; i < TICK_RATE && hook_roped(rig->player); i++)
        rig_step(rig, idle, 1);
    assert_near(vec3_length(rig->player->body.velocity), 5 * rig->tuning->vine_power, 0.5);
    rig_close(rig);
}

TEST(a_vine_takes_one_hook_and_stops_short_of_the_player) {
    rig_t *rig = rig_open(BARE_LEVEL "vines: [{at: [0, 206, -6], stretch: 20}]\n", NULL);
    rig_face(rig, (vec3_t){0, 206, -6});
    rig_press(rig, HOOK_BUTTON_FIRE | HOOK_BUTTON_FIRE << HOOK_RIGHT);
    rig_step(rig, reel, 3 * TICK_RATE);
    assert_int_equal(rig->counts[HOOK_EVENT_ATTACH], 1);
    assert_near(vec3_distance(rig->player->hands[HOOK_LEFT].tip, hook_hip(rig->player)), 3.5, 0.01);
    rig_close(rig);
}

// Where a player who is dropped into the wind has got to after ten seconds.
static vec3_t carried_by(const char *level) {
    rig_t *rig = rig_open(level, NULL);
    rig_place(rig, (vec3_t){100, 200, 0}, (vec3_t){0});
    rig_step(rig, idle, 10 * TICK_RATE);
    vec3_t place = rig->player->respawns ? (vec3_t){0} : hook_hip(rig->player);
    rig_close(rig);
    return place;
}

#define WIND(keys) BARE_LEVEL "winds: [{at: [100, 200, 0], size: [300, 60, 40], " keys "}]\n"

TEST(wind_lifts_holds_and_throws_a_player) {
    assert_near(carried_by(WIND("velocity: [0, 25, 0]")).y, 229, 2);
    assert_near(carried_by(WIND("velocity: [0, 10, 0]")).y, 200, 0.5);
    assert_near(carried_by(WIND("velocity: [12, 10, 0]")).x, 210, 3);
    // Between gusts nothing holds them.
    assert_between(carried_by(WIND("velocity: [0, 10, 0], period: 12")).y, 0, 120);
}

TEST(fog_stops_neither_a_shot_nor_a_player) {
    rig_t *rig = rig_open(
        BARE_LEVEL
        "crystals: [{at: [0, 205, -30]}]\nfogs: [{at: [0, 200, -15], size: [50, 50, 8]}]\n",
        NULL);
    rig_shoot(rig, HOOK_LEFT, (vec3_t){0, 205, -30});
    rig_step(rig, reel, 8 * TICK_RATE);
    assert_near(rig->player->body.feet.z, -30, 0.5);
    assert_int_equal(rig->counts[HOOK_EVENT_BUMP], 0);
    rig_close(rig);
}

TEST(a_drifter_is_hit_where_it_is_and_carries_the_player) {
    rig_t *rig = rig_open(
        BARE_LEVEL "drifters: [{at: [0, 225, -45], sway: [0, 0, 25], period: 20, phase: 0.2}]\n",
        "aim_assist=0", "hook_speed=20", NULL);
    const hook_drifter_t *drifter = &rig->world->level->drifters.items[0];
    rig_shoot(rig, HOOK_LEFT, hook_drifter_place(drifter, 0));
    assert_true(hook_holds(rig->player, HOOK_LEFT));
    const hook_hand_t *hand = &rig->player->hands[HOOK_LEFT];
    float length = hand->length, farthest = 0;
    for (int i = 0; i < 12 * TICK_RATE; i++) {
        rig_step(rig, idle, 1);
        assert_near(vec3_distance(hand->tip,
                                  hook_drifter_place(drifter, (double)rig->run.tick / TICK_RATE)),
                    0, 0.001);
        assert_between(vec3_distance(hand->tip, hook_hip(rig->player)), 0, length + 0.2);
        farthest = minf(farthest, rig->player->body.feet.z);
    }
    assert_near(hand->length, length, 0);
    assert_between(farthest, -100, -65);
    rig_close(rig);
}

TEST(each_shipped_diary_can_be_walked_to_and_is_found_once) {
    static const char *const levels[] = {"forest", "gorge", "heights"};
    int found = 0;
    for (int i = 0; i < COUNT_OF(levels); i++) {
        rig_t *rig = rig_open(levels[i], NULL);
        const hook_level_t *level = rig->world->level;
        for (int diary = 0; diary < level->diaries.count; diary++) {
            vec3_t feet;
            assert_true(hook_footing(rig->world, NULL, level->diaries.items[diary].at, &feet));
            rig->player->body = (body_t){feet};
            rig_step(rig, idle, TICK_RATE);
            rig_press(rig, HOOK_BUTTON_RESPAWN);
            rig_step(rig, idle, TICK_RATE);
            assert_int_equal(rig_marks(rig)[HOOK_MARK_DIARY], diary + 1);
        }
        assert_int_equal(rig_marks(rig)[HOOK_MARK_DIARIES], (1 << level->diaries.count) - 1);
        found += rig->counts[HOOK_EVENT_DIARY];
        rig_close(rig);
    }
    assert_int_equal(found, 6);
}

TEST(footsteps_tell_the_floors_material) {
    rig_t *rig = rig_open(BARE_LEVEL "- {at: [0, 200, -15], length: 20, material: stone}\n", NULL);
    int materials = 0;
    for (int i = 0; i < 3 * TICK_RATE; i++) {
        rig_step(rig, (input_t){.axes[AXIS_FORWARD] = STICK_FULL}, 1);
        if (rig->run.events.count && rig->run.events.items[0].kind == HOOK_EVENT_STEP)
            materials |= 1 << rig->run.events.items[0].subject;
    }
    assert_int_equal(materials, 1 << HOOK_PLANKS | 1 << HOOK_STONE);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vine_stretches_to_its_limit_and_its_fling_lets_go_by_itself),
        cmocka_unit_test(half_the_stretch_gives_half_the_speed_and_letting_go_gives_none),
        cmocka_unit_test(a_vine_takes_one_hook_and_stops_short_of_the_player),
        cmocka_unit_test(wind_lifts_holds_and_throws_a_player),
        cmocka_unit_test(fog_stops_neither_a_shot_nor_a_player),
        cmocka_unit_test(a_drifter_is_hit_where_it_is_and_carries_the_player),
        cmocka_unit_test(each_shipped_diary_can_be_walked_to_and_is_found_once),
        cmocka_unit_test(footsteps_tell_the_floors_material),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
