#include "study/omissions_page.h"

#include "core/text.h"

static const char *const reasons[LEFT_OUT_COUNT] = {
    [LEFT_IN] = N_("Counted"),
    [LEFT_OUT_PRACTICE] = N_("Left out: practice"),
    [LEFT_OUT_UNFINISHED] = N_("Left out: cut short"),
    [LEFT_OUT_REPEATED] = N_("Left out: taken again, and the later one counts"),
    [LEFT_OUT_WITHDRAWN] = N_("Left out: the participant withdrew"),
};

static const char *const flags[TRIAL_FLAG_COUNT] = {
    N_("not the first attempt"), N_("paused"), N_("tracking was lost"), N_("frames were dropped"),
    N_("not their usual device, so left out of comparisons over time")};

static void show_counts(page_t *page, const cohort_counts_t *counts) {
    page_table_begin(page, _("Everything that was collected"), "lr",
                     PAGE_HEADINGS(_("What became of it"), _("Trials"), _("Questionnaires")));
    for (int reason = 0; reason < LEFT_OUT_COUNT; reason++) {
        page_cell(page, _(reasons[reason]));
        page_number_cell(page, counts->trials[reason], 0);
        page_number_cell(page, counts->forms[reason], 0);
    }
    page_table_end(page);
}

static void show_flags(page_t *page, const cohort_counts_t *counts) {
    const char *list = NULL;
    for (int bit = 0; bit < TRIAL_FLAG_COUNT; bit++)
        if (counts->flagged[bit] > 0)
            list = page_text(page, "%s%s%s (%d)", list ? list : "", list ? ", " : "", _(flags[bit]),
                             counts->flagged[bit]);
    page_paragraph(
        page,
        list ? page_text(page, _("Some trials that are counted have flags: %s."), list)
             : _("No trial that is counted was a repeat, was paused, or lost tracking or frames."));
}

static void show_visits(page_t *page, const cohort_t *cohort) {
    page_table_begin(page, _("Visits that are not whole"), "lrl",
                     PAGE_HEADINGS(_("Participant"), _("Visit"), _("What became of it")));
    for (int i = 0; i < cohort->dataset->visits.count; i++) {
        const study_visit_t *visit = &cohort->dataset->visits.items[i];
        if (cohort->member_of[i] < 0 || (!visit->left_out && visit->state != VISIT_OPEN))
            continue;
        page_cell(page, visit->participant);
        page_number_cell(page, visit->number, 0);
        page_cell(page, visit->left_out ? _(reasons[visit->left_out])
                                        : _("Unfinished: counted as far as it went"));
    }
    page_table_end(page);
}

static const char *trial_remark(page_t *page, const study_trial_t *trial) {
    const char *remark = _(reasons[trial->left_out]);
    for (int bit = 0; bit < TRIAL_FLAG_COUNT; bit++)
        if (trial->flags & 1U << bit)
            remark = page_text(page, "%s; %s", remark, _(flags[bit]));
    if (trial->unreached > 0)
        remark = page_text(page,
                           ngettext("%s; %d stressor was never reached",
                                    "%s; %d stressors were never reached", trial->unreached),
                           remark, trial->unreached);
    return remark;
}

static bool is_notable(const cohort_t *cohort, const study_trial_t *trial) {
    return cohort_member(cohort, trial->at.visit) >= 0 && !trial->practice &&
           (trial->left_out || trial->flags || trial->unreached > 0);
}

static void show_trials(page_t *page, const cohort_t *cohort) {
    const char *caption = _("Each trial that was left out or flagged, apart from practice");
    page_details_begin(page, caption);
    page_table_begin(page, caption, "lrrl",
                     PAGE_HEADINGS(_("Participant"), _("Visit"), _("Trial"), _("Condition"),
                                   _("What became of it")));
    for (int i = 0; i < cohort->dataset->trials.count; i++) {
        const study_trial_t *trial = &cohort->dataset->trials.items[i];
        if (!is_notable(cohort, trial))
            continue;
        int condition = condition_place(cohort->study->conditions, trial->at.condition);
        page_cell(page, trial->at.visit->participant);
        page_number_cell(page, trial->at.visit->number, 0);
        page_number_cell(page, trial->number, 0);
        page_cell(page, condition < 0 ? "" : cohort->study->conditions.items[condition].title);
        page_cell(page, trial_remark(page, trial));
    }
    page_table_end(page);
    page_details_end(page);
}

void omissions_show(page_t *page, const cohort_t *cohort) {
    const cohort_counts_t *counts = &cohort->counts;
    bool notable = false;
    for (int i = 0; i < cohort->dataset->trials.count; i++)
        notable |= is_notable(cohort, &cohort->dataset->trials.items[i]);
    show_counts(page, counts);
    show_flags(page, counts);
    if (counts->unreached > 0)
        page_paragraph(page, page_text(page,
                                       _("Stressors that were planned but never reached, as the "
                                         "trial ended first or their event never came: %d of %d."),
                                       counts->unreached, counts->unreached + counts->onsets));
    if (counts->cut > 0)
        page_paragraph(
            page, page_text(page,
                            _("Onsets that are left out of the changes around stressors, as they "
                              "came within 10 s of their trial's start or end: %d of %d."),
                            counts->cut, counts->onsets));
    if (counts->unfinished + counts->withdrawn > 0)
        show_visits(page, cohort);
    if (notable)
        show_trials(page, cohort);
}
