// The list of a game's levels, on its page and as a screen of its own during a pause.
#include "app/shell/screens/screens.h"

typedef struct {
    shelved_list_t levels;
    const shelved_t *current;
} levels_t;

const char *levels_progress(shell_t *shell, sheet_t *sheet, const series_t *series) {
    shelved_list_t levels = shelf_levels(&shell->shelf, series);
    int finished = 0, count = 0;
    for (int i = 0; i < levels.count; i++) {
        count += !levels.items[i].practice;
        finished +=
            !levels.items[i].practice && profile_has_finished(&shell->profile, &levels.items[i]);
    }
    if (count < 2 || finished == 0)
        return _(series->summary);
    return arena_format(&sheet->arena, _("%d of %d finished"), finished, count);
}

const shelved_t *levels_next(shell_t *shell, const series_t *series) {
    shelved_list_t levels = shelf_levels(&shell->shelf, series);
    for (int i = 0; i < levels.count; i++) {
        const shelved_t *level = &levels.items[i];
        if (!level->practice && !profile_has_finished(&shell->profile, level) &&
            profile_may_play(&shell->profile, level))
            return level;
    }
    return levels.items;
}

static const char *why_locked(const shelved_t *level) {
    const char *why = level->info.locked;
    return why && why[0] ? _(why) : _("Play on to unlock it.");
}

widget_t levels_button(shell_t *shell, sheet_t *sheet, const shelved_t *level) {
    const char *summary = level->info.summary[0]
                              ? level->info.summary
                              : shelf_series(&shell->shelf, level->game, &level->info)->summary;
    widget_t button = {WIDGET_BUTTON, _(level->info.title), .hint = _(summary)};
    best_t best = profile_best(&shell->profile, level);
    if (!profile_may_play(&shell->profile, level)) {
        button.value = _("Locked");
        button.hint = why_locked(level);
        button.tone = TONE_WARNING;
    } else if (best.found) {
        const char *medal = best.merit.medal ? words_for_medal(best.merit.medal) : _("Best");
        button.value = arena_format(&sheet->arena, "%s %s", medal,
                                    words_for_merit(sheet, level->game, best.merit));
        button.tone = TONE_GOOD;
        button.medal = (int)best.merit.medal;
    } else if (profile_has_finished(&shell->profile, level)) {
        button.value = _("Finished");
    } else if (level->practice && level->game->ranking == RANK_QUICKEST) {
        button.value = _("Free practice");
    }
    return button;
}

void levels_add(shell_t *shell, sheet_t *sheet, shelved_list_t levels, int action,
                const shelved_t *focus) {
    for (int i = 0; i < levels.count; i++) {
        widget_t button = levels_button(shell, sheet, &levels.items[i]);
        button.action = action;
        button.item = i;
        if (&levels.items[i] == focus)
            sheet_focus_next(sheet);
        sheet_add(sheet, button);
    }
}

void levels_play(shell_t *shell, const shelved_t *level) {
    order_t order = shelf_order(level);
    if (profile_may_play(&shell->profile, level))
        loading_open_level(shell, &order);
    else
        shell_tell(shell, TONE_PLAIN, _("%s is locked. %s"), _(level->info.title),
                   why_locked(level));
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const levels_t *list = own;
    sheet->title = _("Change level");
    sheet->subtitle = _("Choosing one ends this play.");
    levels_add(shell, sheet, list->levels, 0, list->current);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    levels_play(shell, &((const levels_t *)own)->levels.items[widget->item]);
}

void levels_open(shell_t *shell, const series_t *series, const char *current) {
    static const screen_t screen = {
        .size = sizeof(levels_t), .compose = compose, .act = act, .back = stack_back};
    *(levels_t *)stack_push(shell, &screen) = (levels_t){
        shelf_levels(&shell->shelf, series), shelf_find(&shell->shelf, series->game, current)};
}
