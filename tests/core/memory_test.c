#include "core/memory.h"

#include "core/arena.h"
#include "core/fault.h"
#include "core/random.h"
#include "support/test.h"

#include <stdlib.h>

static void check_filled(const unsigned char *bytes, size_t size, int value) {
    size_t same = 0;
    while (same < size && bytes[same] == value)
        same++;
    assert_int_equal(same, size);
}

TEST(an_arena_gives_zeroed_aligned_memory_that_never_overlaps) {
    arena_t arena = {0};
    random_t random = {1};
    unsigned char *blocks[255];
    size_t sizes[COUNT_OF(blocks)];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < COUNT_OF(blocks); i++) {
            sizes[i] = (size_t)random_below(&random, 1 << (17 - i % 18));
            blocks[i] = arena_alloc(&arena, sizes[i]);
            assert_int_equal((uintptr_t)blocks[i] % _Alignof(max_align_t), 0);
            check_filled(blocks[i], sizes[i], 0);
            memset(blocks[i], i + 1, sizes[i]);
        }
        for (int i = 0; i < COUNT_OF(blocks); i++)
            check_filled(blocks[i], sizes[i], i + 1);
        arena_free(&arena);
    }
}

TEST(an_arena_copies_and_formats) {
    arena_t arena = {0};
    assert_string_equal(arena_copy(&arena, "deck", 5), "deck");
    assert_non_null(arena_copy(&arena, NULL, 0));
    assert_string_equal(arena_format(&arena, "%s %d", "deck", 7), "deck 7");
    assert_int_equal(strlen(arena_format(&arena, "%100000d", 7)), 100000);
    arena_free(&arena);
}

TEST(an_array_keeps_its_items_as_it_grows) {
    ARRAY_OF(int) numbers = {0};
    for (int i = 0; i < 10000; i++)
        ARRAY_PUSH(&numbers, i * 3);
    assert_int_equal(numbers.count, 10000);
    assert_in_range(numbers.capacity, 10000, 20008);
    for (int i = 0; i < numbers.count; i++)
        assert_int_equal(numbers.items[i], i * 3);
    free(numbers.items);
}

TEST(a_fault_may_quote_itself_and_is_cut_to_fit) {
    fault_t fault = {"cause"};
    assert_false(fault_set(&fault, "file: %s", fault.text));
    assert_string_equal(fault.text, "file: cause");
    fault_set(&fault, "%5000d", 1);
    assert_int_equal(strlen(fault.text), sizeof fault.text - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_gives_zeroed_aligned_memory_that_never_overlaps),
        cmocka_unit_test(an_arena_copies_and_formats),
        cmocka_unit_test(an_array_keeps_its_items_as_it_grows),
        cmocka_unit_test(a_fault_may_quote_itself_and_is_cut_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
