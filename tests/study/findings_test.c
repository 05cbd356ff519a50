// Datasets made by hand, with what a real one has wrong with it.
#include "core/system.h"
#include "study/findings_page.h"
#include "support/test.h"

#define HEAD "kind: study\nid: s\ntitle: <b>T</b>\ngame: patrol\nlevel: range\n"
#define WITHIN "conditions: [{id: calm}, {id: stress, title: <i>Stress}]\n"
#define TRIALS "outcomes: [reaction_time]\nmain: [{trials: 3}]\n"

enum { MOST = 64 };

typedef struct {
    study_version_t versions[2];
    study_visit_t visits[MOST];
    study_trial_t trials[MOST];
    dataset_t dataset;
    findings_list_t findings;
    arena_t arena;
} rig_t;

static void begin(rig_t *rig, const char *protocol) {
    *rig = (rig_t){{{"00000001", 0, protocol}, {"00000002", 0, protocol}}};
    rig->dataset = (dataset_t){"s", false, {rig->versions, 2}, {rig->visits}, {rig->trials}};
}

static study_visit_t *visit(rig_t *rig, const char *participant, const char *group, int number) {
    study_visit_t *added = &rig->visits[rig->dataset.visits.count++];
    *added = (study_visit_t){participant, group, 1, number, .state = VISIT_FINISHED};
    return added;
}

static datum_list_t reaction(rig_t *rig, double seconds) {
    return (datum_list_t){
        arena_copy(&rig->arena, &(datum_t){"reaction_time", seconds}, sizeof(datum_t)), 1};
}

// In the latest visit.
static study_trial_t *trial(rig_t *rig, const char *condition, double seconds) {
    study_trial_t *added = &rig->trials[rig->dataset.trials.count++];
    *added = (study_trial_t){{&rig->visits[rig->dataset.visits.count - 1], 0, PART_MAIN, condition},
                             .seconds = 60,
                             .measures = reaction(rig, seconds),
                             .onsets.items = ARENA_NEW(&rig->arena, trial_onset_t, 4)};
    return added;
}

// In the latest trial.
static void onset(rig_t *rig, double seconds, bool neutral, double change) {
    study_trial_t *in = &rig->trials[rig->dataset.trials.count - 1];
    in->onsets.items[in->onsets.count++] = (trial_onset_t){
        "bang", "noise", seconds, neutral, reaction(rig, 1), reaction(rig, 1 + change)};
}

// Returns the report.
static const char *analyse(rig_t *rig) {
    const char *text = rig->versions[1].protocol, *path = scratch_path("report.html");
    fault_t fault = {0};
    const study_t *study = study_parse((source_t){"s", text, strlen(text)}, &rig->arena, &fault);
    assert_string_equal(fault.text, "");
    source_t page;
    assert_true(findings_make(&rig->dataset, study, &rig->arena, &rig->findings, &fault));
    assert_true(findings_write(rig->findings, path, &fault));
    assert_true(file_read(path, 1 << 24, &rig->arena, &page, &fault));
    assert_null(strstr(page.text, "nan"));
    assert_null(strstr(page.text, "(null)"));
    assert_null(strstr(page.text, "<b>T"));
    assert_null(strstr(page.text, "<i>"));
    return page.text;
}

static const comparison_t *found(const rig_t *rig, topic_t topic, int place) {
    assert_true(place < rig->findings.items->topics[topic].count);
    return &rig->findings.items->topics[topic].items[place];
}

static void pair(rig_t *rig, const char *participant, double calm, double stress) {
    visit(rig, participant, "", 1);
    trial(rig, "calm", calm);
    trial(rig, "stress", stress);
}

TEST(the_participant_is_the_unit_and_only_what_counts_is_counted) {
    rig_t rig;
    begin(&rig, HEAD WITHIN TRIALS);
    pair(&rig, "007", 1, 1.5);
    trial(&rig, "stress", 2.5)->flags = FLAG_PAUSED;
    trial(&rig, "stress", 2)->unreached = 2;
    trial(&rig, "stress", 90)->left_out = LEFT_OUT_REPEATED;
    trial(&rig, "calm", 90)->left_out = LEFT_OUT_PRACTICE;
    pair(&rig, "b", 2, 4);
    pair(&rig, "c", 3, 6);
    visit(&rig, "<i>early", "", 1)->state = VISIT_OPEN;
    trial(&rig, "calm", 10);
    visit(&rig, "gone", "", 1)->left_out = LEFT_OUT_WITHDRAWN;
    trial(&rig, "calm", 90)->left_out = LEFT_OUT_WITHDRAWN;
    const char *page = analyse(&rig);
    const comparison_t *outcome = found(&rig, TOPIC_OUTCOMES, 0);
    assert_near(outcome->cells[0].mean, 4, 1e-12);
    assert_near(outcome->cells[1].mean, 4, 1e-12);
    assert_int_equal(outcome->tests->count, 3);
    assert_near(outcome->tests->difference, 2, 1e-12);
    assert_near(outcome->tests->statistic, 2 * sqrt(3), 1e-12);
    assert_contains(page, "no clear difference. It was 2.000\u00a0s higher in “&#60;i&#62;Stress” "
                          "than in “calm”");
    assert_contains(page, "for lack of a value: &#60;i&#62;early.");
    assert_contains(page, "Unfinished: counted as far as it went");
    assert_contains(page, "Counted; paused");
    assert_contains(page, "Counted; 2 stressors were never reached");
    assert_contains(page, "gone</th><td class=\"r\">1</td><td>Left out: the participant withdrew");
    assert_null(strstr(page, "imulated"));
    arena_free(&rig.arena);
}

TEST(versions_are_never_pooled_and_thin_data_is_put_in_words) {
    rig_t rig;
    begin(&rig, HEAD WITHIN TRIALS);
    rig.versions[0].protocol = HEAD WITHIN "outcomes: [kills]\nmain: [{trials: 3}]\n";
    pair(&rig, "a", 1, 2);
    pair(&rig, "b", 5, 6);
    pair(&rig, "c", 1, 9);
    rig.visits[2].version = 1;
    const char *page = analyse(&rig);
    assert_int_equal(rig.findings.count, 2);
    assert_int_equal(found(&rig, TOPIC_OUTCOMES, 0)->members.count, 1);
    assert_false(rig.findings.items[0].outcomes_changed);
    assert_true(rig.findings.items[1].outcomes_changed);
    assert_contains(page, "versions are reported apart");
    assert_contains(page, "it needs at least two participants");
    assert_contains(strstr(page, "Version 00000001"), "there is no variation");
    arena_free(&rig.arena);
}

TEST(levels_are_never_pooled_and_their_tests_are_one_family) {
    rig_t rig;
    begin(&rig, HEAD "outcomes: [reaction_time, kills]\n"
                     "main: [{trials: 1}, {trials: 1, level: desert}]\n");
    const char *const names[] = {"a", "b", "c"};
    for (int i = 0; i < 6; i++) {
        visit(&rig, names[i / 2], "", 1 + i % 2);
        trial(&rig, "", i % 2 ? 10 + i : 0);
        trial(&rig, "", i % 2 ? 100 - i : 100)->at.step = 1;
    }
    const char *page = analyse(&rig);
    const comparison_t *range = found(&rig, TOPIC_OUTCOMES, 0);
    assert_int_equal(range->factor, FACTOR_TIME);
    assert_near(range->tests->difference, 13, 1e-12);
    assert_near(range->tests->holm, 2 * range->tests->p, 1e-15);
    assert_near(found(&rig, TOPIC_OUTCOMES, 1)->tests->difference, -3, 1e-12);
    assert_contains(page,
                    "in Patrol (range) was 13.000\u00a0s higher at “Visit 2” than at “Visit 1”");
    assert_contains(page,
                    "3.000\u00a0s lower at “Visit 2” than at “Visit 1”, which could be chance "
                    "(95% interval −1.968 to 7.968");
    assert_contains(page, "Enemies down has no value");
    arena_free(&rig.arena);
}

typedef enum { NO_NEUTRAL, NEUTRAL_WITHIN, NEUTRAL_BETWEEN } control_kind_t;

static verdict_t onset_verdict(control_kind_t control) {
    rig_t rig;
    begin(&rig, HEAD TRIALS);
    const char *const names[] = {"a", "b", "c", "d"};
    for (int i = 0; i < 4; i++) {
        visit(&rig, names[i], "", 1);
        trial(&rig, "", 1);
        bool neutral = control == NEUTRAL_BETWEEN && i % 2;
        onset(&rig, 9.9, neutral, 50);
        onset(&rig, 10, neutral, neutral ? 1 : 3 + i);
        if (control == NEUTRAL_WITHIN)
            onset(&rig, 50, true, 1);
        onset(&rig, 50.1, neutral, 50);
    }
    const char *page = analyse(&rig);
    assert_contains(page, "4 of the");
    assert_int_equal(rig.findings.items->cohort.counts.cut, 8);
    verdict_t verdict = found(&rig, TOPIC_ONSETS, 0)->tests[0];
    arena_free(&rig.arena);
    return verdict;
}

TEST(the_change_at_stressors_is_set_against_whatever_neutral_there_is) {
    const method_t methods[] = {METHOD_ONE_SAMPLE, METHOD_PAIRED, METHOD_WELCH};
    const double differences[] = {4.5, 3.5, 3};
    for (control_kind_t control = NO_NEUTRAL; control <= NEUTRAL_BETWEEN; control++) {
        verdict_t verdict = onset_verdict(control);
        assert_int_equal(verdict.method, methods[control]);
        assert_near(verdict.difference, differences[control], 1e-12);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_participant_is_the_unit_and_only_what_counts_is_counted),
        cmocka_unit_test(versions_are_never_pooled_and_thin_data_is_put_in_words),
        cmocka_unit_test(levels_are_never_pooled_and_their_tests_are_one_family),
        cmocka_unit_test(the_change_at_stressors_is_set_against_whatever_neutral_there_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
