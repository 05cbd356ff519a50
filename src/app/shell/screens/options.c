// The player's options, each of which takes effect and is saved as it changes.
#include "app/shell/screens/screens.h"

enum { SET, FIT, OWN, SERVER };
enum { KEYS = OPTION_COUNT }; // Among a game's own, an item that is no option.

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

void options_add_own(shell_t *shell, sheet_t *sheet, const game_t *game, int action) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Keys and buttons"),
                                .hint = _("See what does what, and change it."), .action = action,
                                .item = KEYS});
    if (game->senses & SENSE_GUN)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Gun controller"),
                                    .hint = _("Make one that acts as a mouse turn one to one."),
                                    .action = action, .item = OPTION_ONE_TO_ONE});
    if (game_has_speed(game))
        options_add(shell, sheet, OPTION_SPEED, action);
    if (!game->by_ear)
        return;
    options_add(shell, sheet, OPTION_PICTURE, action);
    options_add(shell, sheet, OPTION_ADVICE, action);
    bool swapped = shell->profile.options[OPTION_EARS] == EARS_SWAPPED;
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Check left and right"), swapped ? _("Swapped") : NULL,
                         .hint = _("Makes sure that each sound reaches the proper ear."),
                         .action = action, .item = OPTION_EARS});
}

void options_act_own(shell_t *shell, const game_t *game, const widget_t *widget) {
    if (widget->item == KEYS)
        controls_open(shell, game);
    else if (widget->item == OPTION_ONE_TO_ONE)
        gun_open(shell);
    else if (widget->item == OPTION_EARS)
        ears_open(shell);
    else
        shell_set_option(shell, widget->item, widget->amount);
}

// NULL outside a play.
static const game_t *game_in_play(const shell_t *shell) {
    return shell->haunting.set ? shell->haunting.set->exhibit->stage->game : NULL;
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
    if (game_in_play(shell)) {
        sheet_add(sheet, (widget_t){WIDGET_HEADING, _("This game")});
        options_add_own(shell, sheet, game_in_play(shell), OWN);
    }
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Controls")});
    add_options(shell, sheet, OPTION_MOUSE, OPTION_FOV);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Picture")});
    add_options(shell, sheet, OPTION_FOV, OPTION_VOLUME);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Volume")});
    add_options(shell, sheet, OPTION_VOLUME, OPTION_COUNT);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Comfort")});
    add_options(shell, sheet, OPTION_SWAY, OPTION_MOUSE);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Ghosts")});
    add_options(shell, sheet, OPTION_RACE_BEST, OPTION_SWAY);
    online_add(shell, sheet, SERVER);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Speech")});
    add_options(shell, sheet, OPTION_SPEECH, OPTION_GREETED);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    if (widget->action == OWN)
        options_act_own(shell, game_in_play(shell), widget);
    else if (widget->action == SERVER)
        online_open(shell);
    else if (widget->action == FIT)
        fitting_open(shell);
    else
        shell_set_option(shell, widget->item, widget->amount);
    if (widget->action == SET && widget->item == OPTION_PACE)
        shell_set_option(shell, OPTION_OWN_PACE, false);
}

void options_open(shell_t *shell) {
    static const screen_t screen = {.compose = compose, .act = act, .back = stack_back};
    stack_push(shell, &screen);
}
