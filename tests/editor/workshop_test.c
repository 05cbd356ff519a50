#include "core/random.h"
#include "editor/arrange.h"
#include "editor/form.h"
#include "games/games.h"
#include "sim/land.h"
#include "support/test.h"

static workshop_t workshop;
static arena_t arena;

static int clear(void **unused) {
    (void)unused;
    workshop_free(&workshop);
    arena_free(&arena);
    return 0;
}

static void open_text(const char *text, const schema_t *schema) {
    workshop_add(&workshop, document_open((source_t){"a.yaml", text, strlen(text)}, &(fault_t){0}),
                 schema);
}

static const char *text_of(int folio) {
    return document_text(workshop.folios[folio].document, &arena).text;
}

static const schema_t *hook_schema(void) {
    return games[0]->level_schema;
}

TEST(things_are_picked_turned_scaled_copied_and_brought_back) {
    const char *text = "kind: hook-level\ndecks:\n  - {id: a, at: [0, 50, 0]} # Home\nboughs:\n  - "
                       "{from: [20, 50, 0], to: [40, 50, 0]}\n";
    open_text(text, hook_schema());
    assert_int_equal(workshop_pick(&workshop, (ray_t){{5, 90, 6}, {0, -1, 0}}, 0.01f, NULL, NULL),
                     0);
    assert_int_equal(workshop_pick(&workshop, (ray_t){{7, 90, 6}, {0, -1, 0}}, 0.01f, NULL, NULL),
                     -1);
    assert_int_equal(workshop_pick(&workshop, (ray_t){{43, 900, 0}, {0, -1, 0}}, 0.01f, NULL, NULL),
                     2);
    for (int i = 0; i < 3; i++)
        workshop_select(&workshop, i, true);
    arrange_transform(&workshop, (transform_t){arrange_pivot(&workshop), {0, 1, 0}, 90, 2});
    workshop_commit(&workshop);
    workshop_select(&workshop, 1, false);
    workshop_select(&workshop, 2, false);
    arrange_duplicate(&workshop, (vec3_t){1, 0, 0});
    assert_string_equal(text_of(0),
                        "kind: hook-level\ndecks:\n  - {id: a, at: [20, 51, 40], yaw: 90, width: "
                        "24, length: 28} # Home\n"
                        "  - {id: a-1, at: [21, 51, 40], yaw: 90, width: 24, length: 28}\n"
                        "boughs:\n  - {from: [20, 51, 0], to: [20, 51, -40], radius: 2.8}\n");
    assert_true(workshop_undo(&workshop) && workshop_undo(&workshop) && !workshop_undo(&workshop));
    assert_string_equal(text_of(0), text);
    assert_near(workshop.objects.items[2].at.x, 40, 0);
    assert_false(object_stands(&workshop.objects.items[3]));
    assert_true(workshop_redo(&workshop) && workshop_redo(&workshop) && !workshop_redo(&workshop));
    assert_true(object_stands(&workshop.objects.items[3]));
}

TEST(a_new_item_of_any_rack_is_as_its_schema_asks) {
    open_text("kind: hook-level\ntitle: A\ncheckpoints: [{at: [0, 0, 0]}, {at: [0, 0, 0]}]\n"
              "prefabs: [{id: none}]\n",
              hook_schema());
    open_text("kind: land\nsorts: [{id: oak}]\nprefabs: [{id: none}]\ntour: [[0, 0, 0]]\n",
              &land_schema);
    racks_t racks = arrange_racks(&workshop, &arena);
    assert_true(racks.count > 20);
    for (int i = 0; i < racks.count; i++) {
        int before = workshop.objects.count;
        assert_non_null(arrange_add(&workshop, racks.items[i], (vec3_t){1, 2, 3}, "", NULL));
        assert_near(workshop.objects.items[before].at.z, 3, 0);
    }
    for (int i = 0; i < 2; i++) {
        fault_t fault;
        if (!content_parse(workshop.folios[i].schema,
                           document_text(workshop.folios[i].document, &arena), (settings_t){0},
                           &arena, &(content_t){0}, &fault))
            fail_msg("%s\n%s", fault.text, text_of(i));
    }
}

static double sum_of_places(const workshop_t *own) {
    double sum = 0;
    for (const object_t *object = own->objects.items;
         object < own->objects.items + own->objects.count; object++)
        sum += object_stands(object)
                   ? 1000 + object->at.x + 2.0 * object->at.y + 3.0 * object->at.z + object->reach
                   : 0;
    return sum;
}

static void arrange_at_random(random_t *random, racks_t racks) {
    int how = random_below(random, 6);
    vec3_t shift = vec3_scale(random_in_ball(random), 30);
    for (int i = 0; i < 3; i++) {
        int object = random_below(random, workshop.objects.count);
        workshop_select(&workshop, object, object_stands(&workshop.objects.items[object]));
    }
    if (how == 0)
        arrange_delete(&workshop);
    else if (how == 1)
        arrange_duplicate(&workshop, shift);
    else if (how == 2)
        arrange_add(&workshop, racks.items[random_below(random, racks.count)], shift, "", NULL);
    else if (how == 3)
        workshop_undo(&workshop);
    else
        arrange_transform(&workshop, (transform_t){{0}, shift, shift.x, 1.1f});
    workshop_commit(&workshop);
}

TEST(objects_follow_random_edits_which_all_undone_give_back_the_original) {
    source_t level, land;
    assert_true(file_read(PROJECT_FOLDER "/content/hook/levels/heights.yaml", YAML_SIZE_LIMIT,
                          &arena, &level, &(fault_t){0}));
    assert_true(file_read(PROJECT_FOLDER "/content/patrol/canyon.yaml", YAML_SIZE_LIMIT, &arena,
                          &land, &(fault_t){0}));
    open_text(level.text, hook_schema());
    open_text(land.text, &land_schema);
    racks_t racks = arrange_racks(&workshop, &arena);
    random_t random = {1};
    double before = sum_of_places(&workshop);
    for (int i = 0; i < 60 * sweep_seeds(4); i++)
        arrange_at_random(&random, racks);
    workshop_t afresh = {0};
    for (int i = 0; i < 2; i++)
        workshop_add(
            &afresh,
            document_open(document_text(workshop.folios[i].document, &arena), &(fault_t){0}),
            workshop.folios[i].schema);
    assert_near(sum_of_places(&workshop), sum_of_places(&afresh), 1e-3);
    assert_true(fabs(sum_of_places(&workshop) - before) > 1);
    workshop_free(&afresh);
    while (workshop_undo(&workshop))
        continue;
    assert_string_equal(text_of(0), level.text);
    assert_string_equal(text_of(1), land.text);
    assert_near(sum_of_places(&workshop), before, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(things_are_picked_turned_scaled_copied_and_brought_back, clear),
        cmocka_unit_test_teardown(a_new_item_of_any_rack_is_as_its_schema_asks, clear),
        cmocka_unit_test_teardown(
            objects_follow_random_edits_which_all_undone_give_back_the_original, clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
