// A player's progress over the weeks.
#include "study/reports.h"

#include "core/text.h"
#include "games/games.h"
#include "study/diagram.h"
#include "study/wording.h"

#include <string.h>

enum { LATEST_PLAYS = 15 };

static void add_facts(page_t *page, diary_t diary) {
    diary_totals_t totals = diary_totals(diary);
    page_facts_begin(page);
    page_fact(page, _("Plays"), page_number(page, diary.count, 0));
    page_fact(page, _("Days"), page_number(page, diary_count_days(diary), 0));
    page_fact(page, _("Time played"), wording_duration(page, totals.played));
    if (isfinite(totals.moving))
        page_fact(page, _("Time seen moving"), wording_duration(page, totals.moving));
    page_fact(page, _("First play"), page_date(page, diary.items->play.utc));
    page_fact(page, _("Latest play"), page_date(page, diary.items[diary.count - 1].play.utc));
    page_facts_end(page);
}

static const char *strand_title(page_t *page, const strand_t *strand) {
    const diary_entry_t *entry = strand->plays.items;
    return page_text(page, "%s (%s%s%s)", wording_level(page, &entry->play),
                     wording_device(page, entry->device), entry->conditions[0] ? "; " : "",
                     entry->conditions);
}

static void add_news(page_t *page, const strand_t *strand) {
    int told = 0;
    page_add(page, "<li><b>%s</b>\n<ul>\n", strand_title(page, strand));
    for (int i = 0; i < strand->trends.count; i++)
        if (trend_is_news(&strand->trends.items[i])) {
            page_add(page, "<li>%s</li>\n", wording_change(page, strand, &strand->trends.items[i]));
            told++;
        }
    page_add(page, "<li>%s</li>\n</ul></li>\n",
             told ? _("No clear change in anything else.") : _("No clear change so far."));
}

static void add_summary(page_t *page, strands_t strands) {
    int compared = 0;
    page_heading(page, 2, _("What has changed"));
    for (int i = 0; i < strands.count; i++)
        if (strands.items[i].compared) {
            page_add(page, compared++ ? "\n" : "<ul>\n");
            add_news(page, &strands.items[i]);
        }
    if (compared)
        page_add(page, "</ul>\n");
    else
        page_paragraph(page, page_text(page,
                                       _("It is too early to say. To show progress, play the "
                                         "same level in the same way on %d days, over %d "
                                         "weeks or more."),
                                       TREND_FEWEST_DAYS, TREND_SHORTEST_SPAN / 7));
}

static diagram_series_t series_of(page_t *page, const char *name, const trend_t *trend) {
    diagram_point_t *points = ARENA_NEW(&page->arena, diagram_point_t, trend->days.count);
    for (int i = 0; i < trend->days.count; i++) {
        const trend_day_t *day = &trend->days.items[i];
        points[i] = (diagram_point_t){
            (double)day->utc, day->value,
            page_text(page, ngettext("%d play", "%d plays", day->plays), day->plays)};
    }
    return (diagram_series_t){name, {points, trend->days.count}, DIAGRAM_MARKED_LINE};
}

static bool is_range(const trend_t *trend) {
    return trend->aspect->figure - KINEMATIC_RANGE >= 0 &&
           trend->aspect->figure - KINEMATIC_RANGE < SIDE_COUNT;
}

static void add_ranges(page_t *page, const strand_t *strand) {
    diagram_series_t series[SIDE_COUNT];
    int count = 0;
    for (int i = 0; i < strand->trends.count; i++) {
        const trend_t *trend = &strand->trends.items[i];
        if (is_range(trend))
            series[count++] = series_of(page, _(trend_measure(strand, trend).label), trend);
    }
    if (count > 0)
        diagram_lines(page,
                      &(diagram_lines_t){
                          count == 1 ? series->name : _("How far each arm moves"),
                          _("From low to high, on each day. Straight down to straight up is 180°."),
                          {_("Date"), .dates = true},
                          {_("Range"), "°", .from_zero = true},
                          {series, count}});
}

static void add_chart(page_t *page, const strand_t *strand, const trend_t *trend) {
    measure_t measure = trend_measure(strand, trend);
    diagram_series_t series = series_of(page, _(measure.label), trend);
    diagram_lines(
        page, &(diagram_lines_t){series.name,
                                 trend_is_news(trend) ? wording_change(page, strand, trend)
                                                      : _("No clear change so far."),
                                 {_("Date"), .dates = true},
                                 {series.name, measure.unit, measure.decimals, .from_zero = true},
                                 {&series, 1}});
}

static void add_trends(page_t *page, const strand_t *strand) {
    static const char *const verdicts[] = {N_("Too few days"), N_("No clear change"), N_("Better"),
                                           N_("Not as good")};
    page_table_begin(
        page, page_text(page, _("All that was followed in %s"), strand_title(page, strand)),
        "lrrrl", PAGE_HEADINGS(_("Measure"), _("Days"), _("At first"), _("Lately"), _("Verdict")));
    for (int i = 0; i < strand->trends.count; i++) {
        const trend_t *trend = &strand->trends.items[i];
        measure_t measure = trend_measure(strand, trend);
        page_cell(page, page_label(page, _(measure.label), measure.unit));
        page_number_cell(page, trend->days.count, 0);
        page_number_cell(page, trend->from, measure.decimals);
        page_number_cell(page, trend->to, measure.decimals);
        page_cell(page, _(verdicts[trend->change]));
    }
    page_table_end(page);
}

static void add_strand(page_t *page, const strand_t *strand) {
    page_heading(page, 2, strand_title(page, strand));
    page_paragraph(page,
                   page_text(page, _("%d plays on %d days."), strand->plays.count, strand->days));
    if (strand->mirrored)
        page_notice(
            page, page_text(page,
                            _("In %d of these plays the stronger arm seems to change sides, as it "
                              "does with a mirrored camera. Left and right were put back to match "
                              "the rest. Check \"Swap left and right\" on the Get ready screen."),
                            strand->mirrored));
    add_ranges(page, strand);
    for (const trend_t *trend = strand->trends.items;
         trend < strand->trends.items + strand->trends.count; trend++)
        if (!is_range(trend) && (trend_is_news(trend) || (trend->aspect->figure == DIARY_SCORE &&
                                                          trend->change != CHANGE_UNKNOWN)))
            add_chart(page, strand, trend);
    add_trends(page, strand);
}

// Beside a strand of the same level that was compared, if there is one.
static const char *why_aside(strands_t strands, const strand_t *strand) {
    const diary_entry_t *own = strand->plays.items;
    for (int i = 0; i < strands.count; i++) {
        const diary_entry_t *other = strands.items[i].plays.items;
        if (strands.items[i].compared && strcmp(own->play.game, other->play.game) == 0 &&
            strcmp(own->play.level, other->play.level) == 0)
            return strcmp(own->device, other->device) != 0 ? _("Another device")
                   : strcmp(own->conditions, other->conditions) != 0
                       ? _("Other assists or settings")
                       : _("Another version of the level");
    }
    return _("Too few days so far");
}

static void add_aside_row(page_t *page, const char *what, int plays, const char *why) {
    page_cell(page, what);
    page_number_cell(page, plays, 0);
    page_cell(page, why);
}

static void add_set_aside(page_t *page, diary_t diary, strands_t strands) {
    static const char *const flaws[FLAW_COUNT] = {NULL, N_("Cut short, or still going on"),
                                                  N_("Shorter than ten seconds"),
                                                  N_("The recording is missing or damaged")};
    int flawed[FLAW_COUNT] = {0}, aside = diary.count;
    for (int i = 0; i < diary.count; i++)
        flawed[diary.items[i].flaw]++;
    for (int i = 0; i < strands.count; i++)
        aside -= strands.items[i].compared ? strands.items[i].plays.count : 0;
    if (aside == 0)
        return;
    page_heading(page, 2, _("What was set aside"));
    page_table_begin(page, _("Plays that were not compared"), "lrl",
                     PAGE_HEADINGS(_("What"), _("Plays"), _("Why")));
    for (const strand_t *strand = strands.items; strand < strands.items + strands.count; strand++)
        if (!strand->compared)
            add_aside_row(page, strand_title(page, strand), strand->plays.count,
                          why_aside(strands, strand));
    for (int flaw = FLAW_NONE + 1; flaw < FLAW_COUNT; flaw++)
        if (flawed[flaw])
            add_aside_row(page, _("Other plays"), flawed[flaw], _(flaws[flaw]));
    page_table_end(page);
}

static void add_latest(page_t *page, diary_t diary) {
    page_heading(page, 2, _("The latest plays"));
    page_table_begin(page, _("Newest first"), "llr",
                     PAGE_HEADINGS(_("Date"), _("Level"), _("Length"), _("Result"), _("Moving")));
    for (int i = diary.count - 1; i >= 0 && i >= diary.count - LATEST_PLAYS; i--) {
        const diary_entry_t *entry = &diary.items[i];
        measure_t score = diary_score_measure(game_find(entry->play.game));
        page_cell(page, page_date(page, entry->play.utc));
        page_cell(page, wording_level(page, &entry->play));
        page_cell(page, wording_duration(page, (double)entry->play.merit.ticks / TICK_RATE));
        page_cell(page,
                  page_quantity(page, entry->figures[DIARY_SCORE], score.decimals, score.unit));
        page_cell(page, wording_duration(page, entry->figures[KINEMATIC_MOVING_TIME]));
    }
    page_table_end(page);
}

static void add_progress(page_t *page, diary_t diary) {
    strands_t strands = trends_find(diary, &page->arena);
    add_facts(page, diary);
    add_summary(page, strands);
    for (int i = 0; i < strands.count; i++)
        if (strands.items[i].compared)
            add_strand(page, &strands.items[i]);
    add_set_aside(page, diary, strands);
    add_latest(page, diary);
    wording_add_method(page);
}

bool report_player(library_t *library, player_t player, const char *out, fault_t *fault) {
    arena_t arena = {0};
    diary_t diary;
    bool written = diary_read(library, player.id, &arena, &diary, fault);
    if (written) {
        page_t page;
        page_begin(&page, arena_format(&arena, _("Progress: %s"), player.name));
        if (diary.count > 0)
            add_progress(&page, diary);
        else
            page_paragraph(&page, _("There are no plays yet."));
        written = page_end(&page, out, fault);
    }
    arena_free(&arena);
    return written;
}
