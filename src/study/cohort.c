#include "study/cohort.h"

#include "core/text.h"
#include "study/participants.h"
#include "study/schedule.h"

#include <stdlib.h>
#include <string.h>

#define ONSET_WINDOW 10.0

int condition_place(condition_list_t conditions, const char *id) {
    for (int i = 0; i < conditions.count; i++)
        if (strcmp(conditions.items[i].id, id) == 0)
            return i;
    return -1;
}

const char *condition_title(const condition_t *condition) {
    return condition->title[0] ? condition->title : condition->id;
}

int cohort_member(const cohort_t *cohort, const study_visit_t *visit) {
    return cohort->member_of[visit - cohort->dataset->visits.items];
}

typedef struct {
    int64_t key;
    int visit;
} keyed_visit_t;

static int by_participant(const void *a, const void *b) {
    const keyed_visit_t *first = a, *second = b;
    return first->key != second->key ? (first->key > second->key ? 1 : -1)
                                     : first->visit - second->visit;
}

// For each visit, its participant's first. On two machines, one person may have had two positions.
static int *find_first_visits(const cohort_t *cohort, arena_t *arena) {
    const dataset_t *dataset = cohort->dataset;
    keyed_visit_t *keyed = ARENA_NEW(arena, keyed_visit_t, dataset->visits.count);
    int *firsts = ARENA_NEW(arena, int, dataset->visits.count), count = 0;
    for (int i = 0; i < dataset->visits.count; i++) {
        firsts[i] = -1;
        if (dataset->visits.items[i].version == cohort->version)
            keyed[count++] =
                (keyed_visit_t){participant_key(dataset->visits.items[i].participant), i};
    }
    qsort(keyed, (size_t)count, sizeof *keyed, by_participant);
    for (int i = 0; i < count; i++)
        firsts[keyed[i].visit] =
            i > 0 && keyed[i].key == keyed[i - 1].key ? firsts[keyed[i - 1].visit] : keyed[i].visit;
    return firsts;
}

static void gather_members(cohort_t *cohort, arena_t *arena) {
    int count = cohort->dataset->visits.count, *firsts = find_first_visits(cohort, arena);
    bool *withdrew = ARENA_NEW(arena, bool, count);
    cohort->members.items = ARENA_NEW(arena, const char *, count);
    cohort->group_of = ARENA_NEW(arena, int, count);
    cohort->member_of = ARENA_NEW(arena, int, count);
    for (int i = 0; i < count; i++) {
        const study_visit_t *visit = &cohort->dataset->visits.items[i];
        int member = cohort->member_of[i] = firsts[i] < 0    ? -1
                                            : firsts[i] == i ? cohort->members.count++
                                                             : cohort->member_of[firsts[i]];
        if (member < 0)
            continue;
        cohort->members.items[member] = visit->participant;
        if (firsts[i] == i || visit->left_out == LEFT_IN)
            cohort->group_of[member] =
                clampi(condition_place(cohort->study->groups, visit->group), 0, INT32_MAX);
        cohort->counts.unfinished += visit->left_out == LEFT_IN && visit->state == VISIT_OPEN;
        cohort->counts.withdrawn += visit->left_out == LEFT_OUT_WITHDRAWN && !withdrew[member];
        withdrew[member] |= visit->left_out == LEFT_OUT_WITHDRAWN;
    }
}

static void gather_groups(cohort_t *cohort, arena_t *arena) {
    condition_list_t groups = cohort->study->groups;
    cohort->groups.count = groups.count > 0 ? groups.count : 1;
    cohort->groups.items = ARENA_NEW(arena, const char *, cohort->groups.count);
    for (int i = 0; i < cohort->groups.count; i++)
        cohort->groups.items[i] = groups.count > 0 ? condition_title(&groups.items[i]) : "";
}

static int find_task(cohort_t *cohort, const schedule_t *schedule, int step, arena_t *arena) {
    const char *name = "";
    if (step >= 0 && step < schedule->steps.count) {
        setup_t setup =
            schedule_setup(cohort->study, NULL, NULL, schedule->steps.items[step].clause, arena);
        name = arena_format(arena, "%s%s%s", setup.game, setup.game[0] && setup.level[0] ? " " : "",
                            setup.level);
    }
    for (int i = 0; i < cohort->tasks.count; i++)
        if (strcmp(cohort->tasks.items[i], name) == 0)
            return i;
    cohort->tasks.items[cohort->tasks.count] = name;
    return cohort->tasks.count++;
}

static void count_trial(cohort_counts_t *counts, const study_trial_t *trial) {
    for (int bit = 0; bit < TRIAL_FLAG_COUNT; bit++)
        counts->flagged[bit] += (trial->flags & 1U << bit) != 0;
    counts->onsets += trial->onsets.count;
    counts->unreached += trial->unreached;
    for (int i = 1; i < trial->onsets.count; i++)
        counts->crowded += trial->onsets.items[i].seconds - trial->onsets.items[i - 1].seconds <
                           2 * ONSET_WINDOW - 0.1;
}

static void gather_trials(cohort_t *cohort, arena_t *arena) {
    const dataset_t *dataset = cohort->dataset;
    const study_visit_t *visit = NULL;
    schedule_t schedule = {0};
    arena_t scratch = {0};
    cohort->trials.items = ARENA_NEW(arena, cohort_trial_t, dataset->trials.count);
    cohort->tasks.items = ARENA_NEW(arena, const char *, dataset->trials.count);
    for (int i = 0; i < dataset->trials.count; i++) {
        const study_trial_t *trial = &dataset->trials.items[i];
        int member = cohort_member(cohort, trial->at.visit);
        cohort->counts.trials[trial->left_out] += member >= 0;
        if (member < 0 || trial->left_out != LEFT_IN)
            continue;
        if (visit != trial->at.visit) {
            visit = trial->at.visit;
            arena_free(&scratch);
            schedule = schedule_make(cohort->study, visit->position, visit->number, &scratch);
        }
        cohort->trials.items[cohort->trials.count++] =
            (cohort_trial_t){trial, member, find_task(cohort, &schedule, trial->at.step, arena)};
        count_trial(&cohort->counts, trial);
    }
    arena_free(&scratch);
}

bool cohort_gather(const dataset_t *dataset, int version, arena_t *arena, cohort_t *out,
                   fault_t *fault) {
    const study_version_t *stored = &dataset->versions.items[version];
    source_t source = {arena_format(arena, _("the protocol's version %s"), stored->name),
                       stored->protocol, strlen(stored->protocol)};
    *out = (cohort_t){dataset, version, study_parse(source, arena, fault)};
    if (!out->study)
        return false;
    gather_groups(out, arena);
    gather_members(out, arena);
    gather_trials(out, arena);
    for (int i = 0; i < dataset->forms.count; i++) {
        const study_form_t *form = &dataset->forms.items[i];
        out->counts.forms[form->left_out] +=
            !form->during && cohort_member(out, form->at.visit) >= 0;
    }
    return true;
}
