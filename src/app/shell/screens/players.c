// Chooses who is playing.
#include "app/shell/screens/screens.h"

enum { CHOOSE, ADD };

void players_choose(shell_t *shell, const char *name) {
    fault_t fault;
    if (!profile_choose(&shell->profile, name, &fault)) {
        shell_tell(shell, TONE_WARNING, "%s", fault.text);
        return;
    }
    shell_apply_options(shell);
    launcher_open(shell);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)own;
    fault_t fault;
    player_list_t players = {0};
    sheet->title = _("Players");
    sheet->subtitle = _("Each has their own bests, plays and options.");
    if (!library_players(shell->profile.library, &sheet->arena, &players, &fault))
        shell_tell(shell, TONE_WARNING, "%s", fault.text);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Add a player"), "+", .action = ADD});
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("On this computer")});
    sheet_focus_next(sheet);
    for (int i = 0; i < players.count; i++) {
        bool playing = players.items[i].id == shell->profile.player.id;
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON, players.items[i].name, playing ? _("Playing") : NULL,
                             .tone = TONE_GOOD, .action = CHOOSE});
    }
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    if (widget->action == ADD)
        naming_open(shell);
    else
        players_choose(shell, widget->name);
}

void players_open(shell_t *shell) {
    static const screen_t screen = {.compose = compose, .act = act, .back = stack_back};
    stack_push(shell, &screen);
}
