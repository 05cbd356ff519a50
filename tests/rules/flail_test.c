// Whatever a player or a recording does, on each level, the rules stay sound.
#include "core/random.h"
#include "rig.h"

static int16_t any_number(random_t *random) {
    return (int16_t)(random_below(random, 1 << 16) - (1 << 15));
}

static tracked_pose_t any_pose(random_t *random) {
    tracked_pose_t pose;
    for (int i = 0; i < COUNT_OF(pose.position); i++)
        pose.position[i] = any_number(random);
    for (int i = 0; i < COUNT_OF(pose.rotation); i++)
        pose.rotation[i] = any_number(random);
    return pose;
}

static void face_a_grip(rig_t *rig, random_t *random) {
    int grip = random_below(random, rig->world->grips.count);
    for (int i = 0; i < rig->world->grips.count; i++)
        if (vec3_distance(rig->world->grips.items[i].from, hook_hip(rig->player)) < 40 &&
            random_below(random, 2))
            grip = i;
    rig_face(rig, vec3_add(rig->world->grips.items[grip].from,
                           hook_grip_swing(rig->player, rig->world, grip).offset));
}

// Half of the time it looks at a grip, so that ropes and reels get their share.
static input_t flail(rig_t *rig, random_t *random) {
    input_t input = {(uint32_t)random_below(random, HOOK_BUTTON_RESPAWN)};
    input.sway = (int16_t)(random_below(random, SWAY_COUNT + 2) - 1);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        input.axes[axis] = any_number(random);
    if (random_below(random, 2)) {
        face_a_grip(rig, random);
        input.axes[AXIS_YAW] = input.axes[AXIS_PITCH] = 0;
        return input;
    }
    for (int part = 0; part < TRACKED_COUNT; part++)
        if (random_below(random, 2))
            input.poses[part] = any_pose(random);
    return input;
}

static vec3_t nearest_grip(const rig_t *rig, hook_grip_kind_t kind) {
    vec3_t hip = hook_hip(rig->player), nearest = {0};
    for (int i = 0; i < rig->world->grips.count; i++) {
        const hook_grip_t *grip = &rig->world->grips.items[i];
        if (grip->kind == kind && vec3_distance(grip->from, hip) < vec3_distance(nearest, hip))
            nearest = grip->from;
    }
    return nearest;
}

// Chance alone would hardly ever brace a player.
static void try_to_haul(rig_t *rig) {
    rig_step(rig, (input_t){0}, TICK_RATE);
    rig_shoot(rig, HOOK_LEFT, nearest_grip(rig, HOOK_PLATFORM));
    rig_shoot(rig, HOOK_RIGHT, nearest_grip(rig, HOOK_CRYSTAL));
    rig_step(rig, (input_t){HOOK_BUTTON_REEL | HOOK_BUTTON_REEL << HOOK_RIGHT}, 2 * TICK_RATE);
}

// On a checkpoint or a platform.
static void start_anywhere(rig_t *rig, random_t *random) {
    const hook_level_t *level = rig->world->level;
    rig->player->checkpoint = random_below(random, level->checkpoints.count - 1);
    rig->run.outcome = OUTCOME_PLAYING;
    hook_player_start(rig->player, rig->world);
    if (level->platforms.count == 0 || random_below(random, 2))
        return;
    vec3_t top = level->platforms.items[random_below(random, level->platforms.count)].at;
    if (random_below(random, 2))
        rig_place(rig, vec3_add(top, (vec3_t){1, 3, 0}), (vec3_t){0});
    try_to_haul(rig);
}

static void assert_hand_sound(const hook_player_t *player, int side, input_t input) {
    const hook_hand_t *hand = &player->hands[side];
    if (!(input.buttons & HOOK_BUTTON_REEL << side))
        assert_near(hand->haul, 0, 0);
    if (hook_holds(player, side))
        assert_between(vec3_distance(hook_hip(player), hand->tip), 0, hand->length + 0.5);
}

static void assert_sound(rig_t *rig, input_t input) {
    const hook_player_t *player = rig->player;
    assert_between(vec3_length(player->body.velocity), 0, rig->tuning->top_speed + 0.01);
    assert_between(player->body.feet.y, -20, 400);
    for (int side = 0; side < HOOK_HANDS; side++)
        assert_hand_sound(player, side, input);
    rig_marks(rig);
    for (int i = 0; i < HOOK_VALUE_COUNT; i++)
        assert_true(isfinite(rig->snapshot.values[i]));
    for (int i = 0; i < HOOK_POSE_COUNT; i++) {
        pose_t pose = rig->snapshot.poses[i];
        assert_true(isfinite(vec3_length(pose.position) + pose.rotation.w));
    }
}

static rig_t *flail_in(const char *level) {
    rig_t *rig = rig_open(level, NULL);
    random_t random = {4};
    for (int i = 0; i < 3000 * sweep_seeds(20); i++) {
        if (i % 40 == 0 || rig->run.outcome != OUTCOME_PLAYING)
            start_anywhere(rig, &random);
        input_t input = flail(rig, &random);
        rig_step(rig, input, 1 + random_below(&random, 60));
        assert_sound(rig, input);
    }
    assert_true(rig->counts[HOOK_EVENT_BOTH] > 20 && rig->counts[HOOK_EVENT_FALL] > 10);
    return rig;
}

TEST(among_crystals) {
    rig_close(flail_in("forest"));
}

TEST(among_vines_and_winds) {
    rig_t *rig = flail_in("gorge");
    assert_true(rig->counts[HOOK_EVENT_FLING] > 0);
    rig_close(rig);
}

TEST(among_platforms) {
    rig_t *rig = flail_in("heights");
    assert_true(rig->counts[HOOK_EVENT_HAUL] > 5);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_crystals),
        cmocka_unit_test(among_vines_and_winds),
        cmocka_unit_test(among_platforms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
