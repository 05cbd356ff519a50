// SVG charts for a page, each with a table of its numbers behind it. Series differ in shape and
// dash as well as colour. A value that is not finite is missing: it is not drawn, and breaks a
// line. Everything is borrowed for the call.
#pragma once
#include "study/page.h"

typedef struct {
    const char *label, *unit; // The unit may be NULL.
    int decimals;             // In the table.
    bool dates;               // Its values are times of clock_utc's.
    bool from_zero;           // It includes zero, which is ruled.
} diagram_axis_t;

typedef struct {
    double x, y;
    const char *note; // For the table, or NULL.
} diagram_point_t;

typedef enum { DIAGRAM_LINE, DIAGRAM_MARKS, DIAGRAM_MARKED_LINE } diagram_style_t;

// It may be of any length: a long one is thinned for the table, which then says so.
typedef struct {
    const char *name;
    LIST_OF(const diagram_point_t) points;
    diagram_style_t style;
    int look; // From 1, so that it can look the same in several diagrams. 0 goes by its place.
} diagram_series_t;

typedef LIST_OF(const diagram_series_t) diagram_series_list_t;

// A stretch of x, or a moment if `until` is not past `from`.
typedef struct {
    double from, until;
    const char *note; // Or NULL.
} diagram_span_t;

typedef struct {
    const char *name;
    LIST_OF(const diagram_span_t) spans;
    int look; // As a series'.
} diagram_lane_t;

// A value, with its 95% interval unless that is NaN.
typedef struct {
    const char *name;
    double value, low, high;
} diagram_estimate_t;

typedef LIST_OF(const diagram_estimate_t) diagram_estimate_list_t;

// Each has a title, and a summary (or NULL) that tells someone who cannot see it what it shows.

typedef struct {
    const char *title, *summary;
    diagram_axis_t x, y;
    diagram_series_list_t series; // Each in the order of x.
    diagram_lane_t shaded;        // Stretches to shade, such as stressors. It may be empty.
} diagram_lines_t;

void diagram_lines(page_t *page, const diagram_lines_t *lines);

// Each member's value in each group, joined from one group to the next, beside the group's mean.
typedef struct {
    const char *title, *summary;
    diagram_axis_t y;
    diagram_estimate_list_t groups;
    const char *member_label; // "Participant"
    LIST_OF(const char *const) members;
    const double *values;                // A row for each member, with a value for each group.
    LIST_OF(const char *const) clusters; // The groups are shared out among these, if there are any.
} diagram_groups_t;

void diagram_groups(page_t *page, const diagram_groups_t *groups);

// A row for each estimate. With no intervals it is a dot plot, which does a bar chart's work.
typedef struct {
    const char *title, *summary;
    diagram_axis_t x;
    const char *row_label; // "Player"
    diagram_estimate_list_t rows;
} diagram_intervals_t;

void diagram_intervals(page_t *page, const diagram_intervals_t *intervals);

// A lane for each kind of thing that happened, in seconds.
typedef struct {
    const char *title, *summary;
    double seconds;
    LIST_OF(const diagram_lane_t) lanes;
} diagram_timeline_t;

void diagram_timeline(page_t *page, const diagram_timeline_t *timeline);

struct sketch;

// From above and to scale, in metres. A point's y is the world's z, which runs down the page.
typedef struct {
    const char *title, *summary;
    diagram_series_list_t series;
    const struct sketch *sketch; // Of the level, which is drawn underneath.
} diagram_map_t;

void diagram_map(page_t *page, const diagram_map_t *map);
