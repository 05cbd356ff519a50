#include "core/noise.h"

static float lattice(uint32_t x, uint32_t y, uint32_t z, uint32_t seed) {
    uint32_t hash = x * 0x8da6b343u + y * 0xd8163841u + z * 0xcb1ab31fu + seed * 0x9e3779b9u;
    hash = (hash ^ (hash >> 16)) * 0x7feb352du;
    hash = (hash ^ (hash >> 15)) * 0x846ca68bu;
    return (float)(hash >> 8) * 0x1p-23f - 1;
}

// Splits a coordinate into its cell and the eased share of the way across it.
static uint32_t split(float coordinate, float *share) {
    int32_t cell = maths_round(floorf(coordinate));
    *share = smoothstep(0, 1, coordinate - (float)cell);
    return (uint32_t)cell;
}

float noise_at(vec3_t point, uint32_t seed) {
    vec3_t t;
    uint32_t x = split(point.x, &t.x), y = split(point.y, &t.y), z = split(point.z, &t.z);
    float edges[4];
    for (uint32_t i = 0; i < 4; i++)
        edges[i] = lerpf(lattice(x, y + i % 2, z + i / 2, seed),
                         lattice(x + 1, y + i % 2, z + i / 2, seed), t.x);
    return lerpf(lerpf(edges[0], edges[1], t.y), lerpf(edges[2], edges[3], t.y), t.z);
}

vec3_t noise_vector(vec3_t point, uint32_t seed) {
    return (vec3_t){noise_at(point, seed), noise_at(point, seed + 0x5bd1u),
                    noise_at(point, seed + 0xe995u)};
}
