// Arithmetic that content writes, such as "correct * 6153 + kills * 10000". It has + - * / %,
// brackets, min and max, and comparisons with and, or and not, for which true is 1.
#pragma once
#include "core/arena.h"
#include "core/fault.h"

// A zeroed one is empty, and gives 0.
typedef LIST_OF(struct formula_step) formula_t;

// `names` ends with NULL. The fault has no place, which the caller knows.
bool formula_compile(const char *text, const char *const *names, arena_t *arena, formula_t *out,
                     fault_t *fault);
// `values` go with the names. The result is finite, and dividing by zero gives 0.
double formula_run(formula_t formula, const double *values);
