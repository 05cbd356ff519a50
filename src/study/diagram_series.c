// The diagrams of series of points: lines over time, and maps.
#include "core/text.h"
#include "study/easel.h"
#include "study/relief.h"

#include <math.h>

enum { LINES_HEIGHT = 300, MAP_LEAST_HEIGHT = 220, MAP_MOST_HEIGHT = 520 };

typedef struct {
    page_t *page;
    diagram_series_list_t series;
    const diagram_axis_t *x_axis, *y_axis;
    ruler_t x, y;
} graph_t;

static bool is_present(diagram_point_t point) {
    return isfinite(point.x) && isfinite(point.y);
}

static void cover_series(graph_t *graph) {
    for (int s = 0; s < graph->series.count; s++)
        for (int i = 0; i < graph->series.items[s].points.count; i++) {
            diagram_point_t point = graph->series.items[s].points.items[i];
            if (is_present(point)) {
                ruler_cover(&graph->x, point.x);
                ruler_cover(&graph->y, point.y);
            }
        }
}

static diagram_point_t place_of(const graph_t *graph, const diagram_series_t *series, int index) {
    if (index < 0 || index >= series->points.count)
        return (diagram_point_t){NAN, NAN};
    diagram_point_t point = series->points.items[index];
    return (diagram_point_t){ruler_place(&graph->x, point.x), ruler_place(&graph->y, point.y)};
}

// The points from `first` on that stay in one column of the picture, and the lowest and highest.
static int column_end(const graph_t *graph, const diagram_series_t *series, int first,
                      ruler_t *heights) {
    double left = place_of(graph, series, first).x;
    for (int i = first;; i++) {
        diagram_point_t at = place_of(graph, series, i);
        if (!is_present(at) || fabs(at.x - left) > 0.7)
            return i;
        ruler_cover(heights, at.y);
    }
}

// However many points there are, a column of the picture needs only its first, last and extremes.
static void draw_line(const graph_t *graph, const diagram_series_t *series, int look) {
    easel_line_begin(graph->page, look);
    for (int i = 0; i < series->points.count; i++) {
        diagram_point_t at = place_of(graph, series, i);
        if (!is_present(at))
            continue;
        bool joined = is_present(place_of(graph, series, i - 1));
        page_add(graph->page, joined ? "L%.1f %.1f" : "M%.1f %.1fh.8", at.x, at.y);
        ruler_t heights = {0};
        int last = column_end(graph, series, i, &heights) - 1;
        if (last - i < 3)
            continue;
        if (heights.high - heights.low > 0.5)
            page_add(graph->page, "V%.1fV%.1fV%.1f", heights.low, heights.high,
                     place_of(graph, series, last).y);
        i = last;
    }
    easel_path_end(graph->page);
}

static void draw_marks(const graph_t *graph, const diagram_series_t *series, int look) {
    easel_marks_begin(graph->page, look, false);
    for (int i = 0; i < series->points.count; i++) {
        diagram_point_t at = place_of(graph, series, i);
        if (is_present(at))
            easel_mark(graph->page, look, at.x, at.y);
    }
    easel_path_end(graph->page);
}

static void draw_series(const graph_t *graph) {
    for (int i = 0; i < graph->series.count; i++) {
        const diagram_series_t *series = &graph->series.items[i];
        if (series->style != DIAGRAM_MARKS)
            draw_line(graph, series, easel_look(series->look, i));
        if (series->style != DIAGRAM_LINE)
            draw_marks(graph, series, easel_look(series->look, i));
    }
}

static void draw_axes(const graph_t *graph) {
    easel_x_axis(graph->page, &graph->x, graph->x_axis, EASEL_TOP,
                 fmax(graph->y.from, graph->y.to));
    easel_y_axis(graph->page, &graph->y, graph->y_axis, EASEL_LEFT, EASEL_RIGHT);
}

static void add_key(const graph_t *graph) {
    for (int i = 0; i < graph->series.count; i++)
        easel_key(graph->page, graph->series.items[i].name,
                  easel_look(graph->series.items[i].look, i), graph->series.items[i].style);
}

static void add_rows(const graph_t *graph, const diagram_series_t *series, bool noted) {
    page_t *page = graph->page;
    for (int i = 0; i < series->points.count; i += easel_stride(series->points.count)) {
        diagram_point_t point = series->points.items[i];
        page_cell(page, series->name);
        page_cell(page, easel_value(page, graph->x_axis, point.x));
        page_cell(page, easel_value(page, graph->y_axis, point.y));
        if (noted)
            page_cell(page, point.note ? point.note : "");
    }
}

static void add_table(const graph_t *graph, const char *title) {
    page_t *page = graph->page;
    bool noted = false, thinned = false;
    for (int s = 0; s < graph->series.count; s++) {
        const diagram_series_t *series = &graph->series.items[s];
        thinned |= easel_stride(series->points.count) > 1;
        for (int i = 0; i < series->points.count; i++)
            noted |= series->points.items[i].note != NULL;
    }
    page_table_begin(page, easel_caption(page, title, thinned), "lrrl",
                     PAGE_HEADINGS(_("What"),
                                   page_label(page, graph->x_axis->label, graph->x_axis->unit),
                                   page_label(page, graph->y_axis->label, graph->y_axis->unit),
                                   noted ? _("Note") : NULL));
    for (int i = 0; i < graph->series.count; i++)
        add_rows(graph, &graph->series.items[i], noted);
    page_table_end(page);
}

static void draw_shading(const graph_t *graph, const diagram_lane_t *shaded) {
    for (int i = 0; i < shaded->spans.count; i++) {
        diagram_span_t span = shaded->spans.items[i];
        double from = ruler_place(&graph->x, span.from);
        double until = fmax(ruler_place(&graph->x, span.until), from + 2);
        if (isfinite(from) && isfinite(until))
            page_add(graph->page, "<path class=\"span\" d=\"M%.1f %.1fV%.1fH%.1fV%.1fz\"/>\n", from,
                     graph->y.from, graph->y.to, until, graph->y.from);
    }
}

void diagram_lines(page_t *page, const diagram_lines_t *lines) {
    graph_t graph = {page, lines->series, &lines->x, &lines->y};
    const diagram_lane_t *shaded = &lines->shaded;
    cover_series(&graph);
    ruler_cover_lane(&graph.x, shaded);
    ruler_lay(&graph.x, &lines->x, EASEL_LEFT + 8, EASEL_RIGHT - 8);
    ruler_lay(&graph.y, &lines->y, LINES_HEIGHT - EASEL_FOOT, EASEL_TOP);
    ruler_pad(&graph.y, &lines->y, 0.06);
    easel_begin(page, lines->title, lines->summary, LINES_HEIGHT);
    draw_axes(&graph);
    draw_shading(&graph, shaded);
    draw_series(&graph);
    easel_key_begin(page);
    if (lines->series.count > 1 || shaded->spans.count > 0)
        add_key(&graph);
    if (shaded->spans.count > 0)
        easel_key_patch(page, shaded->name, "span");
    easel_tables_begin(page, lines->title);
    add_table(&graph, lines->title);
    if (shaded->spans.count > 0)
        easel_lane_table(page, shaded->name, &lines->x, shaded, 1);
    page_details_end(page);
}

static void stretch(ruler_t *ruler, double length) {
    double middle = (ruler->low + ruler->high) / 2;
    ruler->low = middle - length / 2;
    ruler->high = middle + length / 2;
}

// Gives both directions one scale, and returns the height of the picture.
static double lay_map(graph_t *graph) {
    double width = EASEL_RIGHT - EASEL_LEFT;
    double across = fmax(graph->x.high - graph->x.low, 2) * 1.08;
    double down = fmax(graph->y.high - graph->y.low, 2) * 1.08;
    double height = fmin(fmax(width * down / across, MAP_LEAST_HEIGHT), MAP_MOST_HEIGHT);
    double metres = fmax(across / width, down / height);
    stretch(&graph->x, width * metres);
    stretch(&graph->y, height * metres);
    ruler_lay(&graph->x, graph->x_axis, EASEL_LEFT, EASEL_RIGHT);
    ruler_lay(&graph->y, graph->y_axis, EASEL_TOP, EASEL_TOP + height);
    graph->y.step = graph->x.step;
    return EASEL_TOP + height + EASEL_FOOT;
}

void diagram_map(page_t *page, const diagram_map_t *map) {
    diagram_axis_t x = {_("East"), "m", 1}, y = {_("South"), "m", 1};
    graph_t graph = {page, map->series, &x, &y};
    cover_series(&graph);
    relief_cover(map->sketch, &graph.x, &graph.y);
    easel_begin(page, map->title, map->summary, lay_map(&graph));
    draw_axes(&graph);
    unsigned drawn = relief_draw(page, map->sketch, &graph.x, &graph.y);
    draw_series(&graph);
    easel_key_begin(page);
    add_key(&graph);
    relief_key(page, drawn);
    easel_tables_begin(page, map->title);
    add_table(&graph, map->title);
    page_details_end(page);
}
