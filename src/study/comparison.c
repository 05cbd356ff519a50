#include "study/comparison.h"

#include <stdlib.h>
#include <string.h>

int label_find(label_list_t labels, const char *label) {
    for (int i = 0; i < labels.count; i++)
        if (strcmp(labels.items[i], label) == 0)
            return i;
    return -1;
}

int label_place(label_list_t *labels, const char *label) {
    int place = label_find(*labels, label);
    if (place < 0)
        labels->items[place = labels->count++] = label;
    return place;
}

void harvest_add(harvest_t *harvest, int member, int level, double value) {
    if (isfinite(value))
        ARRAY_PUSH(&harvest->observations, (observation_t){member, level, value});
}

// `places` marks those that are used, and is left with their places among those.
static label_list_t keep_used(label_list_t all, int *places, arena_t *arena) {
    label_list_t kept = {ARENA_NEW(arena, const char *, all.count)};
    for (int i = 0; i < all.count; i++)
        if (places[i]) {
            places[i] = kept.count;
            kept.items[kept.count++] = all.items[i];
        }
    return kept;
}

static void estimate_cells(comparison_t *comparison, arena_t *arena) {
    const design_t *design = &comparison->design;
    comparison->cells = ARENA_NEW(arena, estimate_t, comparison_cell_count(comparison));
    for (int i = 0; i < comparison_cell_count(comparison); i++)
        comparison->cells[i] = statistics_estimate(
            design_cell(design, i / design->levels, i % design->levels, arena), design->members);
}

void comparison_tabulate(comparison_t *comparison, harvest_t *harvest, arena_t *arena) {
    int *members = ARENA_NEW(arena, int, harvest->members.count);
    int *levels = ARENA_NEW(arena, int, harvest->levels.count);
    int *groups = ARENA_NEW(arena, int, harvest->groups.count);
    for (int i = 0; i < harvest->observations.count; i++) {
        observation_t seen = harvest->observations.items[i];
        members[seen.member] = levels[seen.level] = groups[harvest->group_of[seen.member]] = true;
    }
    comparison->members = keep_used(harvest->members, members, arena);
    comparison->levels = keep_used(harvest->levels, levels, arena);
    comparison->groups = keep_used(harvest->groups, groups, arena);
    int size = comparison->members.count * comparison->levels.count;
    double *values = ARENA_NEW(arena, double, size);
    int *counts = ARENA_NEW(arena, int, size);
    int *group_of = ARENA_NEW(arena, int, comparison->members.count);
    for (int i = 0; i < harvest->observations.count; i++) {
        observation_t seen = harvest->observations.items[i];
        int place = members[seen.member] * comparison->levels.count + levels[seen.level];
        values[place] += seen.value;
        counts[place]++;
        group_of[members[seen.member]] = groups[harvest->group_of[seen.member]];
    }
    for (int i = 0; i < size; i++)
        values[i] = counts[i] > 0 ? values[i] / counts[i] : NAN;
    comparison->design = (design_t){comparison->members.count, comparison->levels.count,
                                    comparison->groups.count, values, group_of};
    estimate_cells(comparison, arena);
    free(harvest->observations.items);
}

static verdict_t contrast(const comparison_t *comparison, int first, int second) {
    const design_t *design = &comparison->design;
    int levels = design->levels, group = first / levels;
    if (second / levels != group)
        return statistics_welch(comparison->cells[first], comparison->cells[second]);
    arena_t arena = {0};
    verdict_t verdict =
        statistics_paired(design_cell(design, group, first % levels, &arena),
                          design_cell(design, group, second % levels, &arena), design->members);
    arena_free(&arena);
    return verdict;
}

static void add_contrasts(comparison_t *comparison, arena_t *arena) {
    int cells = comparison_cell_count(comparison), count = 0;
    int levels = comparison->levels.count;
    int most =
        cells * ((comparison->factor == FACTOR_TIME ? 1 : levels) + comparison->groups.count);
    contrast_t *contrasts = ARENA_NEW(arena, contrast_t, most);
    verdict_t **family = ARENA_NEW(arena, verdict_t *, most);
    // Levels within each group, though times only against the first; then groups at each level.
    for (int first = 0; first < cells; first += comparison->factor == FACTOR_TIME ? levels : 1)
        for (int second = first + 1; second % levels != 0; second++)
            contrasts[count++] = (contrast_t){first, second};
    for (int level = 0; level < levels; level++)
        for (int first = level; first < cells; first += levels)
            for (int second = first + levels; second < cells; second += levels)
                contrasts[count++] = (contrast_t){first, second};
    for (int i = 0; i < count; i++) {
        contrasts[i].verdict = contrast(comparison, contrasts[i].first, contrasts[i].second);
        family[i] = &contrasts[i].verdict;
    }
    statistics_holm(family, count);
    comparison->contrasts.items = contrasts;
    comparison->contrasts.count = count;
}

void comparison_test(comparison_t *comparison, arena_t *arena) {
    const design_t *design = &comparison->design;
    int cells = comparison_cell_count(comparison);
    if (cells > 1)
        comparison->test_count = design_test(design, comparison->tests);
    else if (cells == 1 && comparison->factor == FACTOR_ONSET)
        comparison->tests[comparison->test_count++] =
            statistics_one_sample(design->values, design->members);
    if (cells > 2)
        add_contrasts(comparison, arena);
}

bool comparison_is_clear(const comparison_t *comparison) {
    for (int i = 0; i < comparison->test_count; i++)
        if (comparison->tests[i].holm < SIGNIFICANCE)
            return true;
    return false;
}

const char *comparison_cell_name(const comparison_t *comparison, int cell, arena_t *arena) {
    const char *level = comparison->levels.items[cell % comparison->levels.count];
    const char *group = comparison->groups.items[cell / comparison->levels.count];
    return comparison->groups.count == 1   ? level
           : comparison->levels.count == 1 ? group
                                           : arena_format(arena, "%s, %s", group, level);
}
