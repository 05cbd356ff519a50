#include "sample.h"

#include "support/test.h"

#include <locale.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ;

#define HEAD "kind: sample\n"

static const sample_t *load(const char *text) {
    return sample_load(text, strlen(text), NO_SETTINGS).root;
}

static void check_sample(const sample_t *sample) {
    assert_string_equal(sample->title, "Café");
    assert_true(sample->night);
    assert_int_equal(sample->laps, 5);
    assert_true(sample->gravity == 1.62f);
    assert_int_equal(sample->material, GLASS);
    assert_memory_equal(&sample->sky, (&(colour_t){0.2f, 0.4f, 0.6f, 0.8f}), sizeof(colour_t));
    assert_true(sample->wind.speed == 7.25f && sample->wind.gust == 4);
    assert_int_equal(sample->signs.items[0].block, 1);
    assert_int_equal(sample->blocks.count, 3);
    const block_t *blocks = sample->blocks.items;
    assert_string_equal(blocks[1].id, "second");
    assert_memory_equal(&blocks[1].at, (&(vec3_t){1, 2.5f, -3}), sizeof(vec3_t));
    assert_true(blocks[1].width == 0.1f && blocks[2].width == 2);
    assert_true(blocks[0].next == 1 && blocks[1].next == 0 && blocks[2].next == -1);
    assert_true(blocks[1].marks.count == 2 && blocks[1].marks.items[1] == 2);
    assert_string_equal(blocks[2].id, "");
    assert_true(blocks[2].tint.r == 1 && blocks[2].tint.g == 0 && blocks[2].tint.a == 1);
    assert_int_equal(sample->tags.count, 2);
    assert_string_equal(sample->tags.items[1], "a, b");
}

TEST(every_type_loads) {
    check_sample(load(sample_text));
}

TEST(absent_and_empty_values_take_their_fallbacks) {
    const char *texts[] = {HEAD, HEAD "title:\nwind:\nblocks:\ntags: ~\nsigns: []\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const sample_t *sample = load(texts[i]);
        assert_string_equal(sample->title, "");
        assert_true(!sample->night && sample->laps == 3 && sample->gravity == 9.81f);
        assert_true(sample->material == STONE && sample->wind.speed == 1.5f);
        assert_int_equal(sample->blocks.count + sample->tags.count + sample->signs.count, 0);
    }
}

static const sample_t *load_dressed(const char *before, const char *line_end, const char *after) {
    char text[2048], *end = stpcpy(text, before);
    for (const char *at = sample_text; *at; at++)
        end = stpcpy(end, *at == '\n' ? line_end : (char[]){*at, 0});
    stpcpy(end, after);
    return load(text);
}

TEST(files_load_however_they_were_saved) {
    check_sample(load_dressed("\xef\xbb\xbf", "\r\n", ""));
    check_sample(load_dressed("\n# A title\n---\n", " \t \n\n", "---\n"));
    check_sample(load_dressed("%YAML 1.1\n---\n", "\r", "..."));
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        source_t wide = sample_utf16(sample_text, big_endian);
        check_sample(sample_load(wide.text, wide.size, NO_SETTINGS).root);
    }
    assert_int_equal(load("{\"laps\":2,\"kind\":\"sample\"}")->laps, 2);
}

TEST(values_load_however_they_were_typed) {
    const sample_t *sample = load("Kind: SAMPLE\nNIGHT: Yes\nMaterial: Wood\nsky: '#FFffFF'\n");
    assert_true(sample->night && sample->material == WOOD && sample->sky.g == 1);
    assert_false(load(HEAD "night: no")->night);
    assert_true(load(HEAD "any: +1.5")->any == 1.5f);
    assert_true(load(HEAD "any: -.5")->any == -0.5f);
    assert_true(load(HEAD "any: 2.")->any == 2);
    assert_true(load(HEAD "any: 1E3")->any == 1000);
    assert_true(load(HEAD "any: '7'")->any == 7);
    assert_int_equal(load(HEAD "seed: 3.0")->seed, 3);
    assert_int_equal(load(HEAD "seed: 010")->seed, 10);
    assert_int_equal(load(HEAD "seed: -2147483648")->seed, INT32_MIN);
    assert_string_equal(load(HEAD "title: 1.50")->title, "1.50");
    assert_string_equal(load(HEAD "title: !!str no")->title, "no");
    assert_string_equal(load(HEAD "title: 'null'")->title, "null");
    assert_true(load(HEAD "blocks: [{at: [1,5,2], width: 50.3}]")->blocks.items[0].at.y == 5);
}

TEST(a_number_is_rounded_once) {
    // Just over halfway between two floats. By way of a double it would land on the tie.
    assert_true(load(HEAD "any: 1.00000005960464477539062500001")->any == 0x1.000002p0f);
}

TEST(own_keys_win_over_merges_and_earlier_merges_over_later) {
    const sample_t *sample = load(HEAD "blocks:\n"
                                       "  - &a {at: &here [1, 1, 1], width: 1}\n"
                                       "  - &b {at: [2, 2, 2], width: 2, marks: [9]}\n"
                                       "  - &c {width: 3, <<: [*a, *b]}\n"
                                       "  - {<<: *c}\n"
                                       "  - *b\n"
                                       "  - {at: *here}\n");
    const block_t *blocks = sample->blocks.items;
    assert_true(blocks[3].width == 3 && blocks[3].at.x == 1 && blocks[3].marks.items[0] == 9);
    assert_true(blocks[4].at.x == 2 && blocks[5].at.z == 1);
}

TEST(settings_go_on_top_in_order) {
    settings_t settings = SETTINGS("laps=1", "wind.gust = 8", "LAPS=2", "sky=#ff0000", "tags=[x]",
                                   "wind={gust: 9}", "title=a=b");
    const sample_t *sample = sample_load(sample_text, strlen(sample_text), settings).root;
    assert_true(sample->laps == 2 && sample->sky.r == 1 && sample->tags.count == 1);
    assert_true(sample->wind.speed == 7.25f && sample->wind.gust == 9);
    assert_string_equal(sample->title, "a=b");
}

static fault_t blame(const content_t *content, const void *value) {
    fault_t fault;
    assert_false(content_fault(content, value, &fault, "%g", 0.5));
    return fault;
}

TEST(a_later_fault_finds_its_place) {
    content_t content = sample_load(sample_text, strlen(sample_text), SETTINGS("laps=2"));
    const sample_t *sample = content.root;
    const block_t *blocks = sample->blocks.items;
    assert_string_equal(blame(&content, &sample->gravity).text, "f:5:10: 0.5");
    assert_string_equal(blame(&content, &sample->laps).text, "--set laps=2: 0.5");
    assert_string_equal(blame(&content, &sample->blocks).text, "f:13:3: 0.5");
    assert_string_equal(blame(&content, &blocks[0].at.z).text, "f:13:28: 0.5");
    assert_string_equal(blame(&content, &blocks[1].marks.items[1]).text, "f:17:16: 0.5");
    // These are absent.
    assert_string_equal(blame(&content, &blocks[2].width).text, "f:18:5: 0.5");
    assert_string_equal(blame(&content, &sample->wind.gust).text, "f:9:3: 0.5");
    assert_string_equal(blame(&content, &sample->seed).text, "f:1:1: 0.5");
    assert_string_equal(blame(&content, NULL).text, "f:1:1: 0.5");
}

TEST(a_span_ends_with_its_value) {
    content_t content = sample_load(sample_text, strlen(sample_text), NO_SETTINGS);
    const sample_t *sample = content.root;
    origin_t origin;
    span_t title = spans_find(content.spans, &sample->title, &origin);
    span_t wind = spans_find(content.spans, &sample->wind.gust, &origin);
    assert_memory_equal(&title, (&(span_t){{2, 8}, {2, 12}}), sizeof title);
    assert_memory_equal(&wind, (&(span_t){{9, 3}, {9, 14}}), sizeof wind);
}

TEST(text_is_chosen_among_words) {
    content_t content = sample_load(sample_text, strlen(sample_text), NO_SETTINGS);
    const char *const *tag = &((const sample_t *)content.root)->tags.items[0];
    fault_t fault;
    assert_int_equal(content_choose(&content, tag, (const char *[]){"a", "Easy", NULL}, &fault), 1);
    assert_int_equal(content_choose(&content, tag, (const char *[]){"east", NULL}, &fault), -1);
    assert_string_equal(fault.text, "f:19:8: \"easy\" is not known here; did you mean \"east\"?");
}

static int kind_of(const char *text, fault_t *fault) {
    const char *kinds[] = {"level", "tuning", NULL};
    return content_kind((source_t){"f", text, strlen(text)}, kinds, fault);
}

TEST(the_kind_is_found_without_reading_on) {
    fault_t fault;
    assert_int_equal(kind_of("a: {kind: level}\nb: kind\nkind: Tuning\nc: [[[", &fault), 1);
    assert_int_equal(kind_of("kind: levle", &fault), -1);
    assert_string_equal(fault.text, "f:1:7: unknown kind \"levle\"; did you mean \"level\"?");
}

TEST(a_file_loads_from_its_path) {
    arena_t arena = {0};
    content_t content;
    fault_t fault;
    const char *path = scratch_file("sample.yaml", sample_text);
    assert_true(content_load(&sample_schema, path, &arena, &content, &fault));
    check_sample(content.root);
    assert_false(content_load(&sample_schema, scratch_path("none.yaml"), &arena, &content, &fault));
    assert_contains(fault.text, "none.yaml: No such file");
    arena_free(&arena);
}

// Turkish has decimal commas, and its capital I is not that of i.
static void enter_turkish_locale(void) {
    char *call[] = {"localedef", "-i", "tr_TR", "-f", "ISO-8859-9", (char *)scratch_path("tr"),
                    NULL};
    pid_t child;
    int status;
    assert_int_equal(posix_spawnp(&child, call[0], NULL, NULL, call, environ), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    setenv("LOCPATH", scratch_path(""), 1);
    assert_non_null(setlocale(LC_ALL, "tr"));
}

TEST(the_locale_changes_nothing) {
    enter_turkish_locale();
    content_t content = sample_load(sample_text, strlen(sample_text), NO_SETTINGS);
    check_sample(content.root);
    assert_true(load("KIND: sample\nNIGHT: true")->night);
    assert_string_equal(blame(&content, NULL).text, "f:1:1: 0.5");
    assert_contains(sample_fault(HEAD, strlen(HEAD), SETTINGS("gravity=0.25")).text,
                    "from 0.5 to 30 m/s², not 0.25");
    assert_true(strtof("1,5", NULL) == 1.5f);
    setlocale(LC_ALL, "C");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_loads),
        cmocka_unit_test(absent_and_empty_values_take_their_fallbacks),
        cmocka_unit_test(files_load_however_they_were_saved),
        cmocka_unit_test(values_load_however_they_were_typed),
        cmocka_unit_test(a_number_is_rounded_once),
        cmocka_unit_test(own_keys_win_over_merges_and_earlier_merges_over_later),
        cmocka_unit_test(settings_go_on_top_in_order),
        cmocka_unit_test(a_later_fault_finds_its_place),
        cmocka_unit_test(a_span_ends_with_its_value),
        cmocka_unit_test(text_is_chosen_among_words),
        cmocka_unit_test(the_kind_is_found_without_reading_on),
        cmocka_unit_test(a_file_loads_from_its_path),
        cmocka_unit_test(the_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
