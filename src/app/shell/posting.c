#include "app/shell/state.h"

#include "core/text.h"
#include "games/views.h"

#include <string.h>

static bool is_named(const shell_t *shell) {
    return shell->posting.courier.venue.url[0];
}

bool posting_is_on(const shell_t *shell) {
    return is_named(shell) && !shell->classing && !shell->proctor;
}

void posting_open(shell_t *shell) {
    courier_open(&shell->posting.courier, shell->desc->data);
    shell->posting.since = shell->posting.courier.venue.since;
}

// A study's timing is left in peace.
void posting_update(shell_t *shell) {
    posting_t *posting = &shell->posting;
    courier_t *courier = &posting->courier;
    if (courier_update(courier, shell->proctor) && !stack_top(shell)->screen->bare)
        stack_top(shell)->stale = true;
    if (shell->classing || posting->since != courier->venue.since)
        posting->barred = shell->now;
    posting->since = courier->venue.since;
    if (courier->refusal.text[0])
        shell_tell(shell, TONE_WARNING, _("The server refused a play: %s"), courier->refusal.text);
    courier->refusal.text[0] = '\0';
    if (shell->proctor && is_named(shell) && !posting->told)
        shell_tell(shell, TONE_PLAIN, "%s", _("A study's plays are never sent to the server."));
    posting->told = shell->proctor;
}

const char *posting_nickname(const shell_t *shell) {
    const char *own = shell->profile.nickname;
    return own[0] ? own : shell->posting.courier.venue.nickname;
}

static bool is_of_use(const session_t *session) {
    const result_t *result = &session->result;
    play_t play = {.outcome = result->end.outcome,
                   .merit = result_merit(result),
                   .ranking = result->game->ranking};
    return isfinite(play_standing(&play)) || session->checkpoint.subject > 0;
}

// What only the session knows. online/customs.h looks into the recording itself.
static const char *objection(const shell_t *shell, const session_t *session) {
    const posting_t *posting = &shell->posting;
    if (shell->proctor || session->desc.study)
        return _("It is part of a study");
    if (shell->classing || session->desc.capped)
        return _("It was played in class");
    if (session->desc.autopilot || session->desc.body)
        return _("Nobody played it");
    if (posting->since != posting->courier.venue.since || session->began < posting->barred)
        return _("It began before the server was named");
    if (!session->result.recording)
        return _("It has no recording");
    return is_of_use(session) ? NULL : _("It has no result, and passed no checkpoint");
}

void posting_offer(shell_t *shell, const session_t *session) {
    courier_t *courier = &shell->posting.courier;
    if (!is_named(shell))
        return;
    const char *why = objection(shell, session);
    parcel_t parcel = parcel_make(&courier->venue, posting_nickname(shell),
                                  why ? "" : session->result.recording, session->result.end.hash);
    if (why) {
        parcel.state = PARCEL_KEPT;
        fault_set(&parcel.reason, "%s", why);
    }
    courier_take(courier, &parcel);
}

const ladder_t *posting_ladder(const shell_t *shell, const stage_t *stage) {
    return posting_is_on(shell) ? ladders_find(&shell->posting.courier.ladders,
                                               stage->script.level_name, stage->fingerprint)
                                : NULL;
}

// A race against the clock alone, in a game that has ghosts.
static bool ladder_is_trial(const ladder_t *ladder, const game_t *game) {
    bool trial = game->mode_count == 0;
    for (const game_mode_t *mode = game->modes; !trial && mode < game->modes + game->mode_count;
         mode++)
        trial = mode->trial && mode->settings[0] && !strcmp(mode->settings[0], ladder->setting);
    return trial && view_of(game)->haunt;
}

const ladder_t *posting_ladder_for(const shell_t *shell, const order_t *order) {
    if (!posting_is_on(shell) || !(order->stage || order->script))
        return NULL;
    const game_t *game = order->stage ? order->stage->game : order->game;
    script_t script = order_script(order);
    const ladder_t *ladder = ladders_find(&shell->posting.courier.ladders, script.level_name,
                                          script_fingerprint(game, &script));
    return ladder && (order->ranked || ladder_is_trial(ladder, game)) ? ladder : NULL;
}
