// The genetic search: keep the best three, cross them, and mutate.
#pragma once
#include "app/tuner/score.h"

typedef struct {
    candidate_t before, after; // With the tuning's own values, and with the best that were found.
} bred_t;

// It uses every core, and shows its progress. The result depends on the search alone.
bred_t breed(const search_t *search);
