#include "study/design.h"

// The complete members of a design, with each one's mean set apart from their profile: how their
// values lie about that mean. The tests between groups need only the first, and those within only
// the second.
typedef struct {
    const design_t *design;
    estimate_t *means; // For each group, of its members' means.
    double *profiles;  // A row for each group: its members' mean profile.
    double *scatter;   // The sums of products of what is left, for each pair of levels.
    double size;       // Of the largest value.
    int count;
    bool enough;
} partition_t;

double *design_cell(const design_t *design, int group, int level, arena_t *arena) {
    double *cell = ARENA_NEW(arena, double, design->members);
    for (int m = 0; m < design->members; m++)
        cell[m] = design->group_of[m] == group ? design->values[m * design->levels + level] : NAN;
    return cell;
}

static const double *row_of(const design_t *design, int member) {
    return design->values + (ptrdiff_t)member * design->levels;
}

bool design_is_complete(const design_t *design, int member) {
    for (int level = 0; level < design->levels; level++)
        if (isnan(row_of(design, member)[level]))
            return false;
    return true;
}

static void add_scatter(partition_t *parts, const double *row, double mean, const double *profile) {
    int levels = parts->design->levels;
    for (int a = 0; a < levels; a++) {
        parts->size = fmax(parts->size, fabs(row[a]));
        for (int b = 0; b < levels; b++)
            parts->scatter[a * levels + b] +=
                (row[a] - mean - profile[a]) * (row[b] - mean - profile[b]);
    }
}

static void add_group(partition_t *parts, int group, double *means) {
    const design_t *design = parts->design;
    double *profile = parts->profiles + (ptrdiff_t)group * design->levels;
    for (int m = 0; m < design->members; m++)
        means[m] = design->group_of[m] == group && design_is_complete(design, m)
                       ? statistics_mean(row_of(design, m), design->levels)
                       : NAN;
    parts->means[group] = statistics_estimate(means, design->members);
    int count = parts->means[group].count;
    parts->count += count;
    parts->enough &= count >= 2;
    for (int m = 0; m < design->members; m++)
        for (int level = 0; !isnan(means[m]) && level < design->levels; level++)
            profile[level] += (row_of(design, m)[level] - means[m]) / count;
    for (int m = 0; m < design->members; m++)
        if (!isnan(means[m]))
            add_scatter(parts, row_of(design, m), means[m], profile);
}

static partition_t partition(const design_t *design, arena_t *arena) {
    partition_t parts = {design, ARENA_NEW(arena, estimate_t, design->groups),
                         ARENA_NEW(arena, double, design->groups * design->levels),
                         ARENA_NEW(arena, double, design->levels * design->levels), .enough = true};
    double *means = ARENA_NEW(arena, double, design->members);
    for (int group = 0; group < design->groups; group++)
        add_group(&parts, group, means);
    return parts;
}

// An effect's sum of squares and degrees of freedom, or an error's.
typedef struct {
    double squares, df;
} variation_t;

static verdict_t test_ratio(const partition_t *parts, method_t method, variation_t effect,
                            variation_t error, double epsilon) {
    verdict_t verdict = verdict_blank(method, parts->count);
    if (!parts->enough)
        verdict.obstacle = OBSTACLE_TOO_FEW;
    else if (statistics_is_flat(sqrt(error.squares / error.df), parts->size))
        verdict.obstacle = OBSTACLE_NO_VARIANCE;
    if (verdict.obstacle)
        return verdict;
    verdict.statistic = effect.squares / effect.df / (error.squares / error.df);
    verdict.epsilon = epsilon;
    verdict.effect_df = effect.df * (isnan(epsilon) ? 1 : epsilon);
    verdict.error_df = error.df * (isnan(epsilon) ? 1 : epsilon);
    verdict.p = verdict.holm =
        statistics_f_chance(verdict.statistic, verdict.effect_df, verdict.error_df);
    verdict.effect = effect.squares / (effect.squares + error.squares);
    return verdict;
}

static verdict_t test_between(const partition_t *parts, method_t method) {
    int groups = parts->design->groups;
    variation_t effect = {0, groups - 1}, error = {0, parts->count - groups};
    double grand = 0;
    for (int g = 0; g < groups; g++)
        grand += parts->means[g].mean * parts->means[g].count / parts->count;
    for (int g = 0; g < groups; g++) {
        estimate_t group = parts->means[g];
        effect.squares += group.count * (group.mean - grand) * (group.mean - grand);
        error.squares += (group.count - 1) * group.deviation * group.deviation;
    }
    return test_ratio(parts, method, effect, error, NAN);
}

static double precision(estimate_t group) {
    return group.count / (group.deviation * group.deviation);
}

// It weighs each group by its precision, so none may be without variance.
static verdict_t test_unequal_groups(const partition_t *parts) {
    int groups = parts->design->groups;
    verdict_t verdict = test_between(parts, METHOD_WELCH_ANOVA);
    double total = 0, grand = 0, squares = 0, doubt = 0;
    for (int g = 0; !verdict.obstacle && g < groups; g++) {
        if (statistics_is_flat(parts->means[g].deviation, parts->size)) {
            verdict = verdict_blank(METHOD_WELCH_ANOVA, parts->count);
            verdict.obstacle = OBSTACLE_NO_VARIANCE;
        }
        total += precision(parts->means[g]);
        grand += precision(parts->means[g]) * parts->means[g].mean;
    }
    if (verdict.obstacle)
        return verdict;
    for (int g = 0; g < groups; g++) {
        estimate_t group = parts->means[g];
        squares += precision(group) * pow(group.mean - grand / total, 2);
        doubt += pow(1 - precision(group) / total, 2) / (group.count - 1) / (groups * groups - 1);
    }
    verdict.statistic = squares / (groups - 1) / (1 + 2 * (groups - 2) * doubt);
    verdict.error_df = 1 / (3 * doubt);
    verdict.p = verdict.holm = statistics_f_chance(verdict.statistic, groups - 1, verdict.error_df);
    return verdict;
}

// Type III: each group has the same weight, whatever its size.
static double level_squares(const partition_t *parts) {
    int groups = parts->design->groups, levels = parts->design->levels;
    double squares = 0, weights = 0;
    for (int level = 0; level < levels; level++) {
        double sum = 0;
        for (int g = 0; g < groups; g++)
            sum += parts->profiles[g * levels + level];
        squares += sum * sum;
    }
    for (int g = 0; g < groups; g++)
        weights += 1.0 / parts->means[g].count;
    return squares / weights;
}

static double interaction_squares(const partition_t *parts) {
    int groups = parts->design->groups, levels = parts->design->levels;
    double squares = 0;
    for (int level = 0; level < levels; level++) {
        double mean = 0;
        for (int g = 0; g < groups; g++)
            mean += parts->profiles[g * levels + level] * parts->means[g].count / parts->count;
        for (int g = 0; g < groups; g++)
            squares += parts->means[g].count * pow(parts->profiles[g * levels + level] - mean, 2);
    }
    return squares;
}

static verdict_t test_within(const partition_t *parts, method_t method) {
    int groups = parts->design->groups, levels = parts->design->levels;
    variation_t error = {0, (double)(parts->count - groups) * (levels - 1)};
    double products = 0;
    for (int i = 0; i < levels * levels; i++) {
        error.squares += i / levels == i % levels ? parts->scatter[i] : 0;
        products += parts->scatter[i] * parts->scatter[i];
    }
    double epsilon = levels > 2 ? error.squares * error.squares / (products * (levels - 1)) : NAN;
    variation_t effect = {level_squares(parts), levels - 1};
    if (method == METHOD_MIXED_INTERACTION)
        effect = (variation_t){interaction_squares(parts), effect.df * (groups - 1)};
    return test_ratio(parts, method, effect, error, epsilon);
}

int design_test(const design_t *design, verdict_t out[DESIGN_TEST_LIMIT]) {
    arena_t arena = {0};
    partition_t parts = partition(design, &arena);
    int count = 0;
    if (design->levels > 1 && design->groups > 1) {
        out[count++] = test_between(&parts, METHOD_MIXED_BETWEEN);
        out[count++] = test_within(&parts, METHOD_MIXED_WITHIN);
        out[count++] = test_within(&parts, METHOD_MIXED_INTERACTION);
    } else if (design->levels > 2) {
        out[count++] = test_within(&parts, METHOD_REPEATED);
    } else if (design->levels == 2) {
        out[count++] = statistics_paired(design_cell(design, 0, 0, &arena),
                                         design_cell(design, 0, 1, &arena), design->members);
    } else if (design->groups > 2) {
        out[count++] = test_unequal_groups(&parts);
    } else if (design->groups == 2) {
        out[count++] = statistics_welch(parts.means[0], parts.means[1]);
    }
    arena_free(&arena);
    return count;
}
