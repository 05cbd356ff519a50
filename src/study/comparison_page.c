#include "study/comparison_page.h"

#include "core/text.h"
#include "study/diagram.h"
#include "study/phrasing.h"

#include <string.h>

const char *comparison_summary(page_t *page, const comparison_t *comparison) {
    if (comparison->members.count == 0)
        return page_text(page, _("%s has no value in any trial or questionnaire that counts."),
                         phrase_title(page, comparison));
    const char *summary = NULL, *last = "";
    for (int i = 0; i < comparison->test_count; i++) {
        const char *sentence = phrase_finding(page, comparison, &comparison->tests[i]);
        if (strcmp(sentence, last) != 0)
            summary = summary ? page_text(page, "%s %s", summary, sentence) : sentence;
        last = sentence;
    }
    // An ANOVA says that there is a difference, but not which way.
    return comparison_is_clear(comparison) && comparison->contrasts.count > 0
               ? page_text(page, "%s %s", summary, phrase_extremes(page, comparison))
               : summary;
}

static const char *heading(page_t *page, const comparison_t *comparison) {
    const char *title = phrase_title(page, comparison);
    if (comparison->factor == FACTOR_ONSET)
        return page_text(page, _("%s: after minus before"), title);
    if (comparison->levels.count > 1)
        return page_text(
            page, comparison->factor == FACTOR_TIME ? _("%s over time") : _("%s by condition"),
            title);
    return comparison->groups.count > 1 ? page_text(page, _("%s by group"), title) : title;
}

static void show_points(page_t *page, const comparison_t *comparison) {
    const design_t *design = &comparison->design;
    const measure_t *measure = &comparison->measure;
    int cells = comparison_cell_count(comparison);
    bool mixed = design->levels > 1 && design->groups > 1;
    diagram_estimate_t *means = ARENA_NEW(&page->arena, diagram_estimate_t, cells);
    double *values = ARENA_NEW(&page->arena, double, design->members *cells);
    for (int i = 0; i < cells; i++) {
        estimate_t cell = comparison->cells[i];
        const char *name = mixed ? comparison->levels.items[i % design->levels]
                                 : comparison_cell_name(comparison, i, &page->arena);
        means[i] = (diagram_estimate_t){name, cell.mean, cell.low, cell.high};
        const double *column =
            design_cell(design, i / design->levels, i % design->levels, &page->arena);
        for (int m = 0; m < design->members; m++)
            values[m * cells + i] = column[m];
    }
    bool change = comparison->factor == FACTOR_ONSET;
    diagram_groups_t diagram = {
        .title = page_text(page, _("%s, for each participant"), heading(page, comparison)),
        .summary = _("Each mark is a participant. Black bars are means, with 95% intervals."),
        .y = {change ? _("Change") : measure->label, measure->unit, measure->decimals,
              .from_zero = change},
        .groups = {means, cells},
        .member_label = _("Participant"),
        .members = {comparison->members.items, comparison->members.count},
        .values = values,
        .clusters = {comparison->groups.items, mixed ? design->groups : 0},
    };
    diagram_groups(page, &diagram);
}

static const char *cells_heading(const comparison_t *comparison) {
    if (comparison->factor == FACTOR_ONSET || comparison->factor == FACTOR_STRESSOR)
        return _("Onset");
    if (comparison->groups.count > 1 && comparison->levels.count > 1)
        return comparison->factor == FACTOR_TIME ? _("Group and time") : _("Group and condition");
    if (comparison->groups.count > 1)
        return _("Group");
    return comparison->factor == FACTOR_TIME ? _("When") : _("Condition");
}

void comparison_show_means(page_t *page, const comparison_t *comparison, const char *caption) {
    int decimals = comparison->measure.decimals;
    page_table_begin(page, page_label(page, caption, comparison->measure.unit), "lr",
                     PAGE_HEADINGS(cells_heading(comparison), _("Participants"), _("Mean"),
                                   _("Standard deviation"), _("95% interval")));
    for (int i = 0; i < comparison_cell_count(comparison); i++) {
        estimate_t cell = comparison->cells[i];
        page_cell(page, comparison_cell_name(comparison, i, &page->arena));
        page_number_cell(page, cell.count, 0);
        page_number_cell(page, cell.mean, decimals);
        page_number_cell(page, cell.deviation, decimals);
        page_cell(page, page_interval(page, cell.low, cell.high, decimals));
    }
    page_table_end(page);
}

static void add_verdict_cells(page_t *page, const verdict_t *verdict) {
    page_number_cell(page, verdict->count, 0);
    page_cell(page, phrase_statistic(page, verdict));
    page_cell(page, phrase_chance(page, verdict->p));
    page_cell(page, phrase_chance(page, verdict->holm));
    page_cell(page, phrase_effect(page, verdict));
}

#define VERDICT_HEADINGS _("n"), _("Statistic"), _("p"), _("Holm's p"), _("Effect size")

static void show_tests(page_t *page, const comparison_t *comparison) {
    double epsilon = NAN;
    page_table_begin(page, ngettext("Test", "Tests", comparison->test_count), "lr",
                     PAGE_HEADINGS(_("Method"), VERDICT_HEADINGS));
    for (int i = 0; i < comparison->test_count; i++) {
        page_cell(page, phrase_method(comparison->tests[i].method));
        add_verdict_cells(page, &comparison->tests[i]);
        epsilon = comparison->tests[i].epsilon;
    }
    page_table_end(page);
    if (!isnan(epsilon))
        page_aside(page, page_text(page,
                                   _("Degrees of freedom within participants have the "
                                     "Greenhouse–Geisser correction, ε = %.2f."),
                                   epsilon));
}

static void show_contrasts(page_t *page, const comparison_t *comparison) {
    int decimals = comparison->measure.decimals;
    page_table_begin(
        page, page_label(page, _("Pair by pair"), comparison->measure.unit), "lr",
        PAGE_HEADINGS(_("Pair"), _("Difference"), _("95% interval"), VERDICT_HEADINGS));
    for (int i = 0; i < comparison->contrasts.count; i++) {
        const contrast_t *pair = &comparison->contrasts.items[i];
        page_cell(page, phrase_pair(page, comparison, pair));
        page_number_cell(page, pair->verdict.difference, decimals);
        page_cell(page, page_interval(page, pair->verdict.low, pair->verdict.high, decimals));
        add_verdict_cells(page, &pair->verdict);
    }
    page_table_end(page);
}

static void show_incomplete(page_t *page, const comparison_t *comparison) {
    bool any = false;
    for (int m = 0; m < comparison->members.count; m++) {
        if (design_is_complete(&comparison->design, m))
            continue;
        if (!any)
            page_add(page, "<p class=\"aside\">%s ",
                     _("In the means, but left out of the test for lack of a value:"));
        page_add(page, "%s%s", any ? ", " : "", comparison->members.items[m]);
        any = true;
    }
    if (any)
        page_add(page, ".</p>\n");
}

void comparison_show(page_t *page, const comparison_t *comparison, int heading_level) {
    const char *summary = comparison_summary(page, comparison);
    page_heading(page, heading_level, heading(page, comparison));
    if (comparison->question)
        page_aside(page, page_text(page, _("The question: %s"), comparison->question));
    if (summary)
        page_paragraph(page, summary);
    if (comparison->members.count == 0)
        return;
    show_points(page, comparison);
    comparison_show_means(page, comparison, _("Means"));
    if (comparison->test_count == 0)
        return;
    show_tests(page, comparison);
    show_incomplete(page, comparison);
    bool tested = false;
    for (int i = 0; i < comparison->contrasts.count; i++)
        tested |= !comparison->contrasts.items[i].verdict.obstacle;
    if (tested)
        show_contrasts(page, comparison);
}
