// Scores a set of values by playing with them, with no picture. Any thread may do it.
#pragma once
#include "app/tuner/search.h"

typedef struct {
    float values[PARAMETER_LIMIT];
    double results[TARGET_LIMIT]; // Each target's mean over the plays that gave it a value, or NaN.
    double cost;                  // Infinite if the values are refused, or a target has no result.
} candidate_t;

void candidate_score(candidate_t *candidate, const search_t *search);
