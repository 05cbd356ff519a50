// Live play: steps the session by the clock, with the readings of each tick. Where one level leads
// on to the next, the screen stays and only its session changes.
#include "app/shell/clerk.h"
#include "app/shell/screens/screens.h"
#include "app/shell/screens/tidings.h"

#include <stdlib.h>
#include <string.h>

#define CATCH_UP (SECOND / 4)
#define LINGER (SECOND * 3 / 2)  // After the end, before the results.
#define SHORT_HOLD (SECOND / 20) // Between levels. The next one makes up that much time.

enum {
    FORESIGHT_TICK = 2 * TICK_RATE
}; // The next level loads from then, clear of this one's start.

typedef struct {
    order_t order;
    set_t *set;
    session_t *session;
    sampler_t sampler;
    int64_t origin; // When tick 0 would have been, had there been no pauses.
    int64_t ended;  // When, or 0.
    bool told;      // Of the session's trouble.
    bool holding;   // It has finished, and waits for the next level.
    bool concluded; // The game's ending has been shown.
    arrival_t arrival;
    clerk_t clerk;
    tidings_t tidings;
    snapshot_t earlier;
    ARRAY_OF(event_t) events; // The recent ones.
    int unheard;
    arena_t arena;
} live_t;

bool play_is_last(const session_t *session) {
    return session->desc.autopilot || session->desc.tick_limit;
}

static int64_t tick_time(const live_t *live, uint32_t tick) {
    return live->origin + tick * SECOND / TICK_RATE;
}

static void tell_trouble(shell_t *shell, live_t *live) {
    if (live->session->troubled && !live->told)
        shell_tell(shell, TONE_WARNING, "%s", live->session->trouble.text);
    live->told = live->session->troubled;
}

static void announce(shell_t *shell, const session_t *session) {
    if (shell->desc->ended)
        shell->desc->ended(session, shell->desc->context);
}

static void take_paperwork(shell_t *shell, live_t *live) {
    const session_t *finished = live->clerk.finished;
    if (finished->troubled)
        shell_tell(shell, TONE_WARNING, "%s", finished->trouble.text);
    announce(shell, finished);
    tidings_of_result(&live->tidings, finished, shell->now);
    if (session_is_best(finished))
        sound_cue(&shell->sound, "menu-best");
    clerk_clear(&live->clerk);
}

static bool goes_onward(const shell_t *shell, const live_t *live) {
    return !live->order.commanded || shell->desc->onward;
}

static bool ends_game(const shell_t *shell, const live_t *live) {
    const session_t *session = live->session;
    return session->run.outcome == OUTCOME_FINISHED &&
           session->desc.stage->info->ending.count > 0 &&
           (goes_onward(shell, live) || !play_is_last(session));
}

static void end(shell_t *shell, live_t *live) {
    if (live->session->saved)
        return;
    if (live->clerk.finished) {
        job_finish(&live->clerk.job);
        take_paperwork(shell, live);
    }
    live->ended = live->ended ? live->ended : shell->now;
    live->holding = false;
    session_end(live->session, shell->now);
    tell_trouble(shell, live);
    announce(shell, live->session);
    shell->leaving = shell->leaving || (play_is_last(live->session) && !ends_game(shell, live));
}

// False if no level is to follow this one.
static bool order_next(const shell_t *shell, const live_t *live, order_t *out) {
    const stage_t *stage = live->session->desc.stage;
    int next = shelf_next(&shell->shelf, stage);
    if (next < 0 || !goes_onward(shell, live))
        return false;
    *out = shelf_order(&shell->shelf, next);
    out->commanded = live->order.commanded;
    if (out->commanded)
        out->settings = shell->desc->play.stage->script.settings;
    return true;
}

static void foresee(shell_t *shell, const live_t *live) {
    order_t next;
    if (order_next(shell, live, &next))
        loader_foresee(&shell->loader, &next);
}

// A player who finishes on their feet sees the results first, unless there is nobody to choose.
static void conclude(shell_t *shell, live_t *live, int64_t time) {
    session_t *session = live->session;
    const stage_t *stage = session->desc.stage;
    bool finished = session->run.outcome == OUTCOME_FINISHED;
    if (finished && stage->info->next[0] && shelf_next(&shell->shelf, stage) < 0)
        shell_tell(shell, TONE_WARNING,
                   _("The next level is \"%s\", and there is none of that name."),
                   stage->info->next);
    order_t next;
    live->holding = finished && order_next(shell, live, &next) &&
                    (session_leaves(session, &(arrival_t){0}) || play_is_last(session));
    if (!live->holding) {
        end(shell, live);
        return;
    }
    live->ended = time;
    session_stop(session, time);
    loader_want(&shell->loader, &next);
}

static void follow_ghosts(shell_t *shell, live_t *live) {
    const run_t *run = &live->session->run;
    haunting_follow(shell, run);
    uint32_t rivals = live->session->checkpoint.tick == run->tick
                          ? haunting_split(shell, live->session->checkpoint.subject)
                          : 0;
    if (rivals)
        tidings_of_split(&live->tidings, run->tick, rivals, shell->now);
}

static void remember_events(live_t *live) {
    const run_t *run = &live->session->run;
    int old = 0;
    while (old < live->events.count && run->tick - live->events.items[old].tick >= MOMENT_MEMORY)
        old++;
    live->events.count -= old;
    if (old > 0)
        memmove(live->events.items, live->events.items + old, live->events.count * sizeof(event_t));
    for (int i = 0; i < run->events.count; i++)
        ARRAY_PUSH(&live->events, run->events.items[i]);
    live->unheard += run->events.count;
}

static void step(shell_t *shell, live_t *live, int64_t time) {
    session_t *session = live->session;
    snapshot_copy(&live->earlier, &session->snapshot);
    bool goes_on = session_step(session, sampler_take(&live->sampler, time), time);
    session_look(session);
    remember_events(live);
    follow_ghosts(shell, live);
    if (session->run.tick == FORESIGHT_TICK)
        foresee(shell, live);
    if (!goes_on)
        conclude(shell, live, time);
}

// Starts afresh with the options as they are now, and with nothing held.
static void take_up_controls(shell_t *shell, live_t *live) {
    live->sampler = profile_sampler(&shell->profile, live->session->desc.stage->game);
    if (shell->scheme != SCHEME_PAD)
        gamepads_put_down(&shell->gamepads);
}

static void resume(shell_t *shell, live_t *live) {
    live->origin += shell->now - live->session->paused_at;
    session_resume(live->session, shell->now);
    take_up_controls(shell, live);
}

static void pause_play(shell_t *shell, live_t *live, const char *why) {
    session_pause(live->session, shell->now);
    pause_open(shell, live->session, &live->order, why);
}

static void interrupt(shell_t *shell, void *own, const char *why) {
    live_t *live = own;
    if (!live->ended && !live->session->desc.autopilot)
        pause_play(shell, live, why);
}

static void catch_up(shell_t *shell, live_t *live) {
    session_t *session = live->session;
    int64_t limit = tick_time(live, session->run.tick) + CATCH_UP;
    int64_t until = shell->now < limit ? shell->now : limit;
    while (!live->ended && tick_time(live, session->run.tick + 1) <= until)
        step(shell, live, tick_time(live, session->run.tick + 1));
    shell->due = tick_time(live, session->run.tick + 1);
    if (live->ended || shell->now <= limit)
        return;
    // The time that was lost is recorded as a pause, from which the autopilot goes straight on.
    session_pause(session, limit);
    interrupt(shell, live, _("The computer fell behind for a moment."));
}

// The command line's seed holds for its levels, and its file for the first play only.
static session_desc_t describe(shell_t *shell, const live_t *live) {
    session_desc_t desc = shell->desc->play;
    if (!live->order.commanded)
        desc = (session_desc_t){.seed = session_fresh_seed()};
    if (shell->plays++ > 0)
        desc.record = NULL;
    desc.stage = shell->loader.set->exhibit->stage;
    desc.player = shell->profile.player.id;
    desc.library = desc.player ? shell->profile.library : NULL;
    return desc;
}

// Plays the loader's set from now on.
static void take_session(shell_t *shell, live_t *live, session_t *session) {
    set_hold(&live->set, shell->loader.set);
    live->session = session;
    live->ended = 0;
    live->holding = live->told = false;
    live->events.count = 0;
    arena_free(&live->arena);
    live->earlier = snapshot_make(session->desc.stage->game->shape, &live->arena);
    snapshot_copy(&live->earlier, session_look(session));
    haunting_begin(shell, live->set, &live->order, session->desc.autopilot);
}

// The sampler stays, so that what is held stays held.
static void flow_on(shell_t *shell, live_t *live) {
    live->order = shell->loader.wanted;
    session_desc_t desc = describe(shell, live);
    desc.hurried = true;
    if (session_leaves(live->session, &live->arrival))
        desc.arrival = &live->arrival;
    stack_top(shell)->stale = true;
    live->origin = shell->now - live->ended < SHORT_HOLD ? live->ended : shell->now;
    session_t *begun = session_begin(&desc, live->origin);
    clerk_start(&live->clerk, shell->desc->data, live->session, live->set, begun);
    take_session(shell, live, begun);
    if (shell->window.unfocused)
        interrupt(shell, live, _("The window lost the focus."));
}

static void hold(shell_t *shell, live_t *live) {
    const loader_t *loader = &shell->loader;
    if (loader->state == LOAD_FAILED) {
        end(shell, live);
        if (play_is_last(live->session))
            shell_fail(shell, &loader->fault);
        else
            shell_tell(shell, TONE_WARNING, "%s", loader->fault.text);
    } else if (loader->state == LOAD_READY && live->unheard == 0 && !live->clerk.finished) {
        flow_on(shell, live);
    }
}

// To the game's ending if this is it, and after that to the results.
static void move_on(shell_t *shell, live_t *live) {
    end(shell, live);
    bool concludes = ends_game(shell, live) && !live->concluded;
    live->concluded = true;
    if (concludes)
        ending_open(shell, live->session->desc.stage);
    else if (play_is_last(live->session))
        stack_clear(shell);
    else
        results_open(shell, live->session, &live->order);
}

static void advance(shell_t *shell, void *own) {
    live_t *live = own;
    if (job_collect(&live->clerk.job))
        take_paperwork(shell, live);
    if (live->holding)
        hold(shell, live);
    if (live->ended && !live->holding && (live->concluded || shell->now - live->ended >= LINGER)) {
        move_on(shell, live);
        return;
    }
    if (live->ended || stack_top(shell)->own != own)
        return;
    if (live->session->paused_at)
        resume(shell, live);
    tell_trouble(shell, live);
    catch_up(shell, live);
}

static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    live_t *live = own;
    if (reading->kind == READING_PRESS && channel_reserved(reading->channel)) {
        sound_cue(&shell->sound, "menu-back");
        if (live->ended)
            move_on(shell, live);
        else
            pause_play(shell, live, NULL);
    } else if (!live->session->desc.autopilot && sampler_feed(&live->sampler, reading)) {
        session_sample(live->session, (sample_t){reading->time, .device = reading->channel.device,
                                                 .channel = reading->channel.code,
                                                 .value = reading->kind == READING_PRESS});
    }
    return true;
}

static void look(shell_t *shell, void *own, sight_t *sight) {
    live_t *live = own;
    const session_t *session = live->session;
    bool paused = stack_top(shell)->own != own;
    int64_t time = live->ended ? shell->now : tick_time(live, session->run.tick);
    double seconds = (double)session->run.tick / TICK_RATE;
    if (live->ended)
        seconds += (double)(shell->now - live->ended) / SECOND;
    *sight = (sight_t){
        live->set,
        {&session->snapshot, seconds, live->events.items, live->events.count, .hud = !paused},
        .earlier = {live->ended ? &session->snapshot : &live->earlier,
                    fmax(seconds - TICK_SECONDS, 0)},
        .time = time,
        .fresh = clampi(live->unheard, 0, live->events.count),
        .frozen = paused,
        .felt = !paused && !session->desc.autopilot,
        .captures = !paused && !session->desc.autopilot,
        .seamless = live->holding || session->desc.arrival};
    live->unheard = 0;
    haunting_show(shell, sight);
}

static void paint(shell_t *shell, void *own, overlay_t *overlay) {
    tidings_draw(&((const live_t *)own)->tidings, shell->now, overlay);
}

static void shown(shell_t *shell, void *own, int64_t time) {
    (void)shell;
    live_t *live = own;
    if (time >= live->session->began)
        session_frame(live->session, time);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell;
    sheet->title = _(((const live_t *)own)->session->desc.stage->info->title);
}

static void close_play(shell_t *shell, void *own) {
    live_t *live = own;
    end(shell, live);
    haunting_end(shell);
    session_free(live->session);
    set_hold(&live->set, NULL);
    free(live->events.items);
    arena_free(&live->arena);
    present_cut(shell);
}

void play_open(shell_t *shell, const order_t *order) {
    static const screen_t screen = {.size = sizeof(live_t),
                                    .bare = true,
                                    .compose = compose,
                                    .sense = sense,
                                    .advance = advance,
                                    .interrupt = interrupt,
                                    .look = look,
                                    .paint = paint,
                                    .shown = shown,
                                    .close = close_play};
    stack_clear(shell);
    live_t *live = stack_push(shell, &screen);
    live->order = *order;
    session_desc_t desc = describe(shell, live);
    take_session(shell, live, session_begin(&desc, clock_now()));
    take_up_controls(shell, live);
    sound_hush(&shell->sound);
    present_cut(shell);
    // Only now, since beginning a session waits for the disk.
    live->origin = shell->now = clock_now();
    if (shell->window.unfocused)
        interrupt(shell, live, _("The window lost the focus."));
}
