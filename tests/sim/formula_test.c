#include "core/random.h"
#include "sim/formula.h"
#include "support/test.h"

static const char *const names[] = {"a", "a-b", "b", "order", NULL};

static double value_of(const char *text, fault_t *fault) {
    arena_t arena = {0};
    formula_t formula;
    bool compiled = formula_compile(text, names, &arena, &formula, fault);
    double value = compiled ? formula_run(formula, (double[]){7, 100, 2, 1}) : NAN;
    arena_free(&arena);
    return value;
}

TEST(formulas_follow_arithmetic) {
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"1 + 2 * 3", 7},       {"(1 + 2) × 3", 9},
                 {"10 - 3 - 2", 5},      {"a / b", 3.5},
                 {"-a % 3", 2},          {"a-b", 100},
                 {"a - b", 5},           {"a-1", 6},
                 {"A * -B", -14},        {"min(a, max(b, 3))", 3},
                 {"1 / 0", 0},           {"a >= 7 and b < 2", 0},
                 {"not a = 3 or 0", 1},  {"b != 2 or order", 1},
                 {"1e300 * 1e300", 1e15}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_near(value_of(cases[i].text, &(fault_t){0}), cases[i].value, 0);
}

TEST(a_fault_says_what_is_lacking) {
    static const char *const cases[][2] = {{"", "ends where it needs a number"},
                                           {"(a", "\")\""},
                                           {"a b", "a sign such as + at \"b\""},
                                           {"12abc", "\"12abc\" is neither"},
                                           {"min(1)", "\",\""},
                                           {"ordr", "\"order\""},
                                           {"((((((((((((((((((((((((((((((((((1", "32 deep"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fault_t fault = {0};
        assert_true(isnan(value_of(cases[i][0], &fault)));
        assert_contains(fault.text, cases[i][1]);
    }
}

TEST(the_deepest_formulas_run_and_stay_finite) {
    static const char *const openings[] = {
        "1 + 2 * (", "min(1, ", "-(", "not (", "0 or 1 and a < b + a % (", "1e15 * ("};
    int compiled = 0;
    for (int seed = 0; seed < 300 * sweep_seeds(20); seed++) {
        random_t random = {seed};
        arena_t arena = {0};
        const char *text = "a";
        for (int depth = random_below(&random, 33); depth > 0; depth--)
            text = arena_format(&arena, "%s%s)",
                                openings[seed % 2 ? 1 : random_below(&random, COUNT_OF(openings))],
                                text);
        fault_t fault = {0};
        double value = value_of(text, &fault);
        compiled += isfinite(value);
        assert_true(isfinite(value) || strstr(fault.text, "deep"));
        arena_free(&arena);
    }
    assert_true(compiled > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formulas_follow_arithmetic),
        cmocka_unit_test(a_fault_says_what_is_lacking),
        cmocka_unit_test(the_deepest_formulas_run_and_stay_finite),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
