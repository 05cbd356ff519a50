#include "render/fonts.h"

#include "core/memory.h"
#include "core/text.h"

#include <stdlib.h>

static void open_font(const fonts_t *fonts, font_t *font) {
    FcChar8 *file = NULL;
    int index = 0;
    font->tried = true;
    FcPatternGetInteger(font->pattern, FC_INDEX, 0, &index);
    if (FcPatternGetString(font->pattern, FC_FILE, 0, &file) != FcResultMatch ||
        FT_New_Face(fonts->library, (const char *)file, index, &font->outlines) != 0 ||
        !FT_IS_SCALABLE(font->outlines) || !FT_IS_SFNT(font->outlines))
        return;
    hb_blob_t *blob = hb_blob_create_from_file((const char *)file);
    hb_face_t *face = hb_face_create(blob, (unsigned)index);
    font->shaper = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
}

static bool usable(const fonts_t *fonts, font_t *font) {
    if (!font->tried)
        open_font(fonts, font);
    return font->shaper != NULL;
}

static font_t *best(const fonts_t *fonts, const font_list_t *list) {
    for (int i = 0; list->set && i < list->set->nfont; i++)
        if (usable(fonts, &list->items[i]))
            return &list->items[i];
    return NULL;
}

static font_list_t list_fonts(FcConfig *config, const char *name) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    font_list_t list = {FcFontSort(config, pattern, FcTrue, NULL, &result)};
    FcPatternDestroy(pattern);
    int count = list.set ? list.set->nfont : 0;
    list.items = memory_alloc(count * sizeof(font_t));
    for (int i = 0; i < count; i++) {
        list.items[i].pattern = list.set->fonts[i];
        FcPatternGetCharSet(list.set->fonts[i], FC_CHARSET, 0, &list.items[i].characters);
    }
    return list;
}

bool fonts_open(fonts_t *fonts, fault_t *fault) {
    fonts->config = FcInitLoadConfigAndFonts();
    if (fonts->config && FT_Init_FreeType(&fonts->library) == 0) {
        fonts->weights[0] = list_fonts(fonts->config, "Inter,sans\\-serif:regular");
        fonts->weights[1] = list_fonts(fonts->config, "Inter,sans\\-serif:semibold");
    }
    if (best(fonts, &fonts->weights[0]) && best(fonts, &fonts->weights[1]))
        return true;
    return fault_set(fault, _("no font was found (on Debian, install fonts-inter)"));
}

void fonts_close(fonts_t *fonts) {
    for (int weight = 0; weight < COUNT_OF(fonts->weights); weight++) {
        font_list_t *list = &fonts->weights[weight];
        for (int i = 0; list->set && i < list->set->nfont; i++)
            hb_font_destroy(list->items[i].shaper);
        if (list->set)
            FcFontSetDestroy(list->set);
        free(list->items);
    }
    FT_Done_FreeType(fonts->library); // With its faces.
    if (fonts->config)
        FcConfigDestroy(fonts->config);
}

bool font_has(const font_t *font, uint32_t character) {
    return FcCharSetHasChar(font->characters, character);
}

font_t *fonts_for(fonts_t *fonts, bool bold, uint32_t character) {
    const font_list_t *list = &fonts->weights[bold];
    for (int i = 0; i < list->set->nfont; i++)
        if (font_has(&list->items[i], character) && usable(fonts, &list->items[i]))
            return &list->items[i];
    return best(fonts, list);
}
