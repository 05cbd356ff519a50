#include "core/random.h"
#include "games/sword/view/melon.h"
#include "support/test.h"

#include <stdlib.h>

typedef struct {
    vec3_t from, to;
} edge_t;

static melon_mesh_t melon, halves[2];

static int by_bytes(const void *a, const void *b) {
    return memcmp(a, b, sizeof(edge_t));
}

// Adding zero makes a negative zero the same as a positive one.
static vec3_t corner(const melon_mesh_t *mesh, int i) {
    return vec3_add(mesh->vertices[i].position, (vec3_t){0});
}

// In a closed solid whose faces all look outward, each edge is run as often one way as the other.
static bool is_closed(const melon_mesh_t *mesh) {
    static edge_t there[MELON_VERTEX_LIMIT], back[MELON_VERTEX_LIMIT];
    size_t count = (size_t)mesh->solid_count;
    for (int i = 0; i < mesh->solid_count; i++) {
        there[i] = (edge_t){corner(mesh, i), corner(mesh, i - i % 3 + (i + 1) % 3)};
        back[i] = (edge_t){there[i].to, there[i].from};
    }
    qsort(there, count, sizeof *there, by_bytes);
    qsort(back, count, sizeof *back, by_bytes);
    return memcmp(there, back, count * sizeof *there) == 0;
}

// Measured from a point off the middle, so that a missing face would show.
static double volume_of(const melon_mesh_t *mesh) {
    double sum = 0;
    for (int i = 0; i < mesh->solid_count; i += 3) {
        vec3_t a = corner(mesh, i), b = corner(mesh, i + 1), c = corner(mesh, i + 2);
        sum += vec3_dot(vec3_sub(a, (vec3_t){1, 2, 3}), vec3_cross(vec3_sub(b, a), vec3_sub(c, a)));
    }
    return sum / 6;
}

static void check_cut(vec3_t normal, float offset) {
    melon_slice(&melon, normal, offset, halves);
    for (int half = 0; half < 2; half++) {
        assert_true(is_closed(&halves[half]));
        assert_between(volume_of(&halves[half]), -1e-6, INFINITY);
        for (int i = 0; i < halves[half].solid_count; i++)
            assert_between((vec3_dot(corner(&halves[half], i), normal) - offset) * (half ? 1 : -1),
                           -1e-5, INFINITY);
    }
    assert_near(volume_of(&halves[0]) + volume_of(&halves[1]), volume_of(&melon), 1e-4);
}

TEST(a_thousand_planes_leave_closed_halves_whose_volumes_add_up) {
    random_t random = {1};
    melon_make(&melon);
    assert_true(is_closed(&melon));
    assert_between(volume_of(&melon), 4.19, 6);
    for (int i = 0; i < 1000; i++) {
        vec3_t normal = vec3_unit(random_in_ball(&random));
        check_cut(normal, random_between(&random, -1, 1));
        assert_true(halves[0].count > 0 && halves[1].count > 0);
    }
}

TEST(so_do_planes_through_corners_along_edges_and_wide_of_it) {
    const vec3_t normals[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}};
    melon_make(&melon);
    for (int i = 0; i < COUNT_OF(normals); i++) {
        for (int at = 0; at < melon.count; at += 23)
            check_cut(normals[i], vec3_dot(corner(&melon, at), normals[i]));
        check_cut(normals[i], 0);
        assert_near(volume_of(&halves[0]), volume_of(&halves[1]), 0.01);
        check_cut(normals[i], 2);
        assert_int_equal(halves[1].count, 0);
    }
}

static int red_corners(const melon_mesh_t *mesh) {
    int count = 0;
    for (int i = 0; i < mesh->solid_count; i++)
        count += mesh->vertices[i].colour[0] > 2 * mesh->vertices[i].colour[1];
    return count;
}

TEST(a_deep_cut_shows_flesh_and_seeds_and_a_graze_only_rind) {
    melon_make(&melon);
    melon_slice(&melon, VEC3_RIGHT, 0.3f, halves);
    for (int half = 0; half < 2; half++) {
        assert_true(red_corners(&halves[half]) > 0);
        assert_true(halves[half].count > halves[half].solid_count);
        for (int i = halves[half].solid_count; i < halves[half].count; i++) {
            assert_near(corner(&halves[half], i).x, 0.3, 0.02);
            assert_between(vec3_length(corner(&halves[half], i)), 0, 0.85);
        }
    }
    melon_slice(&melon, VEC3_RIGHT, 0.95f, halves);
    assert_int_equal(red_corners(&halves[1]), 0);
    assert_int_equal(halves[1].count, halves[1].solid_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_planes_leave_closed_halves_whose_volumes_add_up),
        cmocka_unit_test(so_do_planes_through_corners_along_edges_and_wide_of_it),
        cmocka_unit_test(a_deep_cut_shows_flesh_and_seeds_and_a_graze_only_rind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
