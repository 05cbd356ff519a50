// Where one level leads on to the next, the play screen stays and only its session changes.
#include "app/shell/proctor.h"
#include "app/shell/screens/live.h"

#include <string.h>

#define LINGER (SECOND * 3 / 2)  // After the end, before the results.
#define LAST_WORD (6 * SECOND)   // The longest that they wait for a game to stop speaking.
#define SHORT_HOLD (SECOND / 20) // Between levels. The next one makes up that much time.

bool play_is_last(const session_t *session) {
    const session_desc_t *desc = &session->desc;
    return !desc->study && (desc->autopilot || (desc->tick_limit && !desc->capped));
}

static void tell_trouble(shell_t *shell, live_t *live) {
    if (live->session->troubled && !live->told)
        shell_tell(shell, TONE_WARNING, "%s", live->session->trouble.text);
    live->told = live->session->troubled;
}

static void announce(shell_t *shell, const session_t *session) {
    posting_offer(shell, session);
    if (shell->desc->ended)
        shell->desc->ended(session, shell->desc->context);
}

static void take_paperwork(shell_t *shell, live_t *live) {
    const session_t *finished = live->clerk.finished;
    if (finished->troubled)
        shell_tell(shell, TONE_WARNING, "%s", finished->trouble.text);
    announce(shell, finished);
    tidings_of_result(&live->tidings, finished, shell->now);
    shell_say(shell, "%s", live->tidings.result.text);
    if (session_is_best(finished))
        sound_cue(&shell->sound, "menu-best");
    clerk_clear(&live->clerk);
}

static bool goes_onward(const shell_t *shell, const live_t *live) {
    return !shell->proctor && !live->order.tried && !live->order.ranked &&
           (live->order.commanded ? shell->desc->onward : !shell->classing);
}

static bool ends_game(const shell_t *shell, const live_t *live) {
    const session_t *session = live->session;
    return session->run.outcome == OUTCOME_FINISHED &&
           session->desc.stage->info->ending.count > 0 &&
           (goes_onward(shell, live) || !play_is_last(session));
}

void onward_end(shell_t *shell, live_t *live) {
    if (live->session->saved)
        return;
    if (live->clerk.finished) {
        job_finish(&live->clerk.job);
        take_paperwork(shell, live);
    }
    live->ended = live->ended ? live->ended : shell->now;
    live->holding = false;
    ordeal_cut(shell, &live->ordeal, live->session, session_stop);
    session_end(live->session, shell->now);
    tell_trouble(shell, live);
    announce(shell, live->session);
    shell->leaving = shell->leaving || (play_is_last(live->session) && !ends_game(shell, live));
}

// False if no level is to follow this one.
static bool order_next(shell_t *shell, const live_t *live, order_t *out) {
    const stage_t *stage = live->session->desc.stage;
    const shelved_t *next = shelf_find(&shell->shelf, stage->game, stage->info->next);
    bool commanded = live->order.commanded;
    if (!next || !goes_onward(shell, live) ||
        !(commanded || profile_may_play(&shell->profile, next)))
        return false;
    *out = shelf_order(next);
    out->commanded = commanded;
    out->settings = commanded ? shell->desc->play.stage->script.settings
                              : profile_settings(&shell->profile, stage->game);
    out->seed = loading_seed(shell, out);
    return true;
}

void onward_foresee(shell_t *shell, const live_t *live) {
    order_t next;
    if (order_next(shell, live, &next))
        loader_foresee(&shell->loader, &next);
}

// A player who finishes on their feet sees the results first, unless there is nobody to choose.
void onward_conclude(shell_t *shell, live_t *live, int64_t time) {
    session_t *session = live->session;
    const stage_t *stage = session->desc.stage;
    bool finished = session->run.outcome == OUTCOME_FINISHED;
    if (finished && stage->info->next[0] &&
        !shelf_find(&shell->shelf, stage->game, stage->info->next))
        shell_tell(shell, TONE_WARNING,
                   _("The next level is \"%s\", and there is none of that name."),
                   stage->info->next);
    order_t next;
    live->holding = finished && order_next(shell, live, &next) &&
                    (session_leaves(session, &(arrival_t){0}) || play_is_last(session));
    if (!live->holding) {
        onward_end(shell, live);
        return;
    }
    live->ended = time;
    session_stop(session, time);
    loader_want(&shell->loader, &next);
}

// The command line's file is for its first play only.
static session_desc_t describe(shell_t *shell, const live_t *live) {
    if (shell->proctor)
        return shell->proctor->trial;
    session_desc_t desc = live->order.commanded ? shell->desc->play : (session_desc_t){0};
    desc.seed = live->order.seed;
    shell->next_seed = session_fresh_seed();
    if (live->order.chosen) {
        desc.players = shell->wearer.headset ? 1 : shell->party.players;
        memcpy(desc.choices, shell->party.picks, sizeof desc.choices);
    }
    if (shell->plays++ > 0)
        desc.record = NULL;
    desc.stage = shell->loader.set->exhibit->stage;
    if (shell->classing && !desc.tick_limit) {
        desc.tick_limit = (uint32_t)classroom_cap(shell) * TICK_RATE;
        desc.capped = true;
    }
    stress_choice_t stress = stressing_for(shell, &live->order, desc.stage->game);
    desc.stress = stress.kit;
    desc.neutral = stress.neutral;
    desc.drop = live->order.drop;
    desc.player = live->order.tried ? 0 : shell->profile.player.id;
    desc.assists = profile_assists(&shell->profile, desc.stage, desc.choices[0]);
    desc.library = desc.player ? shell->profile.library : NULL;
    return desc;
}

// Plays the loader's set from now on.
static void take_session(shell_t *shell, live_t *live, session_t *session) {
    set_hold(&live->set, shell->loader.set);
    assert(session->desc.stage == live->set->exhibit->stage && "the order has another seed");
    live->session = session;
    live->ended = 0;
    live->holding = live->told = false;
    live->events.count = 0;
    arena_free(&live->arena);
    live->earlier = snapshot_make(session->desc.stage->shape, &live->arena);
    snapshot_copy(&live->earlier, session_look(session));
    haunting_begin(shell, live->set, &live->order, session->desc.autopilot);
}

void onward_begin(shell_t *shell, live_t *live) {
    session_desc_t desc = describe(shell, live);
    take_session(shell, live, session_begin(&desc, clock_now()));
}

// The sampler stays, so that what is held stays held.
static void flow_on(shell_t *shell, live_t *live) {
    live->order = shell->loader.wanted;
    shell->order = live->order;
    shell->reloading.away = true;
    session_desc_t desc = describe(shell, live);
    desc.hurried = true;
    if (session_leaves(live->session, &live->arrival))
        desc.arrival = &live->arrival;
    stack_top(shell)->stale = true;
    live->origin = shell->now - live->ended < SHORT_HOLD ? live->ended : shell->now;
    session_t *begun = session_begin(&desc, live->origin);
    clerk_start(&live->clerk, shell->desc->data, live->session, live->set, begun);
    take_session(shell, live, begun);
}

static void hold(shell_t *shell, live_t *live) {
    const loader_t *loader = &shell->loader;
    if (loader->state == LOAD_FAILED) {
        onward_end(shell, live);
        if (play_is_last(live->session))
            shell_fail(shell, &loader->fault);
        else
            shell_tell(shell, TONE_WARNING, "%s", loader->fault.text);
    } else if (loader->state == LOAD_READY && live->unheard == 0 && !live->clerk.finished) {
        flow_on(shell, live);
    }
}

static void end_try(shell_t *shell, const session_t *session) {
    if (session->run.outcome == OUTCOME_FINISHED)
        shell_tell(shell, TONE_GOOD, _("Finished in %.1f s."),
                   (double)session->run.tick / TICK_RATE);
    editor_show(shell);
}

void onward_move_on(shell_t *shell, live_t *live) {
    onward_end(shell, live);
    bool concludes = ends_game(shell, live) && !live->concluded;
    live->concluded = true;
    if (shell->proctor)
        proctor_conclude(shell, live->session);
    else if (live->order.tried)
        end_try(shell, live->session);
    else if (concludes)
        ending_open(shell, live->session->desc.stage->info);
    else if (play_is_last(live->session))
        stack_clear(shell);
    else
        results_open(shell, live->session, &live->order);
}

// A game of medals has a word to say about the one that it gave.
static bool has_lingered(const shell_t *shell, const live_t *live) {
    const exhibit_t *exhibit = live->set->exhibit;
    const session_t *session = live->session;
    int64_t since = shell->now - live->ended;
    if (since < LINGER || since >= LAST_WORD || !exhibit->stage->game->medals)
        return since >= LINGER;
    moment_t moment = {&session->snapshot,
                       (double)session->run.tick / TICK_RATE + (double)since / SECOND,
                       live->events.items, live->events.count};
    cue_list_t cues = {0};
    exhibit->view->hear(exhibit->stage->world, &moment, 0, &cues);
    return !cues.speech.text;
}

void onward_advance(shell_t *shell, live_t *live) {
    if (job_collect(&live->clerk.job))
        take_paperwork(shell, live);
    tell_trouble(shell, live);
    if (live->holding)
        hold(shell, live);
    else if (live->ended && (live->concluded || has_lingered(shell, live)))
        onward_move_on(shell, live);
}
