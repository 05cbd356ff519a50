#include "core/memory.h"
#include "core/random.h"
#include "embree.h"
#include "support/test.h"

#include <stdlib.h>

#define DOWN ((vec3_t){0, -1, 0})

static triangle_t *make_soup(random_t *random, int count, arena_t *arena) {
    triangle_t *triangles = ARENA_NEW(arena, triangle_t, count);
    for (int i = 0; i < count; i++) {
        vec3_t centre = vec3_scale(random_in_ball(random), 20);
        float size = i % 50 == 0 ? 20 : 3;
        for (int k = 0; k < 3; k++)
            triangles[i].corners[k] = vec3_along(centre, random_in_ball(random), size);
        triangles[i].surface = (surface_t){1, i};
    }
    return triangles;
}

// Returns whether both hit. Only a ray within rounding of an edge may differ.
static bool compare_ray(const collision_t *ours, RTCScene theirs, random_t *random,
                        int *differing) {
    vec3_t origin = vec3_scale(random_in_ball(random), 25);
    vec3_t direction = vec3_unit(random_in_ball(random));
    if (random_below(random, 8) == 0)
        direction = DOWN;
    struct RTCRayHit truth = embree_ray(theirs, origin, direction, 30);
    int expected = truth.hit.geomID == RTC_INVALID_GEOMETRY_ID ? -1 : (int)truth.hit.primID;
    hit_t hit;
    int met = collision_ray(ours, origin, direction, 30, 1, &hit) ? hit.surface.tag : -1;
    *differing += met != expected;
    if (met != expected || met < 0)
        return false;
    vec3_t normal = vec3_unit((vec3_t){truth.hit.Ng_x, truth.hit.Ng_y, truth.hit.Ng_z});
    float facing = -vec3_dot(hit.normal, direction);
    assert_true(facing >= 0);
    assert_near(fabsf(vec3_dot(hit.normal, normal)), 1, 1e-4);
    assert_near((hit.distance - truth.ray.tfar) * facing, 0, 5e-4);
    assert_near(vec3_distance(hit.point, origin), hit.distance, 1e-4);
    return true;
}

TEST(rays_agree_with_embree) {
    RTCDevice device = rtcNewDevice("threads=1");
    const int sizes[] = {1, 4, 5, 17, 300, 5000};
    for (int seed = 0; seed < sweep_seeds(20); seed++) {
        random_t random = {seed};
        int hits = 0, differing = 0;
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            arena_t arena = {0};
            const triangle_t *soup = make_soup(&random, sizes[i], &arena);
            const collision_t *ours = collision_build(soup, sizes[i], &arena);
            RTCScene theirs = embree_scene(device, soup, sizes[i], RTC_SCENE_FLAG_ROBUST);
            for (int ray = 0; ray < 10000; ray++)
                hits += compare_ray(ours, theirs, &random, &differing);
            rtcReleaseScene(theirs);
            arena_free(&arena);
        }
        assert_true(hits > 5000);
        assert_between(differing, 0, 2);
    }
    rtcReleaseDevice(device);
}

enum { SIDE = 24 };

// A gently rumpled sheet, far from the origin.
static const collision_t *make_sheet(vec3_t grid[SIDE][SIDE], random_t *random, arena_t *arena) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE, column = i % SIDE;
        vec3_t place = {3900 + 2 * row, 80, -3900 + 2 * column};
        grid[row][column] = vec3_along(place, random_in_ball(random), i % 3 ? 0.3f : 0);
    }
    triangle_t *triangles = ARENA_NEW(arena, triangle_t, 2 * SIDE * SIDE);
    int count = 0;
    for (int x = 0; x + 1 < SIDE; x++)
        for (int z = 0; z + 1 < SIDE; z++)
            for (int half = 0; half < 2; half++)
                triangles[count++] =
                    (triangle_t){{grid[x + half][z + half], grid[x + 1][z], grid[x][z + 1]}, {1}};
    return collision_build(triangles, count, arena);
}

TEST(no_ray_leaks_through_a_shared_edge_or_corner) {
    arena_t arena = {0};
    random_t random = {3};
    vec3_t grid[SIDE][SIDE];
    const collision_t *sheet = make_sheet(grid, &random, &arena);
    for (int i = 0; i < 100000 * sweep_seeds(20); i++) {
        int x = 1 + random_below(&random, SIDE - 3);
        int z = 1 + random_below(&random, SIDE - 3);
        float share = i % 2 ? random_between(&random, 0, 1) : 0;
        vec3_t target = vec3_lerp(grid[x + 1][z], i % 3 ? grid[x][z] : grid[x][z + 1], share);
        vec3_t origin = vec3_along(target, random_in_ball(&random), i % 5 ? 10 : 0);
        origin.y += 20;
        hit_t hit;
        assert_true(collision_ray(sheet, origin, vec3_unit(vec3_sub(target, origin)), 50, 1, &hit));
        assert_near(vec3_distance(hit.point, target), 0, 0.005);
    }
    arena_free(&arena);
}

static triangle_t level_at(float height, uint32_t layers, int tag) {
    return (triangle_t){{{-1, height, -1}, {3, height, -1}, {-1, height, 3}}, {layers, tag}};
}

// The tag that a ray down from the origin meets, or -1.
static int tag_below(const collision_t *collision, float reach, uint32_t layers) {
    hit_t hit;
    return collision_ray(collision, (vec3_t){0}, DOWN, reach, layers, &hit) ? hit.surface.tag : -1;
}

TEST(a_ray_meets_only_its_layers_within_its_reach) {
    arena_t arena = {0};
    triangle_t stack[32];
    for (int i = 0; i < 32; i++)
        stack[i] = level_at(-1 - i, 1u << i, i);
    const collision_t *collision = collision_build(stack, 32, &arena);
    for (int i = 0; i < 32; i++) {
        assert_int_equal(tag_below(collision, INFINITY, UINT32_MAX << i), i);
        assert_int_equal(tag_below(collision, i + 0.9f, 1u << i), -1);
    }
    assert_int_equal(tag_below(collision, 100, 0), -1);
    assert_int_equal(tag_below(collision_build(NULL, 0, &arena), INFINITY, UINT32_MAX), -1);
    arena_free(&arena);
}

TEST(the_first_of_coincident_triangles_wins_and_degenerate_ones_are_left_out) {
    int count = sweep_seeds(2) > 1 ? 5000000 : 30000;
    triangle_t *triangles = memory_alloc(sizeof *triangles * count);
    for (int i = 0; i < count; i++)
        triangles[i] = level_at(-5, 1, i);
    triangles[0].corners[1].x = NAN;
    triangles[1].corners[2].z = INFINITY;
    triangles[2] = (triangle_t){{{-1, -1, 0}, {0, -1, 0}, {1, -1, 0}}, {1, 2}};
    triangles[3] = (triangle_t){{{0, -1, 0}, {0, -1, 0}, {0, -1, 0}}, {1, 3}};
    arena_t arena = {0};
    assert_int_equal(tag_below(collision_build(triangles, count, &arena), 10, 1), 4);
    arena_free(&arena);
    free(triangles);
}

// Each split can peel only a few off the end, which makes the deepest tree.
TEST(triangles_of_every_scale_fit_the_depth_limit) {
    enum { COUNT = 20000 };
    arena_t arena = {0};
    triangle_t *triangles = ARENA_NEW(&arena, triangle_t, COUNT);
    for (int i = 0; i < COUNT; i++) {
        float size = 1e8f * powf(0.997f, i);
        triangles[i] = level_at(-1, 1, i);
        for (int k = 0; k < 3; k++)
            triangles[i].corners[k] = vec3_scale(triangles[i].corners[k], size);
    }
    assert_true(tag_below(collision_build(triangles, COUNT, &arena), INFINITY, 1) > COUNT / 2);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_agree_with_embree),
        cmocka_unit_test(no_ray_leaks_through_a_shared_edge_or_corner),
        cmocka_unit_test(a_ray_meets_only_its_layers_within_its_reach),
        cmocka_unit_test(the_first_of_coincident_triangles_wins_and_degenerate_ones_are_left_out),
        cmocka_unit_test(triangles_of_every_scale_fit_the_depth_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
