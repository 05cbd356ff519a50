#include "app/shell/state.h"

#include "core/text.h"

#include <stdio.h>

enum { SET, NEUTRAL };

static bool is_chosen(const shell_t *shell, const game_t *game) {
    const stressing_t *own = &shell->stressing;
    return own->choice > 0 && own->game == game && own->player == shell->profile.player.id &&
           !shell->classing;
}

bool stressing_applies(const shell_t *shell, const order_t *order, const game_t *game) {
    return !order->stress.kit && !order->commanded && is_chosen(shell, game);
}

stress_choice_t stressing_for(const shell_t *shell, const order_t *order, const game_t *game) {
    // A notice that differed between conditions would tell a participant which they are in, so
    // a study warns everyone once, in its epilepsy notice.
    if (shell->proctor)
        return (stress_choice_t){0};
    if (stressing_applies(shell, order, game))
        return (stress_choice_t){shell->stressing.kit, shell->stressing.neutral};
    const session_desc_t *asked = &shell->desc->play;
    return order->commanded && !order->stress.kit ? (stress_choice_t){asked->stress, asked->neutral}
                                                  : order->stress;
}

void stressing_add(shell_t *shell, sheet_t *sheet, const game_t *game, int action) {
    const stressing_t *own = &shell->stressing;
    if (shell->classing)
        return;
    const stress_set_t *set = is_chosen(shell, game) ? &own->sets.items[own->choice - 1] : NULL;
    sheet_add(sheet, (widget_t){WIDGET_CHOICE, _("Stressors"), set ? _(set->title) : _("Off"),
                                .hint = set ? _(set->summary)
                                            : _("For adults: sudden pictures and noises, and how "
                                                "they change your play."),
                                .action = action, .item = SET, .amount = set ? own->choice : 0,
                                .most = set ? own->sets.count : stress_sets(&sheet->arena).count});
    if (set)
        sheet_add(sheet,
                  (widget_t){WIDGET_TOGGLE, _("Neutral instead"), own->neutral ? _("On") : _("Off"),
                             .hint = _("Only the interruptions, with nothing in them, to "
                                       "compare with."),
                             .action = action, .item = NEUTRAL, .amount = own->neutral});
}

void stressing_act(shell_t *shell, const game_t *game, const widget_t *widget) {
    stressing_t *own = &shell->stressing;
    if (widget->item == NEUTRAL) {
        own->neutral = widget->amount;
        return;
    }
    arena_free(&own->arena);
    own->sets = stress_sets(&own->arena);
    own->choice = clampi(widget->amount, 0, own->sets.count);
    own->game = game;
    own->player = shell->profile.player.id;
}

unsigned stressing_parts(const stress_kit_t *kit) {
    unsigned parts = 0;
    for (int i = 0; i < kit->plan->stressors.count; i++)
        if (!kit->plan->stressors.items[i].neutral)
            parts |= stress_entry_parts(&kit->plan->stressors.items[i]) |
                     (kit->stimuli[i].sound.frames ? STRESS_NOISE : 0);
    return parts;
}

caution_t stressing_caution(const shell_t *shell, unsigned parts, bool flashes, arena_t *arena) {
    if (!parts)
        return (caution_t){_("Play may be interrupted now and then, for a moment."), "", ""};
    const char *opening = shell->proctor ? _("Some plays of this study may startle you.")
                                         : _("This play is meant to startle you.");
    const char *what = arena_format(
        arena, "%s%s%s%s%s", opening,
        parts & (STRESS_PICTURE | STRESS_VIDEO) ? _(" Pictures will suddenly fill the view.") : "",
        parts & STRESS_NOISE ? _(" There will be sudden loud noises.") : "",
        parts & STRESS_VIBRATION ? _(" What you hold may shake.") : "",
        parts & STRESS_OSC ? _(" Equipment in the room may be set off.") : "");
    return (caution_t){
        what, flashes ? _("It has flashing pictures, which can cause a seizure.") : "",
        _("It is for adults. Do not start if you have epilepsy or a heart condition, or if such "
          "things could bring back something distressing.")};
}

const char *stressing_way_out(const shell_t *shell) {
    return shell->touching                   ? _("Hold a finger down to end the play at any time.")
           : shell->scheme == SCHEME_HEADSET ? _("Press Menu to end the play at any time.")
           : shell->scheme == SCHEME_PAD     ? _("Press Start to end the play at any time.")
                                             : _("Press Esc to end the play at any time.");
}

void stressing_rehearse(const shell_t *shell, const stress_kit_t *kit, sight_t *sight) {
    for (int i = 0; kit && i < kit->plan->stressors.count; i++)
        if (kit->stimuli[i].reel.frames > 0)
            sight->curtain = (curtain_t){.reel = &kit->stimuli[i].reel, .serial = -shell->plays};
}

static void load(void *context) {
    stressing_t *own = context;
    stress_kit_close(own->kit);
    own->kit = stress_kit_open(own->file, NULL, &own->fault);
}

bool stressing_load(shell_t *shell) {
    stressing_t *own = &shell->stressing;
    job_collect(&own->job);
    if (own->job.busy || drawer_has_curtain(shell->drawer))
        return false;
    snprintf(own->file, sizeof own->file, "%s", own->sets.items[own->choice - 1].file);
    job_start(&own->job, load, own);
    return true;
}

void stressing_close(stressing_t *stressing) {
    job_finish(&stressing->job);
    stress_kit_close(stressing->kit);
    arena_free(&stressing->arena);
}
