// Flat shapes and text, drawn in order over the world: the head-up display and menus. The origin is
// the top left, and a unit is a pixel of a 1280 x 720 picture. It holds no pointers, so threads can
// pass it by copy.
#pragma once
#include "core/maths.h"

enum { OVERLAY_SHAPE_LIMIT = 512, OVERLAY_TEXT_LIMIT = 16 * 1024, OVERLAY_POINT_LIMIT = 2048 };

typedef struct {
    float x, y, width, height;
} box_t;

typedef struct {
    float x, y;
} overlay_point_t;

typedef enum { ALIGN_START, ALIGN_CENTRE, ALIGN_END } align_t;

// Zeroes give regular text at the box's top left, on one line, cut short with an ellipsis. A line
// is 1.3 ems high. A box with no width is a place to align to, and cuts nothing.
typedef struct {
    float size; // The height of an em.
    colour_t colour;
    bool bold;
    bool wrap; // Breaks lines at the box's width. A newline always breaks.
    align_t across, down;
    colour_t backing; // A rounded plate that fits the text, with a margin.
} text_style_t;

typedef enum { SHAPE_PANEL, SHAPE_SHADE, SHAPE_ARC, SHAPE_TEXT, SHAPE_LINE } shape_kind_t;

typedef struct {
    shape_kind_t kind;
    box_t box;
    union {
        struct {
            colour_t colour;
            float corner;
        } panel;
        struct {
            colour_t left, right;
        } shade;
        struct {
            colour_t colour;
            float thickness, from, to;
        } arc;
        struct {
            text_style_t style;
            int at; // Where it starts in the overlay's text.
        } text;
        struct {
            colour_t colour;
            float thickness;
            int at, count; // Among the overlay's points.
        } line;
    };
} shape_t;

typedef struct {
    float width, height; // The whole picture, in units: at least 960 x 720.
    int shape_count, text_size, point_count;
    int dropped; // Shapes that did not fit.
    shape_t shapes[OVERLAY_SHAPE_LIMIT];
    char text[OVERLAY_TEXT_LIMIT];
    overlay_point_t points[OVERLAY_POINT_LIMIT];
} overlay_t;

// How large a pixel is, in a picture of that many.
float overlay_units_a_pixel(int width, int height);
// Empties the overlay and fits it to a picture of that many pixels.
void overlay_begin(overlay_t *overlay, int width, int height);
void overlay_panel(overlay_t *overlay, box_t box, float corner, colour_t colour);
void overlay_disc(overlay_t *overlay, float x, float y, float radius, colour_t colour);
// A gradient from the box's left to its right.
void overlay_shade(overlay_t *overlay, box_t box, colour_t left, colour_t right);
// Part of a ring with round ends. `radius` is to its middle line. Angles run clockwise from the
// top.
void overlay_arc(overlay_t *overlay, float x, float y, float radius, float thickness, float from,
                 float to, colour_t colour);
// A thin line through the points, which are copied.
void overlay_line(overlay_t *overlay, const overlay_point_t *points, int count, float thickness,
                  colour_t colour);
// `text` is UTF-8, and is copied.
void overlay_text(overlay_t *overlay, box_t box, text_style_t style, const char *text);
// Scales the shapes from number `first` on, about the origin.
void overlay_zoom(overlay_t *overlay, int first, float zoom);
// Adds all of `top`'s shapes.
void overlay_append(overlay_t *overlay, const overlay_t *top);
