// What every test includes. Each program gets a fresh home of its own, and no display, sound card
// or desktop bus.
#pragma once
#include "core/base.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

// Unlike cmocka's own comparison, these fail on NaN.
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, margin) \
    assert_between(value, (expected) - (margin), (expected) + (margin))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *name, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// A path in the test's own folder, which is removed at exit.
const char *scratch_path(const char *name);
// Writes a file there and returns its path.
const char *scratch_file(const char *name, const char *text);
// How many seeds a sweep tries: `full` under `make test-long`, else one.
int sweep_seeds(int full);
