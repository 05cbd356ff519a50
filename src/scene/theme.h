// The colours and type sizes that all menus share.
#pragma once
#include "scene/colour.h"
#include "scene/widget.h"

#include <string.h>

#define THEME_DARK COLOUR(0x0b080b, 1)
#define THEME_DOCK COLOUR(0x1b181d, 1)
#define THEME_TEXT COLOUR(0xf5f2f2, 1)
#define THEME_MIST COLOUR(0xbab8c2, 1)
#define THEME_FOCUS COLOUR(0xa81429, 1)
#define THEME_GLOW COLOUR(0xa8f5ff, 1)
#define THEME_WARNING COLOUR(0xffc76b, 1)

enum { TYPE_SMALL = 19, TYPE_BODY = 23, TYPE_TITLE = 54 };

// Room enough for small, wrapped text. Only the renderer can measure it exactly.
static inline float prose_height(const char *text, float width) {
    return 1.3f * TYPE_SMALL * ceilf(0.56f * TYPE_SMALL * strlen(text) / width);
}

static inline colour_t tone_colour(tone_t tone, colour_t plain) {
    return tone == TONE_GOOD ? THEME_GLOW : tone == TONE_WARNING ? THEME_WARNING : plain;
}
