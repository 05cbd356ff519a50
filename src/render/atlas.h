// Draws glyphs from a texture of those in use, each rendered for its size and for where it falls
// between pixels. When the texture is full, it starts again.
#pragma once
#include "render/flat.h"
#include "render/typeset.h"

enum { ATLAS_SIDE = 1024, ATLAS_SLOTS = 4096 };

typedef struct {
    uint64_t key;            // 0 if the slot is free.
    int x, y, width, height; // In the texture, with a clear border.
    int left, top;           // From the glyph's origin.
} stamp_t;

// A zeroed one is empty.
typedef struct {
    GLuint texture;
    int x, y, shelf_height; // Stamps fill shelves from the top left.
    int count;
    stamp_t slots[ATLAS_SLOTS];
} atlas_t;

void atlas_close(atlas_t *atlas);
// The texture must be bound. The glyph's place is in the picture. `colour` is premultiplied.
void atlas_draw(atlas_t *atlas, flat_t *flat, glyph_t glyph, float size, colour_t colour);
