#include "core/random.h"

#include <string.h>

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "hashes read memory as little-endian");

// The constants are SplitMix64's.
static const uint64_t golden = 0x9e3779b97f4a7c15;

static uint64_t scramble(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

uint64_t random_next(random_t *random) {
    return scramble(random->state += golden);
}

float random_between(random_t *random, float low, float high) {
    return lerpf(low, high, (float)(random_next(random) >> 40) * 0x1p-24f);
}

int random_below(random_t *random, int count) {
    return (int)(((random_next(random) >> 32) * (uint64_t)count) >> 32);
}

float random_normal(random_t *random) {
    float sum = 0;
    for (int i = 0; i < 4; i++)
        sum += random_between(random, -1, 1);
    return sum * 0.8660254f;
}

vec3_t random_in_ball(random_t *random) {
    vec3_t point;
    do {
        point.x = random_between(random, -1, 1);
        point.y = random_between(random, -1, 1);
        point.z = random_between(random, -1, 1);
    } while (vec3_dot(point, point) > 1);
    return point;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *at = bytes;
    uint64_t word;
    size_t left = size;
    for (; left >= sizeof word; left -= sizeof word, at += sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = (hash ^ word) * golden;
        hash ^= hash >> 29;
    }
    for (word = 0; left > 0; left--)
        word = word << 8 | at[left - 1];
    return scramble((hash ^ word) + golden * (size + 1));
}
