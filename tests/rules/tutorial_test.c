// A pupil does only what the tutorial's words say, aiming only where its pointer shows.
#include "rig.h"

static const input_t idle, forward = {.axes[AXIS_FORWARD] = STICK_FULL};
static const input_t reel = {HOOK_BUTTON_REEL | HOOK_BUTTON_REEL << HOOK_RIGHT};

static vec3_t pointer(rig_t *rig) {
    const vec3_t *place =
        triggers_place(&rig->world->level->triggers, rig_marks(rig)[HOOK_MARK_POINT]);
    assert_non_null(place);
    return place ? *place : (vec3_t){0};
}

// Keeps on with an input until the words have `part` in them.
static void until(rig_t *rig, input_t input, const char *part) {
    const char *words = NULL;
    for (int i = 0; i < 10 * TICK_RATE && !(words && strstr(words, part)); i++) {
        rig_step(rig, input, 1);
        words = triggers_words(&rig->world->level->triggers, rig_marks(rig)[HOOK_MARK_SAY]);
    }
    assert_contains(words, part);
}

// As `until`, and then for as long as it takes to react.
static void until_read(rig_t *rig, input_t input, const char *part) {
    until(rig, input, part);
    rig_step(rig, input, TICK_RATE * 2 / 5);
}

static void let_go(rig_t *rig) {
    rig_press(rig, (hook_holds(rig->player, HOOK_LEFT) ? HOOK_BUTTON_FIRE : 0) |
                       (hook_holds(rig->player, HOOK_RIGHT) ? HOOK_BUTTON_FIRE << HOOK_RIGHT : 0));
}

// Toward the pointer until it is this near, or the edge is.
static void approach(rig_t *rig, float distance) {
    rig_step(rig, idle, TICK_RATE);
    for (int i = 0;
         i < 10 * TICK_RATE && vec3_distance(hook_eye(rig->player), pointer(rig)) > distance; i++) {
        rig_face(rig, pointer(rig));
        vec3_t ahead =
            vec3_along(rig->player->body.feet, vec3_from_angles(rig->player->seat.yaw, 0), 1);
        if (!hook_footing(rig->world, NULL, ahead, &ahead))
            break;
        rig_step(rig, forward, 1);
    }
    rig_step(rig, idle, TICK_RATE / 2);
}

static void learn_footwork(rig_t *rig) {
    until(rig, idle, "Look around");
    rig_face(rig, pointer(rig));
    until(rig, idle, "{forward}");
    rig_face(rig, pointer(rig));
    until(rig, forward, "{jump}");
    rig_face(rig, pointer(rig));
    while (rig->player->body.feet.z > -12)
        rig_step(rig, forward, 1);
    rig_step(rig, (input_t){HOOK_BUTTON_JUMP, .axes[AXIS_FORWARD] = STICK_FULL}, 1);
    until(rig, forward, "Look up");
    rig_step(rig, idle, TICK_RATE);
}

static void learn_swinging(rig_t *rig) {
    rig_face(rig, pointer(rig));
    until(rig, idle, "{fire_right}");
    rig_shoot(rig, HOOK_RIGHT, pointer(rig));
    until(rig, idle, "Walk off");
    rig_face(rig, pointer(rig));
    until_read(rig, forward, "let go");
    let_go(rig);
}

static void learn_reeling(rig_t *rig, float distance) {
    until(rig, idle, "higher");
    approach(rig, distance);
    rig_shoot(rig, HOOK_RIGHT, pointer(rig));
    until(rig, idle, "{reel}");
    until_read(rig, reel, "Now let go");
    let_go(rig);

    until(rig, idle, "builds speed");
    approach(rig, distance);
    vec3_t crystal = pointer(rig);
    rig_shoot(rig, HOOK_RIGHT, crystal);
    until(rig, idle, "just before the crystal");
    for (int i = 0; i < 5 * TICK_RATE && vec3_distance(hook_eye(rig->player), crystal) > 7; i++)
        rig_step(rig, reel, 1);
    let_go(rig);
}

static void learn_both_hands(rig_t *rig, float distance) {
    until(rig, idle, "{fire_left}");
    approach(rig, distance);
    rig_shoot(rig, HOOK_LEFT, pointer(rig));
    until(rig, idle, "other crystal");
    rig_shoot(rig, HOOK_RIGHT, pointer(rig));
    until(rig, idle, "Walk off");
    rig_face(rig, pointer(rig));
    until_read(rig, forward, "let go of both");
    let_go(rig);

    until(rig, idle, "two swings");
    approach(rig, distance);
    rig_shoot(rig, HOOK_LEFT, pointer(rig));
    until_read(rig, forward, "far crystal");
    rig_shoot(rig, HOOK_RIGHT, pointer(rig));
    rig_press(rig, HOOK_BUTTON_FIRE);
    until_read(rig, forward, "Let go over");
    let_go(rig);
}

// Whether the pupil fires as soon as the crosshair allows, or from the very edge.
TEST(following_the_words_finishes_it_without_a_fall) {
    for (int distance = 40; distance > 24; distance -= 3) {
        rig_t *rig = rig_open("tutorial", NULL);
        learn_footwork(rig);
        learn_swinging(rig);
        learn_reeling(rig, distance);
        learn_both_hands(rig, distance);
        rig_step(rig, idle, 5 * TICK_RATE);
        assert_int_equal(rig->run.outcome, OUTCOME_FINISHED);
        assert_int_equal(rig->counts[HOOK_EVENT_FALL], 0);
        rig_close(rig);
    }
}

TEST(a_fall_starts_its_lesson_again) {
    rig_t *rig = rig_open("tutorial", NULL);
    learn_footwork(rig);
    rig_shoot(rig, HOOK_RIGHT, pointer(rig));
    until(rig, idle, "Walk off");
    rig_press(rig, HOOK_BUTTON_RESPAWN);
    until(rig, idle, "{fire_right}");
    learn_swinging(rig);
    until(rig, idle, "higher");
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_the_words_finishes_it_without_a_fall),
        cmocka_unit_test(a_fall_starts_its_lesson_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
