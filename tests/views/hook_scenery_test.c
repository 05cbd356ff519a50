#include "support/test.h"
#include "viewing.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const levels[] = {"tutorial", "forest", "gorge",
                                     "heights",  "grove",  sampler_level};

static void check_mesh(const mesh_t *mesh) {
    assert_true(mesh->index_count > 0 && mesh->index_count % 3 == 0);
    for (int i = 0; i < mesh->index_count; i++)
        assert_true(mesh->indices[i] < (uint32_t)mesh->vertex_count);
    for (int i = 0; i < mesh->vertex_count; i++) {
        const int8_t *normal = mesh->vertices[i].normal;
        assert_between(vec3_length(mesh->vertices[i].position), 0, 150);
        assert_between(vec3_length((vec3_t){normal[0], normal[1], normal[2]}), 124, 128);
    }
}

TEST(every_model_is_well_formed_and_its_lods_shrink) {
    viewing_t *viewing = viewing_open(sampler_level);
    for (int i = 0; i < viewing->scenery.models.count; i++) {
        const model_t *model = &viewing->scenery.models.items[i];
        for (int lod = 0; lod < model->lod_count; lod++) {
            check_mesh(&model->lods[lod].mesh);
            if (lod > 0)
                assert_true(model->lods[lod].mesh.index_count <
                            model->lods[lod - 1].mesh.index_count);
        }
    }
    viewing_close(viewing);
}

// The drawn triangles of instances whose models are in a range, and which stand near a place.
static const collision_t *drawn_near(viewing_t *viewing, int first, int end, vec3_t place,
                                     float reach) {
    ARRAY_OF(triangle_t) triangles = {0};
    for (int i = 0; i < viewing->scenery.instances.count; i++) {
        const instance_t *instance = &viewing->scenery.instances.items[i];
        if (instance->model < first || instance->model >= end ||
            vec3_length(vec3_flat(vec3_sub(instance->pose.position, place))) > reach)
            continue;
        const mesh_t *mesh = &viewing->scenery.models.items[instance->model].lods[0].mesh;
        triangle_t triangle = {.surface.layers = 1};
        for (int j = 0; j < mesh->index_count; j++) {
            vec3_t at = mesh->vertices[mesh->indices[j]].position, by = instance->scale;
            triangle.corners[j % 3] =
                pose_apply(instance->pose, (vec3_t){at.x * by.x, at.y * by.y, at.z * by.z});
            if (j % 3 == 2)
                ARRAY_PUSH(&triangles, triangle);
        }
    }
    const collision_t *collision =
        collision_build(triangles.items, triangles.count, &viewing->arena);
    free(triangles.items);
    return collision;
}

static bool passes(const collision_t *collision, vec3_t from, vec3_t to, float radius) {
    hit_t hit;
    return !collision_sweep(collision, (capsule_t){from, from, radius}, vec3_sub(to, from), 1,
                            &hit);
}

static void check_foliage_near(viewing_t *viewing, vec3_t eye) {
    const variants_t *kit = viewing->set->kit;
    const hook_level_t *level = viewing->set->world->level;
    const collision_t *foliage =
        drawn_near(viewing, kit[KIT_CROWN].first, kit[KIT_KNOLL].first, eye, 70);
    for (int i = 0; i < level->crystals.count; i++)
        if (vec3_distance(eye, level->crystals.items[i].at) < 60 &&
            !passes(foliage, eye, level->crystals.items[i].at, 0.5f))
            fail_msg("%s: crystal %d is hidden from z = %g", level->info.title, i, eye.z);
}

static void check_foliage(const char *level) {
    viewing_t *viewing = viewing_open(level);
    const course_t *course = &viewing->set->world->level->checkpoints;
    for (int i = 0; i < course->count; i++)
        check_foliage_near(viewing, vec3_along(course->items[i].at, VEC3_UP, HOOK_EYE_HEIGHT));
    viewing_close(viewing);
}

static void check_tour(const char *level) {
    viewing_t *viewing = viewing_open(level);
    viewing->moment.snapshot = NULL;
    vec3_t last = viewing_draw(viewing)->camera.pose.position;
    const collision_t *drawn = drawn_near(viewing, 0, INT32_MAX, last, 50);
    for (int second = 1; second < 80; second++) {
        viewing->moment.seconds = second;
        vec3_t place = viewing_draw(viewing)->camera.pose.position;
        assert_between(vec3_distance(last, place), 0, 1);
        assert_true(passes(drawn, last, place, 0.3f));
        assert_int_equal(viewing->list.overlay.shape_count, 0);
        last = place;
    }
    viewing_close(viewing);
}

// Decks, walls and crystals are strewn about the start, in a forest with no clearing.
static char *cluttered_level(uint64_t seed, int count, float spread) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fprintf(out,
            "kind: hook-level\ntitle: T\nforest: {seed: %d, spacing: 22, clearing: 0, depth: 50}\n"
            "checkpoints: [{at: [0, 40, 0]}, {at: [0, 40, -40]}]\n"
            "decks:\n- {at: [0, 40, 0]}\n- {at: [0, 40, -40]}\n",
            (int)seed);
    random_t random = {seed};
    for (int i = 0; i < 3 * count; i++) {
        vec3_t at = vec3_from_angles(random_between(&random, 0, TAU), 0);
        at = vec3_scale(at, random_between(&random, 18, spread));
        fputs(i == count ? "walls:\n" : i == 2 * count ? "crystals:\n" : "", out);
        fprintf(out, "- {at: [%.0f, %d, %.0f]", at.x, 25 + random_below(&random, 30), at.z);
        if (i < 2 * count)
            fprintf(out, ", width: %d, %s: 9, yaw: %d", 4 + i % 12, i < count ? "length" : "height",
                    i * 37 % 180);
        fputs("}\n", out);
    }
    fclose(out);
    return text;
}

static void check_levels(void (*check)(const char *level)) {
    for (int i = 0; i < COUNT_OF(levels); i++)
        check(levels[i]);
    for (int seed = 0; seed < 4 * sweep_seeds(25); seed++) {
        char *level = cluttered_level((uint64_t)seed, 1 + seed % 4 * 3, 45);
        check(level);
        free(level);
    }
}

TEST(foliage_hides_no_crystal_from_a_checkpoint) {
    check_levels(check_foliage);
}

TEST(the_launchers_camera_passes_through_nothing) {
    check_levels(check_tour);
}

static int models_for(int count) {
    char *level = cluttered_level(1, count, 200);
    viewing_t *viewing = viewing_open(level);
    int models = viewing->scenery.models.count;
    assert_int_equal(viewing_draw(viewing)->dropped, 0);
    viewing_close(viewing);
    free(level);
    return models;
}

TEST(more_objects_share_the_same_meshes) {
    assert_int_equal(models_for(60), models_for(600));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_model_is_well_formed_and_its_lods_shrink),
        cmocka_unit_test(foliage_hides_no_crystal_from_a_checkpoint),
        cmocka_unit_test(the_launchers_camera_passes_through_nothing),
        cmocka_unit_test(more_objects_share_the_same_meshes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
