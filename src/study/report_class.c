// Everyone in the class at a glance. They stand in the register's order, and are never ranked.
#include "study/reports.h"

#include "core/text.h"
#include "record/class.h"
#include "study/diagram.h"
#include "study/wording.h"

typedef struct {
    const char *name;
    diary_t diary;
    strands_t strands;
    diary_totals_t totals;
} child_t;

typedef LIST_OF(child_t) children_t;

static bool read_children(library_t *library, arena_t *arena, children_t *out, fault_t *fault) {
    pupil_list_t pupils;
    if (!class_list(library, arena, &pupils, fault))
        return false;
    *out = (children_t){ARENA_NEW(arena, child_t, pupils.count)};
    for (int i = 0; i < pupils.count && pupils.items[i].seating != SEAT_NONE; i++) {
        child_t *child = &out->items[out->count++];
        child->name = pupils.items[i].player.name;
        if (!diary_read(library, pupils.items[i].player.id, arena, &child->diary, fault))
            return false;
        child->strands = trends_find(child->diary, arena);
        child->totals = diary_totals(child->diary);
    }
    return out->count > 0 ||
           fault_set(fault, _("the class is empty; add its names on the Class screen, or with "
                              "\"limber players import FILE\""));
}

static void add_facts(page_t *page, children_t children) {
    double plays = 0, seconds = 0, playing = 0;
    for (int i = 0; i < children.count; i++) {
        plays += children.items[i].diary.count;
        seconds += children.items[i].totals.played;
        playing += children.items[i].diary.count > 0;
    }
    page_facts_begin(page);
    page_fact(page, _("In the class"), page_number(page, children.count, 0));
    page_fact(page, _("Have played"), page_number(page, playing, 0));
    page_fact(page, _("Plays"), page_number(page, plays, 0));
    page_fact(page, _("Time played"), wording_duration(page, seconds));
    page_fact(page, _("Written on"), page_date(page, clock_utc()));
    page_facts_end(page);
}

// The start of each sentence of the player's own report, and the game that it is about.
static const char *news_of(page_t *page, const child_t *child) {
    const char *news = "";
    bool compared = false;
    for (const strand_t *strand = child->strands.items;
         strand < child->strands.items + child->strands.count; strand++) {
        const char *own = "";
        compared = compared || strand->compared;
        for (int i = 0; i < strand->trends.count; i++)
            if (trend_is_news(&strand->trends.items[i]))
                own = page_text(page, "%s %s.", own, wording_headline(&strand->trends.items[i]));
        if (own[0])
            news = page_text(page, "%s%s.%s ", news,
                             wording_level(page, &strand->plays.items->play), own);
    }
    return news[0]              ? news
           : compared           ? _("No clear change")
           : child->diary.count ? _("Too early to say")
                                : _("Has not played");
}

static void add_glance(page_t *page, children_t children) {
    page_heading(page, 2, _("At a glance"));
    page_table_begin(
        page, _("In the order of the register"), "lrrrl",
        PAGE_HEADINGS(_("Child"), _("Plays"), _("Days"), _("Latest play"), _("What has changed")));
    for (const child_t *child = children.items; child < children.items + children.count; child++) {
        diary_t diary = child->diary;
        page_cell(page, child->name);
        page_number_cell(page, diary.count, 0);
        page_number_cell(page, diary_count_days(diary), 0);
        page_cell(page,
                  diary.count ? page_date(page, diary.items[diary.count - 1].play.utc) : NULL);
        page_cell(page, news_of(page, child));
    }
    page_table_end(page);
    page_aside(page,
               _("Each child's own report has the figures, and says which plays were set aside."));
}

static void add_time(page_t *page, children_t children) {
    diagram_estimate_t *rows = ARENA_NEW(&page->arena, diagram_estimate_t, children.count);
    for (int i = 0; i < children.count; i++)
        rows[i] = (diagram_estimate_t){children.items[i].name, children.items[i].totals.played / 60,
                                       NAN, NAN};
    page_heading(page, 2, _("Turns"));
    diagram_intervals(page, &(diagram_intervals_t){_("Time played"),
                                                   _("In all games, since each child began."),
                                                   {_("Time played"), "min", 1, .from_zero = true},
                                                   _("Child"),
                                                   {rows, children.count}});
}

// From the strands, where a mirrored camera has been put right. NULL if they were never tracked.
static const diary_entry_t *latest_tracked(const child_t *child) {
    const diary_entry_t *latest = NULL;
    for (int s = 0; s < child->strands.count; s++) {
        diary_t plays = child->strands.items[s].plays;
        for (const diary_entry_t *entry = plays.items; entry < plays.items + plays.count; entry++)
            if (isfinite(entry->figures[KINEMATIC_TRACKED_TIME]) &&
                (!latest || entry->play.utc > latest->play.utc))
                latest = entry;
    }
    return latest;
}

static void add_movement(page_t *page, children_t children) {
    static const kinematic_t shown[] = {KINEMATIC_RANGE + SIDE_LEFT, KINEMATIC_RANGE + SIDE_RIGHT,
                                        KINEMATIC_SYMMETRY, KINEMATIC_MOVING_SHARE};
    int rows = 0;
    for (int i = 0; i < children.count; i++) {
        const diary_entry_t *entry = latest_tracked(&children.items[i]);
        if (entry && rows++ == 0) {
            page_heading(page, 2, _("Movement"));
            page_table_begin(page, _("The latest play in which each child was tracked"), "lllr",
                             PAGE_HEADINGS(_("Child"), _("Level"), _("Device"),
                                           _("Left arm's range"), _("Right arm's range"),
                                           _("Symmetry"), _("Moving")));
        }
        if (!entry)
            continue;
        page_cell(page, children.items[i].name);
        page_cell(page, wording_level(page, &entry->play));
        page_cell(page, wording_device(page, entry->device));
        for (int n = 0; n < COUNT_OF(shown); n++)
            page_cell(page, page_quantity(page, entry->figures[shown[n]], 0,
                                          kinematic_measures[shown[n]].unit));
    }
    if (rows == 0)
        return;
    page_table_end(page);
    page_aside(page, _("Figures from different levels or devices cannot be compared."));
}

bool report_class(library_t *library, const char *out, fault_t *fault) {
    arena_t arena = {0};
    children_t children;
    bool written = read_children(library, &arena, &children, fault);
    if (written) {
        page_t page;
        page_begin(&page, _("The class"));
        add_facts(&page, children);
        add_glance(&page, children);
        add_movement(&page, children);
        add_time(&page, children);
        wording_add_method(&page);
        written = page_end(&page, out, fault);
    }
    arena_free(&arena);
    return written;
}
