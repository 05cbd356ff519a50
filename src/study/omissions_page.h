// The part of a study's report that says what was left out, what was flagged, and why.
#pragma once
#include "study/cohort.h"
#include "study/page.h"

void omissions_show(page_t *page, const cohort_t *cohort);
