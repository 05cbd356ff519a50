#include "app/study_report.h"

#include "app/result.h"
#include "study/findings_page.h"

// JSON has no NaN.
static json_t *number(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

static json_t *verdict_json(const verdict_t *verdict) {
    static const char *const methods[METHOD_COUNT] = {
        "one_sample_t",   "paired_t",      "welch_t",      "welch_anova",
        "repeated_anova", "mixed_between", "mixed_within", "mixed_interaction"};
    static const char *const obstacles[] = {NULL, "too_few", "no_variance"};
    return json_pack(
        "{s:s, s:s?, s:i, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "method",
        methods[verdict->method], "untested", obstacles[verdict->obstacle], "n", verdict->count,
        "statistic", number(verdict->statistic), "effect_df", number(verdict->effect_df), "df",
        number(verdict->error_df), "epsilon", number(verdict->epsilon), "p", number(verdict->p),
        "p_holm", number(verdict->holm), "effect_size", number(verdict->effect), "difference",
        number(verdict->difference), "low", number(verdict->low), "high", number(verdict->high));
}

static json_t *cell_json(const comparison_t *comparison, int place, arena_t *arena) {
    int group = place / comparison->levels.count, level = place % comparison->levels.count;
    const double *column = design_cell(&comparison->design, group, level, arena);
    estimate_t cell = comparison->cells[place];
    json_t *values = json_object();
    for (int m = 0; m < comparison->members.count; m++)
        if (!isnan(column[m]))
            json_object_set_new(values, comparison->members.items[m], number(column[m]));
    return json_pack("{s:o, s:o, s:i, s:o, s:o, s:o, s:o, s:o}", "group",
                     json_text(comparison->groups.items[group]), "level",
                     json_text(comparison->levels.items[level]), "n", cell.count, "mean",
                     number(cell.mean), "sd", number(cell.deviation), "low", number(cell.low),
                     "high", number(cell.high), "values", values);
}

static json_t *comparison_json(const comparison_t *comparison, arena_t *arena) {
    static const char *const factors[] = {"condition", "time", "onset", "stressor", "minute"};
    json_t *cells = json_array(), *tests = json_array(), *pairs = json_array();
    for (int i = 0; i < comparison_cell_count(comparison); i++)
        json_array_append_new(cells, cell_json(comparison, i, arena));
    for (int i = 0; i < comparison->test_count; i++)
        json_array_append_new(tests, verdict_json(&comparison->tests[i]));
    for (int i = 0; i < comparison->contrasts.count; i++) {
        const contrast_t *contrast = &comparison->contrasts.items[i];
        json_t *pair = verdict_json(&contrast->verdict);
        json_object_set_new(pair, "cells", json_pack("[i, i]", contrast->first, contrast->second));
        json_array_append_new(pairs, pair);
    }
    return json_pack("{s:o, s:s, s:o, s:s, s:o, s:o, s:o}", "measure",
                     json_text(comparison->measure.key), "unit", comparison->measure.unit, "scope",
                     json_text(comparison->scope), "factor", factors[comparison->factor], "cells",
                     cells, "tests", tests, "pairs", pairs);
}

static json_t *fates_json(const int counts[LEFT_OUT_COUNT]) {
    json_t *fates = json_object();
    for (left_out_t reason = LEFT_IN; reason <= LEFT_OUT_WITHDRAWN; reason++)
        json_object_set_new(fates, reason ? left_out_name(reason) : "counted",
                            json_integer(counts[reason]));
    return fates;
}

static json_t *cohort_json(const cohort_t *cohort) {
    const cohort_counts_t *counts = &cohort->counts;
    json_t *flagged = json_object();
    for (int bit = 0; bit < TRIAL_FLAG_COUNT; bit++)
        json_object_set_new(flagged, trial_flag_name(bit), json_integer(counts->flagged[bit]));
    return json_pack("{s:o, s:i, s:i, s:i, s:o, s:o, s:o, s:{s:i, s:i, s:i, s:i}}", "version",
                     json_text(cohort->dataset->versions.items[cohort->version].name),
                     "participants", cohort->members.count, "withdrawn", counts->withdrawn,
                     "unfinished_visits", counts->unfinished, "trials", fates_json(counts->trials),
                     "forms", fates_json(counts->forms), "flagged", flagged, "stressors",
                     "presented", counts->onsets, "unreached", counts->unreached, "cut",
                     counts->cut, "crowded", counts->crowded);
}

static json_t *findings_json(const findings_t *findings, arena_t *arena) {
    static const char *const topics[TOPIC_COUNT] = {"outcomes", "onsets", "questionnaires",
                                                    "onsets_by_stressor", "fms_by_minute"};
    json_t *version = cohort_json(&findings->cohort);
    json_object_set_new(version, "outcomes_changed", json_boolean(findings->outcomes_changed));
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        json_t *list = json_array();
        for (int i = 0; i < findings->topics[topic].count; i++)
            json_array_append_new(list, comparison_json(&findings->topics[topic].items[i], arena));
        json_object_set_new(version, topics[topic], list);
    }
    return version;
}

bool study_report(call_t *call, const selection_t *selection, const char *out) {
    arena_t *arena = &call->arena;
    dataset_t dataset;
    findings_list_t findings;
    const study_t *study = selection_load_study(call, selection, &dataset);
    if (!study || !findings_make(&dataset, study, arena, &findings, &call->fault) ||
        !findings_write(findings, out, &call->fault) || !selection_note_copy(call, &dataset, out))
        return false;
    json_t *versions = json_array();
    for (int i = 0; call->json && i < findings.count; i++)
        json_array_append_new(versions, findings_json(&findings.items[i], arena));
    call->answer = json_pack("{s:s, s:b, s:i, s:o}", "study", study->id, "simulated",
                             dataset.simulated, "erased", dataset.erased, "versions", versions);
    return true;
}
