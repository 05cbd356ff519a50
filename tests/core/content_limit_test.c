#include "sample.h"

#include "core/memory.h"
#include "core/random.h"
#include "support/test.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>

typedef ARRAY_OF(char) text_t;

static void repeat(text_t *text, const char *piece, int times) {
    int length = (int)strlen(piece);
    text->items = memory_reserve(text->items, &text->capacity, text->count + length * times + 1, 1);
    for (int i = 0; i < times; i++, text->count += length)
        memcpy(text->items + text->count, piece, (size_t)length + 1);
}

// The fault from reading the text as a tree, or "". Frees the text.
static fault_t read_tree(text_t text) {
    fault_t fault = {""};
    arena_t arena = {0};
    node_t root;
    yaml_tree_read(&(origin_t){"f", false, &fault}, text.items, (size_t)text.count,
                   (yaml_stops_t){0}, &arena, &root);
    arena_free(&arena);
    free(text.items);
    return fault;
}

static fault_t read_size(int size) {
    text_t text = {0};
    repeat(&text, "#######\n", size / 8);
    repeat(&text, "a", size % 8);
    return read_tree(text);
}

TEST(size) {
    assert_string_equal(read_size(32 << 20).text, "");
    assert_string_equal(read_size((32 << 20) + 1).text,
                        "f:1:1: the file is over the limit of 32 MB");
}

static void nest(text_t *text, const char *middle, int depth) {
    repeat(text, "[", depth);
    repeat(text, middle, 1);
    repeat(text, "]", depth);
}

static fault_t read_depth(int depth) {
    text_t text = {0};
    nest(&text, "a", depth);
    return read_tree(text);
}

static fault_t read_aliased_depth(int depth) {
    text_t text = {0};
    repeat(&text, "- &a ", 1);
    nest(&text, "a", 40);
    repeat(&text, "\n- ", 1);
    nest(&text, "*a", depth - 41);
    return read_tree(text);
}

TEST(depth) {
    const char *refusal = "f:1:65: lists and groups are nested beyond the limit of 64 deep";
    assert_string_equal(read_depth(64).text, "");
    assert_string_equal(read_depth(65).text, refusal);
    // libyaml would take hours to reach the end of this.
    assert_string_equal(read_depth(5000000).text, refusal);
    assert_string_equal(read_aliased_depth(64).text, "");
    assert_contains(read_aliased_depth(65).text, "f:2:27: lists and groups are nested beyond");
}

static fault_t read_nodes(int count) {
    text_t text = {0};
    repeat(&text, "- &a [", 1);
    repeat(&text, "1, ", 999);
    repeat(&text, "]\n", 1);
    repeat(&text, "- *a\n", (count - 1) / 1000 - 1);
    repeat(&text, "- 1\n", (count - 1) % 1000);
    return read_tree(text);
}

TEST(nodes_after_aliases) {
    assert_string_equal(read_nodes(5000000).text, "");
    assert_contains(read_nodes(5000001).text, "f:5000:3: the file is over the limit of 5 million");
}

static fault_t read_megabytes(int count) {
    text_t text = {0};
    repeat(&text, "- &a ", 1);
    repeat(&text, "text", 1 << 18);
    repeat(&text, "\n- *a", count - 1);
    return read_tree(text);
}

TEST(text_after_aliases) {
    assert_string_equal(read_megabytes(32).text, "");
    assert_contains(read_megabytes(33).text, "f:33:3: the text is over the limit of 32 MB");
}

TEST(items_in_all_lists_together) {
    text_t text = {0};
    repeat(&text, "kind: sample\ntags: [a]\nblocks:\n", 1);
    for (int i = 0, last = SAMPLE_ITEM_LIMIT - 2; i <= last; i++) {
        char line[99];
        snprintf(line, sizeof line, "- {id: b%d, next: b%d, at: [0, 0, 0], marks: [1]}\n", i,
                 last - i);
        repeat(&text, line, 1);
    }
    const sample_t *sample = sample_load(text.items, (size_t)text.count, NO_SETTINGS).root;
    assert_int_equal(sample->blocks.count, SAMPLE_ITEM_LIMIT - 1);
    for (int i = 0; i < sample->blocks.count; i++)
        assert_int_equal(sample->blocks.items[i].next, sample->blocks.count - 1 - i);
    repeat(&text, "- {at: [0, 0, 0]}\n", 1);
    assert_string_equal(sample_fault(text.items, (size_t)text.count, NO_SETTINGS).text,
                        "f:20003:3: this item is over the limit of 20000 in one file");
    // The refusal comes without reading on to the bracket.
    repeat(&text, "- {at: [0, 0, 0]}\n- {}\n]", 1);
    assert_contains(sample_fault(text.items, (size_t)text.count, NO_SETTINGS).text,
                    "over the limit of 20000");
    free(text.items);
}

// Replaces a few bytes with YAML's punctuation, another part of the file, or any byte at all.
static size_t mutate(char *text, size_t size, random_t *random) {
    static const char *const pieces[] = {
        "",  ": ", "- ", "\n", "  ", "\t", "[",  "]",      "{",       "}",    ",",   "\"",      "'",
        "#", "? ", "!",  "|",  "~",  "\r", "e9", "*first", "&first ", "<<: ", "---", "\xff\xfe"};
    char piece[32] = {(char)random_below(random, 256)};
    size_t length = 1;
    int way = random_below(random, 4);
    if (way == 1) {
        length = (size_t)random_below(random, sizeof piece);
        memcpy(piece, sample_text + random_below(random, (int)(strlen(sample_text) - length)),
               length);
    } else if (way > 1) {
        length = (size_t)(stpcpy(piece, pieces[random_below(random, COUNT_OF(pieces))]) - piece);
    }
    size_t cut = (size_t)random_below(random, 4);
    size_t at = (size_t)random_below(random, (int)(size - cut + 1));
    memmove(text + at + length, text + at + cut, size - at - cut);
    memcpy(text + at, piece, length);
    return size - cut + length;
}

static void check_sound(const sample_t *sample) {
    assert_between(sample->gravity, 0.5, 30);
    assert_in_range(sample->material, WOOD, GLASS);
    for (int i = 0; i < sample->signs.count; i++)
        assert_between(sample->signs.items[i].block, 0, sample->blocks.count - 1);
    for (int i = 0; i < sample->blocks.count; i++) {
        assert_between(sample->blocks.items[i].next, -1, sample->blocks.count - 1);
        assert_between(sample->blocks.items[i].width, 0.1f, 50.3f);
    }
}

TEST(a_mangled_file_loads_soundly_or_says_where_it_is_wrong) {
    regex_t shape;
    regcomp(&shape, "^f:[1-9][0-9]?:[1-9][0-9]{0,2}: [^\n]+$", REG_EXTENDED | REG_NOSUB);
    random_t random = {1};
    int tries = 5000 * sweep_seeds(40), loaded = 0;
    for (int i = 0; i < tries; i++) {
        char text[1024];
        size_t size = (size_t)(stpcpy(text, sample_text) - text);
        for (int changes = 1 + i % 3; changes > 0; changes--)
            size = mutate(text, size, &random);
        arena_t arena = {0};
        source_t source = {"f", arena_copy(&arena, text, size), size};
        content_t content = {0};
        fault_t fault;
        if (content_parse(&sample_schema, source, NO_SETTINGS, &arena, &content, &fault))
            check_sound(content.root);
        else if (regexec(&shape, fault.text, 0, NULL, 0) != 0)
            fail_msg("try %d gave: %s", i, fault.text);
        loaded += content.root != NULL;
        arena_free(&arena);
    }
    assert_in_range(loaded, tries / 100, tries / 2);
    regfree(&shape);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(size),
        cmocka_unit_test(depth),
        cmocka_unit_test(nodes_after_aliases),
        cmocka_unit_test(text_after_aliases),
        cmocka_unit_test(items_in_all_lists_together),
        cmocka_unit_test(a_mangled_file_loads_soundly_or_says_where_it_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
