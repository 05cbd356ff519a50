// One measure, set out by participant and tested. The participant is the unit: all that one of them
// gave at a level is averaged first.
#pragma once
#include "core/memory.h"
#include "sim/game.h"
#include "study/design.h"

// What its levels are.
typedef enum {
    FACTOR_CONDITION,
    FACTOR_TIME,     // Visits, and the parts of one.
    FACTOR_ONSET,    // Neutral interruptions and stressors. Its values are after minus before.
    FACTOR_STRESSOR, // Likewise, for each stressor by name.
    FACTOR_MINUTE,   // Of a trial.
} factor_t;

typedef LIST_OF(const char *) label_list_t;

// Its place, or -1.
int label_find(label_list_t labels, const char *label);
// Its place, once it has been added if need be. There must be room.
int label_place(label_list_t *labels, const char *label);

// Two cells, side by side.
typedef struct {
    int first, second;
    verdict_t verdict;
} contrast_t;

// It has only the members, levels and groups that have a value, and so may have none.
typedef struct {
    measure_t measure;
    const char *question; // That its values answer, or NULL.
    const char *scope;    // The level or the condition that it is confined to, or "".
    factor_t factor;
    design_t design;
    label_list_t members, levels, groups;
    estimate_t *cells; // Each group's levels in turn, from everyone who has a value there.
    verdict_t tests[DESIGN_TEST_LIMIT];
    int test_count;
    LIST_OF(contrast_t) contrasts; // After an ANOVA. They are one family, for Holm.
} comparison_t;

typedef struct {
    int member, level;
    double value;
} observation_t;

// What a comparison is made from.
typedef struct {
    label_list_t members, levels, groups;
    const int *group_of; // Each member's.
    ARRAY_OF(observation_t) observations;
} harvest_t;

// A value that is not finite is missing.
void harvest_add(harvest_t *harvest, int member, int level, double value);
// Fills in from `design` to `cells`, and frees the observations.
void comparison_tabulate(comparison_t *comparison, harvest_t *harvest, arena_t *arena);
// Fills in the rest.
void comparison_test(comparison_t *comparison, arena_t *arena);
// Whether any of its tests is significant, after Holm's correction.
bool comparison_is_clear(const comparison_t *comparison);
// "Calm", "Girls" or "Girls, Calm".
const char *comparison_cell_name(const comparison_t *comparison, int cell, arena_t *arena);

static inline int comparison_cell_count(const comparison_t *comparison) {
    return comparison->groups.count * comparison->levels.count;
}
