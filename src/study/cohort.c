#include "study/cohort.h"

#include "core/text.h"
#include "games/games.h"
#include "record/episode.h"
#include "study/schedule.h"

#include <string.h>

#define FLANK_SECONDS ((FLANK_TICKS - 0.5) / TICK_RATE) // A little short, for rounding.

int condition_place(condition_list_t conditions, const char *id) {
    for (int i = 0; i < conditions.count; i++)
        if (strcmp(conditions.items[i].id, id) == 0)
            return i;
    return -1;
}

bool onset_is_whole(const study_trial_t *trial, const trial_onset_t *onset) {
    return onset->seconds > FLANK_SECONDS && trial->seconds - onset->seconds > FLANK_SECONDS;
}

int cohort_member(const cohort_t *cohort, const study_visit_t *visit) {
    return cohort->member_of[visit - cohort->dataset->visits.items];
}

static void add_visit(cohort_t *cohort, const study_visit_t *visit) {
    label_list_t *members = &cohort->members;
    bool first =
        members->count == 0 || strcmp(members->items[members->count - 1], visit->participant) != 0;
    if (first)
        members->items[members->count++] = visit->participant;
    if (first || visit->left_out == LEFT_IN)
        cohort->group_of[members->count - 1] =
            clampi(condition_place(cohort->study->groups, visit->group), 0, INT32_MAX);
    cohort->visits = clampi(visit->number, cohort->visits, STUDY_VISIT_LIMIT);
    cohort->counts.unfinished += visit->left_out == LEFT_IN && visit->state == VISIT_OPEN;
    cohort->counts.withdrawn += first && visit->left_out == LEFT_OUT_WITHDRAWN;
}

// A dataset has each participant's visits together.
static void gather_members(cohort_t *cohort, arena_t *arena) {
    int count = cohort->dataset->visits.count;
    cohort->members.items = ARENA_NEW(arena, const char *, count);
    cohort->group_of = ARENA_NEW(arena, int, count);
    cohort->member_of = ARENA_NEW(arena, int, count);
    for (int i = 0; i < count; i++) {
        const study_visit_t *visit = &cohort->dataset->visits.items[i];
        if (visit->version == cohort->version)
            add_visit(cohort, visit);
        cohort->member_of[i] = visit->version == cohort->version ? cohort->members.count - 1 : -1;
    }
}

static void gather_groups(cohort_t *cohort, arena_t *arena) {
    condition_list_t groups = cohort->study->groups;
    cohort->groups.count = groups.count > 0 ? groups.count : 1;
    cohort->groups.items = ARENA_NEW(arena, const char *, cohort->groups.count);
    for (int i = 0; i < cohort->groups.count; i++)
        cohort->groups.items[i] = groups.count > 0 ? groups.items[i].title : "";
}

static const char *task_name(const setup_t *own, const setup_t *usual, arena_t *arena) {
    const game_t *game = game_find(own->game[0] ? own->game : usual->game);
    const char *level = own->level[0] ? own->level : usual->level;
    if (!game || !level[0])
        return game ? _(game->title) : level;
    return arena_format(arena, "%s (%s)", _(game->title), level);
}

static int find_task(cohort_t *cohort, const schedule_t *schedule, int step, arena_t *arena) {
    bool known = step >= 0 && step < schedule->steps.count;
    return label_place(&cohort->tasks, known ? task_name(&schedule->steps.items[step].clause->setup,
                                                         &cohort->study->setup, arena)
                                             : "");
}

static void count_trial(cohort_counts_t *counts, const study_trial_t *trial) {
    for (int bit = 0; bit < TRIAL_FLAG_COUNT; bit++)
        counts->flagged[bit] += (trial->flags & 1U << bit) != 0;
    counts->onsets += trial->onsets.count;
    counts->unreached += trial->unreached;
    for (int i = 0; i < trial->onsets.count; i++) {
        const trial_onset_t *onset = &trial->onsets.items[i];
        bool whole = onset_is_whole(trial, onset);
        counts->cut += !whole;
        counts->crowded += whole && i > 0 && onset->seconds - onset[-1].seconds < 2 * FLANK_SECONDS;
    }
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
