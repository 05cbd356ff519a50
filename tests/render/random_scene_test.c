// On seeded scenes, the renderer's short cuts leave the picture as it would be without them.
#include "easel.h"

#include "core/memory.h"
#include "core/random.h"
#include "render/fill.h"

#include <stdlib.h>

enum { BALL_COUNT = 300, SPRITE_COUNT = 40, VIEWS = 8 };

static instance_t balls[BALL_COUNT];

static vec3_t somewhere(random_t *random, float within) {
    return vec3_along((vec3_t){0, 50, 0}, random_in_ball(random), within);
}

static quat_t some_turn(random_t *random) {
    vec3_t axis = vec3_unit(random_in_ball(random));
    return quat_from_axis(axis, random_between(random, 0, TAU));
}

static void scatter(random_t *random) {
    for (int i = 0; i < BALL_COUNT; i++) {
        balls[i] = (instance_t){MODEL_BALL, {somewhere(random, i < 20 ? 15 : 130)}, .tint = WHITE};
        balls[i].pose.rotation = some_turn(random);
        balls[i].scale = vec3_along((vec3_t){4, 4, 4}, random_in_ball(random), 3.9f);
    }
    easel.scenery.instances.items = balls;
    easel.scenery.instances.count = BALL_COUNT;
    easel.scenery.atmosphere.clouds = .6f;
    easel.scenery.atmosphere.mist_height = 30;
    easel.list.camera.pose.rotation = some_turn(random);
}

static void add_sprites(random_t *random) {
    easel.list.sprite_count = 0;
    for (int i = 0; i < SPRITE_COUNT; i++) {
        sprite_t sprite = {i % 3, somewhere(random, 20), .colour = {1, .5f, .2f, .7f},
                           .adds = i % 2};
        sprite.to = i % 5 ? somewhere(random, 20) : sprite.from;
        sprite.radius = powf(10, random_between(random, -2.5f, 0));
        draw_sprite(&easel.list, sprite);
    }
}

// A far vertex in each direction, in no triangle, makes bounds that always hold the camera.
static model_t never_culled(const model_t *model) {
    model_t vast = *model;
    mesh_t *mesh = &vast.lods[0].mesh;
    vertex_t *vertices = memory_alloc((mesh->vertex_count + 2) * sizeof *vertices);
    mesh->vertices = memcpy(vertices, mesh->vertices, mesh->vertex_count * sizeof *vertices);
    vertices[mesh->vertex_count++].position = (vec3_t){1e4f, 1e4f, 1e4f};
    vertices[mesh->vertex_count++].position = (vec3_t){-1e4f, -1e4f, -1e4f};
    return vast;
}

TEST(culling_changes_no_pixel) {
    model_t *ball = &easel.scenery.models.items[MODEL_BALL];
    model_t tight = *ball, vast = never_culled(ball);
    for (int seed = 0; seed < VIEWS * sweep_seeds(20); seed++) {
        scatter(&(random_t){seed});
        easel.scenery.atmosphere.visibility = 300; // So that neither blends.
        *ball = vast;
        easel_draw();
        assert_int_equal(easel.counts.instances, BALL_COUNT);
        uint8_t *everything = easel_copy();
        *ball = tight;
        easel_draw();
        assert_between(easel.counts.instances, 10, BALL_COUNT / 3.0);
        assert_int_equal(pixels_unlike(everything, 1), 0);
        free(everything);
    }
    free(vast.lods[0].mesh.vertices);
}

TEST(the_bypass_draws_what_the_driver_does) {
    if (!fill_is_available())
        skip();
    for (int seed = 0; seed < VIEWS * sweep_seeds(100); seed++) {
        random_t random = {seed};
        scatter(&random);
        add_sprites(&random);
        for (int i = 0; i < BALL_COUNT; i += 4)
            balls[i].transparency = random_between(&random, 0, 1);
        easel.list.veil = (veil_t){{.9f, .2f, .5f, 1}, 30, seed % 2 * .7f};
        renderer_bypass(easel.renderer, false);
        easel_draw();
        uint8_t *drivers = easel_copy();
        renderer_bypass(easel.renderer, true);
        easel_draw();
        // The driver rounds corners to a 256th of a pixel, which moves the odd edge.
        assert_between(pixels_unlike(drivers, 4), 0, 40);
        free(drivers);
    }
}

// Wherever the sky showed through a white ball around the camera, there would be a crack.
TEST(no_pixel_falls_between_triangles) {
    mesh_t *mesh = &easel.scenery.models.items[MODEL_BALL].lods[0].mesh;
    for (int i = 0; i < mesh->vertex_count; i++) {
        vec3_t out = mesh->vertices[i].position; // Rounded, so that its seam and poles are closed.
        mesh->vertices[i] =
            (vertex_t){{-roundf(out.x * 64), roundf(out.y * 64), roundf(out.z * 64)},
                       .colour = {255, 255, 255},
                       255};
    }
    renderer_bypass(easel.renderer, true);
    for (int seed = 0; seed < VIEWS * sweep_seeds(100); seed++) {
        random_t random = {seed};
        easel.list.instance_count = 0;
        draw_instance(&easel.list, ahead(MODEL_BALL, 0, .1f));
        easel.list.camera.pose.position = somewhere(&random, 5);
        easel.list.camera.pose.rotation = some_turn(&random);
        easel_draw();
        assert_near(marks().light, WIDTH * HEIGHT, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EASEL(culling_changes_no_pixel),
        ON_EASEL(the_bypass_draws_what_the_driver_does),
        ON_EASEL(no_pixel_falls_between_triangles),
    };
    easel.bypassing = true;
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
