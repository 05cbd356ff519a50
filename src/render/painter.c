#include "render/painter.h"

enum { ARC_STEPS = 96 }; // In a whole ring, at most.

bool painter_open(painter_t *painter, fault_t *fault) {
    return typesetter_open(&painter->setter, fault);
}

void painter_close(painter_t *painter) {
    typesetter_close(&painter->setter);
    atlas_close(&painter->atlas);
}

// On whole pixels, so that straight edges are sharp, and a pixel thick at least.
static box_t snapped(box_t box) {
    float x = roundf(box.x), y = roundf(box.y);
    return (box_t){x, y, maxf(roundf(box.x + box.width) - x, 1),
                   maxf(roundf(box.y + box.height) - y, 1)};
}

static void add_shade(flat_t *flat, box_t box, colour_t left, colour_t right) {
    if (box.width <= 0 || box.height <= 0)
        return;
    box = snapped(box);
    flat_vertex_t corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            (flat_vertex_t){box.x + (i % 2 ? box.width : 0), box.y + (i / 2 ? box.height : 0),
                            .radius = 1, .colour = premultiplied(i % 2 ? right : left)};
    flat_strip(flat, INK_CRISP, corners, 2);
}

// Nine patches, in which (u, v) is how far a point lies outside the middle one.
static void add_panel(flat_t *flat, box_t box, float corner, colour_t colour) {
    if (corner < 1 || box.width <= 0 || box.height <= 0) {
        add_shade(flat, box, colour, colour);
        return;
    }
    box = snapped(box);
    corner = minf(corner, minf(box.width, box.height) / 2);
    const float xs[] = {box.x, box.x + corner, box.x + box.width - corner, box.x + box.width};
    const float ys[] = {box.y, box.y + corner, box.y + box.height - corner, box.y + box.height};
    const float outside[] = {corner, 0, 0, corner};
    for (int row = 0; row < 3; row++) {
        flat_vertex_t pairs[8];
        for (int i = 0; i < 8; i++)
            pairs[i] = (flat_vertex_t){xs[i / 2],
                                       ys[row + i % 2],
                                       .u = outside[i / 2],
                                       outside[row + i % 2],
                                       corner,
                                       .colour = premultiplied(colour)};
        flat_strip(flat, INK_CRISP, pairs, 4);
    }
}

// A strip along the ring's middle, with a square patch for each round end.
static void add_arc(flat_t *flat, box_t box, float thickness, float from, float to,
                    colour_t colour) {
    float radius = box.width / 2, sweep = minf(fabsf(to - from), TAU);
    if (!(thickness > 0 && isfinite(from + to)))
        return;
    if (radius <= thickness / 2) { // Too small for a hole.
        float whole = radius + thickness / 2, in = -thickness / 2;
        add_panel(flat, (box_t){box.x + in, box.y + in, 2 * whole, 2 * whole}, whole, colour);
        return;
    }
    flat_point_t middle = {.radius = maxf(thickness / 2, .5f)};
    colour.a *= minf(thickness, 1);
    middle.colour = premultiplied(colour);
    int steps = clampi(maths_round(sweep * sqrtf(radius) * 1.2f) + 1, 1, ARC_STEPS);
    int caps = sweep < TAU - 1e-4f, count = 0;
    flat_vertex_t pairs[2 * (ARC_STEPS + 3)];
    for (int step = -caps; step <= steps + caps; step++, count++) {
        int on_ring = clampi(step, 0, steps);
        float angle = minf(from, to) + sweep * on_ring / steps;
        middle.x = box.x + radius + radius * sinf(angle);
        middle.y = box.y + radius - radius * cosf(angle);
        flat_cross_section(pairs + 2 * count, middle, cosf(angle), sinf(angle),
                           (step - on_ring) * (middle.radius + .5f));
    }
    flat_strip(flat, INK_CRISP, pairs, count);
}

static void add_line(flat_t *flat, const overlay_point_t *points, int count, float thickness,
                     colour_t colour, float scale) {
    thickness *= scale;
    colour.a *= minf(thickness, 1);
    flat_point_t end = {.radius = maxf(thickness / 2, .5f), premultiplied(colour)};
    for (int i = 0; i + 1 < count; i++) {
        float dx = points[i + 1].x - points[i].x, dy = points[i + 1].y - points[i].y;
        float length = hypotf(dx, dy);
        if (!(length > 0 && isfinite(length)))
            continue;
        flat_vertex_t pairs[4];
        for (int far = 0; far < 2; far++) {
            end.x = points[i + far].x * scale;
            end.y = points[i + far].y * scale;
            flat_cross_section(pairs + 2 * far, end, dx / length, dy / length, 0);
        }
        flat_strip(flat, INK_CRISP, pairs, 2);
    }
}

static bool near_picture(const flat_t *flat, glyph_t glyph, float size) {
    return glyph.x > -3 * size && glyph.x < flat->width + size && glyph.y > -size &&
           glyph.y < flat->height + 2 * size;
}

static void add_text(painter_t *painter, flat_t *flat, box_t box, text_style_t style,
                     const char *text) {
    if (!text[0] || !(style.size > 0 && isfinite(style.size)))
        return;
    const passage_t *passage = typeset(&painter->setter, text, style, box.width);
    float top = box.y + (box.height - passage->height) * (float)style.down / 2;
    if (style.backing.a > 0) {
        float side = style.size * .7f, above = style.size * .35f;
        add_panel(flat,
                  (box_t){box.x + passage->left - side, top - above,
                          passage->right - passage->left + 2 * side, passage->height + 2 * above},
                  style.size * .5f, style.backing);
    }
    for (int i = 0; i < passage->glyphs.count; i++) {
        glyph_t glyph = passage->glyphs.items[i];
        glyph.x += box.x;
        glyph.y += top;
        if (near_picture(flat, glyph, style.size))
            atlas_draw(&painter->atlas, flat, glyph, style.size, premultiplied(style.colour));
    }
}

void painter_add(painter_t *painter, flat_t *flat, const overlay_t *overlay) {
    glBindTexture(GL_TEXTURE_2D, painter->atlas.texture);
    float scale = minf(flat->width / overlay->width, flat->height / overlay->height);
    for (int i = 0; i < overlay->shape_count; i++) {
        const shape_t *shape = &overlay->shapes[i];
        box_t box = {shape->box.x * scale, shape->box.y * scale, shape->box.width * scale,
                     shape->box.height * scale};
        if (!isfinite(box.x + box.y + box.width + box.height))
            continue;
        switch (shape->kind) {
        case SHAPE_PANEL:
            add_panel(flat, box, shape->panel.corner * scale, shape->panel.colour);
            break;
        case SHAPE_SHADE:
            add_shade(flat, box, shape->shade.left, shape->shade.right);
            break;
        case SHAPE_ARC:
            add_arc(flat, box, shape->arc.thickness * scale, shape->arc.from, shape->arc.to,
                    shape->arc.colour);
            break;
        case SHAPE_LINE:
            add_line(flat, overlay->points + shape->line.at, shape->line.count,
                     shape->line.thickness, shape->line.colour, scale);
            break;
        case SHAPE_TEXT: {
            text_style_t style = shape->text.style;
            style.size *= scale;
            add_text(painter, flat, box, style, overlay->text + shape->text.at);
        }
        }
    }
}

// Each has a dark edge, so that it shows on bright ground too.
void painter_add_wires(flat_t *flat, const draw_list_t *list) {
    float scale = flat->height / list->overlay.height;
    for (int i = 0; i < list->wire_count; i++) {
        const wire_t *wire = &list->wires[i];
        if (wire->thickness < 4)
            add_line(flat, wire->ends, 2, wire->thickness + 2,
                     (colour_t){0, 0, 0, .3f * wire->colour.a}, scale);
        add_line(flat, wire->ends, 2, wire->thickness, wire->colour, scale);
    }
}
