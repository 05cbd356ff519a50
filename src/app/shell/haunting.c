#include "app/shell/state.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

enum {
    GUIDE_FAILURES = 3,
    FADE_TICKS = TICK_RATE * 2 / 3,
    REST_TICKS = TICK_RATE * 3 / 2, // Between the guide's attempts.
};

option_t haunting_best_option(const shell_t *shell) {
    const set_t *set = shell->haunting.set ? shell->haunting.set : shell->loader.set;
    return set && set->exhibit->stage->game->medals ? OPTION_RACE_MEDALS : OPTION_RACE_BEST;
}

static bool wants_best(const shell_t *shell) {
    const haunting_t *haunting = &shell->haunting;
    const game_mode_t *mode = profile_mode(&shell->profile, haunting->set->exhibit->stage->game);
    return shell->profile.options[haunting_best_option(shell)] ||
           (mode && mode->trial && !haunting->order->commanded) || haunting->order->ranked;
}

static summons_t summons_for(const shell_t *shell, summons_kind_t kind) {
    return (summons_t){kind, shell->haunting.set, shell->profile.library ? shell->desc->data : NULL,
                       shell->profile.player.id, shell->haunting.checkpoint};
}

// Asks the server, once, if it has a board for this play.
static void call_far(shell_t *shell, seance_t *seance, summons_kind_t kind) {
    const stage_t *stage = shell->haunting.set->exhibit->stage;
    const ladder_t *ladder = seance->summons.set ? NULL : posting_ladder(shell, stage);
    if (!ladder)
        return;
    summons_t summons = summons_for(shell, kind);
    memcpy(summons.url, shell->posting.courier.venue.url, sizeof summons.url);
    summons.ladder = *ladder;
    summons.entrant = shell->haunting.order->rival;
    seance_call(seance, &summons);
}

static const answer_t *answer_of(const seance_t *far, const seance_t *near) {
    return far->answer.ghost ? &far->answer : &near->answer;
}

void haunting_race(shell_t *shell, const char *path) {
    summons_t summons = summons_for(shell, SUMMON_FILE);
    snprintf(summons.path, sizeof summons.path, "%s", path);
    seance_call(&shell->haunting.rival, &summons);
}

void haunting_begin(shell_t *shell, set_t *set, order_t *order, bool autopilot) {
    haunting_t *haunting = &shell->haunting;
    haunting_end(shell);
    haunting->set = set;
    haunting->order = order;
    haunting->autopilot = autopilot;
    for (int i = 0; i < SIGHT_GHOSTS; i++)
        for (int j = 0; j < 2; j++)
            haunting->snapshots[i][j] = snapshot_make(set->exhibit->stage->shape, &haunting->arena);
    haunting->racing_best = order->race && wants_best(shell);
    if (order->race && set->exhibit->view->haunt)
        haunting_race(shell, order->recording);
    else if (order->race)
        shell_tell(shell, TONE_PLAIN, "%s", _("This game has no ghosts."));
}

static void reach(haunting_t *haunting, int checkpoint) {
    seance_dismiss(&haunting->guide);
    seance_dismiss(&haunting->far_guide);
    haunting->checkpoint = checkpoint;
    haunting->failures = 0;
    haunting->guiding = NULL;
}

void haunting_end(shell_t *shell) {
    haunting_t *haunting = &shell->haunting;
    seance_dismiss(&haunting->rival);
    seance_dismiss(&haunting->far_rival);
    reach(haunting, 0);
    haunting->set = NULL;
    haunting->tick = 0;
    arena_free(&haunting->arena);
}

void haunting_close(shell_t *shell) {
    seance_close(&shell->haunting.rival);
    seance_close(&shell->haunting.guide);
    seance_close(&shell->haunting.far_rival);
    seance_close(&shell->haunting.far_guide);
}

void haunting_follow(shell_t *shell, const run_t *run) {
    haunting_t *haunting = &shell->haunting;
    haunting->tick = run->tick;
    for (int i = 0; i < run->events.count; i++) {
        const event_t *event = &run->events.items[i];
        if (event->kind == EVENT_CHECKPOINT) {
            reach(haunting, event->subject);
        } else if (event->kind == run->stage->game->setback && event->kind != EVENT_START) {
            haunting->failures++;
            haunting->guided_from = run->tick;
        }
    }
}

static void tell(shell_t *shell, const answer_t *answer) {
    if (answer->words.text[0])
        shell_tell(shell, answer->faulty ? TONE_WARNING : TONE_PLAIN, "%s", answer->words.text);
}

// A file that will not do gives way to whoever was being raced before.
static void welcome_rival(shell_t *shell) {
    haunting_t *haunting = &shell->haunting;
    const seance_t *rival = &haunting->rival;
    order_t *order = haunting->order;
    tell(shell, &rival->answer);
    if (rival->summons.kind != SUMMON_FILE)
        return;
    if (rival->answer.ghost) {
        order->race = true;
        memcpy(order->recording, rival->summons.path, sizeof rival->summons.path);
    } else if (order->race && strcmp(order->recording, rival->summons.path) != 0) {
        haunting_race(shell, order->recording);
    } else {
        haunting->racing_best = false;
    }
}

static void update_rival(shell_t *shell) {
    haunting_t *haunting = &shell->haunting;
    bool wanted = wants_best(shell);
    summons_t best = summons_for(shell, SUMMON_BEST);
    if (wanted && !haunting->racing_best && !haunting->autopilot)
        seance_call(&haunting->rival, &best);
    else if (!wanted && haunting->rival.summons.kind == SUMMON_BEST)
        seance_dismiss(&haunting->rival);
    haunting->racing_best = wanted;
}

// A file that the player has chosen comes before the server's choice.
static void update_far_rival(shell_t *shell) {
    haunting_t *haunting = &shell->haunting;
    const order_t *order = haunting->order;
    bool wanted = order->rival.id.text[0] ||
                  (haunting->racing_best && shell->profile.options[OPTION_RACE_SERVER]);
    bool chose_file = haunting->rival.summons.set && haunting->rival.summons.kind == SUMMON_FILE;
    if (!wanted || chose_file || haunting->autopilot || !posting_is_on(shell))
        seance_dismiss(&haunting->far_rival);
    else
        call_far(shell, &haunting->far_rival, SUMMON_FAR_RIVAL);
}

// The autopilot may take a while, so a guide is called one failure before it is needed.
static void update_guide(shell_t *shell) {
    haunting_t *haunting = &shell->haunting;
    seance_t *guide = &haunting->guide;
    bool wanted = shell->profile.options[OPTION_GUIDE] && !haunting->autopilot;
    if (wanted && haunting->failures >= GUIDE_FAILURES - 1 && !guide->summons.set) {
        summons_t summons = summons_for(shell, SUMMON_GUIDE);
        seance_call(guide, &summons);
        call_far(shell, &haunting->far_guide, SUMMON_FAR_GUIDE);
    }
    const answer_t *answer = answer_of(&haunting->far_guide, guide);
    ghost_t *guiding = wanted && haunting->failures >= GUIDE_FAILURES ? answer->ghost : NULL;
    if (guiding && guiding != haunting->guiding) {
        haunting->guided_from = haunting->tick;
        tell(shell, answer);
    }
    haunting->guiding = guiding;
}

void haunting_update(shell_t *shell) {
    haunting_t *haunting = &shell->haunting;
    if (haunting->set && haunting->set->exhibit->view->haunt) {
        update_rival(shell);
        update_far_rival(shell);
        update_guide(shell);
    }
    seance_update(&haunting->guide);
    if (seance_update(&haunting->rival))
        welcome_rival(shell);
    if (seance_update(&haunting->far_rival))
        tell(shell, &haunting->far_rival.answer);
    if (seance_update(&haunting->far_guide) && haunting->far_guide.answer.faulty)
        tell(shell, &haunting->far_guide.answer);
}

// `age` is in ticks since the ghost set out.
static void show(haunting_t *haunting, ghost_t *ghost, double age, sight_t *sight) {
    snapshot_t *snapshots = haunting->snapshots[sight->ghost_count];
    double tick = ghost->stretch.from + age;
    float strength = smoothstep(0, FADE_TICKS, (float)age) *
                     smoothstep(FADE_TICKS, 0, (float)(tick - ghost->stretch.until));
    if (strength <= 0)
        return;
    glimpse_t *glimpse = &sight->ghosts[sight->ghost_count++];
    *glimpse = (glimpse_t){{&snapshots[1], tick / TICK_RATE}, &snapshots[0], strength};
    ghost_snapshot(ghost, tick - 1, &snapshots[0]);
    ghost_snapshot(ghost, tick, &snapshots[1]);
    glimpse->moment.events =
        ghost_events(ghost, tick - MOMENT_MEMORY, tick, &glimpse->moment.event_count);
}

void haunting_show(shell_t *shell, sight_t *sight) {
    haunting_t *haunting = &shell->haunting;
    ghost_t *rival = answer_of(&haunting->far_rival, &haunting->rival)->ghost;
    ghost_t *guide = haunting->guiding;
    double tick = sight->moment.seconds * TICK_RATE;
    if (rival)
        show(haunting, rival, tick, sight);
    if (haunting->guiding) {
        double round = guide->stretch.until - guide->stretch.from + REST_TICKS;
        show(haunting, guide, fmod(tick - haunting->guided_from, round), sight);
    }
}

uint32_t haunting_split(const shell_t *shell, int checkpoint) {
    const ghost_t *rival = answer_of(&shell->haunting.far_rival, &shell->haunting.rival)->ghost;
    return rival ? ghost_arrival(rival, checkpoint) : 0;
}
