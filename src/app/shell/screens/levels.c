// The list of levels, in the launcher and as a screen of its own during a pause.
#include "app/shell/screens/screens.h"

static const char *heading_for(const shell_t *shell, sheet_t *sheet, const game_t *game) {
    int finished = 0, count = 0;
    for (int i = 0; i < shell->shelf.levels.count; i++) {
        const shelved_t *level = &shell->shelf.levels.items[i];
        if (level->game != game || level->practice)
            continue;
        count++;
        finished += profile_best(&shell->profile, level->fingerprint) > 0;
    }
    return arena_format(&sheet->arena, _("%s  ·  %d of %d finished"), _(game->title), finished,
                        count);
}

void levels_add(shell_t *shell, sheet_t *sheet, int action, int focus) {
    for (int i = 0; i < shell->shelf.levels.count; i++) {
        const shelved_t *level = &shell->shelf.levels.items[i];
        if (i == 0 || level->game != level[-1].game)
            sheet_add(sheet, (widget_t){WIDGET_HEADING, heading_for(shell, sheet, level->game)});
        uint32_t best = profile_best(&shell->profile, level->fingerprint);
        const char *summary = level->info.summary[0] ? level->info.summary : level->game->summary;
        widget_t button = {WIDGET_BUTTON,     _(level->info.title), .hint = _(summary),
                           .tone = TONE_GOOD, .action = action,     .item = i};
        if (level->practice) {
            button.value = _("Free practice");
            button.tone = TONE_PLAIN;
        } else if (best) {
            button.value = arena_format(&sheet->arena, _("Best %s"), words_for_time(sheet, best));
        }
        if (i == focus)
            sheet_focus_next(sheet);
        sheet_add(sheet, button);
    }
}

void levels_play(shell_t *shell, int level) {
    order_t order = shelf_order(&shell->shelf, level);
    loading_open_level(shell, &order);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    sheet->title = _("Change level");
    sheet->subtitle = _("Choosing one ends this play.");
    levels_add(shell, sheet, 0, *(const int *)own);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    levels_play(shell, widget->item);
}

void levels_open(shell_t *shell, const stage_t *current) {
    static const screen_t screen = {
        .size = sizeof(int), .compose = compose, .act = act, .back = stack_back};
    *(int *)stack_push(shell, &screen) = shelf_find(&shell->shelf, current);
}
