// The system's fonts: Inter, and after it whichever fontconfig offers for what Inter lacks.
#pragma once
#include "core/fault.h"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <hb.h>

typedef struct {
    const FcPattern *pattern;
    FcCharSet *characters;
    bool tried; // Files are opened when first needed.
    FT_Face outlines;
    hb_font_t *shaper; // In the font's own units.
} font_t;

// The fonts of one weight, best first.
typedef struct {
    FcFontSet *set;
    font_t *items;
} font_list_t;

typedef struct {
    FcConfig *config;
    FT_Library library;
    font_list_t weights[2]; // Regular, then bold.
} fonts_t;

bool fonts_open(fonts_t *fonts, fault_t *fault);
void fonts_close(fonts_t *fonts);
// The best font that has the character. If none does, the best of all, which draws a box.
font_t *fonts_for(fonts_t *fonts, bool bold, uint32_t character);
bool font_has(const font_t *font, uint32_t character);
