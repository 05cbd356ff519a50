// What diagrams are drawn with: a figure's frame, scales, axes, marks and key. Places are in the
// SVG's own units, of which a figure is EASEL_WIDTH wide.
#pragma once
#include "study/diagram.h"

enum { EASEL_WIDTH = 760, EASEL_LEFT = 68, EASEL_RIGHT = 732, EASEL_TOP = 14, EASEL_FOOT = 48 };

// A zeroed one has covered nothing.
typedef struct {
    double low, high; // Of the values.
    double from, to;  // Where those are drawn.
    double step;      // Between ticks.
    bool used;
} ruler_t;

void ruler_cover(ruler_t *ruler, double value);
void ruler_cover_lane(ruler_t *ruler, const diagram_lane_t *lane);
// Chooses the ticks, and gives it some length even if it has covered one value or none.
void ruler_lay(ruler_t *ruler, const diagram_axis_t *axis, double from, double to);
// Lengthens it by a share of itself at each end, except at a zero that the axis starts from.
void ruler_pad(ruler_t *ruler, const diagram_axis_t *axis, double share);
double ruler_place(const ruler_t *ruler, double value);

void easel_begin(page_t *page, const char *title, const char *summary, double height);
// With grid lines across the whole of the other direction.
void easel_x_axis(page_t *page, const ruler_t *x, const diagram_axis_t *axis, double top,
                  double bottom);
void easel_y_axis(page_t *page, const ruler_t *y, const diagram_axis_t *axis, double left,
                  double right);
// Text that is cut short to fit `room`, with its middle or its end at `x`.
void easel_label(page_t *page, const char *text, const char *anchor, double x, double y,
                 double room);
// The room that a label would like.
double easel_label_width(const char *text);

// A `look` is any number from 0, and chooses a colour, a shape and a dash.
static inline int easel_look(int chosen, int place) {
    return chosen ? chosen - 1 : place;
}

void easel_marks_begin(page_t *page, int look, bool faint);
void easel_mark(page_t *page, int look, double x, double y);
void easel_line_begin(page_t *page, int look);
// Ends marks, a line, or any other path.
void easel_path_end(page_t *page);

// These come in this order. The key may be empty.
void easel_key_begin(page_t *page);
void easel_key(page_t *page, const char *name, int look, diagram_style_t style);
// For what is filled in the way that a class of the style sheet says.
void easel_key_patch(page_t *page, const char *name, const char *fill);
// Ends the figure. Its tables follow, and then page_details_end.
void easel_tables_begin(page_t *page, const char *title);

// Every how many rows of `count` a table shows.
int easel_stride(int count);
// The title, with a word about the rows if some are left out.
const char *easel_caption(page_t *page, const char *title, bool thinned);
// A value as its axis writes it, or NULL.
const char *easel_value(page_t *page, const diagram_axis_t *axis, double value);
void easel_lane_table(page_t *page, const char *title, const diagram_axis_t *axis,
                      const diagram_lane_t *lanes, int count);
