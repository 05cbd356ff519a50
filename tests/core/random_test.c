#include "core/random.h"

#include "support/test.h"

enum { DRAWS = 100000 };

// Recordings depend on these. The first three are SplitMix64's own for a seed of zero.
TEST(the_numbers_never_change) {
    random_t random = {0};
    assert_int_equal(random_next(&random), 0xe220a8397b1dcdaf);
    assert_int_equal(random_next(&random), 0x6e789e6aa1b965f4);
    assert_int_equal(random_next(&random), 0x06c45d188009454f);
    random = (random_t){0};
    assert_true(random_between(&random, 0, 1) == 0xe220a8p-24f);
    assert_int_equal(random_below(&random, 1000), 431);
    assert_int_equal(hash_bytes(7, "swing through", 13), 0x43f09d3852c37eba);
}

TEST(draws_fill_their_range_evenly) {
    random_t random = {1};
    int wholes[10] = {0}, reals[11] = {0};
    for (int i = 0; i < DRAWS; i++) {
        int whole = random_below(&random, 10);
        float real = random_between(&random, -3, 7);
        assert_in_range(whole, 0, 9);
        assert_between(real, -3, 7);
        wholes[whole]++;
        reals[(int)(real + 3)]++;
    }
    for (int i = 0; i < 10; i++) {
        assert_near(wholes[i], DRAWS * 0.1, 400);
        assert_near(reals[i], DRAWS * 0.1, 400);
    }
    assert_int_equal(random_below(&random, 1), 0);
}

TEST(the_normal_has_a_deviation_of_one) {
    random_t random = {2};
    double sum = 0, squares = 0;
    for (int i = 0; i < DRAWS; i++) {
        double value = random_normal(&random);
        assert_between(value, -3.5, 3.5);
        sum += value;
        squares += value * value;
    }
    assert_near(sum / DRAWS, 0, 0.015);
    assert_near(squares / DRAWS, 1, 0.02);
}

TEST(points_spread_through_the_ball) {
    random_t random = {3};
    int inner = 0;
    for (int i = 0; i < DRAWS; i++) {
        float distance = vec3_length(random_in_ball(&random));
        assert_between(distance, 0, 1);
        inner += distance < 0.5f;
    }
    assert_near(inner, DRAWS / 8.0, 450);
}

TEST(a_hash_notices_every_bit_and_the_length) {
    unsigned char bytes[27] = {0};
    for (size_t size = 1; size <= sizeof bytes; size++) {
        uint64_t plain = hash_bytes(0, bytes, size);
        assert_int_not_equal(plain, hash_bytes(0, bytes, size - 1));
        assert_int_not_equal(plain, hash_bytes(1, bytes, size));
        for (size_t bit = 0; bit < size * 8; bit++) {
            bytes[bit / 8] = (unsigned char)(1 << bit % 8);
            assert_int_not_equal(plain, hash_bytes(0, bytes, size));
            bytes[bit / 8] = 0;
        }
    }
}

TEST(a_hash_notices_two_signs_changing_together) {
    float values[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    uint64_t plain = hash_bytes(0, values, sizeof values);
    for (int a = 0; a < COUNT_OF(values); a++)
        for (int b = 0; b < a; b++) {
            values[a] *= -1, values[b] *= -1;
            assert_int_not_equal(plain, hash_bytes(0, values, sizeof values));
            values[a] *= -1, values[b] *= -1;
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_numbers_never_change),
        cmocka_unit_test(draws_fill_their_range_evenly),
        cmocka_unit_test(the_normal_has_a_deviation_of_one),
        cmocka_unit_test(points_spread_through_the_ball),
        cmocka_unit_test(a_hash_notices_every_bit_and_the_length),
        cmocka_unit_test(a_hash_notices_two_signs_changing_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
