#include "study/findings_page.h"

#include "core/number.h"
#include "core/text.h"
#include "study/comparison_page.h"
#include "study/diagram.h"
#include "study/omissions_page.h"

static void show_facts(page_t *page, const cohort_t *cohort) {
    const study_version_t *version = &cohort->dataset->versions.items[cohort->version];
    const study_t *study = cohort->study;
    bool within = study->conditions.count > 1 || cohort->visits > 1;
    bool between = study->groups.count > 1;
    page_facts_begin(page);
    page_fact(page, cohort->dataset->simulated ? _("Autopilots") : _("Participants"),
              page_number(page, cohort->members.count, 0));
    page_fact(page, _("Trials counted"), page_number(page, cohort->trials.count, 0));
    page_fact(page, _("Design"),
              within    ? (between ? _("Mixed") : _("Within"))
              : between ? _("Between")
                        : _("One group"));
    page_fact(page, _("Begun"), page_date(page, version->first_used));
    page_fact(page, _("Protocol version"), version->name);
    page_facts_end(page);
}

static void show_summary(page_t *page, const findings_t *findings, int level) {
    bool any = false;
    page_heading(page, level, _("Findings"));
    if (findings->outcomes_changed)
        page_notice(page, _("The outcomes were changed after the first data had been collected. "
                            "Holm's correction covers only those that are shown."));
    for (topic_t topic = TOPIC_OUTCOMES; topic <= TOPIC_ONSETS; topic++)
        for (int i = 0; i < findings->topics[topic].count; i++) {
            const comparison_t *comparison = &findings->topics[topic].items[i];
            const char *summary = comparison_summary(page, comparison);
            if (!summary)
                continue;
            if (!any)
                page_add(page, "<ul>\n");
            page_add(page,
                     comparison_is_clear(comparison) ? "<li><b>%s</b></li>\n" : "<li>%s</li>\n",
                     summary);
            any = true;
        }
    if (!any) {
        page_paragraph(page,
                       _("There is nothing to compare yet, so the values are only described."));
        return;
    }
    page_add(page, "</ul>\n");
    page_aside(page, _("Each p in a sentence has Holm's correction, and a finding is called clear "
                       "if that is under 0.05. No clear difference does not mean that there is "
                       "none."));
}

static void show_outcomes(page_t *page, const findings_t *findings, int level) {
    comparison_list_t outcomes = findings->topics[TOPIC_OUTCOMES];
    if (outcomes.count > 0)
        page_heading(page, level, _("Outcomes"));
    for (int i = 0; i < outcomes.count; i++)
        comparison_show(page, &outcomes.items[i], level + 1);
}

static void show_onsets(page_t *page, const findings_t *findings, int level) {
    comparison_list_t onsets = findings->topics[TOPIC_ONSETS];
    const cohort_counts_t *counts = &findings->cohort.counts;
    if (onsets.count == 0)
        return;
    page_heading(page, level, _("Around each stressor"));
    page_paragraph(page, _("Each value is the 10 s of play after an onset minus the 10 s before "
                           "it, averaged over a participant's onsets. An onset counts only if both "
                           "sides have a value."));
    if (counts->crowded > 0)
        page_notice(page, page_text(page,
                                    _("%d of the %d onsets came within 20 s of the one before. "
                                      "What that one did is then part of their “before”, so these "
                                      "changes may understate the effect."),
                                    counts->crowded, counts->onsets));
    for (int i = 0; i < onsets.count; i++) {
        const comparison_t *by_name = &findings->topics[TOPIC_STRESSORS].items[i];
        comparison_show(page, &onsets.items[i], level + 1);
        if (by_name->levels.count > comparison_cell_count(&onsets.items[i]))
            comparison_show_means(page, by_name, _("Means for each stressor"));
    }
}

static diagram_series_t minute_series(page_t *page, const comparison_t *ratings, int group) {
    int count = ratings->levels.count;
    diagram_point_t *points = ARENA_NEW(&page->arena, diagram_point_t, count);
    for (int i = 0; i < count; i++) {
        estimate_t cell = ratings->cells[group * count + i];
        points[i] = (diagram_point_t){number_double(ratings->levels.items[i]), cell.mean,
                                      page_text(page, "n = %d", cell.count)};
    }
    const char *name = ratings->groups.items[group], *scope = ratings->scope;
    name = page_text(page, "%s%s%s", name, name[0] && scope[0] ? ", " : "", scope);
    return (diagram_series_t){name[0] ? name : _("All"), {points, count}, DIAGRAM_MARKED_LINE};
}

static void show_minutes(page_t *page, const findings_t *findings, int level) {
    comparison_list_t ratings = findings->topics[TOPIC_MINUTES];
    diagram_series_t *series =
        ARENA_NEW(&page->arena, diagram_series_t, ratings.count * findings->cohort.groups.count);
    int count = 0;
    for (int i = 0; i < ratings.count; i++)
        for (int group = 0; group < ratings.items[i].groups.count; group++)
            series[count++] = minute_series(page, &ratings.items[i], group);
    page_heading(page, level, _("Sickness during play"));
    diagram_lines(page, &(diagram_lines_t){_("Mean FMS rating, minute by minute"),
                                           _("0 is no sickness, and 20 is frank sickness."),
                                           {_("Minutes played")},
                                           {_("FMS"), NULL, 1, .from_zero = true},
                                           {series, count}});
}

static void show_questionnaires(page_t *page, const findings_t *findings, int level) {
    comparison_list_t scores = findings->topics[TOPIC_QUESTIONNAIRES];
    if (findings->topics[TOPIC_MINUTES].count > 0)
        show_minutes(page, findings, level);
    if (scores.count == 0)
        return;
    page_heading(page, level, _("Questionnaires"));
    page_paragraph(page, _("The protocol does not name these scores as outcomes, so take their "
                           "tests as exploratory."));
    for (int i = 0; i < scores.count; i++)
        comparison_show(page, &scores.items[i], level + 1);
}

static void show_version(page_t *page, const findings_t *findings, int level) {
    show_facts(page, &findings->cohort);
    show_summary(page, findings, level);
    show_outcomes(page, findings, level);
    show_onsets(page, findings, level);
    show_questionnaires(page, findings, level);
    page_heading(page, level, _("What was left out, and why"));
    omissions_show(page, &findings->cohort);
}

static void show_method(page_t *page) {
    page_heading(page, 2, _("Method"));
    page_paragraph(page, _("The participant is the unit: their trials under a condition are "
                           "averaged first. A mean includes everyone with a value there, and a "
                           "test only those with all the values that it needs. Nothing is imputed, "
                           "and no outlier is removed."));
    page_paragraph(page, _("Tests are two-sided. Intervals are Student's, and are not corrected "
                           "for their number. Mixed ANOVAs use type III sums of squares. Holm's "
                           "correction is made separately over the outcomes' tests, those around "
                           "stressors, the questionnaires', and each table of pairs."));
    page_paragraph(page, _("The effect sizes are Cohen's dz (the mean difference over its standard "
                           "deviation), Hedges' g, eta squared (η²) and partial eta squared "
                           "(ηp²)."));
    page_aside(page, page_text(page, _("Made by Limber %s."), LIMBER_VERSION));
}

static void show_warnings(page_t *page, const dataset_t *dataset, int versions) {
    if (dataset->simulated) {
        page_notice(page, _("Simulated data. Autopilots took this study and its answers were made "
                            "up, so nothing here is a finding about people."));
        page_stamp(page, _("SIMULATED DATA"));
    }
    if (versions > 1)
        page_notice(page,
                    page_text(page,
                              _("The protocol changed after data had been collected. Its %d "
                                "versions are reported apart, newest first, and never pooled."),
                              versions));
    if (dataset->erased > 0)
        page_paragraph(page, page_text(page,
                                       ngettext("The data of %d participant has been erased.",
                                                "The data of %d participants has been erased.",
                                                dataset->erased),
                                       dataset->erased));
}

bool findings_write(findings_list_t findings, const char *path, fault_t *fault) {
    const cohort_t *newest = &findings.items[0].cohort;
    const dataset_t *dataset = newest->dataset;
    arena_t arena = {0};
    page_t page;
    page_begin(&page, dataset->simulated
                          ? arena_format(&arena, _("Simulated: %s"), newest->study->title)
                          : newest->study->title);
    arena_free(&arena);
    show_warnings(&page, dataset, findings.count);
    for (int i = 0; i < findings.count; i++) {
        const char *name = dataset->versions.items[findings.items[i].cohort.version].name;
        if (findings.count > 1)
            page_heading(&page, 2, page_text(&page, _("Version %s"), name));
        show_version(&page, &findings.items[i], findings.count > 1 ? 3 : 2);
    }
    show_method(&page);
    return page_end(&page, path, fault);
}
