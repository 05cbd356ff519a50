#include "scene/shadows.h"

#include <stdlib.h>
#include <string.h>

enum { OUTLINE_LIMIT = 3 + SHADOW_SIDE_LIMIT };

#define LIFT 0.025f      // Above the ground.
#define LOWEST_SUN 0.2f  // The sine of a pitch below which shadows grow no longer.
#define GROUND_FALL 1.5f // By which the ground may drop away under one.

typedef struct {
    vertex_t corners[OUTLINE_LIMIT];
    int count;
} polygon_t;

// Above 0 if `c` is to the left of the way from `a` to `b`, as the sun sees them.
static float leftness(vec3_t a, vec3_t b, vec3_t c, vec3_t sunward) {
    return vec3_dot(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)), sunward);
}

// The next corner of the points' outline: the furthest that leaves none to its right.
static vec3_t wrap_on(const vec3_t *points, int count, vec3_t from, vec3_t sunward) {
    vec3_t next = from;
    for (int i = 0; i < count; i++) {
        float left = leftness(from, next, points[i], sunward);
        if (left < -1e-4f ||
            (left < 1e-4f && vec3_distance(from, points[i]) > vec3_distance(from, next)))
            next = points[i];
    }
    return next;
}

// `points` are flattened along the sunlight, and measured from `origin`.
static void wrap(shadow_t *shadow, const vec3_t *points, int count, vec3_t origin, vec3_t sunward) {
    vec3_t first = points[0];
    for (int i = 1; i < count; i++)
        first = vec3_length(points[i]) > vec3_length(first) ? points[i] : first;
    vec3_t from = first;
    do {
        vec3_t to = wrap_on(points, count, from, sunward);
        vec3_t normal = vec3_unit(vec3_cross(vec3_sub(to, from), sunward));
        shadow->normals[shadow->side_count] = normal;
        shadow->limits[shadow->side_count++] = vec3_dot(normal, vec3_add(from, origin));
        from = to;
    } while (vec3_distance(from, first) > 1e-3f && shadow->side_count < SHADOW_SIDE_LIMIT);
}

// What is under the ground counts as on it, or it would cast a shadow toward the sun.
static shadow_t cast(const land_t *land, const solids_t *solids, vec3_t origin) {
    vec3_t sunward = atmosphere_sunward(&land->plan->atmosphere);
    vec3_t *points = memory_alloc(3 * sizeof *points * solids->count);
    shadow_t shadow = {.low = origin, .high = origin};
    for (int i = 0; i < 3 * solids->count; i++) {
        vec3_t point = solids->items[i / 3].corners[i % 3];
        float floor = land_floor(land, point), height = maxf(point.y - floor, 0);
        point.y = floor + height;
        vec3_t end = vec3_along(point, sunward,
                                -(1.4f * height + GROUND_FALL) / maxf(sunward.y, LOWEST_SUN));
        shadow.low = vec3_min(shadow.low, vec3_min(point, end));
        shadow.high = vec3_max(shadow.high, vec3_max(point, end));
        shadow.height = maxf(shadow.height, height);
        points[i] = vec3_reject(vec3_sub(point, origin), sunward);
    }
    wrap(&shadow, points, 3 * solids->count, origin, sunward);
    free(points);
    return shadow;
}

shadows_t shadows_cast(const land_t *land) {
    shadows_t shadows = {0};
    solids_t solids = {0};
    for (int i = 0; i < land->props.count; i++) {
        const prop_t *prop = &land->props.items[i];
        const sort_t *sort = &land->plan->sorts.items[prop->sort];
        for (int j = 0; j < sort->bulks.count && !prop->follow.mover; j++) {
            solids.count = 0;
            bulk_solids(&sort->bulks.items[j], prop, &solids);
            shadow_t shadow = cast(land, &solids, prop->at);
            if (shadow.side_count >= 3)
                ARRAY_PUSH(&shadows, shadow);
        }
    }
    free(solids.items);
    return shadows;
}

static vertex_t vertex_between(vertex_t a, const vertex_t *b, float t) {
    a.position = vec3_lerp(a.position, b->position, t);
    for (int i = 0; i < 3; i++)
        a.colour[i] = (uint8_t)lerpf(a.colour[i], b->colour[i], t);
    return a;
}

static void clip(polygon_t *polygon, vec3_t normal, float limit) {
    polygon_t kept;
    kept.count = 0;
    for (int i = 0; i < polygon->count && kept.count < OUTLINE_LIMIT; i++) {
        const vertex_t *from = &polygon->corners[i],
                       *to = &polygon->corners[(i + 1) % polygon->count];
        float a = vec3_dot(normal, from->position) - limit,
              b = vec3_dot(normal, to->position) - limit;
        if (a < 0)
            kept.corners[kept.count++] = *from;
        if ((a < 0) != (b < 0) && kept.count < OUTLINE_LIMIT)
            kept.corners[kept.count++] = vertex_between(*from, to, a / (a - b));
    }
    polygon->count = kept.count;
    memcpy(polygon->corners, kept.corners, sizeof(vertex_t) * kept.count);
}

static bool may_reach(const shadow_t *shadow, vec3_t low, vec3_t high) {
    return shadow->low.x < high.x && shadow->high.x > low.x && shadow->low.z < high.z &&
           shadow->high.z > low.z;
}

// The sky's light alone would leave warm ground grey, so it is cooled as a painter would.
static void darken(vertex_t *vertex) {
    uint8_t *colour = vertex->colour;
    vertex->sun = 0;
    colour[2] = (uint8_t)lerpf(colour[2], colour[0], 0.4f);
    colour[0] = (uint8_t)lerpf(colour[0], colour[1], 0.3f);
}

static void lay_on_triangle(const shadow_t *shadow, int first, mesh_builder_t *builder) {
    polygon_t polygon;
    polygon.count = 3;
    for (int i = 0; i < 3; i++)
        polygon.corners[i] = builder->vertices.items[builder->indices.items[first + i]];
    vec3_t a = polygon.corners[0].position, b = polygon.corners[1].position,
           c = polygon.corners[2].position;
    if (!may_reach(shadow, vec3_min(a, vec3_min(b, c)), vec3_max(a, vec3_max(b, c))))
        return;
    for (int i = 0; i < shadow->side_count && polygon.count > 0; i++)
        clip(&polygon, shadow->normals[i], shadow->limits[i]);
    uint32_t base = (uint32_t)builder->vertices.count;
    for (int i = 0; i < polygon.count; i++) {
        polygon.corners[i].position.y += LIFT;
        darken(&polygon.corners[i]);
        ARRAY_PUSH(&builder->vertices, polygon.corners[i]);
        for (int j = 0; j < 3 && i >= 2; j++)
            ARRAY_PUSH(&builder->indices, j ? base + (uint32_t)(i + j - 2) : base);
    }
}

void shadows_lay(const shadows_t *shadows, float least, mesh_builder_t *builder) {
    int bare = builder->indices.count;
    vec3_t low = {INFINITY, 0, INFINITY}, high = {-INFINITY, 0, -INFINITY};
    for (int i = 0; i < builder->vertices.count && shadows->count > 0; i++) {
        low = vec3_min(low, builder->vertices.items[i].position);
        high = vec3_max(high, builder->vertices.items[i].position);
    }
    for (int i = 0; i < shadows->count; i++) {
        const shadow_t *shadow = &shadows->items[i];
        if (shadow->height >= least && may_reach(shadow, low, high))
            for (int first = 0; first < bare; first += 3)
                lay_on_triangle(shadow, first, builder);
    }
}
