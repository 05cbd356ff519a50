#include "render/fill.h"

#include "core/maths.h"

#ifdef __x86_64__
#include <immintrin.h>

#define WITH_AVX2 __attribute__((target("avx2,fma")))
// Each kind of fill gets loops of its own, with no test of the kind left in them.
#define SPECIALISED WITH_AVX2 static inline __attribute__((always_inline))

enum { LANES = 8 }; // Pixels that are filled at once.

typedef struct {
    float4_t start, across, up;
} slopes_t;

// How each value changes from the corner at (x, y). Red, green and blue run to 255.
typedef struct {
    float x, y;
    slopes_t nearness, colour, shape;
} plane_t;

// In 32.32 fixed point. Two triangles that share an edge step it alike, so no pixel falls between.
typedef struct {
    int64_t x, step;
} edge_t;

SPECIALISED __m256 all(float value) {
    return _mm256_set1_ps(value);
}

// One of four values at each of the pixels that lie `x` along a row.
SPECIALISED __m256 value_at(const slopes_t *slopes, int which, __m256 x, __m256 y) {
    return _mm256_fmadd_ps(all(slopes->across[which]), x,
                           _mm256_fmadd_ps(all(slopes->up[which]), y, all(slopes->start[which])));
}

// The share of each pixel that an ink covers.
SPECIALISED __m256 inked(fill_t fill, const slopes_t *shape, __m256 x, __m256 y) {
    __m256 u = value_at(shape, 0, x, y), v = value_at(shape, 1, x, y), squared = u * u + v * v;
    __m256 radius = value_at(shape, 2, x, y), taper = value_at(shape, 3, x, y);
    if (fill == FILL_SOFT) {
        __m256 inside = _mm256_max_ps(1 - squared / (radius * radius), all(0));
        return inside * inside;
    }
    __m256 inside = radius * (1 - taper * taper) - _mm256_sqrt_ps(squared) + .5f;
    return _mm256_min_ps(_mm256_max_ps(inside, all(0)), all(1));
}

// Holds each channel to a byte.
SPECIALISED __m256i packed(const __m256 rgb[3]) {
    const __m256i order = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
    __m256i blue_green = _mm256_packs_epi32(_mm256_cvtps_epi32(rgb[2]), _mm256_cvtps_epi32(rgb[1]));
    __m256i red_alpha = _mm256_packs_epi32(_mm256_cvtps_epi32(rgb[0]), _mm256_set1_epi32(255));
    return _mm256_shuffle_epi8(_mm256_packus_epi16(blue_green, red_alpha), order);
}

SPECIALISED __m256i painted(fill_t fill, const plane_t *plane, __m256 x, __m256 y, __m256 nearness,
                            __m256i old) {
    bool ink = fill == FILL_CRISP || fill == FILL_SOFT;
    bool blends = fill == FILL_FADING || fill == FILL_SEE_THROUGH;
    __m256 share = _mm256_rcp_ps(nearness);
    if (ink)
        share = inked(fill, &plane->shape, x, y);
    __m256 opacity = value_at(&plane->colour, 3, x, y) * share, rgb[3];
    __m256 weight = share;
    if (blends)
        weight *= opacity;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        rgb[i] = value_at(&plane->colour, i, x, y) * weight;
        __m256i behind = _mm256_srli_epi32(old, 16 - 8 * i) & _mm256_set1_epi32(255);
        if (ink || blends)
            rgb[i] = _mm256_fmadd_ps(_mm256_cvtepi32_ps(behind), 1 - opacity, rgb[i]);
    }
    return packed(rgb);
}

// Picks the first `count` lanes, or all of them.
SPECIALISED __m256 first_lanes(int64_t count) {
    static const int32_t masks[2 * LANES] = {-1, -1, -1, -1, -1, -1, -1, -1};
    return _mm256_loadu_ps((const float *)(masks + LANES - (count < LANES ? count : LANES)));
}

// `nearest` and `pixels` are the row's.
SPECIALISED void fill_span(float *nearest, uint32_t *pixels, fill_t fill, const plane_t *plane,
                           __m256 y, int64_t first, int64_t end) {
    const __m256 lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    __m256 x = _mm256_cvtepi32_ps(_mm256_set1_epi32((int)first)) + (lanes - plane->x);
    for (int64_t at = first; at < end; at += LANES, x += LANES) {
        __m256 nearness = value_at(&plane->nearness, 0, x, y),
               there = _mm256_loadu_ps(nearest + at);
        __m256 shows =
            _mm256_and_ps(_mm256_cmp_ps(nearness, there, _CMP_GT_OQ), first_lanes(end - at));
        if (!_mm256_movemask_ps(shows))
            continue;
        void *these = pixels + at;
        __m256i old = _mm256_loadu_si256(these), new = painted(fill, plane, x, y, nearness, old);
        _mm256_storeu_si256(these, _mm256_blendv_epi8(old, new, _mm256_castps_si256(shows)));
        if (fill == FILL_SOLID || fill == FILL_FADING)
            _mm256_storeu_ps(nearest + at, _mm256_blendv_ps(there, nearness, shows));
    }
}

// An edge less than a row high is never stepped, which keeps its slope in range.
SPECIALISED edge_t edge_at(const corner_t *from, const corner_t *to, int row) {
    const double pixel = 4294967296.0;
    float across = to->x - from->x, up = to->y - from->y;
    double x = from->x + .4999 + (double)across * clampf((row + .5f - from->y) / up, 0, 1);
    return (edge_t){(int64_t)(x * pixel), (int64_t)(across * pixel / maxf(up, 1))};
}

SPECIALISED plane_t plane_through(const corner_t *a, const corner_t *b, const corner_t *c,
                                  float area) {
    float bx = (b->x - a->x) / area, by = (b->y - a->y) / area;
    float cx = (c->x - a->x) / area, cy = (c->y - a->y) / area;
    const float4_t bytes = {255, 255, 255, 1};
    const float4_t values[][3] = {{{a->nearness}, {b->nearness}, {c->nearness}},
                                  {a->colour * bytes, b->colour * bytes, c->colour * bytes},
                                  {a->shape, b->shape, c->shape}};
    slopes_t slopes[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        float4_t to_b = values[i][1] - values[i][0], to_c = values[i][2] - values[i][0];
        slopes[i] = (slopes_t){values[i][0], to_b * cy - to_c * by, to_c * bx - to_b * cx};
    }
    return (plane_t){a->x - .5f, a->y - .5f, slopes[0], slopes[1], slopes[2]};
}

SPECIALISED void fill_as(band_t band, fill_t fill, const corner_t *a, const corner_t *b,
                         const corner_t *c) {
    int first = clampi(fill_row_at(a->y), band.first, band.end);
    int middle = clampi(fill_row_at(b->y), band.first, band.end);
    int end = clampi(fill_row_at(c->y), band.first, band.end);
    float area =
        (float)((double)(b->x - a->x) * (c->y - a->y) - (double)(c->x - a->x) * (b->y - a->y));
    plane_t plane = plane_through(a, b, c, area);
    edge_t tall = edge_at(a, c, first), side = edge_at(a, b, first), next = edge_at(b, c, middle);
    edge_t left = area > 0 ? tall : side, right = area > 0 ? side : tall;
    __m256 y = all(first - plane.y);
    int64_t start = (int64_t)(first - band.first) * band.stride;
    // Below the middle corner, and then above it.
    for (int half = 0; half < 2; half++) {
        for (int rows = half ? end - middle : middle - first; rows > 0; rows--) {
            int64_t from = left.x >> 32, to = right.x >> 32;
            fill_span(band.nearness + start, band.pixels + start, fill, &plane, y,
                      from < 0 ? 0 : from, to < band.width ? to : band.width);
            left.x += left.step;
            right.x += right.step;
            y += 1;
            start += band.stride;
        }
        left = area > 0 ? left : next;
        right = area > 0 ? next : right;
    }
}

static int tiles_a_row(const band_t *band) {
    return (band->width + FILL_MARGIN) / FILL_TILE;
}

WITH_AVX2 void fill_survey(const band_t *band) {
    int rows = band->end - band->first;
    for (int top = 0; top + FILL_TILE <= rows; top += FILL_TILE) {
        float *tiles = band->tiles + top / FILL_TILE * tiles_a_row(band);
        for (int x = 0; x < band->width; x += FILL_TILE) {
            const float *at = band->nearness + top * band->stride + x;
            __m256 least = _mm256_loadu_ps(at);
#pragma GCC unroll 8
            for (int row = 1; row < FILL_TILE; row++)
                least = _mm256_min_ps(least, _mm256_loadu_ps(at + row * band->stride));
            __m128 half =
                _mm_min_ps(_mm256_castps256_ps128(least), _mm256_extractf128_ps(least, 1));
            half = _mm_min_ps(half, _mm_movehl_ps(half, half));
            *tiles++ = minf(half[0], half[1]);
        }
    }
}

// Whether it is behind every tile that its bounds touch.
SPECIALISED bool is_hidden(const band_t *band, const corner_t *a, const corner_t *b,
                           const corner_t *c) {
    const __m256 lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    float last_row = band->end - band->first - 1, last_column = band->width - 1;
    int bottom = (int)clampf(a->y - band->first, 0, last_row) / FILL_TILE;
    int top = (int)clampf(c->y - band->first, 0, last_row) / FILL_TILE;
    int left = (int)clampf(minf(a->x, minf(b->x, c->x)), 0, last_column) / FILL_TILE;
    int right = (int)clampf(maxf(a->x, maxf(b->x, c->x)), 0, last_column) / FILL_TILE;
    __m256 nearest = all(maxf(a->nearness, maxf(b->nearness, c->nearness)));
    for (int x = left; x <= right; x += LANES) {
        __m256 least = all(INFINITY);
        for (int y = bottom; y <= top; y++)
            least = _mm256_min_ps(least, _mm256_loadu_ps(band->tiles + y * tiles_a_row(band) + x));
        if (_mm256_movemask_ps(_mm256_and_ps(_mm256_cmp_ps(nearest, least, _CMP_GE_OQ),
                                             _mm256_cmp_ps(lanes, all(right - x), _CMP_LE_OQ))))
            return false;
    }
    return true;
}

bool fill_is_available(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

WITH_AVX2 void fill_triangle(const band_t *band, fill_t fill, const corner_t *a, const corner_t *b,
                             const corner_t *c) {
    if (is_hidden(band, a, b, c))
        return;
    switch (fill) {
    case FILL_SOLID:
        fill_as(*band, FILL_SOLID, a, b, c);
        break;
    case FILL_FADING:
        fill_as(*band, FILL_FADING, a, b, c);
        break;
    case FILL_SEE_THROUGH:
        fill_as(*band, FILL_SEE_THROUGH, a, b, c);
        break;
    case FILL_SKY:
        fill_as(*band, FILL_SKY, a, b, c);
        break;
    case FILL_CRISP:
        fill_as(*band, FILL_CRISP, a, b, c);
        break;
    case FILL_SOFT:
        fill_as(*band, FILL_SOFT, a, b, c);
    }
}
#else
bool fill_is_available(void) {
    return false;
}

void fill_survey(const band_t *band) {
    (void)band;
}

void fill_triangle(const band_t *band, fill_t fill, const corner_t *a, const corner_t *b,
                   const corner_t *c) {
    (void)band, (void)fill, (void)a, (void)b, (void)c;
}
#endif
