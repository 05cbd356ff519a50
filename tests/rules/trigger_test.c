// Triggers, and the faults that only building a level can find.
#include "rig.h"

static const input_t idle;

static const char *words(rig_t *rig) {
    const char *text = triggers_words(&rig->world->level->triggers, rig_marks(rig)[HOOK_MARK_SAY]);
    return text ? text : "";
}

static void hop(rig_t *rig) {
    rig_press(rig, HOOK_BUTTON_JUMP);
    rig_step(rig, idle, TICK_RATE);
}

TEST(one_event_moves_a_chain_on_by_one) {
    rig_t *rig = rig_open(
        BARE_LEVEL
        "triggers:\n"
        "- {id: a, event: start, actions: [{do: say, text: A}, {do: point, at: [1, 2, 3]}]}\n"
        "- {id: b, after: a, event: jump, actions: [{do: praise}, {do: say, text: B}]}\n"
        "- {id: c, after: b, event: jump, count: 2, actions: [{do: clear}]}\n",
        NULL);
    const trigger_list_t *triggers = &rig->world->level->triggers;
    rig_step(rig, idle, 2);
    assert_string_equal(words(rig), "A");
    hop(rig);
    assert_string_equal(words(rig), "B");
    assert_near(triggers_place(triggers, rig_marks(rig)[HOOK_MARK_POINT])->z, 3, 0);
    hop(rig);
    assert_string_equal(words(rig), "B");
    hop(rig);
    assert_string_equal(words(rig), "");
    assert_null(triggers_place(triggers, rig_marks(rig)[HOOK_MARK_POINT]));
    assert_int_equal(rig->counts[EVENT_SAY], 2);
    assert_int_equal(rig->counts[EVENT_PRAISE], 1);
    rig_close(rig);
}

TEST(a_wait_starts_again_when_its_conditions_lapse) {
    rig_t *rig = rig_open(
        BARE_LEVEL "triggers:\n"
                   "- {facing: [10, 201.6, 0], cone: 10, wait: 1, repeat: true, until: stop,\n"
                   "   actions: [{do: praise}]}\n"
                   "- {id: stop, event: jump}\n",
        NULL);
    static const struct {
        float x, seconds;
        int praises;
    } looks[] = {{10, 0.9f, 0}, {-10, 0.1f, 0}, {10, 0.9f, 0}, {10, 5, 1},
                 {-10, 1, 1},   {10, 2, 2},     {-10, 1, 2}};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        rig_face(rig, (vec3_t){looks[i].x, 201.6f, 0});
        rig_step(rig, idle, (int)(looks[i].seconds * TICK_RATE));
        assert_int_equal(rig->counts[EVENT_PRAISE], looks[i].praises);
    }
    hop(rig);
    rig_face(rig, (vec3_t){10, 201.6f, 0});
    rig_step(rig, idle, 2 * TICK_RATE);
    assert_int_equal(rig->counts[EVENT_PRAISE], 2);
    rig_close(rig);
}

TEST(an_unplayable_level_is_refused_at_the_place_of_its_fault) {
    static const char *const cases[][2] = {
        {BARE_LEVEL "triggers: [{event: atach}]", "level.yaml:8:20: "},
        {BARE_LEVEL "triggers: [{event: atach}]", "attach"},
        {BARE_LEVEL "triggers: [{actions: [{do: say}]}]", "needs a \"text\""},
        {BARE_LEVEL "triggers: [{actions: [{do: say, text: '{jum}'}]}]", "8:39: {jum} is not"},
        {BARE_LEVEL "triggers: [{at: [1, 2, 3]}]", "needs a \"radius\""},
        {BARE_LEVEL "triggers: [{facing: [1, 2, 3]}]", "needs a \"cone\""},
        {BARE_LEVEL "triggers: [{radius: 5}]", "8:21: \"radius\" needs \"at\""},
        {BARE_LEVEL "triggers: [{cone: 5}]", "\"cone\" needs \"facing\""},
        {BARE_LEVEL "triggers: [{actions: [{do: point}]}]", "\"point\" needs \"at\""},
        {BARE_LEVEL "triggers: [{actions: [{do: say, text: A}, {do: say, text: B}]}]",
         "would hide"},
        {BARE_LEVEL "triggers: [{id: a, after: b}, {id: b, after: a}]", "waits for itself"},
        {BARE_LEVEL "- {at: [50, 5, 0]}", "8:8: this deck is not above fall_height"},
        {BARE_LEVEL "boughs: [{from: [1, 2, 3], to: [1, 2, 3]}]", "8:32: a bough must be"},
        {"kind: hook-level\ntitle: T\ncheckpoints: [{at: [0, 30, 0]}, {at: [0, 30, 50]}]\n"
         "decks: [{at: [0, 30, 0]}]",
         "3:38: there is no deck"},
        {"kind: hook-level\ntitle: T\ncheckpoints: [{at: [0, 30, 0]}, {at: [0, 30, 5]}]\n"
         "decks: [{at: [0, 30, 0]}]",
         "3:38: the start is within"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fault_t fault = rig_fault(cases[i][0]);
        assert_contains(fault.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_event_moves_a_chain_on_by_one),
        cmocka_unit_test(a_wait_starts_again_when_its_conditions_lapse),
        cmocka_unit_test(an_unplayable_level_is_refused_at_the_place_of_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
