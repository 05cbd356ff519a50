// The diagrams that give each of several named things a place: groups, intervals and timelines.
#include "core/maths.h"
#include "core/text.h"
#include "study/easel.h"

enum { GROUPS_HEIGHT = 290, GROUPS_FOOT = 30, LEAST_LABEL = 62, ROW_HEIGHT = 26, NAME_ROOM = 260 };

static void cover_estimates(ruler_t *ruler, diagram_estimate_list_t estimates) {
    for (int i = 0; i < estimates.count; i++) {
        ruler_cover(ruler, estimates.items[i].value);
        ruler_cover(ruler, estimates.items[i].low);
        ruler_cover(ruler, estimates.items[i].high);
    }
}

static bool has_interval(diagram_estimate_t estimate) {
    return isfinite(estimate.low) && isfinite(estimate.high);
}

static const char *interval_text(page_t *page, const diagram_axis_t *axis,
                                 diagram_estimate_t estimate) {
    return page_interval(page, estimate.low, estimate.high, axis->decimals);
}

static double group_width(const diagram_groups_t *groups) {
    return (double)(EASEL_RIGHT - EASEL_LEFT) / groups->groups.count;
}

static int cluster_size(const diagram_groups_t *groups) {
    return groups->groups.count / clampi(groups->clusters.count, 1, INT32_MAX);
}

static double group_middle(const diagram_groups_t *groups, int group) {
    return EASEL_LEFT + group_width(groups) * (group + 0.5);
}

// Steps of the golden ratio spread members evenly, so that equal values don't hide one another.
static double member_x(const diagram_groups_t *groups, int member, int group) {
    double spread = fmin(group_width(groups) * 0.3, 56);
    return group_middle(groups, group) + spread * (fmod(member * 0.618034, 1) - 0.5);
}

static double member_value(const diagram_groups_t *groups, int member, int group) {
    return groups->values[member * groups->groups.count + group];
}

static void draw_links(page_t *page, const diagram_groups_t *groups, const ruler_t *y) {
    page_add(page, "<path class=\"link\" d=\"");
    for (int m = 0; m < groups->members.count; m++)
        for (int g = 1; g < groups->groups.count; g++) {
            double from = member_value(groups, m, g - 1), to = member_value(groups, m, g);
            if (isfinite(from) && isfinite(to))
                page_add(page, "M%.1f %.1fL%.1f %.1f", member_x(groups, m, g - 1),
                         ruler_place(y, from), member_x(groups, m, g), ruler_place(y, to));
        }
    easel_path_end(page);
}

static void draw_group(page_t *page, const diagram_groups_t *groups, const ruler_t *y, int group) {
    int size = cluster_size(groups), look = group % size;
    easel_marks_begin(page, look, true);
    for (int m = 0; m < groups->members.count; m++)
        if (isfinite(member_value(groups, m, group)))
            easel_mark(page, look, member_x(groups, m, group),
                       ruler_place(y, member_value(groups, m, group)));
    easel_path_end(page);
    diagram_estimate_t mean = groups->groups.items[group];
    double middle = group_middle(groups, group), width = group_width(groups);
    double x = middle + (look == 0 && size > 1 ? -1 : 1) * fmin(width * 0.32, 50);
    if (isfinite(mean.value))
        page_add(page, "<path class=\"bar ink\" d=\"M%.1f %.1fm-9-2h18v4h-18z\"/>\n", x,
                 ruler_place(y, mean.value));
    if (has_interval(mean))
        page_add(page, "<path class=\"whisker ink\" d=\"M%.1f %.1fm-4 0h8m-4 0V%.1fm-4 0h8\"/>\n",
                 x, ruler_place(y, mean.low), ruler_place(y, mean.high));
    int stride = (int)ceil(LEAST_LABEL / width);
    if (look % stride == 0)
        easel_label(page, mean.name, "mid", middle, y->from + 14,
                    fmin(width * stride, fmax(width, LEAST_LABEL)));
}

static void draw_clusters(page_t *page, const diagram_groups_t *groups, const ruler_t *y) {
    double width = group_width(groups) * cluster_size(groups);
    for (int i = 0; i < groups->clusters.count; i++) {
        double left = EASEL_LEFT + i * width;
        page_add(page, "<path class=\"zero\" d=\"M%.1f %.1fh%.1f\"/>", left + 6, y->from + 26,
                 width - 12);
        easel_label(page, groups->clusters.items[i], "mid title", left + width / 2, y->from + 38,
                    width);
    }
}

static void add_groups_table(page_t *page, const diagram_groups_t *groups) {
    int count = groups->groups.count;
    const char **headings = ARENA_NEW(&page->arena, const char *, count + 2);
    headings[0] = groups->member_label;
    for (int g = 0; g < count; g++)
        headings[g + 1] =
            groups->clusters.count > 0
                ? page_text(page, "%s, %s", groups->clusters.items[g / cluster_size(groups)],
                            groups->groups.items[g].name)
                : groups->groups.items[g].name;
    page_table_begin(page, page_label(page, groups->title, groups->y.unit), "lr", headings);
    page_cell(page, _("Mean"));
    for (int g = 0; g < count; g++)
        page_number_cell(page, groups->groups.items[g].value, groups->y.decimals);
    page_cell(page, _("95% interval"));
    for (int g = 0; g < count; g++)
        page_cell(page, interval_text(page, &groups->y, groups->groups.items[g]));
    for (int m = 0; m < groups->members.count; m++) {
        page_cell(page, groups->members.items[m]);
        for (int g = 0; g < count; g++)
            page_number_cell(page, member_value(groups, m, g), groups->y.decimals);
    }
    page_table_end(page);
}

void diagram_groups(page_t *page, const diagram_groups_t *groups) {
    ruler_t y = {0};
    cover_estimates(&y, groups->groups);
    for (int i = 0; i < groups->members.count * groups->groups.count; i++)
        ruler_cover(&y, groups->values[i]);
    ruler_lay(&y, &groups->y, GROUPS_HEIGHT - GROUPS_FOOT, EASEL_TOP);
    ruler_pad(&y, &groups->y, 0.06);
    easel_begin(page, groups->title, groups->summary,
                GROUPS_HEIGHT + (groups->clusters.count > 0 ? GROUPS_FOOT : 0));
    easel_y_axis(page, &y, &groups->y, EASEL_LEFT, EASEL_RIGHT);
    draw_clusters(page, groups, &y);
    draw_links(page, groups, &y);
    for (int g = 0; g < groups->groups.count; g++)
        draw_group(page, groups, &y, g);
    easel_key_begin(page);
    easel_tables_begin(page, groups->title);
    add_groups_table(page, groups);
    page_details_end(page);
}

// The middle of a row.
static double row_y(double row) {
    return EASEL_TOP + (row + 0.5) * ROW_HEIGHT;
}

// Where rows begin, given where they would for the names so far.
static double make_room(double left, const char *name) {
    return fmax(left, fmin(easel_label_width(name), NAME_ROOM) + 14);
}

static void draw_row_name(page_t *page, const char *name, const ruler_t *x, int row) {
    page_add(page, "<path class=\"grid\" d=\"M%.1f %.1fH%.1f\"/>", x->from, row_y(row), x->to);
    easel_label(page, name, "end", x->from - 12, row_y(row), x->from - 14);
}

static void draw_interval(page_t *page, diagram_estimate_t estimate, const ruler_t *x, int row) {
    draw_row_name(page, estimate.name, x, row);
    if (has_interval(estimate))
        page_add(page, "<path class=\"whisker c0\" d=\"M%.1f %.1fm0-4v8m0-4H%.1fm0-4v8\"/>\n",
                 ruler_place(x, estimate.low), row_y(row), ruler_place(x, estimate.high));
    if (!isfinite(estimate.value))
        return;
    easel_marks_begin(page, 0, false);
    easel_mark(page, 0, ruler_place(x, estimate.value), row_y(row));
    easel_path_end(page);
}

static void add_intervals_table(page_t *page, const diagram_intervals_t *intervals) {
    const diagram_axis_t *axis = &intervals->x;
    bool any = false;
    for (int i = 0; i < intervals->rows.count; i++)
        any |= has_interval(intervals->rows.items[i]);
    page_table_begin(page, intervals->title, "lr",
                     PAGE_HEADINGS(intervals->row_label, page_label(page, axis->label, axis->unit),
                                   any ? _("95% interval") : NULL));
    for (int i = 0; i < intervals->rows.count; i++) {
        diagram_estimate_t row = intervals->rows.items[i];
        page_cell(page, row.name);
        page_cell(page, easel_value(page, axis, row.value));
        if (any)
            page_cell(page, interval_text(page, axis, row));
    }
    page_table_end(page);
}

void diagram_intervals(page_t *page, const diagram_intervals_t *intervals) {
    double left = EASEL_LEFT, bottom = row_y(intervals->rows.count - 0.5);
    for (int i = 0; i < intervals->rows.count; i++)
        left = make_room(left, intervals->rows.items[i].name);
    ruler_t x = {0};
    cover_estimates(&x, intervals->rows);
    ruler_lay(&x, &intervals->x, left, EASEL_RIGHT);
    ruler_pad(&x, &intervals->x, 0.04);
    easel_begin(page, intervals->title, intervals->summary, bottom + EASEL_FOOT);
    easel_x_axis(page, &x, &intervals->x, EASEL_TOP, bottom);
    for (int i = 0; i < intervals->rows.count; i++)
        draw_interval(page, intervals->rows.items[i], &x, i);
    easel_key_begin(page);
    easel_tables_begin(page, intervals->title);
    add_intervals_table(page, intervals);
    page_details_end(page);
}

// Moments are marks and stretches are bars. A mark that another would hide is left out.
static void draw_lane(page_t *page, const diagram_lane_t *lane, const ruler_t *x, int row) {
    int look = easel_look(lane->look, row);
    draw_row_name(page, lane->name, x, row);
    easel_marks_begin(page, look, false);
    double last = NAN;
    for (int i = 0; i < lane->spans.count; i++) {
        diagram_span_t span = lane->spans.items[i];
        double from = ruler_place(x, span.from), until = ruler_place(x, span.until);
        if (!isfinite(from))
            continue;
        if (isfinite(until) && until > from) {
            page_add(page, "M%.1f %.1fv16h%.1fv-16z", from, row_y(row) - 8, fmax(until - from, 3));
        } else if (!(fabs(from - last) < 1)) {
            easel_mark(page, look, from, row_y(row));
            last = from;
        }
    }
    easel_path_end(page);
}

void diagram_timeline(page_t *page, const diagram_timeline_t *timeline) {
    diagram_axis_t axis = {_("Time"), "s", 2, .from_zero = true};
    double left = EASEL_LEFT, bottom = row_y(timeline->lanes.count - 0.5);
    ruler_t x = {0};
    ruler_cover(&x, timeline->seconds);
    for (int i = 0; i < timeline->lanes.count; i++) {
        const diagram_lane_t *lane = &timeline->lanes.items[i];
        left = make_room(left, lane->name);
        ruler_cover_lane(&x, lane);
    }
    ruler_lay(&x, &axis, left, EASEL_RIGHT);
    easel_begin(page, timeline->title, timeline->summary, bottom + EASEL_FOOT);
    easel_x_axis(page, &x, &axis, EASEL_TOP, bottom);
    for (int i = 0; i < timeline->lanes.count; i++)
        draw_lane(page, &timeline->lanes.items[i], &x, i);
    easel_key_begin(page);
    easel_tables_begin(page, timeline->title);
    easel_lane_table(page, timeline->title, &axis, timeline->lanes.items, timeline->lanes.count);
    page_details_end(page);
}
