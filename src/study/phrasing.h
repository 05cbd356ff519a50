// A comparison's tests in words. The texts last as long as the page.
#pragma once
#include "study/comparison.h"
#include "study/page.h"

// "Reaction time", with its scope if it has one.
const char *phrase_title(page_t *page, const comparison_t *comparison);
// What one of its tests found, in a plain sentence or two.
const char *phrase_finding(page_t *page, const comparison_t *comparison, const verdict_t *verdict);

// Which of its means is the highest, and which the lowest.
const char *phrase_extremes(page_t *page, const comparison_t *comparison);
// "Stress minus Calm", after whatever the two share.
const char *phrase_pair(page_t *page, const comparison_t *comparison, const contrast_t *pair);

const char *phrase_method(method_t method);
// "t(23) = 4.12", or why there is none.
const char *phrase_statistic(page_t *page, const verdict_t *verdict);
// These are NULL where there is none: "0.012" or "< 0.001", and "dz = 0.84".
const char *phrase_chance(page_t *page, double p);
const char *phrase_effect(page_t *page, const verdict_t *verdict);
