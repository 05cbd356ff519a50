// Rays of 30 m among 100,000 triangles, beside Embree with its default and quickest settings.
#include "../tests/sim/embree.h"
#include "core/random.h"
#include "core/system.h"
#include "report.h"

#include <stdlib.h>

enum { SIDE = 224, TRIANGLES = 2 * SIDE * SIDE, RAYS = 100000, ROUNDS = 9 };

#define REACH 30

typedef struct {
    vec3_t origin, direction;
} ray_t;

typedef struct {
    triangle_t triangles[TRIANGLES];
    ray_t rays[RAYS];
} scene_t;

static vec3_t ground(float x, float z) {
    float hills = 6 * maths_sin(x * 0.07f) * maths_cos(z * 0.05f);
    return (vec3_t){x, hills + 0.5f * maths_sin(x * 0.9f + z * 0.6f), z};
}

static void make_terrain(scene_t *scene, random_t *random) {
    triangle_t *next = scene->triangles;
    for (int x = 0; x < SIDE; x++)
        for (int z = 0; z < SIDE; z++)
            for (int half = 0; half < 2; half++)
                *next++ = (triangle_t){
                    {ground(x + half, z + half), ground(x + 1, z), ground(x, z + 1)}, {1}};
    for (int i = 0; i < RAYS; i++) {
        float x = random_between(random, 0, SIDE);
        vec3_t below = ground(x, random_between(random, 0, SIDE));
        scene->rays[i].origin = vec3_along(below, VEC3_UP, random_between(random, 1, 8));
        scene->rays[i].direction = vec3_unit(random_in_ball(random));
    }
}

static void make_soup(scene_t *scene, random_t *random) {
    for (int i = 0; i < TRIANGLES; i++) {
        vec3_t centre = vec3_scale(random_in_ball(random), 80);
        for (int k = 0; k < 3; k++)
            scene->triangles[i].corners[k] = vec3_along(centre, random_in_ball(random), 2);
        scene->triangles[i].surface.layers = 1;
    }
    for (int i = 0; i < RAYS; i++) {
        scene->rays[i].origin = vec3_scale(random_in_ball(random), 80);
        scene->rays[i].direction = vec3_unit(random_in_ball(random));
    }
}

// These two return microseconds a ray.
static double time_ours(const collision_t *collision, const ray_t *rays, int *hits) {
    int64_t start = clock_cpu();
    hit_t hit;
    for (int i = 0; i < RAYS; i++)
        *hits += collision_ray(collision, rays[i].origin, rays[i].direction, REACH, 1, &hit);
    return (double)(clock_cpu() - start) / RAYS;
}

static double time_embree(RTCScene scene, const ray_t *rays, int *hits) {
    int64_t start = clock_cpu();
    for (int i = 0; i < RAYS; i++)
        *hits += embree_ray(scene, rays[i].origin, rays[i].direction, REACH).hit.geomID !=
                 RTC_INVALID_GEOMETRY_ID;
    return (double)(clock_cpu() - start) / RAYS;
}

static void compare(const char *what, void (*make)(scene_t *, random_t *), RTCDevice device) {
    arena_t arena = {0};
    scene_t *scene = ARENA_NEW(&arena, scene_t, 1);
    make(scene, &(random_t){1});
    const collision_t *collision = collision_build(scene->triangles, TRIANGLES, &arena);
    RTCScene peer = embree_scene(device, scene->triangles, TRIANGLES, RTC_SCENE_FLAG_NONE);
    double ours[ROUNDS], theirs[ROUNDS];
    int our_hits = 0, their_hits = 0;
    for (int i = 0; i < ROUNDS; i++) {
        ours[i] = time_ours(collision, scene->rays, &our_hits);
        theirs[i] = time_embree(peer, scene->rays, &their_hits);
    }
    assert(our_hits > 0 && abs(our_hits - their_hits) <= our_hits / 10000);
    report_ratio(what, "µs", median(ours, ROUNDS), "Embree", median(theirs, ROUNDS), AT_MOST, 2);
    rtcReleaseScene(peer);
    arena_free(&arena);
}

int main(void) {
    RTCDevice device = rtcNewDevice("threads=1");
    compare("30 m ray, terrain", make_terrain, device);
    compare("30 m ray, triangle soup", make_soup, device);
    rtcReleaseDevice(device);
    return report_status();
}
