// R is the oracle: the long run asks it about hundreds of designs, and the quick one reads what it
// said of the first few.
#include "core/random.h"
#include "core/system.h"
#include "study/design.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { QUICK_CASES = 24, LONG_CASES = 480 };

// Unequal groups with unequal spreads, levels that are far from spherical, and gaps. The first two
// of each group are complete.
static design_t random_design(int number, arena_t *arena) {
    random_t random = {(uint64_t)number};
    design_t design = {.levels = 1 + number % 4 + (number % 8 == 7), .groups = 1 + number / 4 % 3};
    design.members = 2 * design.groups + random_below(&random, number % 5 ? 20 : 300);
    double *values = ARENA_NEW(arena, double, design.members *design.levels);
    int *group_of = ARENA_NEW(arena, int, design.members);
    double scale = pow(10, random_below(&random, 7) - 3), effect = random_between(&random, 0, 0.8f);
    for (int m = 0; m < design.members; m++) {
        bool sure = m < 2 * design.groups;
        int group = group_of[m] =
            sure ? m / 2 : clampi(random_below(&random, design.groups + 2), 0, design.groups - 1);
        double own = 100 + random_normal(&random);
        for (int level = 0; level < design.levels; level++) {
            own += random_normal(&random) * (1 + group * 0.7) / (1 + level);
            bool gap = random_below(&random, 9) == 0 && !sure;
            values[m * design.levels + level] =
                gap ? NAN : scale * (own + effect * (level + group + 0.3 * level * group));
        }
    }
    design.values = values;
    design.group_of = group_of;
    return design;
}

static void write_cases(const char *path, int count, arena_t *arena) {
    FILE *out = fopen(path, "w");
    fprintf(out, "case,group,level,value\n");
    for (int number = 0; number < count; number++) {
        design_t design = random_design(number, arena);
        for (int i = 0; i < design.members * design.levels; i++)
            fprintf(out, "%d,%d,%d,%.17g\n", number, design.group_of[i / design.levels],
                    i % design.levels, design.values[i]);
    }
    assert_int_equal(fclose(out), 0);
}

static const char *ask_r(int count, arena_t *arena) {
    const char *cases = scratch_path("cases.csv"), *answers = scratch_path("answers.txt");
    write_cases(cases, count, arena);
    pid_t child = fork();
    if (child == 0) {
        execlp("Rscript", "Rscript", PROJECT_FOLDER "/tests/study/oracle.R", cases, answers, NULL);
        _exit(127);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    return answers;
}

// To a millionth of its own size, so that a tiny p must be right too.
static void agree(const char **said, double ours) {
    char *end;
    double theirs = strtod(*said, &end);
    assert_true(end > *said);
    assert_near(ours, theirs, 1e-6 * fabs(theirs) + 1e-300);
    *said = end;
}

static void agree_on_all(const char **said, const double *ours, int count) {
    for (int i = 0; i < count; i++)
        agree(said, ours[i]);
}

static void agree_on_verdict(const char **said, verdict_t v) {
    assert_int_equal(v.obstacle, OBSTACLE_NONE);
    if (method_is_t(v.method))
        agree_on_all(
            said, (double[]){v.statistic, v.error_df, v.p, v.effect, v.difference, v.low, v.high},
            7);
    else
        agree_on_all(said, (double[]){v.statistic, v.effect_df, v.error_df, v.p, v.effect}, 5);
}

static int agree_on_case(const char **said, const design_t *design, verdict_t *out,
                         arena_t *arena) {
    const double *first = design_cell(design, 0, 0, arena);
    estimate_t cell = statistics_estimate(first, design->members);
    agree_on_all(said, (double[]){cell.mean, cell.deviation, cell.low, cell.high}, 4);
    int count = design_test(design, out);
    if (count == 0)
        out[count++] = statistics_one_sample(first, design->members);
    for (int i = 0; i < count; i++)
        agree_on_verdict(said, out[i]);
    assert_int_equal(**said, '\n');
    return count;
}

TEST(every_design_agrees_with_r) {
    arena_t arena = {0};
    bool live = sweep_seeds(2) > 1;
    int cases = live ? LONG_CASES : QUICK_CASES, count = 0;
    unsigned methods = 0;
    source_t answers;
    assert_true(file_read(live ? ask_r(cases, &arena) : PROJECT_FOLDER "/tests/study/oracle.txt",
                          1 << 24, &arena, &answers, &(fault_t){0}));
    verdict_t *verdicts = ARENA_NEW(&arena, verdict_t, cases * DESIGN_TEST_LIMIT);
    verdict_t **family = ARENA_NEW(&arena, verdict_t *, cases * DESIGN_TEST_LIMIT);
    for (int number = 0; number < cases; number++) {
        design_t design = random_design(number, &arena);
        count += agree_on_case(&answers.text, &design, verdicts + count, &arena);
    }
    for (int i = 0; i < count; i++) {
        family[i] = &verdicts[i];
        methods |= 1U << verdicts[i].method;
    }
    statistics_holm(family, count);
    for (int i = 0; i < count; i++)
        agree(&answers.text, verdicts[i].holm);
    assert_int_equal(methods, (1U << METHOD_COUNT) - 1);
    arena_free(&arena);
}

static obstacle_t obstacle_of(int members, int levels, int groups, const double *values) {
    const int group_of[] = {0, 0, 1 % groups, 1 % groups, 2 % groups, 2 % groups};
    verdict_t verdicts[DESIGN_TEST_LIMIT];
    int count = design_test(&(design_t){members, levels, groups, values, group_of}, verdicts);
    assert_true(count > 0);
    assert_int_equal(isnan(verdicts[count - 1].p), verdicts[count - 1].obstacle != OBSTACLE_NONE);
    return verdicts[count - 1].obstacle;
}

TEST(too_few_is_told_from_no_variance_in_every_design) {
    const double varied[] = {1, 5, 2, 9, 4, 5, 7, 3, 8, 1, 6, 2}, zeroes[12] = {0};
    const int shapes[][3] = {{4, 2, 1}, {4, 3, 1}, {4, 1, 2}, {6, 1, 3}, {4, 2, 2}, {4, 3, 2}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        int members = shapes[i][0], levels = shapes[i][1], groups = shapes[i][2];
        assert_int_equal(obstacle_of(members, levels, groups, varied), OBSTACLE_NONE);
        assert_int_equal(obstacle_of(members, levels, groups, zeroes), OBSTACLE_NO_VARIANCE);
        assert_int_equal(obstacle_of(2 * groups - 1, levels, groups, varied), OBSTACLE_TOO_FEW);
        assert_int_equal(obstacle_of(0, levels, groups, varied), OBSTACLE_TOO_FEW);
    }
    assert_int_equal(obstacle_of(3, 2, 1, (double[]){1, NAN, NAN, 2, 3, 5}), OBSTACLE_TOO_FEW);
    assert_int_equal(obstacle_of(6, 1, 3, (double[]){0, 0, 1, 2, 3, 5}), OBSTACLE_NO_VARIANCE);
    assert_int_equal(obstacle_of(4, 1, 2, (double[]){0, 0, 1, 2}), OBSTACLE_NONE);
}

TEST(rounding_is_not_taken_for_a_sure_effect) {
    const double pairs[] = {0.1, 0.1 + 0.3, 0.7, 0.7 + 0.3, 100.2, 100.2 + 0.3};
    assert_true(pairs[1] - pairs[0] != pairs[5] - pairs[4]);
    assert_int_equal(obstacle_of(3, 2, 1, pairs), OBSTACLE_NO_VARIANCE);
}

TEST(holm_leaves_out_tests_that_could_not_be_made) {
    verdict_t a = {.p = 0.04}, b = {.obstacle = OBSTACLE_TOO_FEW, .p = NAN}, c = {.p = 0.01};
    statistics_holm((verdict_t *[]){&a, &b, &c}, 3);
    assert_near(c.holm, 0.02, 1e-15);
    assert_near(a.holm, 0.04, 1e-15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_design_agrees_with_r),
        cmocka_unit_test(too_few_is_told_from_no_variance_in_every_design),
        cmocka_unit_test(rounding_is_not_taken_for_a_sure_effect),
        cmocka_unit_test(holm_leaves_out_tests_that_could_not_be_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
