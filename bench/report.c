#include "report.h"

#include <stdio.h>
#include <stdlib.h>

static bool missed;

static void judge(double value, bound_t bound, double target) {
    bool met = bound == AT_MOST ? value <= target : value >= target;
    printf("target %s %.4g: %s\n", bound == AT_MOST ? "<=" : ">=", target, met ? "met" : "MISSED");
    fflush(stdout);
    missed |= !met;
}

void report_ratio(const char *what, const char *unit, double ours, const char *peer, double theirs,
                  bound_t bound, double target) {
    printf("%-44s %9.4g %-6s %s %.4g, ratio %.3f, ", what, ours, unit, peer, theirs, ours / theirs);
    judge(ours / theirs, bound, target);
}

void report_figure(const char *what, const char *unit, double ours, bound_t bound, double target) {
    printf("%-44s %9.4g %-6s ", what, ours, unit);
    judge(ours, bound, target);
}

static int ascending(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

int report_status(void) {
    return missed;
}
