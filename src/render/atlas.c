#include "render/atlas.h"

#include "core/random.h"

#include <stdlib.h>
#include <string.h>

// Sizes are in 64ths of a pixel, as FreeType has them.
enum {
    PHASES = 4,             // Places between one pixel and the next.
    LARGEST_SIZE = 64 * 400 // Anything larger is magnified.
};

static void make_texture(atlas_t *atlas) {
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void atlas_close(atlas_t *atlas) {
    glDeleteTextures(1, &atlas->texture);
}

// The slot that has the key, or the free one where it belongs.
static stamp_t *slot_for(atlas_t *atlas, uint64_t key) {
    uint64_t at = key % ATLAS_SLOTS;
    while (atlas->slots[at].key && atlas->slots[at].key != key)
        at = (at + 1) % ATLAS_SLOTS;
    return &atlas->slots[at];
}

// NULL if the font cannot give one that fits.
static FT_GlyphSlot render(glyph_t glyph, int size, int phase) {
    FT_Face face = glyph.font->outlines;
    FT_Set_Transform(face, NULL, &(FT_Vector){phase * 64 / PHASES, 0});
    // Light hinting moves outlines only up and down, so advances stay as they were set.
    if (FT_Set_Char_Size(face, 0, size, 72, 72) != 0 ||
        FT_Load_Glyph(face, glyph.id, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT))
        return NULL;
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    bool fits = bitmap->width + 2 <= ATLAS_SIDE && bitmap->rows + 2 <= ATLAS_SIDE;
    return fits && bitmap->width > 0 && bitmap->rows > 0 ? face->glyph : NULL;
}

static void find_room(atlas_t *atlas, flat_t *flat, stamp_t *stamp) {
    if (atlas->x + stamp->width > ATLAS_SIDE) {
        atlas->y += atlas->shelf_height;
        atlas->x = atlas->shelf_height = 0;
    }
    if (atlas->y + stamp->height > ATLAS_SIDE || atlas->count == ATLAS_SLOTS * 3 / 4) {
        flat_flush(flat); // What is waiting needs the old stamps.
        GLuint texture = atlas->texture;
        memset(atlas, 0, sizeof *atlas);
        atlas->texture = texture;
    }
    stamp->x = atlas->x;
    stamp->y = atlas->y;
    atlas->x += stamp->width;
    atlas->shelf_height = stamp->height > atlas->shelf_height ? stamp->height : atlas->shelf_height;
    atlas->count++;
}

static void upload(const stamp_t *stamp, const FT_Bitmap *bitmap) {
    uint8_t *bordered = memory_alloc((size_t)stamp->width * stamp->height);
    for (int row = 0; row < (int)bitmap->rows; row++)
        memcpy(bordered + (row + 1) * stamp->width + 1, bitmap->buffer + row * bitmap->pitch,
               bitmap->width);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, stamp->x, stamp->y, stamp->width, stamp->height, GL_RED,
                    GL_UNSIGNED_BYTE, bordered);
    free(bordered);
}

static stamp_t stamp_for(atlas_t *atlas, flat_t *flat, glyph_t glyph, int size, int phase) {
    const uint64_t parts[] = {(uintptr_t)glyph.font, glyph.id, (uint64_t)(size * PHASES + phase)};
    stamp_t stamp = {hash_bytes(0, parts, sizeof parts)};
    const stamp_t *known = slot_for(atlas, stamp.key);
    if (known->key)
        return *known;
    if (!atlas->texture)
        make_texture(atlas);
    FT_GlyphSlot rendered = render(glyph, size, phase);
    if (rendered)
        stamp = (stamp_t){stamp.key, .width = (int)rendered->bitmap.width + 2,
                          (int)rendered->bitmap.rows + 2, rendered->bitmap_left - 1,
                          -rendered->bitmap_top - 1};
    find_room(atlas, flat, &stamp);
    if (rendered)
        upload(&stamp, &rendered->bitmap);
    return *slot_for(atlas, stamp.key) = stamp;
}

void atlas_draw(atlas_t *atlas, flat_t *flat, glyph_t glyph, float size, colour_t colour) {
    // Sizes in quarters of a pixel let text that grows use stamps again.
    int rendered_size = clampi(maths_round(size * 4), 4, LARGEST_SIZE / 16) * 16;
    float zoom = maxf(size * 64 / LARGEST_SIZE, 1);
    float x = glyph.x + .5f / PHASES, whole_x = floorf(x), whole_y = roundf(glyph.y);
    stamp_t stamp = stamp_for(atlas, flat, glyph, rendered_size, (int)((x - whole_x) * PHASES));
    if (stamp.width == 0)
        return;
    flat_vertex_t corners[4];
    for (int i = 0; i < 4; i++) {
        float across = i % 2 ? stamp.width - .5f : .5f, down = i / 2 ? stamp.height - .5f : .5f;
        corners[i] = (flat_vertex_t){
            whole_x + (stamp.left + across) * zoom, whole_y + (stamp.top + down) * zoom,
            .u = (stamp.x + across) / ATLAS_SIDE, (stamp.y + down) / ATLAS_SIDE, .colour = colour};
    }
    flat_strip(flat, INK_GLYPH, corners, 2);
}
