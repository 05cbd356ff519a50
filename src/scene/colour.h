// Mixing colours as painters do, on their sRGB values.
#pragma once
#include "core/maths.h"

// The three parts of 0xRRGGBB, for an initialiser: {RGB(0xff8000), 1}.
#define RGB(hex) ((hex) >> 16) / 255.0f, ((hex) >> 8 & 255) / 255.0f, ((hex)&255) / 255.0f
#define COLOUR(hex, opacity) ((colour_t){RGB(hex), (opacity)})
// The tint that changes nothing.
#define COLOUR_PLAIN ((colour_t){1, 1, 1, 1})

static inline colour_t colour_lerp(colour_t a, colour_t b, float t) {
    return (colour_t){lerpf(a.r, b.r, t), lerpf(a.g, b.g, t), lerpf(a.b, b.b, t),
                      lerpf(a.a, b.a, t)};
}

// Darker below 1 and lighter above, at the same opacity.
static inline colour_t colour_shade(colour_t colour, float by) {
    return (colour_t){colour.r * by, colour.g * by, colour.b * by, colour.a};
}

// Multiplies the opacity.
static inline colour_t colour_fade(colour_t colour, float by) {
    colour.a *= by;
    return colour;
}
