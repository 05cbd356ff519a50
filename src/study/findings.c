#include "study/findings.h"

#include "core/text.h"
#include "record/database.h"

#include <string.h>

enum { LABEL_LIMIT = 48 }; // Bytes. A longer one is a researcher's question.
enum { FORMS = -1 };       // In place of a task.

typedef struct {
    const cohort_t *cohort;
    label_list_t outcomes;
    arena_t *arena;
    label_list_t conditions, times;
    ARRAY_OF(comparison_t) topics[TOPIC_COUNT];
} analyst_t;

static harvest_t harvest_for(const cohort_t *cohort, label_list_t levels) {
    return (harvest_t){cohort->members, levels, cohort->groups, cohort->group_of};
}

// "aim_error" becomes "Aim error".
static const char *spell_out(const char *key, arena_t *arena) {
    char *label = arena_format(arena, "%s", key);
    for (char *gap = label; (gap = strchr(gap, '_'));)
        *gap = ' ';
    if (label[0] >= 'a' && label[0] <= 'z')
        label[0] = (char)(label[0] - 'a' + 'A');
    return label;
}

// Its measure has a label that can open a sentence, and digits enough for a mean of whole numbers.
static comparison_t describe(const analyst_t *analyst, const char *key) {
    measure_t measure = study_measure(analyst->cohort->study, key);
    bool asked =
        measure.label && (strpbrk(measure.label, "?.") || strlen(measure.label) > LABEL_LIMIT);
    const char *label = asked ? arena_format(analyst->arena, _("The “%s” rating"), key)
                        : measure.label ? _(measure.label)
                                        : spell_out(key, analyst->arena);
    return (comparison_t){
        {key, label, measure.unit ? measure.unit : "", measure.decimals + (measure.decimals < 2)},
        .question = asked ? measure.label : NULL,
        .scope = ""};
}

static comparison_t tabulate(const analyst_t *analyst, const char *key, int task, factor_t factor,
                             harvest_t *harvest) {
    label_list_t tasks = analyst->cohort->tasks;
    comparison_t comparison = describe(analyst, key);
    comparison.scope = task != FORMS && tasks.count > 1 ? tasks.items[task] : "";
    comparison.factor = factor;
    comparison_tabulate(&comparison, harvest, analyst->arena);
    return comparison;
}

static void add_tested(analyst_t *analyst, topic_t topic, comparison_t comparison) {
    comparison_test(&comparison, analyst->arena);
    ARRAY_PUSH(&analyst->topics[topic], comparison);
}

// The level that an occasion belongs to, or -1. Under conditions, the main part of a lone visit is
// theirs alone.
static int level_of(const analyst_t *analyst, factor_t factor, const occasion_t *at) {
    const study_t *study = analyst->cohort->study;
    if (factor == FACTOR_CONDITION)
        return condition_place(study->conditions, at->condition);
    int time = (at->visit->number - 1) * STUDY_PART_COUNT + (int)at->part;
    bool taken = at->condition[0] && analyst->cohort->visits == 1 && study->conditions.count > 1;
    return taken || time >= analyst->times.count ? -1 : time;
}

static void observe(const analyst_t *analyst, harvest_t *harvest, factor_t factor,
                    const occasion_t *at, datum_list_t data, const char *key) {
    int member = cohort_member(analyst->cohort, at->visit);
    int level = member < 0 ? -1 : level_of(analyst, factor, at);
    if (level >= 0)
        harvest_add(harvest, member, level, datum_find(data, key));
}

static comparison_t compare(const analyst_t *analyst, const char *key, int task, factor_t factor) {
    const cohort_t *cohort = analyst->cohort;
    harvest_t harvest =
        harvest_for(cohort, factor == FACTOR_TIME ? analyst->times : analyst->conditions);
    for (int i = 0; task != FORMS && i < cohort->trials.count; i++) {
        const study_trial_t *trial = cohort->trials.items[i].trial;
        // Another device gives other figures, which would pass for a gain or a loss.
        bool unlike = factor == FACTOR_TIME && trial->flags & FLAG_OTHER_DEVICE;
        if (cohort->trials.items[i].task == task && !unlike)
            observe(analyst, &harvest, factor, &trial->at, trial->measures, key);
    }
    for (int i = 0; task == FORMS && i < cohort->dataset->forms.count; i++) {
        const study_form_t *form = &cohort->dataset->forms.items[i];
        if (form->left_out == LEFT_IN && !form->during)
            observe(analyst, &harvest, factor, &form->at, form->scores, key);
    }
    return tabulate(analyst, key, task, factor, &harvest);
}

// By condition and over time, wherever there are values. A baseline beside conditions is shown, but
// is no test of anything.
static void add_measure(analyst_t *analyst, topic_t topic, const char *key, int task) {
    bool conditioned = false;
    if (analyst->conditions.count > 1) {
        comparison_t comparison = compare(analyst, key, task, FACTOR_CONDITION);
        conditioned = comparison.members.count > 0;
        if (conditioned)
            add_tested(analyst, topic, comparison);
    }
    comparison_t comparison = compare(analyst, key, task, FACTOR_TIME);
    if (comparison.levels.count > (conditioned ? 1 : 0))
        add_tested(analyst, topic, comparison);
    else if (comparison.levels.count == 1 && analyst->cohort->visits == 1)
        ARRAY_PUSH(&analyst->topics[topic], comparison);
}

// Where nobody met both kinds, each kind's participants are a group.
static void regroup_by_kind(harvest_t *harvest, arena_t *arena) {
    int *kinds = ARENA_NEW(arena, int, harvest->members.count);
    bool *met = ARENA_NEW(arena, bool, harvest->members.count), any[2] = {0};
    for (int i = 0; i < harvest->observations.count; i++) {
        observation_t seen = harvest->observations.items[i];
        if (met[seen.member] && kinds[seen.member] != seen.level)
            return;
        met[seen.member] = any[seen.level] = true;
        kinds[seen.member] = seen.level;
    }
    if (!any[0] || !any[1])
        return;
    for (int i = 0; i < harvest->observations.count; i++)
        harvest->observations.items[i].level = 0;
    harvest->groups = harvest->levels;
    harvest->group_of = kinds;
    harvest->levels = (label_list_t){ARENA_NEW(arena, const char *, 1), 1};
    harvest->levels.items[0] = "";
}

// Groups are pooled, since the question is what an onset does.
static harvest_t harvest_for_onsets(const analyst_t *analyst, int most_levels) {
    const cohort_t *cohort = analyst->cohort;
    const char **labels = ARENA_NEW(analyst->arena, const char *, most_levels + 1);
    labels[0] = "";
    return (harvest_t){cohort->members,
                       {labels + 1},
                       {labels, 1},
                       ARENA_NEW(analyst->arena, int, cohort->members.count)};
}

static void add_onsets(analyst_t *analyst, const char *key, int task) {
    const cohort_t *cohort = analyst->cohort;
    harvest_t kinds = harvest_for_onsets(analyst, 2);
    harvest_t names = harvest_for_onsets(analyst, cohort->counts.onsets);
    label_place(&kinds.levels, _("Neutral interruption"));
    label_place(&kinds.levels, _("Stressor"));
    for (int i = 0; i < cohort->trials.count; i++) {
        cohort_trial_t taken = cohort->trials.items[i];
        for (int n = 0; taken.task == task && n < taken.trial->onsets.count; n++) {
            const trial_onset_t *onset = &taken.trial->onsets.items[n];
            if (!onset_is_whole(taken.trial, onset))
                continue;
            double change = datum_find(onset->after, key) - datum_find(onset->before, key);
            const char *name = onset->neutral
                                   ? arena_format(analyst->arena, _("%s (neutral)"), onset->name)
                                   : onset->name;
            harvest_add(&kinds, taken.member, !onset->neutral, change);
            harvest_add(&names, taken.member, label_place(&names.levels, name), change);
        }
    }
    if (kinds.observations.count == 0)
        return;
    regroup_by_kind(&kinds, analyst->arena);
    add_tested(analyst, TOPIC_ONSETS, tabulate(analyst, key, task, FACTOR_ONSET, &kinds));
    comparison_t by_name = tabulate(analyst, key, task, FACTOR_STRESSOR, &names);
    ARRAY_PUSH(&analyst->topics[TOPIC_STRESSORS], by_name);
}

// One that has no value at all is kept, so that the report can say so.
static void add_outcome(analyst_t *analyst, const char *key) {
    int earlier = analyst->topics[TOPIC_OUTCOMES].count;
    add_measure(analyst, TOPIC_OUTCOMES, key, FORMS);
    for (int task = 0; task < analyst->cohort->tasks.count; task++) {
        add_measure(analyst, TOPIC_OUTCOMES, key, task);
        add_onsets(analyst, key, task);
    }
    if (analyst->topics[TOPIC_OUTCOMES].count == earlier)
        ARRAY_PUSH(&analyst->topics[TOPIC_OUTCOMES], describe(analyst, key));
}

static void add_score(analyst_t *analyst, const char *key) {
    if (label_find(analyst->outcomes, key) < 0)
        add_measure(analyst, TOPIC_QUESTIONNAIRES, key, FORMS);
}

static void add_questionnaire(analyst_t *analyst, const questionnaire_t *questionnaire) {
    for (int i = 0; i < questionnaire->subscales.count; i++)
        add_score(analyst, questionnaire->subscales.items[i].key);
    for (int i = 0; questionnaire->subscales.count == 0 && i < questionnaire->items.count; i++)
        add_score(analyst, questionnaire->items.items[i].id);
}

// `condition` is -1 for trials that are under none.
static void add_minutes(analyst_t *analyst, int condition) {
    const cohort_t *cohort = analyst->cohort;
    const char *key = questionnaire_standard("fms")->items.items[0].id;
    harvest_t harvest = harvest_for(cohort, (label_list_t){0});
    for (int i = 0; i < cohort->dataset->forms.count; i++) {
        const study_form_t *form = &cohort->dataset->forms.items[i];
        int member = cohort_member(cohort, form->at.visit);
        if (member < 0 || !form->during || form->left_out || form->during->left_out ||
            form->minute < 1 || form->minute > TICK_LIMIT / TICK_RATE / 60 ||
            condition_place(cohort->study->conditions, form->at.condition) != condition)
            continue;
        harvest_add(&harvest, member, form->minute - 1, datum_find(form->scores, key));
        harvest.levels.count = clampi(form->minute, harvest.levels.count, INT32_MAX);
    }
    if (harvest.observations.count == 0)
        return;
    harvest.levels.items = ARENA_NEW(analyst->arena, const char *, harvest.levels.count);
    for (int i = 0; i < harvest.levels.count; i++)
        harvest.levels.items[i] = arena_format(analyst->arena, "%d", i + 1);
    comparison_t comparison = tabulate(analyst, key, FORMS, FACTOR_MINUTE, &harvest);
    comparison.scope = condition < 0 ? "" : analyst->conditions.items[condition];
    ARRAY_PUSH(&analyst->topics[TOPIC_MINUTES], comparison);
}

static void correct_family(comparison_list_t comparisons, arena_t *arena) {
    verdict_t **family = ARENA_NEW(arena, verdict_t *, comparisons.count * DESIGN_TEST_LIMIT);
    int count = 0;
    for (int i = 0; i < comparisons.count; i++)
        for (int test = 0; test < comparisons.items[i].test_count; test++)
            family[count++] = &comparisons.items[i].tests[test];
    statistics_holm(family, count);
}

static label_list_t condition_titles(const study_t *study, arena_t *arena) {
    int count = study->conditions.count;
    label_list_t titles = {ARENA_NEW(arena, const char *, count), count};
    for (int i = 0; i < count; i++)
        titles.items[i] = study->conditions.items[i].title;
    return titles;
}

static label_list_t time_titles(int visit_count, arena_t *arena) {
    static const char *const parts[] = {N_("Before"), N_("Main part"), N_("After")};
    static const char *const visits[] = {N_("Start of visit %d"), N_("Visit %d"),
                                         N_("End of visit %d")};
    int count = visit_count * STUDY_PART_COUNT;
    label_list_t titles = {ARENA_NEW(arena, const char *, count), count};
    for (int i = 0; i < count; i++)
        titles.items[i] = visit_count == 1 ? _(parts[i])
                                           : arena_format(arena, _(visits[i % STUDY_PART_COUNT]),
                                                          i / STUDY_PART_COUNT + 1);
    return titles;
}

static void analyse(findings_t *findings, label_list_t outcomes, arena_t *arena) {
    const study_t *study = findings->cohort.study;
    analyst_t analyst = {&findings->cohort, outcomes, arena, condition_titles(study, arena),
                         time_titles(findings->cohort.visits, arena)};
    for (int i = 0; i < outcomes.count; i++)
        add_outcome(&analyst, outcomes.items[i]);
    for (int i = 0; questionnaire_names[i]; i++)
        add_questionnaire(&analyst, questionnaire_standard(questionnaire_names[i]));
    for (int i = 0; i < study->questionnaires.count; i++)
        add_questionnaire(&analyst, &study->questionnaires.items[i]);
    for (int i = -1; i < study->conditions.count; i++)
        add_minutes(&analyst, i);
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        int count = analyst.topics[topic].count;
        findings->topics[topic] = (comparison_list_t){
            rows_keep(analyst.topics[topic].items, count, sizeof(comparison_t), arena), count};
        correct_family(findings->topics[topic], arena);
    }
}

static bool has_outcomes(const study_t *study, label_list_t outcomes) {
    bool same = study->outcomes.count == outcomes.count;
    for (int i = 0; same && i < outcomes.count; i++)
        same = label_find(outcomes, study->outcomes.items[i]) >= 0;
    return same;
}

bool findings_make(const dataset_t *dataset, const study_t *present, arena_t *arena,
                   findings_list_t *out, fault_t *fault) {
    label_list_t outcomes = {present->outcomes.items, present->outcomes.count};
    *out = (findings_list_t){ARENA_NEW(arena, findings_t, dataset->versions.count)};
    for (int version = dataset->versions.count - 1; version >= 0; version--) {
        findings_t *findings = &out->items[out->count];
        if (!cohort_gather(dataset, version, arena, &findings->cohort, fault))
            return false;
        if (findings->cohort.members.count == 0)
            continue;
        analyse(findings, outcomes, arena);
        findings->outcomes_changed = !has_outcomes(findings->cohort.study, outcomes);
        out->count++;
    }
    return true;
}
