// Those who took one version of a study, and what they gave. Versions are never pooled.
#pragma once
#include "study/comparison.h"
#include "study/dataset.h"

enum { LEFT_OUT_COUNT = LEFT_OUT_WITHDRAWN + 1 };

// A trial that counts.
typedef struct {
    const study_trial_t *trial;
    int member, task;
} cohort_trial_t;

// How much there is of each kind.
typedef struct {
    int trials[LEFT_OUT_COUNT], forms[LEFT_OUT_COUNT]; // By why they are left out, if they are.
    int flagged[TRIAL_FLAG_COUNT]; // This and the rest are of trials that count.
    int onsets, unreached;
    int cut;        // Onsets that are not whole.
    int crowded;    // Onsets whose seconds before overlap the last one's seconds after.
    int unfinished; // Visits that count as far as they went.
    int withdrawn;  // Participants.
} cohort_counts_t;

typedef struct {
    const dataset_t *dataset;
    int version;
    const study_t *study; // As it was then.
    label_list_t members; // Their IDs, in the roster's order.
    label_list_t groups;  // Their titles. With none there is one, which is "".
    int visits; // The highest number of any. It is no part of a version, which may outgrow its own.
    int *group_of;
    int *member_of; // For each of the dataset's visits, or -1 for another version's.
    // The games and levels that steps ask for, whose measures are never pooled. One that only
    // conditions or groups choose is a single task, since they are there to be compared.
    label_list_t tasks;
    LIST_OF(cohort_trial_t) trials;
    cohort_counts_t counts;
} cohort_t;

// It lives in `arena`, and borrows the dataset.
bool cohort_gather(const dataset_t *dataset, int version, arena_t *arena, cohort_t *out,
                   fault_t *fault);
// -1 for another version's.
int cohort_member(const cohort_t *cohort, const study_visit_t *visit);
// Its place among them, or -1.
int condition_place(condition_list_t conditions, const char *id);
// Whether the trial has its full ten seconds on each side. If not, counts cannot be compared.
bool onset_is_whole(const study_trial_t *trial, const trial_onset_t *onset);
