// Sets text as glyphs on lines. A right-to-left script is shaped in its own direction, but the
// pieces of a line always follow each other from the left.
#pragma once
#include "core/memory.h"
#include "render/fonts.h"
#include "scene/overlay.h"

enum { TYPESET_CACHE_SIZE = 1024 };

// Lengths are in pixels.
typedef struct {
    font_t *font;
    uint32_t id;
    float x, y; // Its origin, from the box's left and the text's top.
} glyph_t;

typedef struct {
    uint64_t key;
    ARRAY_OF(glyph_t) glyphs;
    float left, right, height;
} passage_t;

typedef struct {
    fonts_t fonts;
    hb_buffer_t *buffer;
    ARRAY_OF(uint32_t) characters;
    ARRAY_OF(float) advances; // Of each character. A cluster's first has it all.
    passage_t passages[TYPESET_CACHE_SIZE];
} typesetter_t;

bool typesetter_open(typesetter_t *setter, fault_t *fault);
void typesetter_close(typesetter_t *setter);
// `style.size` and `width` are in pixels, and a width of 0 is no limit. Recent passages are
// remembered. The result lasts until the next call.
const passage_t *typeset(typesetter_t *setter, const char *text, text_style_t style, float width);
