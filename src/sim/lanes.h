// Four numbers at once, with the same bits on every processor. The x86 instructions named here
// do exactly what the portable lines beside them do, for NaN and signed zeros too.
#pragma once
#include "core/maths.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

enum { LANES = 4 };

typedef float floats_t __attribute__((vector_size(16)));
// A comparison gives these: all ones in each lane where it holds.
typedef int32_t ints_t __attribute__((vector_size(16)));

static inline floats_t lanes_all(float value) {
    return (floats_t){value, value, value, value};
}

static inline floats_t lanes_from(vec3_t v) {
    return (floats_t){v.x, v.y, v.z, 0};
}

static inline floats_t lanes_choose(ints_t holds, floats_t yes, floats_t no) {
    return (floats_t)((holds & (ints_t)yes) | (~holds & (ints_t)no));
}

static inline floats_t lanes_abs(floats_t a) {
    return (floats_t)((ints_t)a & INT32_MAX);
}

static inline floats_t lanes_min(floats_t a, floats_t b) {
#ifdef __SSE__
    return _mm_min_ps(a, b);
#else
    return lanes_choose(a < b, a, b);
#endif
}

static inline floats_t lanes_max(floats_t a, floats_t b) {
#ifdef __SSE__
    return _mm_max_ps(a, b);
#else
    return lanes_choose(a > b, a, b);
#endif
}

// A bit for each lane where a comparison holds.
static inline unsigned lanes_bits(ints_t holds) {
#ifdef __SSE__
    return (unsigned)_mm_movemask_ps((floats_t)holds);
#else
    return (unsigned)((holds[0] & 1) | (holds[1] & 2) | (holds[2] & 4) | (holds[3] & 8));
#endif
}

// Removes the lowest of `bits`, which has one, and returns its lane.
static inline int lanes_take(unsigned *bits) {
    int lane = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lane;
}
