#include "core/random.h"
#include "editor/document.h"
#include "support/test.h"

#include <glob.h>

static const char awkward[] = "\xef\xbb\xbf# Été\n"
                              "kind:   level # why\n"
                              "empty:\n"
                              "story: |\n  two\n  lines\n\n"
                              "shared: &s {a: 1, b: [1,2 , 3,]}\n"
                              "flat:\n- é\n- - nested\n  - list # tail\n"
                              "items: &all\n"
                              "  # First\n"
                              "  - id: a # one\n    at: &p [0, 1, 2]\n\n"
                              "  # Second\n"
                              "  - {<<: *s, id: 'b', at: *p}\n"
                              "wrapped: [one, # of two\n  two]\n"
                              "again: *all\n"
                              "none: []\n"
                              "# End";

static document_t *opened(const char *text) {
    fault_t fault;
    document_t *document = document_open((source_t){"a.yaml", text, strlen(text)}, &fault);
    if (!document)
        fail_msg("%s in\n%s", fault.text, text);
    return document;
}

static void assert_text(const document_t *document, const char *expected) {
    arena_t arena = {0};
    assert_string_equal(document_text(document, &arena).text, expected);
    arena_free(&arena);
}

TEST(an_edit_changes_only_its_own_line) {
    document_t *document = opened("# Top\nkind: a\n\nrings:\n  # Low\n  - {at: [0, 1,  2]}  # "
                                  "one\n  - at: [3, 4, 5] # two\n# End\n");
    element_t *root = document_root(document), *one = element_first(element_get(root, "Rings")),
              *two = element_next(one);
    document_replace(document, element_first(element_get(one, "at")), "-7.5");
    document_set(document, two, "radius", "2");
    document_append(document, root, "rings", "{at: [6, 7, 8]}");
    document_append(document, root, "trees", "{id: oak}");
    assert_text(document, "# Top\nkind: a\n\nrings:\n  # Low\n  - {at: [-7.5, 1,  2]}  # one\n  - "
                          "at: [3, 4, 5] # two\n    radius: 2\n"
                          "  - {at: [6, 7, 8]}\ntrees:\n  - {id: oak}\n# End\n");
    assert_ptr_equal(document_at(document, (position_t){8, 13}), element_get(two, "radius"));
    document_revert(document, 0);
    document_remove(document, one);
    assert_false(element_holds(element_get(one, "at")));
    assert_text(document, "# Top\nkind: a\n\nrings:\n  # Low\n  - at: [3, 4, 5] # two\n# End\n");
    document_close(document);
}

TEST(line_ends_are_kept_and_text_stays_text) {
    arena_t arena = {0};
    document_t *document = opened("kind: a\r\nlist:\r\n- 1\r\n");
    document_append(document, document_root(document), "list",
                    document_quote("a, \"b\": #c\n", &arena));
    assert_text(document, "kind: a\r\nlist:\r\n- 1\r\n- \"a, \\\"b\\\": #c\\x0a\"\r\n");
    static const char *const bad[] = {"", "a, b", "a: b", "[1", "1] #", "a\nb", "&x 1", "*x"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_null(document_set(document, document_root(document), "kind", bad[i]));
    assert_int_equal(document_version(document), 1);
    document_close(document);
    arena_free(&arena);
}

static element_t *any_node(element_t *node, random_t *random) {
    int count = 0;
    for (element_t *entry = element_first(node); entry; entry = element_next(entry))
        count++;
    if (count == 0 || (element_parent(node) && random_below(random, 3) == 0))
        return node;
    node = element_first(node);
    for (int skip = random_below(random, count); skip > 0; skip--)
        node = element_next(node);
    return any_node(node, random);
}

static void edit_at_random(document_t *document, random_t *random) {
    static const char *const values[] = {
        "1", "-2.5", "word", "\"a: b\"", "[1, 2, 3]", "{id: x, at: [0, 0, 0]}", "[]", "~"};
    static const char *const keys[] = {"at", "items", "fresh", "none"};
    const char *value = values[random_below(random, COUNT_OF(values))];
    const char *key = keys[random_below(random, COUNT_OF(keys))];
    element_t *node = any_node(document_root(document), random), *parent = element_parent(node);
    int how = random_below(random, 5);
    if (!parent || (how < 2 && element_kind(node) == NODE_MAP))
        (how % 2 ? document_set : document_append)(document, node, key, value);
    else if (how == 2 && element_kind(parent) == NODE_LIST)
        document_insert_after(document, node, value);
    else if (how == 3)
        document_replace(document, node, value);
    else if (element_parent(parent) || element_next(node))
        document_remove(document, node);
}

// What is written reads back as what the document holds. Undoing all but a change that changes
// nothing makes it write every node out again.
static void edit_and_undo(const char *text, random_t *random, int edits) {
    document_t *document = opened(text);
    element_t *kind = element_get(document_root(document), "kind");
    document_replace(document, kind, element_word(kind));
    for (int i = 0; i < edits; i++) {
        arena_t arena = {0};
        if (random_below(random, 8) == 0)
            document_revert(document, 1 + random_below(random, document_version(document)));
        edit_at_random(document, random);
        document_t *again = opened(document_text(document, &arena).text);
        if (strcmp(element_flow(document_root(again), &arena),
                   element_flow(document_root(document), &arena)) != 0)
            fail_msg("%s\nis not\n%s", document_text(document, &arena).text,
                     element_flow(document_root(document), &arena));
        document_close(again);
        arena_free(&arena);
    }
    document_revert(document, 1);
    assert_text(document, text);
    document_close(document);
}

TEST(random_edits_all_undone_give_back_an_awkward_file) {
    random_t random = {1};
    for (int round = 0; round < 60 * sweep_seeds(30); round++)
        edit_and_undo(awkward, &random, 25);
}

TEST(random_edits_all_undone_give_back_each_shipped_file) {
    glob_t files;
    random_t random = {1};
    assert_int_equal(glob(PROJECT_FOLDER "/content/*/*.yaml", 0, NULL, &files), 0);
    assert_int_equal(glob(PROJECT_FOLDER "/content/*/*/*.yaml", GLOB_APPEND, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        arena_t arena = {0};
        source_t source;
        assert_true(file_read(files.gl_pathv[i], YAML_SIZE_LIMIT, &arena, &source, &(fault_t){0}));
        edit_and_undo(source.text, &random, 2 * sweep_seeds(10));
        arena_free(&arena);
    }
    globfree(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_changes_only_its_own_line),
        cmocka_unit_test(line_ends_are_kept_and_text_stays_text),
        cmocka_unit_test(random_edits_all_undone_give_back_an_awkward_file),
        cmocka_unit_test(random_edits_all_undone_give_back_each_shipped_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
