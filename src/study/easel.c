#include "study/easel.h"

#include "core/system.h"
#include "core/text.h"

#include <math.h>
#include <string.h>

enum { LOOK_COUNT = 8, TABLE_ROW_LIMIT = 120 };

#define DAY (86400.0 * SECOND)
#define LETTER_WIDTH 6.9 // Generous, as the reader's font is not known.

// Paths about a middle: circle, triangle, square, diamond, cross, wedge, plus and hourglass.
static const char *const shapes[LOOK_COUNT] = {
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
    "m0-5.5l5 9h-10z",
    "m-3.6-3.6h7.2v7.2h-7.2z",
    "m0-5.2l5.2 5.2-5.2 5.2-5.2-5.2z",
    "m0-2l3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3-3-3 2-2z",
    "m0 5.5l5-9h-10z",
    "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
    "m-4.5-4.5h9l-3.5 4.5 3.5 4.5h-9l3.5-4.5z",
};
static const char *const dashes[LOOK_COUNT] = {"none", "7 3", "2 2",         "9 3 2 3",
                                               "12 4", "4 4", "8 2 2 2 2 2", "1 4"};

void ruler_cover(ruler_t *ruler, double value) {
    if (!isfinite(value))
        return;
    ruler->low = ruler->used ? fmin(ruler->low, value) : value;
    ruler->high = ruler->used ? fmax(ruler->high, value) : value;
    ruler->used = true;
}

void ruler_cover_lane(ruler_t *ruler, const diagram_lane_t *lane) {
    for (int i = 0; i < lane->spans.count; i++) {
        diagram_span_t span = lane->spans.items[i];
        ruler_cover(ruler, span.from);
        ruler_cover(ruler, fmax(span.from, span.until));
    }
}

// 1, 2 or 5 times a power of ten.
static double round_step(double least) {
    double power = pow(10, floor(log10(least))), times = least / power;
    return power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
}

static double date_step(double least) {
    return DAY * (least <= DAY ? 1 : least <= 2 * DAY ? 2 : 7 * ceil(least / (7 * DAY)));
}

void ruler_lay(ruler_t *ruler, const diagram_axis_t *axis, double from, double to) {
    if (axis->from_zero)
        ruler_cover(ruler, 0);
    double size = fmax(fabs(ruler->low), fabs(ruler->high));
    if (ruler->high - ruler->low <= fmax(size * 1e-9, 1e-12)) {
        double half = axis->dates ? DAY : fmax(size / 10, pow(10, -axis->decimals));
        ruler->low -= axis->from_zero ? 0 : half;
        ruler->high += half;
    }
    ruler->from = from;
    ruler->to = to;
    double ticks = fmax(fabs(to - from) / (axis->dates ? 95 : from > to ? 36 : 56), 2);
    double least = (ruler->high - ruler->low) / ticks;
    // Whole things, such as minutes or hits, get no ticks between them.
    double finest = axis->decimals == 0 && ruler->high - ruler->low >= 1 ? 1 : 0;
    ruler->step = axis->dates ? date_step(least) : fmax(round_step(least), finest);
}

void ruler_pad(ruler_t *ruler, const diagram_axis_t *axis, double share) {
    double margin = (ruler->high - ruler->low) * share;
    ruler->low -= axis->from_zero && ruler->low == 0 ? 0 : margin;
    ruler->high += margin;
}

double ruler_place(const ruler_t *ruler, double value) {
    double share = (value - ruler->low) / (ruler->high - ruler->low);
    return ruler->from + share * (ruler->to - ruler->from);
}

// NaN past the last. Dates count from the first, so that each names the day of what is above it.
static double tick_value(const ruler_t *ruler, const diagram_axis_t *axis, int tick) {
    double value = axis->dates ? ruler->low + tick * ruler->step
                               : (ceil(ruler->low / ruler->step - 1e-9) + tick) * ruler->step;
    return value <= ruler->high + ruler->step * 1e-9 ? value : NAN;
}

static const char *tick_text(page_t *page, const ruler_t *ruler, diagram_axis_t axis,
                             double value) {
    axis.decimals = (int)fmax(ceil(-log10(ruler->step) - 1e-9), 0);
    return easel_value(page, &axis, value);
}

static const char *rule_class(const diagram_axis_t *axis, double value) {
    return axis->from_zero && value == 0 ? "zero" : "grid";
}

void easel_x_axis(page_t *page, const ruler_t *x, const diagram_axis_t *axis, double top,
                  double bottom) {
    for (int i = 0; !isnan(tick_value(x, axis, i)); i++) {
        double value = tick_value(x, axis, i), place = ruler_place(x, value);
        page_add(page, "<path class=\"%s\" d=\"M%.1f %.1fV%.1f\"/>", rule_class(axis, value), place,
                 top, bottom);
        double half = axis->dates ? 38 : 0;
        easel_label(page, tick_text(page, x, *axis, value), "mid", fmin(place, EASEL_WIDTH - half),
                    bottom + 13, EASEL_WIDTH);
    }
    easel_label(page, page_label(page, axis->label, axis->unit), "mid title", (x->from + x->to) / 2,
                bottom + 34, EASEL_RIGHT - EASEL_LEFT);
}

void easel_y_axis(page_t *page, const ruler_t *y, const diagram_axis_t *axis, double left,
                  double right) {
    for (int i = 0; !isnan(tick_value(y, axis, i)); i++) {
        double value = tick_value(y, axis, i), place = ruler_place(y, value);
        page_add(page, "<path class=\"%s\" d=\"M%.1f %.1fH%.1f\"/>", rule_class(axis, value), left,
                 place, right);
        easel_label(page, tick_text(page, y, *axis, value), "end", left - 7, place, EASEL_WIDTH);
    }
    page_add(page, "<g transform=\"rotate(-90)\">");
    easel_label(page, page_label(page, axis->label, axis->unit), "mid title",
                -(y->from + y->to) / 2, left - 58, fabs(y->to - y->from) + 2 * EASEL_TOP);
    page_add(page, "</g>\n");
}

// The bytes of the first `most` letters, and in `count` how many those are.
static int letters(const char *text, int most, int *count) {
    int size = 0;
    for (*count = 0; text[size] && *count < most; ++*count)
        for (size++; ((unsigned char)text[size] & 0xc0) == 0x80;)
            size++;
    return size;
}

double easel_label_width(const char *text) {
    int count;
    letters(text, INT32_MAX, &count);
    return (count + 0.5) * LETTER_WIDTH;
}

void easel_label(page_t *page, const char *text, const char *anchor, double x, double y,
                 double room) {
    int count;
    if (easel_label_width(text) > room + 1)
        text =
            page_text(page, "%.*s…", letters(text, (int)(room / LETTER_WIDTH) - 1, &count), text);
    page_add(page, "<text class=\"%s\" x=\"%.1f\" y=\"%.1f\">%s</text>\n", anchor, x, y + 4, text);
}

void easel_begin(page_t *page, const char *title, const char *summary, double height) {
    page_add(page, "<figure>\n<figcaption><b>%s</b> %s</figcaption>\n", title,
             summary ? summary : "");
    page_add(page, "<svg viewBox=\"0 0 %d %.0f\" role=\"img\" aria-label=\"%s\">\n", EASEL_WIDTH,
             height, page_text(page, _("Chart: %s. A table of its numbers follows."), title));
}

void easel_marks_begin(page_t *page, int look, bool faint) {
    page_add(page, "<path class=\"mark c%d%s\" d=\"", look % LOOK_COUNT, faint ? " faint" : "");
}

// After the first eight looks, the colours go round again with other shapes.
static int shape_of(int look) {
    return (look + look / LOOK_COUNT) % LOOK_COUNT;
}

void easel_mark(page_t *page, int look, double x, double y) {
    page_add(page, "M%.1f %.1f%s", x, y, shapes[shape_of(look)]);
}

void easel_line_begin(page_t *page, int look) {
    page_add(page, "<path class=\"line c%d\" stroke-dasharray=\"%s\" d=\"", look % LOOK_COUNT,
             dashes[shape_of(look)]);
}

void easel_path_end(page_t *page) {
    page_add(page, "\"/>\n");
}

void easel_key_begin(page_t *page) {
    page_add(page, "</svg>\n<div class=\"key\" aria-hidden=\"true\">\n");
}

void easel_key(page_t *page, const char *name, int look, diagram_style_t style) {
    page_add(page, "<span><svg>");
    if (style != DIAGRAM_MARKS) {
        easel_line_begin(page, look);
        page_add(page, "M0 8H32");
        easel_path_end(page);
    }
    if (style != DIAGRAM_LINE) {
        easel_marks_begin(page, look, false);
        easel_mark(page, look, style == DIAGRAM_MARKS ? 26 : 16, 8);
        easel_path_end(page);
    }
    page_add(page, "</svg>%s</span>\n", name);
}

void easel_key_patch(page_t *page, const char *name, const char *fill) {
    page_add(page, "<span><svg><path class=\"%s\" d=\"M17 2h14v12h-14z\"/></svg>%s</span>\n", fill,
             name);
}

void easel_tables_begin(page_t *page, const char *title) {
    page_add(page, "</div>\n</figure>\n");
    page_details_begin(page, page_text(page, _("Table: %s"), title));
}

int easel_stride(int count) {
    return count > TABLE_ROW_LIMIT ? (count + TABLE_ROW_LIMIT - 1) / TABLE_ROW_LIMIT : 1;
}

const char *easel_caption(page_t *page, const char *title, bool thinned) {
    return thinned ? page_text(page, _("%s (an even sample: limber export has it all)"), title)
                   : title;
}

const char *easel_value(page_t *page, const diagram_axis_t *axis, double value) {
    if (axis->dates && fabs(value) < 0x1p63)
        return page_date(page, (int64_t)value);
    return page_number(page, value, axis->decimals);
}

static void add_lane_rows(page_t *page, const diagram_axis_t *axis, const diagram_lane_t *lane) {
    for (int i = 0; i < lane->spans.count; i += easel_stride(lane->spans.count)) {
        diagram_span_t span = lane->spans.items[i];
        page_cell(page, lane->name);
        page_cell(page, easel_value(page, axis, span.from));
        page_cell(page, span.until > span.from ? easel_value(page, axis, span.until) : "");
        page_cell(page, span.note ? span.note : "");
    }
}

void easel_lane_table(page_t *page, const char *title, const diagram_axis_t *axis,
                      const diagram_lane_t *lanes, int count) {
    bool thinned = false;
    for (int i = 0; i < count; i++)
        thinned |= easel_stride(lanes[i].spans.count) > 1;
    page_table_begin(page, easel_caption(page, title, thinned), "lrrl",
                     PAGE_HEADINGS(_("What"), page_label(page, _("From"), axis->unit),
                                   page_label(page, _("Until"), axis->unit), _("Note")));
    for (int i = 0; i < count; i++)
        add_lane_rows(page, axis, &lanes[i]);
    page_table_end(page);
}
