// Participants' values laid out by a study's design, and the tests that fit it.
#pragma once
#include "core/arena.h"
#include "study/statistics.h"

// Everyone is in one group, and may have a value at each level: a condition, say, or a visit.
typedef struct {
    int members, levels, groups; // There is at least one level and one group.
    const double *values;        // A row for each member, with NaN for what they lack.
    const int *group_of;         // Each member's, from 0.
} design_t;

enum { DESIGN_TEST_LIMIT = 3 };

// Each member's value at a level, or NaN if they are not in that group.
double *design_cell(const design_t *design, int group, int level, arena_t *arena);
// Whether they have a value at every level. The others are left out of the tests.
bool design_is_complete(const design_t *design, int member);

// Fills `out`, and returns how many tests it takes:
//                 1 group               2 groups           More
//   1 level       none                  Welch's t          Welch's ANOVA
//   2 levels      paired t              mixed ANOVA: between, within and their interaction,
//   More          repeated measures     with type III sums of squares
// Each group needs two complete members.
int design_test(const design_t *design, verdict_t out[DESIGN_TEST_LIMIT]);
