// A comparison, set out on a page.
#pragma once
#include "study/comparison.h"
#include "study/page.h"

// What its tests found, in one paragraph, or NULL if it has none and nothing is amiss.
const char *comparison_summary(page_t *page, const comparison_t *comparison);
// Its heading, findings, diagram, means and tests, and who is missing from those.
void comparison_show(page_t *page, const comparison_t *comparison, int heading_level);
// Only the table of its means.
void comparison_show_means(page_t *page, const comparison_t *comparison, const char *caption);
