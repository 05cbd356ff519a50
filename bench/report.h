// The rows that `make bench` prints.
#pragma once
#include "core/base.h"

typedef enum { AT_MOST, AT_LEAST } bound_t;

// Limber beside a peer on the same work. The target is for Limber's figure over the peer's.
void report_ratio(const char *what, const char *unit, double ours, const char *peer, double theirs,
                  bound_t bound, double target);
// A figure with a target of its own.
void report_figure(const char *what, const char *unit, double ours, bound_t bound, double target);
// Sorts the values.
double median(double *values, int count);
// 1 if any target was missed, for main to return.
int report_status(void);
