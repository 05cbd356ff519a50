#include "study/statistics.h"

#include "core/memory.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sf_gamma.h>
#include <stdlib.h>

double statistics_mean(const double *values, int count) {
    double sum = 0;
    int present = 0;
    for (int i = 0; i < count; i++) {
        sum += isnan(values[i]) ? 0 : values[i];
        present += !isnan(values[i]);
    }
    return present > 0 ? sum / present : NAN;
}

static double margin(double error, double df) {
    return error * gsl_cdf_tdist_Qinv(SIGNIFICANCE / 2, df);
}

estimate_t statistics_estimate(const double *values, int count) {
    estimate_t out = {0, statistics_mean(values, count), NAN, NAN, NAN};
    double squares = 0;
    for (int i = 0; i < count; i++)
        if (!isnan(values[i])) {
            squares += (values[i] - out.mean) * (values[i] - out.mean);
            out.count++;
        }
    if (out.count < 2)
        return out;
    out.deviation = sqrt(squares / (out.count - 1));
    double half = margin(out.deviation / sqrt(out.count), out.count - 1);
    out.low = out.mean - half;
    out.high = out.mean + half;
    return out;
}

verdict_t verdict_blank(method_t method, int count) {
    return (verdict_t){method, OBSTACLE_NONE, count, NAN, NAN, NAN, NAN,
                       NAN,    NAN,           NAN,   NAN, NAN, NAN};
}

// Sums that overflowed say nothing either, and GSL would abort on them.
bool statistics_is_flat(double deviation, double size) {
    return !(deviation > size * 1e-12 && deviation > 1e-60 && deviation < 1e60);
}

double statistics_f_chance(double f, double effect_df, double error_df) {
    return gsl_cdf_fdist_Q(f, effect_df, error_df);
}

static void test_difference(verdict_t *verdict, double error, double df) {
    verdict->statistic = verdict->difference / error;
    verdict->error_df = df;
    verdict->p = verdict->holm =
        statistics_f_chance(verdict->statistic * verdict->statistic, 1, df);
    verdict->low = verdict->difference - margin(error, df);
    verdict->high = verdict->difference + margin(error, df);
}

static verdict_t test_mean(method_t method, estimate_t sample, double size) {
    verdict_t verdict = verdict_blank(method, sample.count);
    verdict.difference = sample.mean;
    verdict.obstacle = sample.count < 2                             ? OBSTACLE_TOO_FEW
                       : statistics_is_flat(sample.deviation, size) ? OBSTACLE_NO_VARIANCE
                                                                    : OBSTACLE_NONE;
    if (verdict.obstacle)
        return verdict;
    test_difference(&verdict, sample.deviation / sqrt(sample.count), sample.count - 1);
    verdict.effect = sample.mean / sample.deviation;
    return verdict;
}

verdict_t statistics_one_sample(const double *values, int count) {
    estimate_t sample = statistics_estimate(values, count);
    return test_mean(METHOD_ONE_SAMPLE, sample, fabs(sample.mean));
}

verdict_t statistics_paired(const double *first, const double *second, int count) {
    double *differences = memory_alloc(sizeof *differences * (size_t)(count + 1)), size = 0;
    for (int i = 0; i < count; i++) {
        differences[i] = second[i] - first[i];
        size = fmax(size, fmax(fabs(first[i]), fabs(second[i])));
    }
    verdict_t verdict = test_mean(METHOD_PAIRED, statistics_estimate(differences, count), size);
    free(differences);
    return verdict;
}

static double hedges_g(estimate_t first, estimate_t second) {
    double df = first.count + second.count - 2;
    double squares = (first.count - 1) * first.deviation * first.deviation +
                     (second.count - 1) * second.deviation * second.deviation;
    double unbias = exp(gsl_sf_lngamma(df / 2) - gsl_sf_lngamma((df - 1) / 2)) / sqrt(df / 2);
    return unbias * (second.mean - first.mean) / sqrt(squares / df);
}

verdict_t statistics_welch(estimate_t first, estimate_t second) {
    verdict_t verdict = verdict_blank(METHOD_WELCH, first.count + second.count);
    verdict.difference = second.mean - first.mean;
    if (first.count < 2 || second.count < 2)
        verdict.obstacle = OBSTACLE_TOO_FEW;
    else if (statistics_is_flat(hypot(first.deviation, second.deviation),
                                fmax(fabs(first.mean), fabs(second.mean))))
        verdict.obstacle = OBSTACLE_NO_VARIANCE;
    if (verdict.obstacle)
        return verdict;
    double a = first.deviation * first.deviation / first.count;
    double b = second.deviation * second.deviation / second.count;
    double df = (a + b) * (a + b) / (a * a / (first.count - 1) + b * b / (second.count - 1));
    test_difference(&verdict, sqrt(a + b), df);
    verdict.effect = hedges_g(first, second);
    return verdict;
}

static int by_chance(const void *a, const void *b) {
    double first = (*(verdict_t *const *)a)->p, second = (*(verdict_t *const *)b)->p;
    return (first > second) - (first < second);
}

void statistics_holm(verdict_t *const *family, int count) {
    ARRAY_OF(verdict_t *) made = {0};
    for (int i = 0; i < count; i++)
        if (!family[i]->obstacle)
            ARRAY_PUSH(&made, family[i]);
    if (made.count > 0)
        qsort(made.items, (size_t)made.count, sizeof(verdict_t *), by_chance);
    double highest = 0;
    for (int i = 0; i < made.count; i++)
        made.items[i]->holm = highest = fmax(highest, fmin(made.items[i]->p * (made.count - i), 1));
    free(made.items);
}
