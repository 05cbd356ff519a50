// Patrol's desert, the levels that are generated from it, and how a play comes by their seed.
#include "app/catalog.h"
#include "games/patrol/report.h"
#include "scene/bake.h"
#include "scene/shadows.h"
#include "shell_rig.h"
#include "support/test.h"

#include <stdlib.h>

#define GENERATED "kind: patrol-level\ntitle: Mine\nuse: [patrol/desert.yaml]\n"

static stage_t *open_level(const char *level, uint64_t seed) {
    script_t script;
    assert_true(catalog_script(&patrol_game, level, &rig.arena, &script, &rig.fault));
    script.seed = seed;
    stage_t *stage = stage_open(&patrol_game, &script, &rig.fault);
    assert_true(!stage || stage->fingerprint == script_fingerprint(&patrol_game, &script));
    return stage;
}

static uint64_t hash_ground(const stage_t *stage) {
    const grid_t *heights = &((const patrol_world_t *)stage->world)->land->heights;
    return hash_bytes(0, heights->values, sizeof(float) * heights->cells * heights->cells);
}

// By the path finder, and not by the regions that the generator goes by.
static void assert_leads(const nav_t *nav, vec3_t from, vec3_t to) {
    for (int i = 0; i < 100 && flat_distance(from, to) > 1; i++) {
        legs_t legs = nav_find(nav, from, to);
        assert_true(legs.count > 0);
        from = legs.corners[legs.count - 1];
    }
    assert_between(flat_distance(from, to), 0, 1);
}

static bool is_cover(const land_t *land, vec3_t feet) {
    for (int i = 0; i < 24; i++) {
        vec3_t way = vec3_from_angles(i * TAU / 24, 0);
        hit_t hit;
        if (collision_ray(land->collision, vec3_along(feet, VEC3_UP, CROUCHING_HEIGHT), way, 2,
                          LAND_SOLID, &hit) &&
            !collision_ray(land->collision, vec3_along(feet, VEC3_UP, STANDING_HEIGHT - BROW), way,
                           3, LAND_SOLID, &hit))
            return true;
    }
    return false;
}

static void assert_playable(const patrol_world_t *world) {
    const patrol_level_t *level = world->level;
    const spawn_areas_t *all[] = {&level->starts, &level->ally_areas, &level->enemy_areas};
    for (int i = 0; i < COUNT_OF(all); i++) {
        assert_int_equal(all[i]->count, ((int[]){20, 35, 42})[i]);
        for (int j = 0; j < all[i]->count; j++)
            assert_leads(&world->nav, level->starts.items[0].at, all[i]->items[j].at);
    }
    for (int i = 0; i < level->starts.count * level->enemy_areas.count; i++)
        assert_between(
            flat_distance(level->starts.items[i % 20].at, level->enemy_areas.items[i / 20].at),
            59.9, 300);
    assert_in_range(level->routes.count, 10, 20);
    assert_in_range(level->cover.count, 120, COVER_LIMIT);
    for (int i = 0; i < level->cover.count; i++)
        if (!is_cover(world->land, level->cover.items[i]))
            fail_msg("no cover at %g, %g", level->cover.items[i].x, level->cover.items[i].z);
}

TEST(the_valley_is_connected_and_its_cover_hides) {
    stage_t *stage = open_level("desert", 0);
    assert_playable(stage->world);
    stage_close(stage);
}

TEST(each_seed_makes_another_level_that_is_connected) {
    enum { SEEDS = 40 };
    uint64_t grounds[SEEDS], fingerprint = 0;
    int quarters = 0, count = clampi(sweep_seeds(SEEDS), 2, SEEDS);
    for (int seed = 0; seed < count; seed++) {
        stage_t *stage = open_level("unknown", (uint64_t)seed);
        const patrol_world_t *world = stage->world;
        assert_playable(world);
        int open = 0;
        for (int i = 0; i < world->nav.side * world->nav.side; i++)
            open += world->nav.regions[i] == world->nav.largest;
        assert_between(open / (PI / 4 * world->nav.side * world->nav.side), 0.88, 1);
        grounds[seed] = hash_ground(stage);
        for (int other = 0; other < seed; other++)
            assert_int_not_equal(grounds[seed], grounds[other]);
        vec3_t start = world->level->starts.items[0].at;
        quarters |= 1 << ((start.x > 0) + 2 * (start.z > 0));
        assert_true(seed == 0 || stage->fingerprint == fingerprint);
        fingerprint = stage->fingerprint;
        stage_close(stage);
    }
    assert_true(count < SEEDS || quarters == 15);
}

TEST(a_generated_level_that_is_not_seeded_is_the_same_in_every_play) {
    const char *path = scratch_file("fixed.yaml", GENERATED "generate: {sites: 40, strays: 0}");
    stage_t *first = open_level(path, 1), *second = open_level(path, 2);
    assert_true(stage_is_for(first, 2));
    assert_int_equal(hash_ground(first), hash_ground(second));
    stage_close(first);
    stage_close(second);
}

TEST(what_cannot_be_generated_is_refused) {
    static const char *const cases[][2] = {
        {GENERATED "seeded: true\nstarts: [{at: [0, 0, 0]}]",
         "4:9: only a level with \"generate\""},
        {GENERATED "generate: {sites: 3}\ncover: [[0, 0, 0]]", "makes its own places"},
        {GENERATED "generate: {sites: 3, gap: 200}", "a gap of 111 m at most"},
        {"kind: patrol-level\ntitle: A\nuse: [race/village.yaml]\ngenerate: {sites: 3}",
         "needs the sort \"low-wall\""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(open_level(scratch_file("faulty.yaml", cases[i][0]), 0));
        assert_contains(rig.fault.text, cases[i][1]);
    }
}

// Ground is shaded where a ray to the sun meets a bulk, but for a hair at a shadow's edge.
TEST(shadows_fall_where_the_sun_is_hidden) {
    stage_t *stage = open_level("desert", 0);
    const land_t *land = ((const patrol_world_t *)stage->world)->land;
    shadows_t shadows = shadows_cast(land);
    solids_t solids = {0};
    land_solids(land, true, &solids);
    sunlight_t sun = {collision_build(solids.items, solids.count, &rig.arena), LAND_SOLID,
                      atmosphere_sunward(&land->plan->atmosphere)};
    int dark = 0, wrong = 0;
    random_t random = {1};
    for (int i = 0; i < 3000; i++) {
        vec3_t at = vec3_scale(random_in_ball(&random), 45);
        at.y = land_floor(land, at);
        vertex_t corners[] = {
            {at}, {vec3_along(at, VEC3_RIGHT, 0.01f)}, {vec3_along(at, VEC3_AHEAD, 0.01f)}};
        mesh_builder_t builder = {0};
        for (uint32_t j = 0; j < 3; j++) {
            ARRAY_PUSH(&builder.vertices, corners[j]);
            ARRAY_PUSH(&builder.indices, j);
        }
        shadows_lay(&shadows, 0, &builder);
        bool shaded = mesh_finish(&builder, &rig.arena).index_count > 3;
        dark += shaded;
        wrong += shaded != (bake_sun_at(&sun, at) == 0);
    }
    assert_in_range(dark, 200, 1000);
    assert_in_range(wrong, 0, 10);
    free(shadows.items);
    free(solids.items);
    stage_close(stage);
}

// The highest of the blocks that are drawn about the first barrier, above its foot.
static float barrier_top(const exhibit_t *exhibit, const moment_t *moment, draw_list_t *list) {
    vec3_t foot = ((const patrol_world_t *)exhibit->stage->world)->level->barriers.items[0].at;
    float top = -1;
    draw_begin(list, 320, 200);
    exhibit->view->draw(exhibit->built, moment, list);
    for (int i = 0; i < list->instance_count; i++)
        if (flat_distance(list->instances[i].pose.position, foot) < 3)
            top = maxf(top, list->instances[i].pose.position.y - foot.y);
    return top;
}

TEST(a_barrier_stands_until_its_last_hit_and_the_scope_narrows_only_a_screen) {
    stage_t *stage = open_level("tutorial", 0);
    exhibit_t *exhibit = exhibit_open(stage, &rig.fault);
    draw_list_t *list = ARENA_NEW(&rig.arena, draw_list_t, 1);
    snapshot_t snapshot = snapshot_make(stage->shape, &rig.arena);
    run_t run;
    run_start(&run, stage, 1, &rig.arena);
    run_snapshot(&run, &snapshot);
    moment_t moment = {&snapshot, .fov = DEFAULT_FOV};
    snapshot.marks[PATROL_MARK_BARRIERS] = 1;
    assert_between(barrier_top(exhibit, &moment, list), STANDING_HEIGHT, 3);
    assert_near(list->camera.fov, DEFAULT_FOV, 1e-5);
    snapshot.marks[PATROL_MARK_BARRIERS] = 0;
    snapshot.values[PATROL_VALUE_SCOPE] = 1;
    assert_between(barrier_top(exhibit, &moment, list), 0, 0.2);
    assert_near(tanf(DEFAULT_FOV / 2) / tanf(list->camera.fov / 2), 4, 1e-3);
    moment.headset = true;
    barrier_top(exhibit, &moment, list);
    assert_near(list->camera.fov, DEFAULT_FOV, 1e-5);
    assert_memory_equal(&list->camera.seat, &snapshot.poses[PATROL_POSE_SEAT], sizeof(pose_t));
    exhibit_close(exhibit);
    stage_close(stage);
}

static struct {
    uint64_t seeds[2], grounds[2];
    int count;
} plays;

static void note_play(const session_t *session, void *context) {
    (void)context;
    assert_ptr_equal(session->desc.stage, rig.shell->loader.set->exhibit->stage);
    plays.seeds[plays.count] = session->result.seed;
    plays.grounds[plays.count++] = hash_ground(session->desc.stage);
}

TEST(playing_again_in_the_window_shows_and_plays_the_world_of_a_new_seed) {
    const char *settings[] = {"time_limit=0.2"};
    stage_t *stage = catalog_stage(&patrol_game, "unknown", (settings_t){settings, 1}, &rig.fault);
    rig.hurried = rig.impatient = true;
    launch((shell_desc_t){scratch_path("again"), .play = {stage, .seed = 7}, .reseeds = true,
                          .ended = note_play});
    // The first choice of each screen leads to play.
    for (int64_t until = clock_now() + 10 * PATIENCE; plays.count < 2 && clock_now() < until;
         pass(100))
        tap(SDL_SCANCODE_RETURN);
    assert_int_equal(stop(NULL), 0);
    assert_int_equal(plays.count, 2);
    assert_int_equal(plays.seeds[0], 7);
    assert_int_not_equal(plays.grounds[0], plays.grounds[1]);
    for (int i = 0; i < plays.count; i++) {
        stage_t *own = stage_reseed(stage, plays.seeds[i], &rig.fault);
        assert_int_equal(plays.grounds[i], hash_ground(own));
        stage_close(own);
    }
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_valley_is_connected_and_its_cover_hides),
        cmocka_unit_test(each_seed_makes_another_level_that_is_connected),
        cmocka_unit_test(a_generated_level_that_is_not_seeded_is_the_same_in_every_play),
        cmocka_unit_test(what_cannot_be_generated_is_refused),
        cmocka_unit_test(shadows_fall_where_the_sun_is_hidden),
        cmocka_unit_test(a_barrier_stands_until_its_last_hit_and_the_scope_narrows_only_a_screen),
        cmocka_unit_test_teardown(
            playing_again_in_the_window_shows_and_plays_the_world_of_a_new_seed, stop)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&rig.arena);
    return failures;
}
