// The report of a play, or of several in turn.
#include "study/reports.h"

#include "core/text.h"
#include "sim/outcome.h"
#include "study/showing.h"
#include "study/wording.h"

#include <string.h>

enum { TRACE_STRIDE = 2, CLOSE_UP = 10 * CURVE_RATE };

static const char *title_of(const showing_t *showing, arena_t *arena) {
    const limb_header_t *header = &showing->recording->header;
    return arena_format(arena, "%s: %s", showing->game ? _(showing->game->title) : header->game,
                        showing->stage ? _(showing->stage->info->title)
                                       : header->script.level_name);
}

static void add_facts(const showing_t *showing, const char *player, const traces_t *traces) {
    page_t *page = showing->page;
    const limb_header_t *header = &showing->recording->header;
    page_facts_begin(page);
    if (player || header->autopilot)
        page_fact(page, _("Player"), header->autopilot ? _("The autopilot") : player);
    page_fact(page, _("Date"), page_date(page, header->utc));
    page_fact(page, _("Outcome"), words_for_outcome(showing->recording->end.outcome));
    page_fact(page, _("Length"), page_quantity(page, traces->seconds, 1, "s"));
    if (traces->device[0])
        page_fact(page, _("Played with"), wording_device(page, traces->device));
    if (header->stress)
        page_fact(page, _("Stressors"), header->stress);
    page_facts_end(page);
    if (header->players > 1)
        page_paragraph(page, page_text(page, _("%d played. This is about the first of them."),
                                       header->players));
    for (int i = 0; i < header->script.settings.count; i++)
        page_aside(page, page_text(page, _("Setting: %s"), header->script.settings.items[i]));
}

static void add_measure(page_t *page, const measure_t *measure, double value) {
    page_cell(page, _(measure->label));
    page_cell(page, page_quantity(page, value, measure->decimals, _(measure->unit)));
}

static void add_results(const showing_t *showing) {
    const game_t *game = showing->game;
    double values[MEASURE_LIMIT];
    recording_measure(showing->recording, game, values);
    page_heading(showing->page, showing->level, _("Results"));
    page_facts_begin(showing->page);
    for (int i = 0; i < game->measure_count; i++) {
        const measure_t *measure = &game->measures[i];
        if (game->medals && i == 1)
            page_fact(showing->page, _("Medal"),
                      words_for_medal(values[i] > 0 && values[i] <= MEDAL_GOLD ? (medal_t)values[i]
                                                                               : MEDAL_NONE));
        else if (measure->label && isfinite(values[i]))
            page_fact(showing->page, _(measure->label),
                      page_quantity(showing->page, values[i], measure->decimals, _(measure->unit)));
    }
    page_facts_end(showing->page);
}

typedef struct {
    const char *title, *summary, *label;
    const char *names[SIDE_COUNT];
    angles_t angles[SIDE_COUNT];
    int first, end;
} tracing_t;

static void add_tracing(const showing_t *showing, const tracing_t *tracing) {
    diagram_series_t series[SIDE_COUNT];
    int count = 0, length = (tracing->end - tracing->first) / TRACE_STRIDE;
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (tracing->angles[side].count == 0)
            continue;
        diagram_point_t *points = ARENA_NEW(&showing->page->arena, diagram_point_t, length);
        for (int n = 0, i = tracing->first; n < length; n++, i += TRACE_STRIDE)
            points[n] = (diagram_point_t){(double)i / CURVE_RATE, tracing->angles[side].items[i]};
        series[count++] =
            (diagram_series_t){tracing->names[side], {points, length}, .look = side + 1};
    }
    if (count > 0)
        diagram_lines(showing->page, &(diagram_lines_t){tracing->title,
                                                        tracing->summary,
                                                        {_("Time"), "s", 2},
                                                        {tracing->label, "°", .from_zero = true},
                                                        {series, count}});
}

// In a long play the strokes run together, so some from its middle are also shown close up.
static void add_tracings(const showing_t *showing, const kinematics_t *kinematics) {
    const angles_t *lifts = kinematics->lifts;
    tracing_t arms = {_("How high each arm was"),
                      _("0° is hanging down, and 180° is straight up. A gap is lost tracking."),
                      _("Lift"),
                      {_("Left arm"), _("Right arm")},
                      {lifts[SIDE_LEFT], lifts[SIDE_RIGHT]},
                      .end = lifts[lifts[SIDE_LEFT].count == 0].count};
    add_tracing(showing, &arms);
    if (arms.end > 4 * CLOSE_UP) {
        arms.title = _("Ten seconds from the middle");
        arms.first = (arms.end - CLOSE_UP) / 2;
        arms.end = arms.first + CLOSE_UP;
        add_tracing(showing, &arms);
    }
    add_tracing(showing,
                &(tracing_t){_("Turning"),
                             _("Of the shoulders, or of the head in a headset. Left is up."),
                             _("Turn"),
                             {_("Turn")},
                             {kinematics->turn},
                             .end = kinematics->turn.count});
}

static void add_movement(const showing_t *showing, const traces_t *traces, arena_t *arena) {
    page_t *page = showing->page;
    kinematics_t kinematics = kinematics_of_play(showing->recording, traces, arena);
    page_heading(page, showing->level, _("Movement"));
    if (isnan(kinematics.values[KINEMATIC_TRACKED_TIME])) {
        page_paragraph(page, _("No body, hand or phone was tracked in this play."));
        return;
    }
    add_tracings(showing, &kinematics);
    page_table_begin(page, _("Measures of movement"), "lr",
                     PAGE_HEADINGS(_("Measure"), _("Value")));
    for (int i = 0; i < KINEMATIC_COUNT; i++)
        if (isfinite(kinematics.values[i]))
            add_measure(page, &kinematic_measures[i], kinematics.values[i]);
    page_table_end(page);
    page_aside(page, _("These come from the tracker's raw samples. What it could not see is left "
                       "out. Smoothness is better the nearer it is to zero."));
}

// A message about a file names its folder, which may be a person's name, and a page is passed on.
static const char *without_folder(const char *message, const char *path) {
    const char *slash = strrchr(path, '/');
    size_t folder = slash ? (size_t)(slash + 1 - path) : 0;
    return strncmp(message, path, folder) == 0 ? message + folder : message;
}

static void add_play(const showing_t *showing, const char *player) {
    arena_t arena = {0};
    traces_t traces = traces_read(showing->recording, &arena);
    if (showing->recording->damage)
        page_notice(showing->page, page_text(showing->page, _("This is only part of the play: %s"),
                                             showing->recording->damage));
    if (!showing->stage)
        page_notice(showing->page,
                    _("This version of Limber cannot load the play's level, so there is no map."));
    add_facts(showing, player, &traces);
    if (showing->game)
        add_results(showing);
    showing_add_timeline(showing);
    showing_add_map(showing);
    showing_add_hits(showing);
    add_movement(showing, &traces, &arena);
    arena_free(&arena);
}

// A play that is alone begins the page.
static bool show_play(page_t *page, const char *path, bool alone, const char *player,
                      fault_t *fault) {
    recording_t *recording = recording_open(path, fault);
    if (!recording)
        return false;
    arena_t arena = {0};
    stage_t *stage = recording_stage(recording, &(fault_t){0});
    const game_t *game = recording_game(recording, &(fault_t){0});
    showing_t showing = {page, alone ? 2 : 3, recording, game, stage};
    if (alone)
        page_begin(page, title_of(&showing, &arena));
    else
        page_heading(page, 2, title_of(&showing, &arena));
    add_play(&showing, player);
    arena_free(&arena);
    stage_close(stage);
    recording_close(recording);
    return true;
}

bool report_plays(path_list_t recordings, const char *player, const char *out, fault_t *fault) {
    page_t page;
    if (recordings.count == 1)
        return show_play(&page, recordings.items[0], true, player, fault) &&
               page_end(&page, out, fault);
    bool shown = false;
    page_begin(&page, _("Plays"));
    for (int i = 0; i < recordings.count; i++)
        if (show_play(&page, recordings.items[i], false, player, fault))
            shown = true;
        else
            page_notice(&page, without_folder(fault->text, recordings.items[i]));
    return page_end(&page, shown ? out : NULL, fault);
}
