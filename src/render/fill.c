#include "render/fill.h"

#include "core/maths.h"

#ifdef __x86_64__
#include <immintrin.h>

#define WITH_AVX2 __attribute__((target("avx2,fma")))
// Each kind of fill gets loops of its own, with no test of the kind left in them.
#define SPECIALISED WITH_AVX2 static inline __attribute__((always_inline))

enum { LANES = 8 }; // Pixels that are filled at once.

// Of four values, each in every lane.
typedef struct {
    __m256 start[4], across[4], up[4];
} slopes_t;

// How each value changes from the corner at (x, y). Red, green and blue run to 255.
typedef struct {
    float x, y;
    slopes_t nearness, colour, shape;
    // For FILL_SMOKE, in 16 bits each. The opacity is in parts of 32,767.
    __m256i blue_red, green_alpha, opacity;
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
    return _mm256_fmadd_ps(slopes->across[which], x,
                           _mm256_fmadd_ps(slopes->up[which], y, slopes->start[which]));
}

// The share of each pixel that an ink covers.
SPECIALISED __m256 inked(fill_t fill, const slopes_t *shape, __m256 x, __m256 y) {
    __m256 u = value_at(shape, 0, x, y), v = value_at(shape, 1, x, y), squared = u * u + v * v;
    __m256 radius = value_at(shape, 2, x, y), taper = value_at(shape, 3, x, y);
    if (fill == FILL_SOFT || fill == FILL_SMOKE) {
        __m256 inside = _mm256_max_ps(
            _mm256_fnmadd_ps(squared, _mm256_rcp_ps(radius * radius), all(1)), all(0));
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

// Two channels of each pixel, in 16 bits each.
SPECIALISED __m256i blended(__m256i old, __m256i colour, __m256i opacity, __m256i share) {
    __m256i change = _mm256_sub_epi16(colour, _mm256_mulhrs_epi16(old, opacity));
    return _mm256_min_epi16(_mm256_add_epi16(old, _mm256_mulhrs_epi16(change, share)),
                            _mm256_set1_epi16(255));
}

// One colour can be blended in whole numbers, which takes fewer instructions.
SPECIALISED __m256i smoked(const plane_t *plane, __m256 covered, __m256i old) {
    __m256i share = _mm256_cvttps_epi32(covered * 32767);
    share |= _mm256_slli_epi32(share, 16);
    __m256i blue_red =
        blended(old & _mm256_set1_epi16(255), plane->blue_red, plane->opacity, share);
    __m256i green_alpha =
        blended(_mm256_srli_epi16(old, 8), plane->green_alpha, plane->opacity, share);
    return blue_red | _mm256_slli_epi16(green_alpha, 8);
}

SPECIALISED __m256i painted(fill_t fill, const plane_t *plane, __m256 x, __m256 y, __m256 nearness,
                            __m256i old) {
    if (fill == FILL_SMOKE)
        return smoked(plane, inked(fill, &plane->shape, x, y), old);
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

// `nearest` and `pixels` are the row's.
SPECIALISED void fill_span(float *nearest, uint32_t *pixels, fill_t fill, const plane_t *plane,
                           __m256 y, int64_t first, int64_t end) {
    const __m256 lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    __m256 x = _mm256_cvtepi32_ps(_mm256_set1_epi32((int)first)) + (lanes - plane->x);
    __m256 limit = _mm256_cvtepi32_ps(_mm256_set1_epi32((int)end)) - (plane->x + .5f);
    for (int64_t at = first; at < end; at += LANES, x += LANES) {
        __m256 nearness = value_at(&plane->nearness, 0, x, y),
               there = _mm256_loadu_ps(nearest + at);
        __m256 shows = _mm256_and_ps(_mm256_cmp_ps(nearness, there, _CMP_GT_OQ),
                                     _mm256_cmp_ps(x, limit, _CMP_LT_OQ));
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

// `sides` is the x and y from the first corner to the second and to the third, over the area.
SPECIALISED void find_slopes(slopes_t *out, float4_t a, float4_t b, float4_t c, float4_t sides) {
    float4_t across = (b - a) * sides[3] - (c - a) * sides[1];
    float4_t up = (c - a) * sides[0] - (b - a) * sides[2];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        out->start[i] = all(a[i]);
        out->across[i] = all(across[i]);
        out->up[i] = all(up[i]);
    }
}

SPECIALISED __m256i paired(float low, float high) {
    const float brightest = 4000; // Light that is added may be well over 255.
    return _mm256_set1_epi32((int)(clampf(low, 0, brightest) + .5f) |
                             (int)(clampf(high, 0, brightest) + .5f) << 16);
}

SPECIALISED void find_plane(plane_t *out, const corner_t *a, const corner_t *b, const corner_t *c,
                            float area) {
    const float4_t bytes = {255, 255, 255, 1};
    float4_t sides = (float4_t){b->x - a->x, b->y - a->y, c->x - a->x, c->y - a->y} / area;
    float4_t colour = a->colour * bytes;
    out->x = a->x - .5f;
    out->y = a->y - .5f;
    find_slopes(&out->nearness, (float4_t){a->nearness}, (float4_t){b->nearness},
                (float4_t){c->nearness}, sides);
    find_slopes(&out->colour, colour, b->colour * bytes, c->colour * bytes, sides);
    find_slopes(&out->shape, a->shape, b->shape, c->shape, sides);
    out->blue_red = paired(colour[2], colour[0]);
    out->green_alpha = paired(colour[1], 255);
    out->opacity = _mm256_set1_epi16((int16_t)(clampf(colour[3], 0, 1) * 32767));
}

SPECIALISED void fill_as(band_t band, fill_t fill, const corner_t *a, const corner_t *b,
                         const corner_t *c) {
    int first = clampi(fill_row_at(a->y), band.first, band.end);
    int middle = clampi(fill_row_at(b->y), band.first, band.end);
    int end = clampi(fill_row_at(c->y), band.first, band.end);
    float area =
        (float)((double)(b->x - a->x) * (c->y - a->y) - (double)(c->x - a->x) * (b->y - a->y));
    plane_t plane;
    find_plane(&plane, a, b, c, area);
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
        break;
    case FILL_SMOKE:
        fill_as(*band, FILL_SMOKE, a, b, c);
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
