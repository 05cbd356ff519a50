#include "sim/solids.h"

static void add_triangle(solids_t *solids, vec3_t a, vec3_t b, vec3_t c, surface_t surface) {
    ARRAY_PUSH(solids, (triangle_t){{a, b, c}, surface});
}

// Joins two rings of corners, and closes both.
static void add_prism(solids_t *solids, const vec3_t *low, const vec3_t *high, int sides,
                      surface_t surface) {
    for (int i = 0; i < sides; i++) {
        int next = (i + 1) % sides;
        add_triangle(solids, low[i], low[next], high[next], surface);
        add_triangle(solids, low[i], high[next], high[i], surface);
    }
    for (int i = 2; i < sides; i++) {
        add_triangle(solids, low[0], low[i - 1], low[i], surface);
        add_triangle(solids, high[0], high[i - 1], high[i], surface);
    }
}

void solids_box(solids_t *solids, pose_t middle, vec3_t size, surface_t surface) {
    static const float halves[] = {-0.5f, -0.5f, 0.5f, 0.5f, -0.5f};
    vec3_t low[4], high[4];
    for (int i = 0; i < 4; i++) {
        float x = size.x * halves[i], z = size.z * halves[i + 1];
        low[i] = pose_apply(middle, (vec3_t){x, -size.y / 2, z});
        high[i] = pose_apply(middle, (vec3_t){x, size.y / 2, z});
    }
    add_prism(solids, low, high, 4, surface);
}

void solids_tube(solids_t *solids, vec3_t from, vec3_t to, float from_radius, float to_radius,
                 surface_t surface) {
    enum { SIDES = 8 };
    // An octagon's cosines. Its sines are the same, two places back.
    static const float cosines[SIDES] = {1,  0.70710678f,  0, -0.70710678f,
                                         -1, -0.70710678f, 0, 0.70710678f};
    vec3_t axis = vec3_unit(vec3_sub(to, from));
    vec3_t across = vec3_perpendicular(axis), over = vec3_cross(axis, across);
    vec3_t low[SIDES], high[SIDES];
    for (int i = 0; i < SIDES; i++) {
        vec3_t out = vec3_along(vec3_scale(across, cosines[i]), over, cosines[(i + 6) % SIDES]);
        low[i] = vec3_along(from, out, from_radius);
        high[i] = vec3_along(to, out, to_radius);
    }
    add_prism(solids, low, high, SIDES, surface);
}

// An icosahedron: two pentagons, a tenth of a turn apart, between two poles.
void solids_ball(solids_t *solids, vec3_t middle, float radius, surface_t surface) {
    const float latitude = 0.46364761f, size = radius * 1.12f; // Its mean radius is then `radius`.
    vec3_t belt[10];
    for (int i = 0; i < 10; i++)
        belt[i] =
            vec3_along(middle, vec3_from_angles(i * TAU / 10, i % 2 ? -latitude : latitude), size);
    for (int i = 0; i < 10; i++) {
        vec3_t pole = vec3_along(middle, VEC3_UP, i % 2 ? -size : size);
        add_triangle(solids, belt[i], belt[(i + 1) % 10], belt[(i + 2) % 10], surface);
        add_triangle(solids, belt[i], belt[(i + 2) % 10], pole, surface);
    }
}
