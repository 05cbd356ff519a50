#include "sample.h"

#include "support/test.h"

#define HEAD "kind: sample\n"
#define BLOCK HEAD "blocks:\n- " // The item starts at 3:3.

typedef struct {
    const char *text, *fault; // The start of the fault, after the file's name.
} case_t;

static void check_start(const char *fault, const char *start) {
    if (strncmp(fault, start, strlen(start)) != 0)
        fail_msg("\n%s\ndoes not start with\n%s", fault, start);
}

static void check_bytes(const char *text, size_t size, const char *start) {
    fault_t fault = sample_fault(text, size, NO_SETTINGS);
    check_start(fault.text, "f:");
    check_start(fault.text + 2, start);
}

static void check_cases(const case_t *cases) {
    for (; cases->text; cases++)
        check_bytes(cases->text, strlen(cases->text), cases->fault);
}

TEST(the_whole_file) {
    check_cases((case_t[]){
        {"", "1:1: the file is empty; it should start with \"kind:\" (sample)"},
        {"\n# Nothing yet.\n", "1:1: the file is empty"},
        {"\ntitle: x", "2:1: the file does not say what it holds"},
        {"- a", "1:1: the file does not say what it holds"},
        {"nonsense: 1\nkind: tuning", "2:7: \"kind\" should be sample, not \"tuning\""},
        {"kind: [sample]", "1:7: \"kind\" should be sample, not a list"},
        {HEAD "---\n" HEAD, "2:1: a second document starts here"},
        {0},
    });
}

TEST(keys) {
    check_cases((case_t[]){
        {HEAD "laps: 1\nLaps: 2",
         "3:1: the key \"Laps\" is repeated; it is first at line 2, column 1"},
        {HEAD HEAD, "2:1: the key \"kind\" is repeated"},
        {BLOCK "<<: {width: 1, width: 2}", "3:18: the key \"width\" is repeated"},
        {HEAD "gravty: 2", "2:1: unknown key \"gravty\"; did you mean \"gravity\"?"},
        {HEAD "gravty:\n", "2:1: unknown key \"gravty\"; did you mean \"gravity\"?"},
        {HEAD "gravty :\n", "2:1: unknown key \"gravty\"; did you mean \"gravity\"?"},
        {HEAD "wind: {sepde: 2}", "2:8: unknown key \"sepde\"; did you mean \"speed\"?"},
        {HEAD "wind: {direction: 2}", "2:8: unknown key \"direction\"; choose from: speed, gust"},
        {HEAD "wind: {kind: sample}", "2:8: unknown key \"kind\""},
        {HEAD "speed: 2", "2:1: \"speed\" belongs inside \"wind\"; indent it under that"},
        {HEAD "wind: {speed:2}", "2:8: \"speed:2\" needs a space after its colon"},
        {BLOCK "{id: Hello, world}", "3:15: \"world\" should read \"key: value\"; if it belongs"},
        {HEAD "[a]: 1", "2:1: a key should be a word"},
        {BLOCK "width: 2", "3:3: this block lacks the key \"at\""},
        {BLOCK "<<: 5", "3:7: \"<<\" should be the *name of a group of keys, not \"5\""},
        {0},
    });
}

TEST(numbers) {
    check_cases((case_t[]){
        {HEAD "any: 12abc", "2:6: \"any\" should be a number, not \"12abc\""},
        {HEAD "any: nan", "2:6: \"any\" should be a number"},
        {HEAD "any: .inf", "2:6: \"any\" should be a number"},
        {HEAD "any: -inf", "2:6: \"any\" should be a number"},
        {HEAD "any: 0x10", "2:6: \"any\" should be a number"},
        {HEAD "any: 1e", "2:6: \"any\" should be a number"},
        {HEAD "any: .", "2:6: \"any\" should be a number"},
        {HEAD "any: 1e39", "2:6: \"any\" is too large: 1e39"},
        {HEAD "any:", "2:5: \"any\" has no value; it should be a number"},
        {HEAD "gravity: 9 m/s²", "2:10: \"gravity\" should be a number (in m/s², with no unit"},
        {HEAD "gravity: 30.001", "2:10: \"gravity\" should be from 0.5 to 30 m/s², not 30.001"},
        {HEAD "laps: 0", "2:7: \"laps\" should be from 1 to 9, not 0"},
        {HEAD "laps: 2.5", "2:7: \"laps\" should be a whole number, not \"2.5\""},
        {HEAD "seed: 2147483648", "2:7: \"seed\" is too large"},
        {HEAD "seed: 1e999", "2:7: \"seed\" is too large"},
        {BLOCK "at: [0, 1001, 0]", "3:11: \"at\" should be from -1000 to 1000 m, not 1001"},
        {BLOCK "at: [1, 2]",
         "3:7: \"at\" should have three numbers, as in [1, 2.5, -3], but has 2"},
        {BLOCK "at: 1, 2, 3", "3:7: \"at\" should be three numbers"},
        {0},
    });
}

TEST(decimal_commas) {
    check_cases((case_t[]){
        {HEAD "gravity: 9,81", "2:10: write decimals with a point, not a comma: 9.81"},
        {HEAD "any: 1,500", "2:6: a number takes no comma; write 1.500 or 1500"},
        {BLOCK "{width: 0,5}", "3:11: write decimals with a point, not a comma: 0.5"},
        {BLOCK "at: [1, -2,5, 3]", "3:11: write -2.5 for one number, or put a space"},
        {BLOCK "marks: [1,5, 2]", "3:11: write 1.5 for one number, or put a space"},
        {0},
    });
}

TEST(other_values) {
    check_cases((case_t[]){
        {HEAD "night: flase", "2:8: \"night\" should be true or false, not \"flase\""},
        {HEAD "material: stnoe", "2:11: \"material\" cannot be \"stnoe\"; did you mean \"stone\"?"},
        {HEAD "material:",
         "2:10: \"material\" has no value; it should be one of wood, stone, glass"},
        {HEAD "sky: red", "2:6: \"sky\" should be a colour, written \"#rrggbb\""},
        {HEAD "sky: '#12345'", "2:6: \"sky\" should be a colour"},
        {HEAD "sky: #336699\n", "2:5: \"sky\" has no value; a # starts a comment, so put quotes"},
        {BLOCK "{id: é, tint: #336699}\n- {}",
         "3:17: a # starts a comment, so put quotes around a colour: \"#336699\""},
        {BLOCK "{tint: #336699,\n   width: 2}", "3:10: a # starts a comment"},
        {HEAD "title: [x]", "2:8: \"title\" should be text"},
        {HEAD "title: \"a\\0b\"", "2:8: text cannot hold a NUL"},
        {HEAD "title: !Go", "2:8: text that starts with ! needs quotes"},
        {HEAD "wind: 3", "2:7: \"wind\" should be a group of keys, not \"3\""},
        {HEAD "blocks:\n  at: 1", "3:3: \"blocks\" should be a list, with \"- \" before each item"},
        {BLOCK "big", "3:3: each item of \"blocks\" should be a group of keys"},
        {BLOCK "marks: [1, 2, 3, 4]", "3:10: \"marks\" should have from 0 to 3 items, not 4"},
        {BLOCK "marks: [1, 200]", "3:14: \"marks\" should be from 0 to 100 m, not 200"},
        {0},
    });
}

TEST(ids) {
    check_cases((case_t[]){
        {BLOCK "{id: a, at: [0, 0, 0]}\nsigns: [{id: a, block: a}]",
         "4:14: the id \"a\" is already used at line 3, column 8"},
        {BLOCK "&a {id: a, at: [0, 0, 0]}\n- {<<: *a}",
         "4:3: this item copies the id \"a\" from line 3, column 11; give it its own"},
        {BLOCK "{id: tower, next: towre, at: [0, 0, 0]}",
         "3:21: nothing in \"blocks\" has the id \"towre\"; did you mean \"tower\"?"},
        {HEAD "signs: [{block: a}]",
         "2:17: nothing in \"blocks\" has the id \"a\"; there are none"},
        {HEAD "signs: [{id: a, block: a}]", "2:24: \"a\" should be in \"blocks\", but is the id"},
        {HEAD "signs:\n- block:", "3:9: \"block\" has no value; it should be an id"},
        {0},
    });
}

TEST(punctuation) {
    check_cases((case_t[]){
        {HEAD "wind:\n\tspeed: 1", "3:1: there is a tab here; indent with spaces"},
        {HEAD "wind:\n  gust: 1\n\tspeed: 1", "4:1: there is a tab here"},
        {HEAD "laps:3\nnight: no", "2:1: this should read \"key: value\""},
        {HEAD "title: Part 1: Up", "2:14: this colon is out of place"},
        {HEAD "wind:\n    gust: 1\n  speed: 1", "4:3: this does not line up with the keys above"},
        {HEAD "tags:\n  - [a]\n  b: 1", "4:3: this does not line up with the items above"},
        {HEAD "title: {score} points", "2:16: text that starts with { needs quotes"},
        {HEAD "tags: - a", "2:7: an item that starts with - needs a line of its own"},
        {HEAD "tags: [a, b\nlaps: 1", "2:7: this [ lacks its ]"},
        {HEAD "wind: {gust: 1 speed: 2}", "2:7: this { lacks its }, or a comma is missing"},
        {HEAD "tags: [a,, b]", "2:10: a value is missing here"},
        {HEAD "title: \"Up\nlaps: 1", "2:8: this quote is never closed"},
        {HEAD "title: \"C:\\games\"", "2:11: inside double quotes, write a backslash as \\\\"},
        {"```yaml\n" HEAD "```", "1:1: the lines that start with ``` are not part"},
        {HEAD "title: @home", "2:8: text that starts with this character needs quotes"},
        {HEAD "title: *star", "2:8: no whole value above is marked &star"},
        {HEAD "tags: &t [*t]", "2:11: no whole value above is marked &t"},
        {0},
    });
}

TEST(encodings) {
    check_cases((case_t[]){
        {HEAD "title: Caf\xe9 noir", "2:11: this character is not UTF-8; save the file again"},
        {HEAD "title: Caf\xe9", "2:11: this character is not UTF-8"},
        {HEAD "title: é\xe2\x82!!", "2:9: this character is not UTF-8"},
        {"\xef\xbb\xbfé: \xff", "1:4: this character is not UTF-8"},
        {"a: 1\r\nb: 2\rc: \x1b", "3:4: there is an invisible control character (U+001B)"},
        {"\xef\xbb\xbf"
         "a: 1\r\nb: é: 2",
         "2:5: this colon is out of place"},
        {HEAD "wind:\n\xc2\xa0\xc2\xa0gust: 1", "3:1: there is a no-break space here"},
        {HEAD "laps:\u00a03\nnight: no", "2:6: there is a no-break space here"},
        {"kind:\u00a0sample\n\nlaps: 3", "1:6: there is a no-break space here"},
        {BLOCK "at: [1,\u00a02, 3]", "3:10: there is a no-break space here"},
        {0},
    });
    check_bytes(HEAD "ti\0tle: x", sizeof HEAD + 8, "2:3: there is a NUL byte here");
    source_t wide = sample_utf16(HEAD "title: é\x01", false);
    check_bytes(wide.text, wide.size, "2:9: there is an invisible control character");
    wide = sample_utf16(HEAD "title: é\r\nwind:\r\n\tgust: 1", true);
    check_bytes(wide.text, wide.size, "4:1: there is a tab here");
}

TEST(long_text_is_quoted_in_whole_characters_on_one_line) {
    check_cases((case_t[]){
        {HEAD "any: \"a\\nbééééééééééééééééééééééééééééééééé\"",
         "2:6: \"any\" should be a number, not \"a béééééééééééééééééééééééééééé…\""},
        {0},
    });
}

TEST(settings) {
    const case_t cases[] = {
        {"lasp=2", "--set lasp=2: unknown key \"lasp\"; did you mean \"laps\"?"},
        {"wind.gst=2", "--set wind.gst=2: unknown key \"gst\"; did you mean \"gust\"?"},
        {"gust=2", "--set gust=2: \"gust\" belongs inside \"wind\"; write wind.gust"},
        {"laps", "--set laps: a setting should read KEY=VALUE"},
        {"laps=", "--set laps=: \"laps\" has no value"},
        {"laps=10", "--set laps=10: \"laps\" should be from 1 to 9, not 10"},
        {"any=1,5", "--set any=1,5: write decimals with a point"},
        {"laps.x=1", "--set laps.x=1: \"laps\" is not a group"},
        {"tags=[a", "--set tags=[a: this [ lacks its ]"},
        {"blocks=[]", "--set blocks=[]: \"blocks\" involves ids"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        check_start(sample_fault(HEAD, strlen(HEAD), SETTINGS("night=yes", cases[i].text)).text,
                    cases[i].fault);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_file),
        cmocka_unit_test(keys),
        cmocka_unit_test(numbers),
        cmocka_unit_test(decimal_commas),
        cmocka_unit_test(other_values),
        cmocka_unit_test(ids),
        cmocka_unit_test(punctuation),
        cmocka_unit_test(encodings),
        cmocka_unit_test(long_text_is_quoted_in_whole_characters_on_one_line),
        cmocka_unit_test(settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
