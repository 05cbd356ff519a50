// What came of a play's stressors, and how it went before and after them.
#include "app/shell/screens/screens.h"

enum { TURN_PAGE, BACK };

typedef struct {
    const result_t *result;
    bool times; // It is the page that lists them.
} aftermath_t;

static int count_presented(const result_t *result) {
    int count = 0;
    for (int i = 0; i < result->episodes.count; i++)
        count += result->episodes.items[i].stressor.state == STRESSOR_PRESENTED;
    return count;
}

void aftermath_add(sheet_t *sheet, const result_t *result, int action) {
    if (result->episodes.count > 0)
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON, _("Stressors"),
                             arena_format(&sheet->arena, _("%d of %d came"),
                                          count_presented(result), result->episodes.count),
                             .hint = _("How you played before and after them."), .action = action});
}

// Only like is set beside like: both sides whole, and both with a value.
static bool is_pair(const episode_t *episode, int measure) {
    return episode->stressor.state == STRESSOR_PRESENTED && flank_is_whole(&episode->before) &&
           flank_is_whole(&episode->after) &&
           isfinite(episode->before.measures[measure] + episode->after.measures[measure]);
}

static bool add_change(sheet_t *sheet, const result_t *result, int which, bool neutral) {
    double before = 0, after = 0, pairs = 0;
    for (int i = 0; i < result->episodes.count; i++) {
        const episode_t *episode = &result->episodes.items[i];
        if (episode->stressor.neutral != neutral || !is_pair(episode, which))
            continue;
        before += episode->before.measures[which];
        after += episode->after.measures[which];
        pairs++;
    }
    measure_t measure = result->game->measures[which];
    measure.decimals += pairs > 1 && !measure.unit[0];
    if (pairs > 0 && measure.label)
        sheet_add(sheet,
                  (widget_t){WIDGET_FACT, _(measure.label),
                             arena_format(&sheet->arena, _("%s, then %s"),
                                          words_for_measure(sheet, &measure, before / pairs),
                                          words_for_measure(sheet, &measure, after / pairs))});
    return pairs > 0;
}

static bool add_changes(sheet_t *sheet, const result_t *result, bool neutral) {
    int count = sheet->widgets.count;
    bool any = false;
    sheet_add(sheet, (widget_t){WIDGET_HEADING, neutral ? _("10 s before and after an interruption")
                                                        : _("10 s before and after a stressor")});
    for (int i = 0; i < result->game->measure_count; i++)
        any |= add_change(sheet, result, i, neutral);
    sheet->widgets.count = any ? sheet->widgets.count : count;
    return any;
}

static void add_stressor(sheet_t *sheet, const stressor_t *stressor) {
    const char *when = stressor->state == STRESSOR_PRESENTED ? words_for_time(sheet, stressor->tick)
                       : stressor->state == STRESSOR_UNSHOWN ? _("Not shown")
                                                             : _("Never reached");
    const char *format = stressor->neutral ? _("%s (neutral)") : "%s";
    sheet_add(sheet,
              (widget_t){WIDGET_FACT, arena_format(&sheet->arena, format, stressor->name), when});
}

static void compose_times(sheet_t *sheet, const result_t *result) {
    sheet->title = _("When they came");
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Before and after"), .action = TURN_PAGE});
    for (int i = 0; i < result->episodes.count; i++)
        add_stressor(sheet, &result->episodes.items[i].stressor);
}

static void compose_changes(sheet_t *sheet, const result_t *result) {
    sheet->title = _("Stressors");
    bool real = add_changes(sheet, result, false), neutral = add_changes(sheet, result, true);
    sheet_add(sheet, (widget_t){WIDGET_NOTE,
                                real || neutral
                                    ? _("These are means, and one play is too few to judge by.")
                                    : _("None had ten seconds of play on both sides to compare.")});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("When they came"), .action = TURN_PAGE});
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell;
    const aftermath_t *aftermath = own;
    (aftermath->times ? compose_times : compose_changes)(sheet, aftermath->result);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Back to the results"), .action = BACK});
}

static void open_page(shell_t *shell, aftermath_t page);

static void act(shell_t *shell, void *own, const widget_t *widget) {
    const aftermath_t *aftermath = own;
    stack_pop(shell);
    if (widget->action == TURN_PAGE)
        open_page(shell, (aftermath_t){aftermath->result, !aftermath->times});
}

static void open_page(shell_t *shell, aftermath_t page) {
    static const screen_t screen = {
        .size = sizeof(aftermath_t), .compose = compose, .act = act, .back = stack_back};
    *(aftermath_t *)stack_push(shell, &screen) = page;
}

void aftermath_open(shell_t *shell, const result_t *result) {
    open_page(shell, (aftermath_t){result});
}
