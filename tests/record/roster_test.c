#include "core/random.h"
#include "record/name.h"
#include "record/roster.h"
#include "support/test.h"

#include <string.h>

// The names with bars between them, or else the fault.
static void check(const char *text, const char *wanted) {
    arena_t arena = {0};
    fault_t fault;
    name_list_t names;
    bool read = roster_read((source_t){"list", text, strlen(text)}, &arena, &names, &fault);
    const char *found = read ? names.items[0] : fault.text;
    for (int i = 1; read && i < names.count; i++)
        found = arena_format(&arena, "%s|%s", found, names.items[i]);
    if (read || !strstr(found, wanted))
        assert_string_equal(found, wanted);
    arena_free(&arena);
}

TEST(a_list_reads_the_same_however_it_was_saved) {
    static const char *const lists[] = {
        "Ann Lee\nBo Ek\nZoë Ng",
        "\ufeffName\r\n Ann  Lee \r\n\r\nBo\u00a0Ek\r\nZoë Ng\r\n",
        "Ann Lee\rBo Ek\rZoë Ng\r",
        "Ann Lee, Bo Ek, Zoë Ng",
        "Nom;Prénom;Notes\r\nLee;Ann;“ok”\r\nEk;Bo\r\nNg;Zoë",
        "Class 3B\n1. Ann Lee\n2) Bo Ek\n• Zoë Ng\nTotal: 3\n",
        "Ann\tLee\t8\tF\nBo\tEk\t9\tM\nZoë\tNg\t8\tF\n",
        "1,Ann Lee,yes\n2,Bo Ek,yes\n3,Zoë Ng,yes\n",
        "Pupils;;\n;;\nSURNAME;First_Name;Height\nLee;Ann;1,21\nEk;Bo;1,30\nNg;Zoë;1,25\n;;\n",
        "sep=;\nNom;Prénom\nLee;Ann\nEk;Bo\nNom;Prénom\nNg;Zoë\n",
        "Parent name,Child's name,Notes\nJo,\"Ann Lee\",\"a, b\nc\"\nAl,Bo Ek,\nDi,Zoë Ng\n",
        "Name,First name\nAnn Lee,Ann\nBo Ek,Bo\nZoë Ng,Zoë\n"};
    for (int i = 0; i < COUNT_OF(lists); i++)
        check(lists[i], "Ann Lee|Bo Ek|Zoë Ng");
}

TEST(no_child_is_merged_or_dropped) {
    check("Sam\nsam\nSam (2)\nSAM", "Sam|sam (2)|Sam (2) (2)|SAM (3)");
    check("P01\nP02\n", "P01|P02");
    check("Name\n\"Lee, Ann\"\nO'Neil\n", "Lee, Ann|O'Neil");
    check("Ann", "Ann");
}

TEST(a_list_that_will_not_do_says_why) {
    check("", "there are no names");
    check("Name\n\n", "there are no names");
    check("Ann\r\n\r\nMilo\x9a\r\n", "list:3: this is not UTF-8");
    check("Ann,Lee,Leeds\nBo,Ek,York\n", "not clear which columns");
    check("Ann\nAaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
          "list:2: That name is too long");
}

TEST(any_text_gives_sound_names_or_a_fault) {
    static const char *const pieces[] = {
        "Ann", "é",  "name", "Surname", "1.", " ", ",", ";",      "\t", "\n",
        "\n",  "\r", "\"",   "sep=",    "•",  ":", "(", "\u00ad", "-",  "\xeb"};
    random_t random = {1};
    for (int round = 0; round < 2000 * sweep_seeds(20); round++) {
        arena_t arena = {0};
        fault_t fault = {0};
        name_list_t names;
        const char *text = "";
        for (int left = random_below(&random, 16); left > 0; left--)
            text =
                arena_format(&arena, "%s%s", text, pieces[random_below(&random, COUNT_OF(pieces))]);
        bool read = roster_read((source_t){"list", text, strlen(text)}, &arena, &names, &fault);
        assert_true(read ? names.count > 0 : fault.text[0]);
        for (int i = 0; read && i < names.count; i++)
            assert_string_equal(name_check(names.items[i], &arena, &fault), names.items[i]);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_reads_the_same_however_it_was_saved),
        cmocka_unit_test(no_child_is_merged_or_dropped),
        cmocka_unit_test(a_list_that_will_not_do_says_why),
        cmocka_unit_test(any_text_gives_sound_names_or_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
