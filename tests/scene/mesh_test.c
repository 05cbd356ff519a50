#include "core/noise.h"
#include "scene/bake.h"
#include "scene/colour.h"
#include "scene/mesh.h"
#include "support/test.h"

static arena_t arena;

static mesh_t mesh_of(part_t part, float detail, uint64_t seed) {
    mesh_builder_t builder = {.detail = detail};
    part.colour = COLOUR_PLAIN;
    mesh_add(&builder, &part, seed);
    return mesh_finish(&builder, &arena);
}

static vec3_t corner(const mesh_t *mesh, int index) {
    return mesh->vertices[mesh->indices[index]].position;
}

static vec3_t facing(const mesh_t *mesh, int first) {
    return vec3_cross(vec3_sub(corner(mesh, first + 1), corner(mesh, first)),
                      vec3_sub(corner(mesh, first + 2), corner(mesh, first)));
}

// Positive only if the triangles are wound outward.
static float volume(const mesh_t *mesh) {
    float sum = 0;
    for (int i = 0; i < mesh->index_count; i += 3)
        sum += vec3_dot(corner(mesh, i), facing(mesh, i)) / 6;
    return sum;
}

static void check_closed(const mesh_t *mesh) {
    vec3_t sum = {0};
    for (int i = 0; i < mesh->index_count; i += 3) {
        const int8_t *normal = mesh->vertices[mesh->indices[i]].normal;
        assert_true(vec3_dot(facing(mesh, i), (vec3_t){normal[0], normal[1], normal[2]}) > 0);
        sum = vec3_add(sum, facing(mesh, i));
    }
    assert_near(vec3_length(sum), 0, 1e-3);
    assert_true(volume(mesh) > 0);
}

static path_point_t upright[] = {{{0, 0, 0}, 1}, {{0, 3, 0}, 1}};
static path_point_t cone[] = {{{0, 0, 0}, 1}, {{3, 0, 0}, 0}};

TEST(shapes_enclose_their_true_volume) {
    mesh_t box = mesh_of((part_t){PART_BOX, .size = {2, 3, 4}}, 1, 0);
    mesh_t blob = mesh_of((part_t){PART_BLOB, .size = {2, 2, 4}, .sides = 64}, 1, 0);
    mesh_t drum =
        mesh_of((part_t){PART_LATHE, .path = {upright, 2}, .sides = 64, .capped = true}, 1, 0);
    mesh_t spike =
        mesh_of((part_t){PART_TUBE, .path = {cone, 2}, .sides = 64, .capped = true}, 1, 0);
    assert_near(volume(&box), 24, 1e-3);
    assert_near(volume(&blob), 8 * PI / 3, 0.06);
    assert_near(volume(&drum), 3 * PI, 0.03);
    assert_near(volume(&spike), PI, 0.01);
}

TEST(any_solid_is_closed_wound_outward_and_within_its_bound) {
    for (int seed = 0; seed < 60 * sweep_seeds(20); seed++) {
        random_t random = {(uint64_t)seed};
        part_t part = {seed % 4, .capped = true, .noise = 0.02f, .grain = 2};
        part.path.items = upright;
        part.path.count = 2;
        part.sides = random_below(&random, 20);
        part.rings = random_below(&random, 6);
        part.turn = vec3_scale(random_in_ball(&random), 180);
        part.size = vec3_add((vec3_t){2, 2, 2}, random_in_ball(&random));
        mesh_t mesh = mesh_of(part, random_between(&random, 0.1f, 1), (uint64_t)seed);
        check_closed(&mesh);
        assert_between(mesh.index_count, 12, 3 * shape_triangle_bound(&part));
    }
}

TEST(a_sheet_faces_up) {
    mesh_t sheet = mesh_of((part_t){PART_SHEET, .sides = 3, .rings = 2}, 1, 0);
    assert_int_equal(sheet.index_count, 3 * 12);
    for (int i = 0; i < sheet.index_count; i += 3)
        assert_true(facing(&sheet, i).y > 0);
}

TEST(repeats_step_spin_and_shrink) {
    mesh_t mesh =
        mesh_of((part_t){PART_BOX, .at = {0, 0, -5}, .repeat = {2, {0, 3, 0}, 90, 0.5f}}, 1, 0);
    vec3_t sum = {0};
    for (int i = 36; i < mesh.index_count; i++)
        sum = vec3_along(sum, corner(&mesh, i), 1 / 36.0f);
    assert_near(volume(&mesh), 1.125, 1e-3);
    assert_near(vec3_distance(sum, (vec3_t){-5, 3, 0}), 0, 0.1);
}

TEST(a_seed_fixes_the_form_at_every_detail) {
    part_t part = {PART_BLOB, .sides = 16, .repeat = {.scatter = {50, 50, 50}}};
    mesh_t fine = mesh_of(part, 1, 7), coarse = mesh_of(part, 0.3f, 7), other = mesh_of(part, 1, 8);
    assert_true(coarse.index_count < fine.index_count / 4);
    assert_near(vec3_distance(corner(&fine, 0), corner(&coarse, 0)), 0, 1e-4);
    assert_true(vec3_distance(corner(&fine, 0), corner(&other, 0)) > 1);
}

TEST(occlusion_darkens_only_what_is_hidden) {
    mesh_builder_t builder = {.detail = 1};
    mesh_add(&builder,
             &(part_t){PART_SHEET, .size = {10, 1, 10}, .sides = 2, .rings = 2,
                       .shading = SHADING_SMOOTH, .colour = COLOUR_PLAIN},
             0);
    mesh_add(&builder, &(part_t){PART_BOX, .at = {0, 1, 0}, .size = {3, 1, 3}}, 0);
    mesh_t mesh = mesh_finish(&builder, &arena);
    bake_occlusion(&mesh, 1);
    assert_between(mesh.vertices[4].colour[0], 0, 100);
    assert_int_equal(mesh.vertices[0].colour[0], 255);
}

TEST(shadows_fall_away_from_the_sun_and_only_from_casting_layers) {
    triangle_t roof = {{{98, 5, -4}, {102, 5, -4}, {100, 5, 4}}, {.layers = 1}};
    sunlight_t sunlight = {collision_build(&roof, 1, &arena), 1, vec3_unit((vec3_t){1, 1, 0})};
    mesh_t floor = mesh_of(
        (part_t){PART_SHEET, .size = {10, 1, 2}, .sides = 2, .shading = SHADING_SMOOTH}, 1, 0);
    bake_sun(&floor, (pose_t){{100, 0, 0}, QUAT_IDENTITY}, &sunlight);
    assert_int_equal(floor.vertices[0].sun, 0);
    assert_int_equal(floor.vertices[1].sun, 255);
    assert_near(bake_sun_at(&sunlight, (vec3_t){95, 0, 0}), 0, 0);
    sunlight.layers = 2;
    assert_near(bake_sun_at(&sunlight, (vec3_t){95, 0, 0}), 1, 0);
}

TEST(noise_is_smooth_bounded_and_varied) {
    random_t random = {1};
    float low = 0, high = 0;
    for (int i = 0; i < 2000; i++) {
        vec3_t point = vec3_scale(random_in_ball(&random), 50);
        float value = noise_at(point, 3);
        assert_near(noise_at(vec3_add(point, (vec3_t){0.01f, 0.01f, 0.01f}), 3), value, 0.09);
        low = minf(low, value);
        high = maxf(high, value);
    }
    assert_between(low, -1, -0.7);
    assert_between(high, 0.7, 1);
    assert_between(noise_at((vec3_t){1e30f, -INFINITY, NAN}, 0), -1, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_enclose_their_true_volume),
        cmocka_unit_test(any_solid_is_closed_wound_outward_and_within_its_bound),
        cmocka_unit_test(a_sheet_faces_up),
        cmocka_unit_test(repeats_step_spin_and_shrink),
        cmocka_unit_test(a_seed_fixes_the_form_at_every_detail),
        cmocka_unit_test(occlusion_darkens_only_what_is_hidden),
        cmocka_unit_test(shadows_fall_away_from_the_sun_and_only_from_casting_layers),
        cmocka_unit_test(noise_is_smooth_bounded_and_varied),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
