// Rebinds one game's controls.
#include "app/shell/screens/screens.h"

enum { DEVICE, REBIND, RESET };

typedef struct {
    const game_t *game;
    int layout;
    int waiting;     // The control that gets the next press, or -1.
    int swapped;     // The control that gave its channel up last, or -1,
    channel_t given; // and what it was given for it.
} controls_t;

static void add_control(shell_t *shell, const controls_t *controls, sheet_t *sheet, int control) {
    const bindings_t *bindings = profile_bindings(&shell->profile, controls->game);
    channel_text_t name = channel_name(bindings->channels[controls->layout][control]);
    widget_t button = {WIDGET_BUTTON,
                       _(controls->game->controls[control].label),
                       arena_format(&sheet->arena, "%s", name.text),
                       .action = REBIND,
                       .item = control,
                       .tone = control == controls->swapped ? TONE_WARNING : TONE_PLAIN};
    button.hint = _("Choose it, then press what should do it.");
    if (controls->swapped >= 0)
        button.hint = arena_format(&sheet->arena, _("“%s” had that, and is now %s."),
                                   _(controls->game->controls[controls->swapped].label),
                                   channel_name(controls->given).text);
    if (control == controls->waiting) {
        bool pad = layout_scheme(controls->layout) != SCHEME_KEYS;
        button.value = _("Press…");
        button.tone = TONE_GOOD;
        button.hint = pad ? _("Press a button or a trigger, or push a stick. Start or Esc cancels.")
                          : _("Press a key or a mouse button. Esc cancels.");
        sheet->choose_key = sheet->back_key = NULL;
    }
    sheet_add(sheet, button);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    static const char *const devices[LAYOUT_LIMIT] = {N_("Keyboard and mouse"), N_("Gamepad"),
                                                      N_("Headset"), N_("Second player's keys")};
    const controls_t *controls = own;
    sheet->title = _("Controls");
    sheet_add(sheet, (widget_t){WIDGET_CHOICE, _("Device"), _(devices[controls->layout]),
                                .hint = _("All work at all times, each with its own controls."),
                                .action = DEVICE, .amount = controls->layout,
                                .most = layout_count(controls->game) - 1});
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _(controls->game->title)});
    for (int i = 0; i < controls->game->control_count; i++)
        add_control(shell, controls, sheet, i);
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Reset to defaults"),
                         .hint = _("Only this device's controls are reset."), .action = RESET});
}

static void save(shell_t *shell, const bindings_t *bindings) {
    fault_t fault;
    if (!profile_set_bindings(&shell->profile, bindings, &fault))
        shell_tell(shell, TONE_WARNING, _("Your options could not be saved. %s"), fault.text);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    controls_t *controls = own;
    // A gaze can choose while a press is awaited, which is its way to cancel.
    bool cancels = controls->waiting >= 0;
    controls->swapped = controls->waiting = -1;
    if (widget->action == DEVICE) {
        controls->layout = widget->amount;
    } else if (widget->action == REBIND) {
        controls->waiting = cancels ? -1 : widget->item;
    } else {
        bindings_t bindings = *profile_bindings(&shell->profile, controls->game);
        bindings_t usual = bindings_default(controls->game);
        for (int i = 0; i < controls->game->control_count; i++)
            bindings_set_in(&bindings, controls->layout, i, usual.channels[controls->layout][i]);
        save(shell, &bindings);
    }
}

// A press on the other device cancels too, so that a player who lacks this one is never stuck.
static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    controls_t *controls = own;
    if (controls->waiting < 0 || reading->kind != READING_PRESS)
        return controls->waiting >= 0;
    channel_t channel = reading->channel;
    bool fits = channel_scheme(channel) == layout_scheme(controls->layout) &&
                !channel_reserved(channel) && channel.device != SAMPLE_TOUCH;
    if (fits) {
        bindings_t bindings = *profile_bindings(&shell->profile, controls->game);
        controls->given = bindings.channels[controls->layout][controls->waiting];
        controls->swapped =
            bindings_set_in(&bindings, controls->layout, controls->waiting, channel);
        save(shell, &bindings);
    }
    sound_cue(&shell->sound, fits ? "menu-choose" : "menu-back");
    controls->waiting = -1;
    stack_top(shell)->stale = true;
    return true;
}

static void interrupt(shell_t *shell, void *own, const char *why) {
    (void)shell, (void)why;
    ((controls_t *)own)->waiting = -1;
}

void controls_open(shell_t *shell, const game_t *game) {
    static const screen_t screen = {.size = sizeof(controls_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .sense = sense,
                                    .interrupt = interrupt};
    *(controls_t *)stack_push(shell, &screen) = (controls_t){game, (int)shell->scheme, -1, -1};
}
