// Statistics of samples. A NaN among the values is a missing one, and is left out. Tests are
// two-sided, and intervals are Student's 95% ones.
#pragma once
#include "core/maths.h"

#define SIGNIFICANCE 0.05

// NaN if there are none.
double statistics_mean(const double *values, int count);

// The mean needs one value, and the rest need two. Without them they are NaN.
typedef struct {
    int count;
    double mean, deviation, low, high;
} estimate_t;

estimate_t statistics_estimate(const double *values, int count);

// Each is followed by its effect size.
typedef enum {
    METHOD_ONE_SAMPLE,  // Cohen's dz.
    METHOD_PAIRED,      // The same.
    METHOD_WELCH,       // Hedges' g.
    METHOD_WELCH_ANOVA, // Eta squared.
    METHOD_REPEATED,    // Partial eta squared, as for the rest.
    METHOD_MIXED_BETWEEN,
    METHOD_MIXED_WITHIN,
    METHOD_MIXED_INTERACTION,
    METHOD_COUNT,
} method_t;

// Why a test could not be made.
typedef enum { OBSTACLE_NONE, OBSTACLE_TOO_FEW, OBSTACLE_NO_VARIANCE } obstacle_t;

// How a test came out. What it does not have, or an obstacle kept from it, is NaN.
typedef struct {
    method_t method;
    obstacle_t obstacle;
    int count;                    // Of the participants in it.
    double statistic;             // t or F.
    double effect_df, error_df;   // Already times epsilon. A t-test has only the second.
    double epsilon;               // Greenhouse and Geisser's correction for sphericity.
    double p, holm;               // The second is the first, until statistics_holm corrects it.
    double effect;                // Its size.
    double difference, low, high; // A t-test's: the second mean less the first.
} verdict_t;

// A verdict of which nothing is known yet.
verdict_t verdict_blank(method_t method, int count);
// Whether a deviation is only the rounding of values as large as `size`.
bool statistics_is_flat(double deviation, double size);
// The chance of an F at least so large. That of t is that of its square, with an `effect_df` of 1.
double statistics_f_chance(double f, double effect_df, double error_df);

// Against a mean of zero.
verdict_t statistics_one_sample(const double *values, int count);
// Of the pairs that are whole.
verdict_t statistics_paired(const double *first, const double *second, int count);
verdict_t statistics_welch(estimate_t first, estimate_t second);
// Corrects one family of tests for their number. Those that could not be made don't count.
void statistics_holm(verdict_t *const *family, int count);

static inline bool method_is_t(method_t method) {
    return method <= METHOD_WELCH;
}
