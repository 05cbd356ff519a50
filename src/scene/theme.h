// The colours and type sizes that all menus share.
#pragma once
#include "scene/widget.h"

#define THEME_DARK ((colour_t){0.043f, 0.031f, 0.043f, 1})
#define THEME_TEXT ((colour_t){0.96f, 0.95f, 0.95f, 1})
#define THEME_MIST ((colour_t){0.72f, 0.72f, 0.76f, 1})
#define THEME_FOCUS ((colour_t){0.66f, 0.08f, 0.16f, 1})
#define THEME_GLOW ((colour_t){0.66f, 0.96f, 1, 1})
#define THEME_WARNING ((colour_t){1, 0.78f, 0.42f, 1})

enum { TYPE_SMALL = 19, TYPE_BODY = 23, TYPE_TITLE = 54 };

static inline colour_t faded(colour_t colour, float opacity) {
    colour.a *= opacity;
    return colour;
}

static inline colour_t tone_colour(tone_t tone, colour_t plain) {
    return tone == TONE_GOOD ? THEME_GLOW : tone == TONE_WARNING ? THEME_WARNING : plain;
}
