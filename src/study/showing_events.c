// A play's timeline, and its hits and misses. Times are of play, so a pause is a moment.
#include "study/showing.h"

#include "core/system.h"
#include "core/text.h"

#include <string.h>

enum { KIND_LIMIT = 256 };

static const struct {
    const char *name;
    int look;
} meanings[MEANING_COUNT] = {{N_("Checkpoints"), LOOK_ROUTE},
                             {N_("Cues"), LOOK_CUE},
                             {N_("Hits"), LOOK_HIT},
                             {N_("Misses"), LOOK_MISS}};

// "hit enemy"
static const char *kind_name(const showing_t *showing, int kind) {
    char *name = page_text(showing->page, "%s", game_event_name(showing->game, kind));
    for (char *joint = name; (joint = strchr(joint, '_'));)
        *joint = ' ';
    return name;
}

static diagram_span_t *new_spans(const showing_t *showing, int count) {
    return ARENA_NEW(&showing->page->arena, diagram_span_t, count);
}

static diagram_span_t stressor_span(page_t *page, const stressor_t *stressor) {
    double from = showing_seconds(stressor->tick), length = (double)stressor->length / SECOND;
    const char *note = page_text(
        page, stressor->pauses ? _("%s, for %.1f s with play paused") : _("%s, for %.1f s"),
        stressor->name, length);
    return (diagram_span_t){from, stressor->pauses ? from : from + length, note};
}

static diagram_lane_t stressor_lane(const showing_t *showing, bool neutral) {
    stressor_list_t all = showing->recording->header.stressors;
    diagram_span_t *spans = new_spans(showing, all.count);
    int count = 0;
    for (int i = 0; i < all.count; i++)
        if (all.items[i].state == STRESSOR_PRESENTED && all.items[i].neutral == neutral)
            spans[count++] = stressor_span(showing->page, &all.items[i]);
    return (diagram_lane_t){neutral ? _("Neutral breaks") : _("Stressors"),
                            {spans, count},
                            neutral ? LOOK_NEUTRAL : LOOK_STRESSOR};
}

// One that lay beneath a stressor is shown as that.
static diagram_lane_t pause_lane(const showing_t *showing) {
    pause_list_t all = showing->recording->pauses;
    diagram_span_t *spans = new_spans(showing, all.count);
    int count = 0;
    for (const pause_t *pause = all.items; pause < all.items + all.count; pause++)
        if (!pause->planned)
            spans[count++] =
                (diagram_span_t){showing_seconds(pause->tick), 0,
                                 page_text(showing->page, _("for %.1f s"),
                                           ((double)pause->to - (double)pause->from) / SECOND)};
    return (diagram_lane_t){_("Pauses"), {spans, count}, LOOK_PAUSE};
}

// With no meaning, it is of the checkpoints that are not also hits.
static diagram_lane_t event_lane(const showing_t *showing, meaning_t meaning) {
    const recording_t *recording = showing->recording;
    diagram_span_t *spans = new_spans(showing, recording->events.count);
    int count = 0;
    for (int i = 0; i < recording->events.count; i++) {
        const event_t *event = &recording->events.items[i];
        if (showing_meaning(showing, event) == meaning &&
            (meaning || event->kind == EVENT_CHECKPOINT))
            spans[count++] = (diagram_span_t){showing_seconds(event->tick), 0,
                                              meaning ? kind_name(showing, event->kind) : NULL};
    }
    return (diagram_lane_t){_(meanings[meaning].name), {spans, count}, meanings[meaning].look};
}

static void add_unshown(const showing_t *showing) {
    stressor_list_t all = showing->recording->header.stressors;
    int presented = 0;
    for (int i = 0; i < all.count; i++)
        presented += all.items[i].state == STRESSOR_PRESENTED;
    if (presented < all.count)
        page_paragraph(showing->page,
                       page_text(showing->page,
                                 _("%d of the %d planned stressors were never reached or shown."),
                                 all.count - presented, all.count));
}

void showing_add_timeline(const showing_t *showing) {
    page_t *page = showing->page;
    diagram_lane_t lanes[] = {stressor_lane(showing, false),
                              stressor_lane(showing, true),
                              pause_lane(showing),
                              event_lane(showing, MEANING_NONE),
                              event_lane(showing, MEANING_CUE),
                              event_lane(showing, MEANING_HIT),
                              event_lane(showing, MEANING_MISS)};
    const char *summary = "";
    int count = 0;
    for (int i = 0; i < COUNT_OF(lanes); i++)
        if (lanes[i].spans.count > 0) {
            summary = page_text(page, "%s%s: %d. ", summary, lanes[i].name, lanes[i].spans.count);
            lanes[count++] = lanes[i];
        }
    page_heading(page, showing->level, _("Timeline"));
    if (count > 0)
        diagram_timeline(page, &(diagram_timeline_t){_("What happened, and when"),
                                                     summary,
                                                     showing_seconds(showing->recording->end.ticks),
                                                     {lanes, count}});
    else
        page_paragraph(page, _("Nothing of note happened."));
    add_unshown(showing);
}

static diagram_series_t running_count(const showing_t *showing, meaning_t meaning) {
    diagram_lane_t lane = event_lane(showing, meaning);
    int count = 2 * lane.spans.count + 2;
    diagram_point_t *points = ARENA_NEW(&showing->page->arena, diagram_point_t, count);
    for (int i = 0; i < lane.spans.count; i++) {
        points[2 * i + 1] = (diagram_point_t){lane.spans.items[i].from, i};
        points[2 * i + 2] = (diagram_point_t){lane.spans.items[i].from, i + 1};
    }
    points[count - 1] =
        (diagram_point_t){showing_seconds(showing->recording->end.ticks), lane.spans.count};
    return (diagram_series_t){lane.name, {points, count}, .look = lane.look};
}

// "attach: 31", or "bounce: 2, miss: 5".
static const char *kinds_of(const showing_t *showing, meaning_t meaning) {
    int counts[KIND_LIMIT] = {0};
    const char *kinds = "";
    for (int i = 0; i < showing->recording->events.count; i++) {
        const event_t *event = &showing->recording->events.items[i];
        counts[clampi(event->kind, 0, KIND_LIMIT - 1)] +=
            showing_meaning(showing, event) == meaning;
    }
    for (int kind = 0; kind < KIND_LIMIT; kind++)
        if (counts[kind])
            kinds = page_text(showing->page, "%s%s%s: %d", kinds, kinds[0] ? ", " : "",
                              kind_name(showing, kind), counts[kind]);
    return kinds[0] ? kinds : _("none");
}

void showing_add_hits(const showing_t *showing) {
    page_t *page = showing->page;
    diagram_series_t series[] = {running_count(showing, MEANING_HIT),
                                 running_count(showing, MEANING_MISS)};
    if (series[0].points.count + series[1].points.count == 4)
        return;
    page_heading(page, showing->level, _("Hits and misses"));
    diagram_lines(page, &(diagram_lines_t){_("Hits and misses so far"),
                                           page_text(page, _("Hits (%s). Misses (%s)."),
                                                     kinds_of(showing, MEANING_HIT),
                                                     kinds_of(showing, MEANING_MISS)),
                                           {_("Time"), "s", 1},
                                           {_("Count"), .from_zero = true},
                                           {series, COUNT_OF(series)},
                                           stressor_lane(showing, false)});
}
