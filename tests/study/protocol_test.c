// Protocols, their orders and questionnaires, and rosters.
#include "study/digest.h"
#include "study/filing.h"
#include "support/test.h"

#define HEAD "kind: study\nid: t\ntitle: T\n"

static arena_t arena;
static fault_t fault;

static source_t source_of(const char *text) {
    return (source_t){"t.yaml", text, strlen(text)};
}

static const study_t *parse(const char *text) {
    const study_t *study = study_parse(source_of(text), &arena, &fault);
    if (!study)
        fail_msg("%s", fault.text);
    return study;
}

// The first letters of the conditions of its counted trials.
static const char *order_of(schedule_t schedule) {
    const char *order = "";
    for (int i = 0; i < schedule.steps.count; i++)
        if (schedule.steps.items[i].kind == STEP_TRIAL)
            order = arena_format(&arena, "%s%.1s", order, schedule.steps.items[i].condition);
    return order;
}

TEST(a_latin_square_balances_places_and_neighbours) {
    for (int count = 1; count <= CONDITION_LIMIT; count++)
        for (int first = 0; first < 3; first++) {
            int rows = count % 2 ? 2 * count : count, order[CONDITION_LIMIT];
            int places[CONDITION_LIMIT][CONDITION_LIMIT] = {0};
            int follows[CONDITION_LIMIT][CONDITION_LIMIT] = {0};
            for (int row = first; row < first + rows; row++) {
                order_latin(count, row, order);
                for (int i = 0; i < count; i++) {
                    places[i][order[i]]++;
                    follows[order[i ? i - 1 : 0]][order[i]] += i > 0;
                }
            }
            for (int i = 0; i < count * count; i++) {
                int a = i / count, b = i % count;
                assert_int_equal(places[a][b], rows / count);
                assert_int_equal(follows[a][b], a == b ? 0 : rows / count);
            }
        }
}

#define MIXED                                                             \
    HEAD "game: sword\ngroups: [{id: x}, {id: y}]\nmain: [{trials: 1}]\n" \
         "conditions: [{id: a}, {id: b}, {id: c}]\n"

TEST(each_group_has_every_order_once) {
    const study_t *study = parse(MIXED);
    const char *seen = "";
    for (int position = 1; position <= 12; position++) {
        schedule_t schedule = schedule_make(study, position, 1, &arena);
        const char *cell = arena_format(&arena, "%s:%s ", schedule.group, order_of(schedule));
        assert_string_equal(schedule.group, position % 2 ? "x" : "y");
        assert_null(strstr(seen, cell));
        seen = arena_format(&arena, "%s%s", seen, cell);
    }
    assert_string_equal(
        order_of(schedule_make(parse(MIXED "order: fixed\nrounds: 2"), 5, 1, &arena)), "abcabc");
}

TEST(random_orders_are_seeded_fair_and_deal_groups_evenly) {
    const study_t *study = parse(MIXED "order: random");
    const study_t *other = parse(MIXED "order: random\norder_seed: 2");
    int firsts[3] = {0}, in_x = 0, odd_in_x = 0, differing = 0;
    for (int position = 1; position <= 600; position++) {
        schedule_t schedule = schedule_make(study, position, 1, &arena);
        const char *order = order_of(schedule);
        assert_true(strlen(order) == 3 && strchr(order, 'a') && strchr(order, 'b') &&
                    strchr(order, 'c'));
        assert_string_equal(order, order_of(schedule_make(study, position, 1, &arena)));
        differing += strcmp(order, order_of(schedule_make(other, position, 1, &arena))) != 0;
        firsts[order[0] - 'a']++;
        in_x += schedule.group[0] == 'x';
        odd_in_x += schedule.group[0] == 'x' && position % 2;
        assert_true(position % 2 || in_x == position / 2);
    }
    for (int i = 0; i < 3; i++)
        assert_between(firsts[i], 160, 240);
    assert_between(odd_in_x, 120, 180);
    assert_between(differing, 460, 540);
}

TEST(a_schedule_layers_setups_and_numbers_trials_as_uxf_does) {
    const study_t *study =
        parse(HEAD "game: sword\nsettings: [a=1]\nseconds: 9\nvisits: 2\n"
                   "groups: [{id: g, settings: [a=3]}, {id: h}]\n"
                   "conditions: [{id: c, level: fair, stressors: s, settings: "
                   "[a=4]}, {id: d}]\n"
                   "before: [{consent: Yes?, visits: [1]}, {trials: 1, seed: 0}]\n"
                   "main: [{practice: 1, level: gentle}, {trials: 2, level: "
                   "feast, settings: [a=2]}]");
    schedule_t first = schedule_make(study, 1, 1, &arena),
               second = schedule_make(study, 1, 2, &arena);
    const step_t *steps = first.steps.items;
    assert_int_equal(first.steps.count, 8);
    assert_int_equal(second.steps.count, 7);
    assert_int_equal(first.trial_count, 7);
    assert_true(steps[1].setup.settings.count == 1 && steps[1].seed == 0 && !steps[1].condition[0]);
    assert_string_equal(steps[2].setup.level, "gentle");
    assert_string_equal(steps[2].setup.stressors, "");
    assert_string_equal(steps[4].setup.level, "fair");
    assert_string_equal(steps[4].setup.stressors, "s");
    for (int i = 0; i < 4; i++)
        assert_int_equal(steps[4].setup.settings.items[i][2], '1' + i);
    assert_true(steps[4].trial == 4 && steps[4].block == 3 && steps[4].trial_in_block == 2);
    assert_int_equal(steps[4].setup.seconds, 9);
    assert_int_not_equal(steps[3].seed, steps[4].seed);
    assert_int_not_equal(steps[4].seed, second.steps.items[3].seed);
    assert_int_not_equal(steps[4].seed, schedule_make(study, 3, 1, &arena).steps.items[4].seed);
    assert_string_equal(order_of(second), "ddcc");
}

TEST(faults_name_their_place_and_cause) {
    static const char *const cases[][2] = {
        {"main: [{trials: 1}]", "4:8: nothing says which game"},
        {"game: swrod\nmain: [{trials: 1}]", "4:7: \"swrod\" is not known here; did you mean"},
        {"main:\n- rest: 5\n  questionnaire: ssq", "5:3: \"rest\" and \"questionnaire\" are two"},
        {"main: [{title: Hi}]", "this step does nothing"},
        {"main: [{rest: 5, level: fair}]", "only \"trials\" and \"practice\" take"},
        {"main: [{questionnaire: sqq}]", "4:24: \"sqq\" is not known"},
        {"main: [{rest: 1}]", "collects nothing"},
        {"before: [{questionnaire: fms}, {consent: A}]\nmain: [{rest: 1}]",
         "4:32: consent belongs"},
        {"main: [{questionnaire: fms, visits: [2]}]", "4:38: there is no visit 2"},
        {"outcomes: [ssq_totl]\nmain: [{questionnaire: ssq}]", "did you mean \"ssq_total\""},
        {"groups: [{id: a}]\nmain: [{questionnaire: ssq}]", "nothing to be compared with"},
        {"game: sword\nneutral: true\nmain: [{trials: 1}]", "have no \"stressors\""},
        {"game: sword\nrounds: 100\nmain: [{trials: 99}]", "9900 steps, and the limit is 5000"},
        {"main: [{questionnaire: q}]\nquestionnaires: [{id: q, items: [{id: a, question: A, max: "
         "99}]}]",
         "this gives 99 answers"},
        {"game: sword\nmain: [{trials: 1}]\nquestionnaires: [{id: q, items: [{id: cut, question: "
         "A}]}]",
         "6:39: an item's id"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(
            study_parse(source_of(arena_format(&arena, HEAD "%s", cases[i][0])), &arena, &fault));
        assert_contains(fault.text, cases[i][1]);
    }
    assert_null(study_parse(source_of("kind: study\nid: ../up\ntitle: T\nmain: [{rest: 1}]"),
                            &arena, &fault));
    assert_contains(fault.text, "2:5: the id names a folder");
}

// With `only` from 1, just that item has the value, and the others are 0.
static datum_list_t score(const char *id, double value, int only) {
    const questionnaire_t *questionnaire = questionnaire_standard(id);
    int count = questionnaire->items.count;
    datum_list_t answers = {ARENA_NEW(&arena, datum_t, count), count};
    for (int i = 0; i < count; i++)
        answers.items[i] =
            (datum_t){questionnaire->items.items[i].id, !only || i + 1 == only ? value : 0};
    return questionnaire_score(questionnaire, answers, &arena);
}

TEST(the_standard_questionnaires_score_as_published) {
    static const char *const keys[] = {"ssq_nausea", "ssq_oculomotor", "ssq_disorientation"};
    static const char *const loadings[] = {"1000011110000011", "1111100010100000",
                                           "0000100101111100"};
    static const double weights[] = {9.54, 7.58, 13.92};
    assert_near(datum_find(score("ssq", 1, 0), "ssq_total"), 78.54, 1e-9);
    assert_near(datum_find(score("ssq", 3, 0), "ssq_total"), 235.62, 1e-9);
    for (int item = 0; item < 16; item++)
        for (int i = 0; i < 3; i++)
            assert_near(datum_find(score("ssq", 2, item + 1), keys[i]),
                        2 * weights[i] * (loadings[i][item] - '0'), 1e-9);
    assert_near(datum_find(score("tlx", 60, 4), "tlx"), 10, 1e-9);
    assert_int_equal(score("ssq", NAN, 1).count, 1);
    assert_int_equal(item_answer_count(questionnaire_standard("fms")->items.items), 21);
}

static const char *ids_in(const char *text) {
    id_list_t ids;
    const char *all = "";
    if (!participants_read(source_of(text), &arena, &ids, &fault))
        return fault.text;
    for (int i = 0; i < ids.count; i++)
        all = arena_format(&arena, "%s%s|", all, ids.items[i]);
    return all;
}

TEST(a_roster_gives_its_ids_and_never_a_name) {
    static const char *const alike[] = {
        "007\n7\nP03\n",
        "\xef\xbb\xbfName;Participant ID\r\nAnn Lee;007\r\n;\r\n\"Bo; Jr\"; 7 \r\nCy;P03",
        "Participants\n\nParticipant,Code (ours),id\nAnn,x,=\"007\"\nBo,y,'7\nCy,z,P03\nTotal: 3,,",
        "Class 3b, spring\nppid\tAge\n007\t8\n7\t9\nppid\tAge\nP03\t8\n"};
    for (int i = 0; i < COUNT_OF(alike); i++)
        assert_string_equal(ids_in(alike[i]), "007|7|P03|");
    assert_contains(ids_in("Name\nAnn\nBo\n"), "Head it \"ID\"");
    assert_contains(ids_in("Participant\nAnn\nBo\n"), "t.yaml:2: \"Ann\" looks like a name");
    assert_contains(ids_in("ID\nAnn Lee\n"), "looks like a name");
    assert_contains(ids_in("ID\nP1\n\np1\n"), "t.yaml:4: the ID \"p1\" is in row 2 too");
    assert_contains(ids_in("ID,ppid\n1,2\n"), "could be under \"ID\" or \"ppid\"");
    assert_contains(ids_in("ID\n"), "no IDs");
}

TEST(a_digest_follows_meaning_and_not_layout) {
    static const char *const ignored[] = {"roster", NULL};
    uint64_t plain = digest_yaml(0, source_of("a: 1\nb: [x, y]\n"), NULL, ignored);
    assert_true(plain ==
                digest_yaml(0, source_of("# Hi\r\nB:\r\n  - 'x'\r\n  - y\r\nroster: r\r\na: 1"),
                            NULL, ignored));
    static const char *const others[] = {"a: 2\nb: [x, y]", "a: 1\nb: [y, x]", "b: 1\na: [x, y]"};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_true(plain != digest_yaml(0, source_of(others[i]), NULL, ignored));
}

static uint64_t digest_of(const char *text) {
    return digest_yaml(0, source_of(text), &study_schema, NULL);
}

TEST(a_digest_ignores_the_spelling_of_values_but_not_of_text) {
    assert_true(digest_of("order: latin\nmain: [{neutral: true, seconds: 60, visits: [1]}]") ==
                digest_of("order: Latin\nmain: [{neutral: Yes, seconds: 60.0, visits: [+1]}]"));
    static const char *const pairs[][2] = {{"neutral: true", "neutral: no"},
                                           {"order: latin", "order: fixed"},
                                           {"seconds: 60", "seconds: 61"},
                                           {"groups: [{id: 01}]", "groups: [{id: 1}]"},
                                           {"main: [{consent: Yes}]", "main: [{consent: true}]"}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_true(digest_of(pairs[i][0]) != digest_of(pairs[i][1]));
}

TEST(dropped_frames_are_counted_outside_pauses) {
    frame_time_t times[100];
    for (int i = 0; i < 100; i++)
        times[i] = (i + 2 * (i > 20) + 5 * (i > 60)) * 11111 + i % 3 * 900;
    frame_time_list_t frames = {times, 100};
    pause_t pause = {.from = times[60] + 5, .to = times[61] - 5};
    assert_int_equal(frames_dropped(frames, (pause_list_t){&pause, 1}), 2);
    assert_int_equal(frames_dropped(frames, (pause_list_t){0}), 7);
    for (int i = 0; i < 100; i++)
        times[i] = i * SECOND / 10;
    assert_int_equal(frames_dropped(frames, (pause_list_t){0}), 2 * 99);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_latin_square_balances_places_and_neighbours),
        cmocka_unit_test(each_group_has_every_order_once),
        cmocka_unit_test(random_orders_are_seeded_fair_and_deal_groups_evenly),
        cmocka_unit_test(a_schedule_layers_setups_and_numbers_trials_as_uxf_does),
        cmocka_unit_test(faults_name_their_place_and_cause),
        cmocka_unit_test(the_standard_questionnaires_score_as_published),
        cmocka_unit_test(a_roster_gives_its_ids_and_never_a_name),
        cmocka_unit_test(a_digest_follows_meaning_and_not_layout),
        cmocka_unit_test(a_digest_ignores_the_spelling_of_values_but_not_of_text),
        cmocka_unit_test(dropped_frames_are_counted_outside_pauses),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
