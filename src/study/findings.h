// What one version of a study found. docs/reports.md gives the method.
#pragma once
#include "study/cohort.h"

typedef LIST_OF(comparison_t) comparison_list_t;

// The tests of each of the first three are a family, for Holm's correction.
typedef enum {
    TOPIC_OUTCOMES,
    TOPIC_ONSETS,         // The outcomes again, after stressors against before them.
    TOPIC_QUESTIONNAIRES, // Scores that are not outcomes.
    TOPIC_STRESSORS,      // Untested: for each of the onsets, the same by stressor.
    TOPIC_MINUTES,        // Untested: the ratings of sickness during trials, for each condition.
    TOPIC_COUNT,
} topic_t;

typedef struct {
    cohort_t cohort;
    comparison_list_t topics[TOPIC_COUNT];
    bool outcomes_changed; // Since this version was first taken.
} findings_t;

typedef LIST_OF(findings_t) findings_list_t;

// One for each version that anyone took, newest first. Only the outcomes are those of the `present`
// protocol. They live in `arena`, and borrow the dataset.
bool findings_make(const dataset_t *dataset, const study_t *present, arena_t *arena,
                   findings_list_t *out, fault_t *fault);
