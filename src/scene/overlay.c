#include "scene/overlay.h"

#include <string.h>

float overlay_units_a_pixel(int width, int height) {
    return maxf(960.0f / width, 720.0f / height);
}

void overlay_begin(overlay_t *overlay, int width, int height) {
    overlay->width = width * overlay_units_a_pixel(width, height);
    overlay->height = height * overlay_units_a_pixel(width, height);
    overlay->shape_count = overlay->text_size = overlay->point_count = overlay->dropped = 0;
}

static void add(overlay_t *overlay, shape_t shape) {
    if (overlay->shape_count < OVERLAY_SHAPE_LIMIT)
        overlay->shapes[overlay->shape_count++] = shape;
    else
        overlay->dropped++;
}

void overlay_panel(overlay_t *overlay, box_t box, float corner, colour_t colour) {
    add(overlay, (shape_t){SHAPE_PANEL, box, .panel = {colour, corner}});
}

void overlay_disc(overlay_t *overlay, float x, float y, float radius, colour_t colour) {
    overlay_panel(overlay, (box_t){x - radius, y - radius, 2 * radius, 2 * radius}, radius, colour);
}

void overlay_shade(overlay_t *overlay, box_t box, colour_t left, colour_t right) {
    add(overlay, (shape_t){SHAPE_SHADE, box, .shade = {left, right}});
}

void overlay_arc(overlay_t *overlay, float x, float y, float radius, float thickness, float from,
                 float to, colour_t colour) {
    box_t box = {x - radius, y - radius, 2 * radius, 2 * radius};
    add(overlay, (shape_t){SHAPE_ARC, box, .arc = {colour, thickness, from, to}});
}

void overlay_line(overlay_t *overlay, const overlay_point_t *points, int count, float thickness,
                  colour_t colour) {
    if (count < 2)
        return;
    if (count > OVERLAY_POINT_LIMIT - overlay->point_count) {
        overlay->dropped++;
        return;
    }
    memcpy(overlay->points + overlay->point_count, points, count * sizeof *points);
    add(overlay, (shape_t){SHAPE_LINE, .line = {colour, thickness, overlay->point_count, count}});
    overlay->point_count += count;
}

void overlay_text(overlay_t *overlay, box_t box, text_style_t style, const char *text) {
    size_t size = strlen(text) + 1;
    if (size > (size_t)(OVERLAY_TEXT_LIMIT - overlay->text_size)) {
        overlay->dropped++;
        return;
    }
    memcpy(overlay->text + overlay->text_size, text, size);
    add(overlay, (shape_t){SHAPE_TEXT, box, .text = {style, overlay->text_size}});
    overlay->text_size += (int)size;
}

void overlay_append(overlay_t *overlay, const overlay_t *top) {
    for (int i = 0; i < top->shape_count; i++) {
        const shape_t *shape = &top->shapes[i];
        if (shape->kind == SHAPE_TEXT)
            overlay_text(overlay, shape->box, shape->text.style, top->text + shape->text.at);
        else if (shape->kind == SHAPE_LINE)
            overlay_line(overlay, top->points + shape->line.at, shape->line.count,
                         shape->line.thickness, shape->line.colour);
        else
            add(overlay, *shape);
    }
}

void overlay_zoom(overlay_t *overlay, int first, float zoom) {
    for (shape_t *shape = overlay->shapes + first; shape < overlay->shapes + overlay->shape_count;
         shape++) {
        box_t box = shape->box;
        shape->box = (box_t){box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom};
        if (shape->kind == SHAPE_PANEL)
            shape->panel.corner *= zoom;
        else if (shape->kind == SHAPE_ARC)
            shape->arc.thickness *= zoom;
        else if (shape->kind == SHAPE_TEXT)
            shape->text.style.size *= zoom;
        for (int i = 0; shape->kind == SHAPE_LINE && i < shape->line.count; i++) {
            overlay_point_t *point = &overlay->points[shape->line.at + i];
            *point = (overlay_point_t){point->x * zoom, point->y * zoom};
        }
    }
}
