// The player's options, each of which takes effect and is saved as it changes.
#include "app/shell/screens/screens.h"
#include "games/games.h"

enum { SET, FIT, CONTROLS };

void options_add(shell_t *shell, sheet_t *sheet, option_t option, int action) {
    const option_info_t *info = &option_infos[option];
    int amount = shell->profile.options[option];
    widget_t widget = {WIDGET_TOGGLE,         _(info->label),       amount ? _("On") : _("Off"),
                       .hint = _(info->hint), .action = action,     .item = (int)option,
                       .amount = amount,      .least = info->least, .most = info->most,
                       .step = info->step};
    if (info->unit) {
        widget.kind = WIDGET_SLIDER;
        widget.value = arena_format(&sheet->arena, "%d%s", amount, info->unit);
    } else if (info->choices[0]) {
        widget.kind = WIDGET_CHOICE;
        widget.value = _(info->choices[amount]);
    }
    sheet_add(sheet, widget);
}

static void add_options(shell_t *shell, sheet_t *sheet, option_t from, option_t until) {
    for (option_t option = from; option < until; option++)
        if (!shell->wearer.headset || (option != OPTION_FOV && option != OPTION_SWAY))
            options_add(shell, sheet, option, SET);
}

static void add_headset(shell_t *shell, sheet_t *sheet) {
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Headset")});
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Height and reach"),
                         .hint = _("Sit down or stand up, and be measured again."), .action = FIT});
    add_options(shell, sheet, OPTION_AIM, OPTION_DWELL + 1);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)own;
    sheet->title = _("Options");
    if (shell->wearer.headset)
        add_headset(shell, sheet);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Controls")});
    for (int i = 0; games[i]; i++)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Keys and buttons"), _(games[i]->title),
                                    .hint = _("See what does what, and change it."),
                                    .action = CONTROLS, .item = i});
    add_options(shell, sheet, OPTION_MOUSE, OPTION_FOV);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Picture")});
    add_options(shell, sheet, OPTION_FOV, OPTION_VOLUME);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Volume")});
    add_options(shell, sheet, OPTION_VOLUME, OPTION_COUNT);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Comfort")});
    add_options(shell, sheet, OPTION_SWAY, OPTION_MOUSE);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Ghosts")});
    add_options(shell, sheet, OPTION_RACE_BEST, OPTION_SWAY);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    if (widget->action == CONTROLS)
        controls_open(shell, games[widget->item]);
    else if (widget->action == FIT)
        fitting_open(shell);
    else
        shell_set_option(shell, widget->item, widget->amount);
}

void options_open(shell_t *shell) {
    static const screen_t screen = {.compose = compose, .act = act, .back = stack_back};
    stack_push(shell, &screen);
}
