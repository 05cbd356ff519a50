#include "study/phrasing.h"

#include "core/text.h"
#include "core/words.h"

static const struct {
    const char *name, *effect;
} methods[METHOD_COUNT] = {
    [METHOD_ONE_SAMPLE] = {N_("One-sample t-test"), "dz"},
    [METHOD_PAIRED] = {N_("Paired t-test"), "dz"},
    [METHOD_WELCH] = {N_("Welch's t-test"), "g"},
    [METHOD_WELCH_ANOVA] = {N_("Welch's ANOVA"), "η²"},
    [METHOD_REPEATED] = {N_("Repeated-measures ANOVA"), "ηp²"},
    [METHOD_MIXED_BETWEEN] = {N_("Mixed ANOVA: between groups"), "ηp²"},
    [METHOD_MIXED_WITHIN] = {N_("Mixed ANOVA: within participants"), "ηp²"},
    [METHOD_MIXED_INTERACTION] = {N_("Mixed ANOVA: interaction"), "ηp²"},
};

const char *phrase_method(method_t method) {
    return _(methods[method].name);
}

const char *phrase_title(page_t *page, const comparison_t *comparison) {
    return comparison->scope[0]
               ? page_text(page, _("%s in %s"), comparison->measure.label, comparison->scope)
               : comparison->measure.label;
}

static const char *freedom(page_t *page, double df) {
    return page_number(page, df, fabs(df - round(df)) < 1e-9 ? 0 : 1);
}

const char *phrase_statistic(page_t *page, const verdict_t *verdict) {
    if (verdict->obstacle)
        return verdict->obstacle == OBSTACLE_TOO_FEW ? _("too few") : _("no variation");
    const char *value = page_number(page, verdict->statistic, 2);
    if (method_is_t(verdict->method))
        return page_text(page, "t(%s) = %s", freedom(page, verdict->error_df), value);
    return page_text(page, "F(%s, %s) = %s", freedom(page, verdict->effect_df),
                     freedom(page, verdict->error_df), value);
}

// Rounding must not carry a p across the line.
const char *phrase_chance(page_t *page, double p) {
    bool near = p < SIGNIFICANCE && p >= SIGNIFICANCE - 0.0005;
    return p < 0.001 ? "<" NO_BREAK_SPACE "0.001"
           : near    ? "<" NO_BREAK_SPACE "0.05"
                     : page_number(page, p, 3);
}

const char *phrase_effect(page_t *page, const verdict_t *verdict) {
    const char *size = page_number(page, verdict->effect, 2);
    return size ? page_text(page, "%s = %s", methods[verdict->method].effect, size) : NULL;
}

static const char *amount(page_t *page, const comparison_t *comparison, double value) {
    const char *unit = comparison->measure.unit;
    // A difference between percentages is not itself a percentage.
    return page_quantity(page, value, comparison->measure.decimals,
                         unit[0] == '%' && !unit[1] ? _("points") : unit);
}

static const char *evidence(page_t *page, const verdict_t *verdict) {
    const char *chance = phrase_chance(page, verdict->holm);
    return page_text(page, _("%d participants, p%s%s"), verdict->count,
                     chance[0] == '<' ? NO_BREAK_SPACE : NO_BREAK_SPACE "=" NO_BREAK_SPACE, chance);
}

static const char *obstacle_sentence(page_t *page, const char *title, const verdict_t *verdict) {
    if (verdict->obstacle == OBSTACLE_NO_VARIANCE)
        return page_text(page,
                         _("%s cannot be tested, as there is no variation between participants to "
                           "judge a difference by."),
                         title);
    bool grouped = verdict->method == METHOD_WELCH || verdict->method == METHOD_WELCH_ANOVA ||
                   verdict->method >= METHOD_MIXED_BETWEEN;
    return page_text(page,
                     grouped ? _("%s cannot be tested yet: each group needs at least two "
                                 "participants with complete data.")
                             : _("%s cannot be tested yet: it needs at least two participants with "
                                 "complete data."),
                     title);
}

// Where the difference was found: "in Stress than in Calm".
static const char *setting(page_t *page, const comparison_t *comparison) {
    const char *first = comparison_cell_name(comparison, 0, &page->arena);
    if (comparison_cell_count(comparison) == 1)
        return page_text(page, _("after onset than before it (%s, with nothing to set against it)"),
                         first);
    if (comparison->factor == FACTOR_ONSET)
        return _(
            "after stressors than before them, allowing for the change at neutral interruptions");
    return page_text(page,
                     comparison->factor == FACTOR_TIME && comparison->levels.count > 1
                         ? _("at “%s” than at “%s”")
                         : _("in “%s” than in “%s”"),
                     comparison_cell_name(comparison, 1, &page->arena), first);
}

static const char *difference_sentence(page_t *page, const comparison_t *comparison,
                                       const verdict_t *verdict) {
    bool higher = verdict->difference >= 0;
    const char *size = amount(page, comparison, fabs(verdict->difference));
    const char *way = page_text(page, higher ? _("%s higher") : _("%s lower"), size);
    if (verdict->difference == 0)
        way = _("no higher or lower");
    const char *interval = page_text(
        page, _("95%% interval %s to %s; %s"),
        page_number(page, higher ? verdict->low : -verdict->high, comparison->measure.decimals),
        amount(page, comparison, higher ? verdict->high : -verdict->low), evidence(page, verdict));
    const char *format =
        _("%s showed no clear difference. It was %s %s, which could be chance (%s).");
    if (verdict->holm < SIGNIFICANCE)
        format = _("%s was %s %s (%s).");
    else if (verdict->p < SIGNIFICANCE) // Its interval leaves out zero, which needs explaining.
        format = _("%s was %s %s, but among so many tests that could be chance (%s).");
    return page_text(page, format, phrase_title(page, comparison), way, setting(page, comparison),
                     interval);
}

static const char *across(const comparison_t *comparison, method_t method) {
    if (method == METHOD_WELCH_ANOVA || method == METHOD_MIXED_BETWEEN)
        return _("between the groups");
    return comparison->factor == FACTOR_TIME ? _("over time") : _("between the conditions");
}

const char *phrase_finding(page_t *page, const comparison_t *comparison, const verdict_t *verdict) {
    const char *title = phrase_title(page, comparison);
    if (verdict->obstacle)
        return obstacle_sentence(page, title, verdict);
    if (method_is_t(verdict->method))
        return difference_sentence(page, comparison, verdict);
    bool clear = verdict->holm < SIGNIFICANCE;
    const char *format =
        clear ? _("%s differed %s (%s).") : _("%s did not clearly differ %s (%s).");
    if (verdict->method == METHOD_MIXED_INTERACTION)
        format = clear ? _("%s changed %s in a way that depended on the group (%s).")
                       : _("%s showed no clear sign of changing %s differently by group (%s).");
    return page_text(page, format, title, across(comparison, verdict->method),
                     evidence(page, verdict));
}

static const char *cell_mean(page_t *page, const comparison_t *comparison, int cell) {
    const measure_t *measure = &comparison->measure;
    return page_text(
        page, "“%s” (%s)", comparison_cell_name(comparison, cell, &page->arena),
        page_quantity(page, comparison->cells[cell].mean, measure->decimals, measure->unit));
}

const char *phrase_extremes(page_t *page, const comparison_t *comparison) {
    int highest = 0, lowest = 0;
    for (int i = 0; i < comparison_cell_count(comparison); i++) {
        double mean = comparison->cells[i].mean;
        highest = mean > comparison->cells[highest].mean ? i : highest;
        lowest = mean < comparison->cells[lowest].mean ? i : lowest;
    }
    return page_text(page, _("The mean was highest for %s and lowest for %s."),
                     cell_mean(page, comparison, highest), cell_mean(page, comparison, lowest));
}

const char *phrase_pair(page_t *page, const comparison_t *comparison, const contrast_t *pair) {
    const char *const *levels = comparison->levels.items, *const *groups = comparison->groups.items;
    int count = comparison->levels.count, first = pair->first, second = pair->second;
    bool within = first / count == second / count;
    const char *name =
        page_text(page, _("%s minus %s"), within ? levels[second % count] : groups[second / count],
                  within ? levels[first % count] : groups[first / count]);
    if (count == 1 || comparison->groups.count == 1)
        return name;
    return page_text(page, "%s: %s", within ? groups[first / count] : levels[first % count], name);
}
