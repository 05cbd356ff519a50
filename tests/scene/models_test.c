#include "scene/dresser.h"
#include "support/test.h"

static arena_t arena;

static const char *models_file(const char *models) {
    return scratch_file("models.yaml", arena_format(&arena, "kind: models\nmodels:\n%s", models));
}

static void check_fault(const char *models, const char *place, const char *cause) {
    fault_t fault;
    assert_null(models_read(models_file(models), &arena, &fault));
    assert_contains(fault.text, place);
    assert_contains(fault.text, cause);
}

TEST(faults_name_their_place_and_cause) {
    check_fault("- {id: a, parts: [{shape: tube}]}", "models.yaml:3:27:", "needs a path");
    check_fault("- {id: a, parts: [{shape: box, path: [{}]}]}", ":3:27:", "only a tube or a lathe");
    check_fault("- {id: a, parts: [{shape: model}]}", ":3:27:", "go together");
    check_fault("- {id: a, parts: [{shape: model, model: a}]}", ":3:41:", "come before it");
    check_fault("- {id: a, parts: [{shape: blub}]}", ":3:27:", "blob");
    check_fault("- {id: a, lods: [{reach: 9}, {reach: 5}], parts: [{shape: box}]}",
                ":3:38:", "reach further");
}

TEST(repeats_of_repeats_are_refused_past_the_limit) {
    check_fault("- {id: a, parts: [{shape: box, repeat: {count: 1000}}]}\n"
                "- {id: b, parts: [{shape: model, model: a, repeat: {count: 1000}}]}\n",
                ":4:8:", "limit of 5000000 triangles");
}

TEST(variants_differ_and_coarse_lods_drop_small_parts) {
    fault_t fault;
    const model_file_t *file = models_read(
        models_file("- {id: a, variants: 2, lods: [{reach: 5}, {reach: 9, detail: 0.4}],\n"
                    "   parts: [{shape: box, noise: 0.2}, {shape: box, least: 0.5}]}"),
        &arena, &fault);
    assert_non_null(file);
    model_t first = models_build(file, 0, 0, &arena), second = models_build(file, 0, 1, &arena);
    assert_int_equal(first.lods[0].mesh.index_count, 72);
    assert_int_equal(first.lods[1].mesh.index_count, 36);
    assert_memory_equal(first.lods[0].mesh.vertices, first.lods[1].mesh.vertices,
                        36 * sizeof(vertex_t));
    assert_memory_not_equal(first.lods[0].mesh.vertices, second.lods[0].mesh.vertices,
                            sizeof(vec3_t));
}

TEST(a_missing_model_is_named) {
    dresser_t dresser;
    fault_t fault;
    assert_false(dresser_open(&dresser, models_file("- {id: a, parts: [{shape: box}]}"),
                              (const char *[]){"a", "gate"}, 2, &arena, &fault));
    assert_contains(fault.text, "the id 'gate'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_name_their_place_and_cause),
        cmocka_unit_test(repeats_of_repeats_are_refused_past_the_limit),
        cmocka_unit_test(variants_differ_and_coarse_lods_drop_small_parts),
        cmocka_unit_test(a_missing_model_is_named),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
