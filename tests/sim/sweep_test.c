#include "core/random.h"
#include "sim/collision.h"
#include "support/test.h"

#define RADIUS 0.4f

static float distance_to_point(const triangle_t *triangle, vec3_t point) {
    const vec3_t *at = triangle->corners;
    vec3_t normal = vec3_unit(vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0])));
    float to_rim = INFINITY;
    bool over = true;
    for (int i = 0; i < 3; i++) {
        vec3_t next = at[(i + 1) % 3];
        to_rim = minf(to_rim, vec3_distance(point, vec3_nearest_on_segment(point, at[i], next)));
        over &= vec3_dot(vec3_cross(vec3_sub(next, at[i]), vec3_sub(point, at[i])), normal) >= 0;
    }
    return over ? fabsf(vec3_dot(vec3_sub(point, at[0]), normal)) : to_rim;
}

// The oracle searches along the capsule's core, on which the distance is convex.
static float gap_to(const triangle_t *triangle, capsule_t capsule, vec3_t moved) {
    vec3_t from = vec3_add(capsule.from, moved), to = vec3_add(capsule.to, moved);
    float low = 0, high = 1;
    for (int i = 0; i < 24; i++) {
        float a = lerpf(low, high, 1 / 3.0f), b = lerpf(low, high, 2 / 3.0f);
        if (distance_to_point(triangle, vec3_lerp(from, to, a)) <
            distance_to_point(triangle, vec3_lerp(from, to, b)))
            high = b;
        else
            low = a;
    }
    return distance_to_point(triangle, vec3_lerp(from, to, low)) - capsule.radius;
}

// Steps along the motion, never further than the gap allows a touch to be missed.
static float least_gap(const triangle_t *triangles, int count, capsule_t capsule, vec3_t motion) {
    float least = INFINITY, length = vec3_length(motion);
    for (int i = 0; i < count; i++) {
        float gone = 0;
        while (gone <= length) {
            float gap = gap_to(&triangles[i], capsule, vec3_scale(vec3_unit(motion), gone));
            least = minf(least, gap);
            gone += maxf(gap, 0.002f);
        }
    }
    return least;
}

enum { SOUP = 24 };

static bool check_sweep(const collision_t *collision, const triangle_t *soup, random_t *random) {
    capsule_t capsule = {.from = vec3_scale(random_in_ball(random), 6)};
    capsule.to = vec3_along(capsule.from, random_in_ball(random), (float)(random->state % 3));
    capsule.radius = random_between(random, 0.05f, 0.6f);
    float speed = powf(10, random_between(random, -0.5f, 3));
    vec3_t motion = vec3_scale(random_in_ball(random), speed);
    if (least_gap(soup, SOUP, capsule, (vec3_t){0}) < COLLISION_SKIN)
        return false;
    hit_t hit;
    bool stopped = collision_sweep(collision, capsule, motion, 1, &hit);
    if (stopped) {
        assert_between(hit.distance, 0, vec3_length(motion));
        assert_between(vec3_dot(hit.normal, vec3_unit(motion)), -1.001, 0);
        motion = vec3_scale(vec3_unit(motion), hit.distance);
        assert_near(gap_to(&soup[hit.surface.tag], capsule, motion), COLLISION_SKIN, 2e-4);
        assert_near(distance_to_point(&soup[hit.surface.tag], hit.point), 0, 2e-4);
        vec3_t core = vec3_along(hit.point, hit.normal, capsule.radius + COLLISION_SKIN);
        core = vec3_sub(core, motion);
        assert_near(vec3_distance(core, vec3_nearest_on_segment(core, capsule.from, capsule.to)), 0,
                    2e-4);
    }
    assert_between(least_gap(soup, SOUP, capsule, motion), COLLISION_SKIN / 2 - 2e-4, INFINITY);
    return stopped;
}

TEST(sweeps_stop_at_the_skin_and_touch_nothing_on_the_way) {
    int hits = 0;
    for (int seed = 0; seed < 10 * sweep_seeds(20); seed++) {
        random_t random = {seed};
        triangle_t soup[SOUP];
        for (int i = 0; i < SOUP; i++) {
            vec3_t centre = vec3_scale(random_in_ball(&random), 5);
            for (int k = 0; k < 3; k++)
                soup[i].corners[k] = vec3_along(centre, random_in_ball(&random), 3);
            soup[i].surface = (surface_t){1, i};
        }
        arena_t arena = {0};
        const collision_t *collision = collision_build(soup, SOUP, &arena);
        for (int i = 0; i < 150; i++)
            hits += check_sweep(collision, soup, &random);
        arena_free(&arena);
    }
    assert_true(hits > 100);
}

enum { TILES = 12, FLOOR = 1, WALL = 2 };

// Tiles of a metre, each with a side hanging below it as boxes have, and a wall at x = 11.
static const collision_t *make_room(pose_t pose, arena_t *arena) {
    triangle_t triangles[3 * TILES * TILES + 1];
    int count = 0;
    for (int x = 0; x < TILES; x++)
        for (int z = 0; z < TILES; z++) {
            triangles[count++] = (triangle_t){{{x, 0, z}, {x + 1, 0, z}, {x, 0, z + 1}}, {FLOOR}};
            triangles[count++] =
                (triangle_t){{{x + 1, 0, z + 1}, {x + 1, 0, z}, {x, 0, z + 1}}, {FLOOR}};
            triangles[count++] = (triangle_t){{{x, 0, z}, {x, 0, z + 1}, {x, -1, z}}, {FLOOR}};
        }
    triangles[count++] = (triangle_t){{{11, 0, -50}, {11, 0, 50}, {11, 50, 0}}, {WALL}};
    for (int i = 0; i < 3 * count; i++)
        triangles[i / 3].corners[i % 3] = pose_apply(pose, triangles[i / 3].corners[i % 3]);
    return collision_build(triangles, count, arena);
}

static capsule_t person_at(vec3_t feet) {
    return (capsule_t){vec3_along(feet, VEC3_UP, RADIUS), vec3_along(feet, VEC3_UP, 1.4f), RADIUS};
}

static void walk_across(const collision_t *room, pose_t pose, float height) {
    vec3_t feet = pose_apply(pose, (vec3_t){1, height, 1});
    vec3_t step = quat_rotate(pose.rotation, (vec3_t){0.05f, 0, 0.031f});
    hit_t hit;
    for (int i = 0; i < 180; i++) {
        assert_false(collision_sweep(room, person_at(feet), step, FLOOR | WALL, &hit));
        assert_false(collision_sweep(room, person_at(feet), VEC3_UP, FLOOR | WALL, &hit));
        vec3_t pressed = vec3_along(step, VEC3_UP, -0.002f);
        assert_true(collision_sweep(room, person_at(feet), pressed, FLOOR, &hit));
        assert_near(hit.distance, 0, 0.01);
        assert_near(hit.normal.y, 1, 1e-6);
        assert_true(collision_sweep(room, person_at(feet), (vec3_t){0, -5e-4f, 0}, FLOOR, &hit));
        feet = vec3_add(feet, step);
    }
    assert_true(collision_sweep(room, person_at(feet), vec3_scale(step, 99), FLOOR | WALL, &hit));
    assert_int_equal(hit.surface.layers, WALL);
    assert_false(collision_sweep(room, person_at(feet), vec3_scale(step, 99), FLOOR, &hit));
}

TEST(a_capsule_at_or_within_the_skin_slides_over_inner_edges) {
    const pose_t poses[] = {{.rotation = QUAT_IDENTITY},
                            {{3990, 151.3f, -3990}, quat_from_angles(0.7f, 0)}};
    const float heights[] = {COLLISION_SKIN, 0.007f, COLLISION_SKIN / 2, 0, -0.1f};
    for (int i = 0; i < COUNT_OF(poses); i++) {
        arena_t arena = {0};
        const collision_t *room = make_room(poses[i], &arena);
        for (int k = 0; k < COUNT_OF(heights); k++)
            walk_across(room, poses[i], heights[k]);
        arena_free(&arena);
    }
}

// As rules move a body: go as far as may be, drop what leads into the surface, and go on.
static vec3_t slide(const collision_t *room, vec3_t feet, vec3_t motion) {
    hit_t hit;
    for (int i = 0; i < 4; i++) {
        if (!collision_sweep(room, person_at(feet), motion, FLOOR | WALL, &hit))
            return vec3_add(feet, motion);
        vec3_t gone = vec3_scale(vec3_unit(motion), hit.distance);
        feet = vec3_add(feet, gone);
        motion = vec3_reject(vec3_sub(motion, gone), hit.normal);
    }
    return feet;
}

TEST(a_capsule_pressed_into_a_far_corner_slides_along_it) {
    for (int turn = 0; turn < 20; turn++) {
        arena_t arena = {0};
        pose_t pose = {{3990, 151.3f, -3990}, quat_from_angles(0.31f * turn, 0)};
        const collision_t *room = make_room(pose, &arena);
        vec3_t feet = pose_apply(pose, (vec3_t){10.3f, 0.2f, 1});
        for (int i = 0; i < 200; i++)
            feet = slide(room, feet, quat_rotate(pose.rotation, (vec3_t){0.03f, -0.01f, 0.05f}));
        assert_near(vec3_distance(feet, pose_apply(pose, (vec3_t){10.59f, 0.01f, 11})), 0, 0.05);
        arena_free(&arena);
    }
}

TEST(nothing_tunnels_at_any_speed) {
    arena_t arena = {0};
    const collision_t *room = make_room((pose_t){.rotation = QUAT_IDENTITY}, &arena);
    for (int power = 1; power < 10; power++) {
        hit_t hit;
        vec3_t fall = {0, -powf(10, power), 0};
        assert_true(collision_sweep(room, person_at((vec3_t){4, 5, 4}), fall, FLOOR, &hit));
        assert_near(hit.distance, 5 - COLLISION_SKIN, 1e-5);
    }
    arena_free(&arena);
}

TEST(no_motion_and_an_empty_world_hit_nothing) {
    arena_t arena = {0};
    hit_t hit;
    capsule_t person = person_at((vec3_t){4, 0, 4});
    const collision_t *room = make_room((pose_t){.rotation = QUAT_IDENTITY}, &arena);
    assert_false(collision_sweep(room, person, (vec3_t){0}, FLOOR, &hit));
    assert_false(collision_sweep(collision_build(NULL, 0, &arena), person, VEC3_UP, ~0u, &hit));
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sweeps_stop_at_the_skin_and_touch_nothing_on_the_way),
        cmocka_unit_test(a_capsule_at_or_within_the_skin_slides_over_inner_edges),
        cmocka_unit_test(a_capsule_pressed_into_a_far_corner_slides_along_it),
        cmocka_unit_test(nothing_tunnels_at_any_speed),
        cmocka_unit_test(no_motion_and_an_empty_world_hit_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
