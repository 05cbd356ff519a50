#include "sample.h"

#include "core/reference.h"
#include "support/test.h"

#include <stdlib.h>

static char *describe(const schema_t *schema) {
    char *page;
    size_t size;
    FILE *out = open_memstream(&page, &size);
    schema_describe(schema, out);
    fclose(out);
    return page;
}

TEST(each_key_has_its_type_default_range_and_help) {
    char *page = describe(&sample_schema);
    assert_contains(page, "## `kind: sample`\n\nFor tests.\n\nIts lists hold at most 20000 items");
    assert_contains(page, "| `title` | text |  |  | A name \\| motto. |\n");
    assert_contains(page, "| `seed` | whole number | `0` |  |  |\n");
    assert_contains(page, "| `gravity` | number | `9.81` | 0.5 to 30 m/s² |  |\n");
    assert_contains(page, "| `material` | one of `wood`, `stone`, `glass` | `stone` |");
    assert_contains(page, "| `wind` | group: *wind* |");
    assert_contains(page, "| `blocks` | list of *block* |");
    assert_contains(page, "### block\n\nA box.\n\n| Key |");
    assert_contains(page, "| `at` | `[x, y, z]` | required | -1000 to 1000 m |");
    assert_contains(page, "| `next` | id in `blocks` |");
    assert_contains(page, "| `marks` | list of number |  | 0 to 3 items, each 0 to 100 m |");
    assert_null(strstr(page, "### mark"));
    free(page);
}

TEST(a_schema_that_holds_itself_is_described_once) {
    static schema_t part;
    static const field_t fields[] = {{"parts", FIELD_LIST, .schema = &part},
                                     {"spares", FIELD_LIST, .schema = &part}};
    part = (schema_t){SCHEMA("part", int, fields)};
    char *page = describe(&(schema_t){SCHEMA("model", int, fields)});
    const char *first = strstr(page, "### part");
    assert_true(first && !strstr(first + 1, "### part"));
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_has_its_type_default_range_and_help),
        cmocka_unit_test(a_schema_that_holds_itself_is_described_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
