#include "games/hook/report.h"
#include "games/hook/view/feel.h"
#include "support/test.h"

TEST(each_hand_feels_its_own_fresh_events_and_its_reel) {
    float values[HOOK_VALUE_COUNT] = {0};
    const event_t events[] = {{.kind = HOOK_EVENT_BUMP, .value = 99},
                              {.kind = HOOK_EVENT_ATTACH, .subject = HOOK_RIGHT},
                              {.kind = HOOK_EVENT_FIRE, .subject = HOOK_RIGHT},
                              {.kind = HOOK_EVENT_FIRE, .subject = 7},
                              {.kind = 9999}};
    moment_t moment = {&(snapshot_t){.values = values}, 1, events, COUNT_OF(events)};
    cue_list_t cues = {0};
    hook_feel(&moment, COUNT_OF(events) - 1, &cues);
    assert_near(cues.pulses[HOOK_LEFT].strength, 0, 0);
    assert_between(cues.pulses[HOOK_RIGHT].strength, 0.8, 1);
    values[HOOK_VALUE_REEL + HOOK_LEFT] = 1;
    hook_feel(&moment, 0, &cues);
    assert_between(cues.pulses[HOOK_LEFT].strength, 0.1, 0.3);
    hook_feel(&moment, COUNT_OF(events), &cues);
    assert_near(cues.pulses[HOOK_LEFT].strength, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hand_feels_its_own_fresh_events_and_its_reel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
