#include "study/trend.h"

#include "core/text.h"
#include "games/games.h"
#include "study/quantile.h"

#include <stdlib.h>
#include <string.h>

#define DAY (86400.0 * SECOND)
#define LOPSIDED 0.15 // A difference between the arms that is no chance, as a share of the wider.
#define IN_USE 15.0   // Degrees of range.

// clang-format off
static const aspect_t aspects[] = {
    {KINEMATIC_RANGE + SIDE_LEFT, 1, 8,
     N_("The left arm moves further"), N_("The left arm moves less far")},
    {KINEMATIC_RANGE + SIDE_RIGHT, 1, 8,
     N_("The right arm moves further"), N_("The right arm moves less far")},
    {KINEMATIC_SYMMETRY, 1, 8,
     N_("The two arms move more alike"), N_("The two arms move less alike")},
    {KINEMATIC_UNEVENNESS, -1, 3, N_("The rhythm is steadier"), N_("The rhythm is less steady")},
    {KINEMATIC_PEAK_SPEED + SIDE_LEFT, 1, 0.25,
     N_("The left hand is quicker"), N_("The left hand is slower")},
    {KINEMATIC_PEAK_SPEED + SIDE_RIGHT, 1, 0.25,
     N_("The right hand is quicker"), N_("The right hand is slower")},
    {KINEMATIC_PEAK_SPIN + SIDE_LEFT, 1, 30,
     N_("The left hand turns more quickly"), N_("The left hand turns more slowly")},
    {KINEMATIC_PEAK_SPIN + SIDE_RIGHT, 1, 30,
     N_("The right hand turns more quickly"), N_("The right hand turns more slowly")},
    {KINEMATIC_SPARC + SIDE_LEFT, 1, 0.1,
     N_("The left hand moves more smoothly"), N_("The left hand moves less smoothly")},
    {KINEMATIC_SPARC + SIDE_RIGHT, 1, 0.1,
     N_("The right hand moves more smoothly"), N_("The right hand moves less smoothly")},
    {KINEMATIC_REACTION, -1, 0.04,
     N_("Movement starts sooner after a cue"), N_("Movement starts later after a cue")},
    {KINEMATIC_MOVING_SHARE, 1, 8,
     N_("More of each play is spent moving"), N_("Less of each play is spent moving")},
    {DIARY_SCORE, 0, 0, N_("Results are better"), N_("Results are not as good")},
};
// clang-format on

static int compare_kinds(const diary_entry_t *a, const diary_entry_t *b) {
    if (a->play.fingerprint != b->play.fingerprint)
        return a->play.fingerprint < b->play.fingerprint ? -1 : 1;
    int order = strcmp(a->play.game, b->play.game);
    order = order ? order : strcmp(a->device, b->device);
    return order ? order : strcmp(a->conditions, b->conditions);
}

static int compare_times(const play_t *a, const play_t *b) {
    return a->utc != b->utc ? (a->utc > b->utc) - (a->utc < b->utc)
                            : (a->id > b->id) - (a->id < b->id);
}

static int compare_entries(const void *first, const void *second) {
    const diary_entry_t *a = first, *b = second;
    int order = compare_kinds(a, b);
    return order ? order : compare_times(&a->play, &b->play);
}

static int compare_strands(const void *first, const void *second) {
    const strand_t *a = first, *b = second;
    return a->days != b->days ? b->days - a->days
                              : compare_times(&a->plays.items->play, &b->plays.items->play);
}

// From -1 to 1, towards the left arm. It is 0 unless both arms were in use.
static double lopsidedness(const diary_entry_t *entry) {
    const double *ranges = &entry->figures[KINEMATIC_RANGE];
    double left = ranges[SIDE_LEFT], right = ranges[SIDE_RIGHT];
    return left > IN_USE && right > IN_USE ? (left - right) / fmax(left, right) : 0;
}

// A weaker arm may catch up, but does not change sides overnight: a camera that nobody marked as
// mirrored does that. Nothing tells which way round is true, so most of the plays are believed.
static int unmirror(diary_t plays, arena_t *arena) {
    int *ways = ARENA_NEW(arena, int, plays.count), votes = 0, mirrored = 0;
    double usual = 0;
    for (int i = 0; i < plays.count; i++) {
        double now = lopsidedness(&plays.items[i]);
        bool flipped = fabs(usual) > LOPSIDED && fabs(now + usual) < fabs(now - usual) / 3;
        ways[i] = fabs(now) <= LOPSIDED ? 0 : flipped ? -1 : 1;
        votes += ways[i];
        now = ways[i] < 0 ? -now : now;
        usual = now == 0 ? usual : usual == 0 ? now : (usual + now) / 2;
    }
    for (int i = 0; i < plays.count; i++)
        if (ways[i] == (votes < 0 ? 1 : -1)) {
            kinematics_swap_sides(plays.items[i].figures);
            mirrored++;
        }
    return mirrored;
}

static bool may_be_mirrored(const strand_t *strand) {
    const char *device = strand->plays.items->device;
    return strand->game && strand->game->senses & SENSE_ARMS &&
           (strstr(device, "camera") || strstr(device, "vmc"));
}

static trend_t gather_days(const strand_t *strand, const aspect_t *aspect, arena_t *arena) {
    trend_t trend = {aspect, {ARENA_NEW(arena, trend_day_t, strand->days)}};
    for (int first = 0, end; first < strand->plays.count; first = end) {
        pile_t values = {0};
        end = diary_day_end(strand->plays, first);
        for (int i = first; i < end; i++)
            pile_add(&values, strand->plays.items[i].figures[aspect->figure]);
        trend_day_t day = {strand->plays.items[first].play.utc, .plays = values.count};
        day.value = pile_end(&values, 0.5);
        if (day.plays > 0)
            trend.days.items[trend.days.count++] = day;
    }
    return trend;
}

static double days_in(const trend_t *trend, int index) {
    return ((double)trend->days.items[index].utc - (double)trend->days.items->utc) / DAY;
}

// Least squares, and Student's test of the slope.
static void fit_line(trend_t *trend) {
    int count = trend->days.count;
    double span = days_in(trend, count - 1), x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    trend->from = trend->to = NAN;
    trend->verdict = verdict_blank(METHOD_ONE_SAMPLE, count);
    if (count < TREND_FEWEST_DAYS || round(span) < TREND_SHORTEST_SPAN)
        return;
    for (int i = 0; i < count; i++) {
        x += days_in(trend, i) / count;
        y += trend->days.items[i].value / count;
    }
    for (int i = 0; i < count; i++) {
        double across = days_in(trend, i) - x, up = trend->days.items[i].value - y;
        xx += across * across;
        xy += across * up;
        yy += up * up;
    }
    double slope = xy / xx, unexplained = (yy - slope * xy) / (count - 2);
    trend->from = y - slope * x;
    trend->to = trend->from + slope * span;
    trend->verdict.p =
        unexplained > 0 ? statistics_f_chance(slope * xy / unexplained, 1, count - 2) : slope == 0;
    trend->change = CHANGE_NONE;
}

static strand_t make_strand(diary_t plays, arena_t *arena) {
    strand_t strand = {plays, game_find(plays.items->play.game), diary_count_days(plays),
                       .trends = {ARENA_NEW(arena, trend_t, COUNT_OF(aspects))}};
    if (may_be_mirrored(&strand))
        strand.mirrored = unmirror(plays, arena);
    for (int i = 0; i < COUNT_OF(aspects); i++) {
        trend_t trend = gather_days(&strand, &aspects[i], arena);
        if (trend.days.count == 0)
            continue;
        fit_line(&trend);
        strand.compared = strand.compared || trend.change != CHANGE_UNKNOWN;
        strand.trends.items[strand.trends.count++] = trend;
    }
    return strand;
}

static void judge(const strand_t *strand, trend_t *trend) {
    const aspect_t *aspect = trend->aspect;
    double rise = trend->to - trend->from;
    double notable = aspect->notable ? aspect->notable : fabs(trend->from) / 20;
    if (trend->change == CHANGE_UNKNOWN || !(trend->verdict.holm < SIGNIFICANCE) ||
        fabs(rise) < notable)
        return;
    int better = aspect->better ? aspect->better : strand->game->ranking == RANK_HIGHEST ? 1 : -1;
    trend->change = rise * better > 0 ? CHANGE_GAIN : CHANGE_LOSS;
}

static void judge_all(strands_t strands) {
    ARRAY_OF(verdict_t *) family = {0};
    for (strand_t *strand = strands.items; strand < strands.items + strands.count; strand++)
        for (int i = 0; i < strand->trends.count; i++)
            if (strand->trends.items[i].change != CHANGE_UNKNOWN)
                ARRAY_PUSH(&family, &strand->trends.items[i].verdict);
    if (family.count > 0)
        statistics_holm(family.items, family.count);
    free((void *)family.items);
    for (strand_t *strand = strands.items; strand < strands.items + strands.count; strand++)
        for (int i = 0; i < strand->trends.count; i++)
            judge(strand, &strand->trends.items[i]);
}

strands_t trends_find(diary_t diary, arena_t *arena) {
    diary_t sound = {ARENA_NEW(arena, diary_entry_t, diary.count)};
    for (int i = 0; i < diary.count; i++)
        if (!diary.items[i].flaw)
            sound.items[sound.count++] = diary.items[i];
    qsort(sound.items, (size_t)sound.count, sizeof *sound.items, compare_entries);
    strands_t strands = {ARENA_NEW(arena, strand_t, sound.count)};
    for (int first = 0, end; first < sound.count; first = end) {
        for (end = first + 1;
             end < sound.count && compare_kinds(&sound.items[first], &sound.items[end]) == 0;)
            end++;
        strands.items[strands.count++] =
            make_strand((diary_t){sound.items + first, end - first}, arena);
    }
    qsort(strands.items, (size_t)strands.count, sizeof *strands.items, compare_strands);
    judge_all(strands);
    return strands;
}

measure_t trend_measure(const strand_t *strand, const trend_t *trend) {
    int figure = trend->aspect->figure;
    return figure == DIARY_SCORE ? diary_score_measure(strand->game) : kinematic_measures[figure];
}
