// The first screen. Behind it is the level in focus, which is thus loaded before it is chosen.
#include "app/shell/screens/screens.h"
#include "xr/runtime.h"

#define DWELL (SECOND / 2) // On a level, before it is loaded.

enum { PLAY, CREDITS, GHOSTS, PLAYERS, HISTORY, HEADSET, OPTIONS, QUIT };

typedef struct {
    int level; // The one that had the focus last.
    int64_t since;
    bool told; // That it cannot be shown.
} launcher_t;

static void add_credits(const shell_t *shell, sheet_t *sheet) {
    for (int i = 0; i < shell->shelf.levels.count; i++) {
        const shelved_t *level = &shell->shelf.levels.items[i];
        if (level->info.credits.count > 0 && profile_best(&shell->profile, level->fingerprint))
            sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("See the credits"), _(level->game->title),
                                        .action = CREDITS, .item = i});
    }
}

static void preview(shell_t *shell, int level) {
    if (level >= shell->shelf.levels.count)
        return;
    order_t order = shelf_order(&shell->shelf, level);
    if (order.script != shell->loader.wanted.script)
        loader_want(&shell->loader, &order);
}

static void show_credits(shell_t *shell, int place) {
    preview(shell, place);
    credits_open(shell, &shell->shelf.levels.items[place].info);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const launcher_t *launcher = own;
    sheet->title = "Limber";
    sheet->subtitle = _("Games for your body and your ears.");
    levels_add(shell, sheet, PLAY, launcher->level);
    add_credits(shell, sheet);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("You")});
    ghosts_add(shell, sheet, GHOSTS);
    if (words_check_library(shell, sheet)) {
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON, _("Change player"), shell->profile.player.name,
                             .hint = _("Each player has their own bests, plays and options."),
                             .action = PLAYERS});
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON, _("Past plays"),
                             .hint = _("Watch any of your plays again."), .action = HISTORY});
    }
    if (!shell->wearer.headset && runtime_is_present())
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Play in the headset"),
                                    .hint = _("This window goes on showing what you see."),
                                    .action = HEADSET});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Options"),
                                .hint = _("Controls, the picture and sound."), .action = OPTIONS});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Quit"), .action = QUIT});
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    static void (*const opens[])(shell_t *) = {
        [GHOSTS] = ghosts_open,    [PLAYERS] = players_open, [HISTORY] = history_open,
        [HEADSET] = fitting_offer, [OPTIONS] = options_open, [QUIT] = stack_clear};
    if (widget->action == PLAY)
        levels_play(shell, widget->item);
    else if (widget->action == CREDITS)
        show_credits(shell, widget->item);
    else
        opens[widget->action](shell);
}

static void advance(shell_t *shell, void *own) {
    launcher_t *launcher = own;
    const menu_t *menu = &stack_top(shell)->menu;
    const widget_t *widget = &menu->sheet.widgets.items[menu->focus];
    if (widget->action != PLAY || widget->item != launcher->level)
        launcher->since = shell->now;
    if (widget->action == PLAY)
        launcher->level = widget->item;
    if (shell->now - launcher->since > DWELL)
        preview(shell, launcher->level);
    // Or the backdrop would stay black with no word of why.
    bool failed = shell->loader.state == LOAD_FAILED && shell->loader.wanted.script;
    if (failed && !launcher->told)
        shell_tell(shell, TONE_WARNING, "%s", shell->loader.fault.text);
    launcher->told = failed;
}

static int first_unfinished(const shell_t *shell) {
    for (int i = 0; i < shell->shelf.levels.count; i++) {
        const shelved_t *level = &shell->shelf.levels.items[i];
        if (!level->practice && !profile_best(&shell->profile, level->fingerprint))
            return i;
    }
    return 0;
}

void launcher_open(shell_t *shell) {
    static const screen_t screen = {
        .size = sizeof(launcher_t), .compose = compose, .act = act, .advance = advance};
    stack_clear(shell);
    launcher_t *launcher = stack_push(shell, &screen);
    launcher->level = first_unfinished(shell);
    preview(shell, launcher->level);
}
