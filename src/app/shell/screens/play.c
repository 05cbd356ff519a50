// Live play: steps the session by the clock, with the readings of each tick.
#include "app/shell/proctor.h"
#include "app/shell/screens/live.h"

#include <stdlib.h>
#include <string.h>

#define CATCH_UP (SECOND / 4)

// The next level loads from this tick, so that it does not slow the start of this one.
enum { FORESIGHT_TICK = 2 * TICK_RATE };

static int64_t tick_time(const live_t *live, uint32_t tick) {
    return live->origin + tick * SECOND / TICK_RATE;
}

// Nothing is sensed while the autopilot or a file plays.
static unsigned senses(shell_t *shell, void *own) {
    (void)shell;
    const session_desc_t *desc = &((const live_t *)own)->session->desc;
    return desc->autopilot || desc->body ? 0 : calibration_senses(desc->stage->game);
}

static void follow_ghosts(shell_t *shell, live_t *live) {
    const run_t *run = &live->session->run;
    haunting_follow(shell, run);
    uint32_t rivals = live->session->checkpoint.tick == run->tick
                          ? haunting_split(shell, live->session->checkpoint.subject)
                          : 0;
    if (!rivals)
        return;
    tidings_of_split(&live->tidings, run->tick, rivals, shell->now);
    shell_say(shell, "%s", live->tidings.split.text);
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
    input_t inputs[PLAYER_LIMIT] = {0};
    for (int i = 0; i < session->desc.players; i++)
        inputs[i] = sampler_take(&live->samplers[i], time);
    if (senses(shell, live))
        inputs->calibration = shell->profile.calibration;
    inputs->heard = shell->sound.announcer.heard;
    trackers_fill(shell->trackers, senses(shell, live), time, inputs);
    bool goes_on = session_step_all(session, inputs, time);
    session_look(session);
    remember_events(live);
    follow_ghosts(shell, live);
    if (session->run.tick == FORESIGHT_TICK)
        onward_foresee(shell, live);
    if (!goes_on)
        onward_conclude(shell, live, time);
    ordeal_follow(shell, &live->ordeal, session);
}

// Starts afresh with the options as they are now, and with nothing held.
static void take_up_controls(shell_t *shell, live_t *live) {
    for (int i = 0; i < live->session->desc.players; i++)
        live->samplers[i] = profile_sampler(&shell->profile, live->session->desc.stage->game);
    // One of several who has gone during a pause is missed as it ends.
    if (shell->party.playing < 2)
        live->tracked = 0;
    live->dragger = (toucher_t){0};
    if (shell->scheme != SCHEME_PAD)
        gamepads_put_down(&shell->gamepads);
}

// What is held through a stressor stays held.
static void resume(shell_t *shell, live_t *live) {
    bool planned = live->session->paused_by_plan;
    live->origin += shell->now - live->session->paused_at;
    session_resume(live->session, shell->now);
    ordeal_follow(shell, &live->ordeal, live->session);
    if (!planned)
        take_up_controls(shell, live);
}

static void pause_play(shell_t *shell, live_t *live, const char *why) {
    if (live->session->paused_by_plan)
        resume(shell, live);
    ordeal_cut(shell, &live->ordeal, live->session, session_pause);
    if (shell->proctor)
        proctor_note_pause(shell, live->session, why);
    pause_open(shell, live->session, &live->order, why);
}

static void interrupt(shell_t *shell, void *own, const char *why) {
    live_t *live = own;
    live->away = live->holding ? why : NULL;
    if (!live->ended && !live->session->desc.autopilot)
        pause_play(shell, live, why);
}

static void catch_up(shell_t *shell, live_t *live) {
    session_t *session = live->session;
    int64_t limit = tick_time(live, session->run.tick) + CATCH_UP;
    int64_t until = shell->now < limit ? shell->now : limit;
    while (!live->ended && !session->paused_at && tick_time(live, session->run.tick + 1) <= until)
        step(shell, live, tick_time(live, session->run.tick + 1));
    shell->due = tick_time(live, session->run.tick + 1);
    if (live->ended || session->paused_at || shell->now <= limit)
        return;
    // The time that was lost is recorded as a pause, from which the autopilot goes straight on.
    session_pause(session, limit);
    interrupt(shell, live, _("The computer fell behind for a moment."));
}

// Presses and turns made beneath a stressor are dropped, or they would all land as it lifts.
static bool is_held_up(shell_t *shell, live_t *live) {
    for (int i = 0; live->session->paused_by_plan && i < live->session->desc.players; i++)
        sampler_take(&live->samplers[i], shell->now);
    return ordeal_follow(shell, &live->ordeal, live->session);
}

// A trial that is ended so is kept as cut short.
static void give_up(shell_t *shell, live_t *live) {
    if (shell->proctor)
        proctor_show(shell);
    else
        onward_move_on(shell, live);
}

// A headset may be put on during a pause, after the notice has checked.
static bool may_go_on(shell_t *shell, live_t *live) {
    const stress_kit_t *kit = live->session->desc.stress;
    if (!kit || !shell->wearer.headset || !kit->unfit_for_headset.text[0])
        return true;
    shell_tell(shell, TONE_WARNING, "%s", kit->unfit_for_headset.text);
    give_up(shell, live);
    return false;
}

static void advance(shell_t *shell, void *own) {
    live_t *live = own;
    onward_advance(shell, live);
    if (live->ended)
        return;
    if (live->away)
        interrupt(shell, live, live->away);
    if (stack_top(shell)->own != own || !may_go_on(shell, live) || is_held_up(shell, live))
        return;
    if (live->session->paused_at)
        resume(shell, live);
    const char *lost = sensing_lost(shell, senses(shell, live), &live->tracked);
    if (lost)
        interrupt(shell, live, lost);
    else if (!shell->proctor || !proctor_ask_rating(shell, live->session))
        catch_up(shell, live);
}

static void feed(shell_t *shell, live_t *live, const reading_t *reading) {
    int player = party_player(shell, reading);
    if (player >= 0 && sampler_feed(&live->samplers[player], reading))
        session_sample(live->session,
                       (sample_t){reading->time, player, .device = reading->channel.device,
                                  .channel = reading->channel.code,
                                  .value = reading->kind == READING_PRESS});
}

static void feed_drag(shell_t *shell, live_t *live, const reading_t *reading) {
    reading_t touches[READING_LIMIT];
    if (!bindings_take_drags(&live->samplers->bindings))
        return;
    int count = toucher_drag(&live->dragger, reading, touches);
    for (int i = 0; i < count; i++)
        feed(shell, live, &touches[i]);
    shell->touching |= count > 0;
}

// With stressors, what would pause a play ends it, and P pauses if the game has no use for it.
static bool asks_to_pause(const shell_t *shell, const live_t *live, const reading_t *reading) {
    return live->session->desc.stress && !live->ended &&
           shortcuts_presses_free_key(shell, reading, SDL_SCANCODE_P);
}

static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    live_t *live = own;
    if (!play_is_last(live->session) && shortcuts_read(shell, reading))
        return true;
    if (reading->kind == READING_PRESS && channel_reserved(reading->channel) &&
        !gunning_claims(shell, reading)) {
        sound_cue(&shell->sound, "menu-back");
        if (live->ended || live->order.tried)
            onward_move_on(shell, live);
        else if (live->session->desc.stress)
            give_up(shell, live);
        else
            pause_play(shell, live, NULL);
    } else if (asks_to_pause(shell, live, reading)) {
        pause_play(shell, live, NULL);
    } else if (!live->session->desc.autopilot) {
        party_join(shell, reading);
        feed(shell, live, reading);
        feed_drag(shell, live, reading);
    }
    return true;
}

// Only what the first player plays with is theirs. With several wheels, it is not known which is.
static bool plays_with(shell_t *shell, live_t *live, sample_device_t device) {
    const session_desc_t *desc = &live->session->desc;
    if (device == SAMPLE_JOINT)
        return senses(shell, live) & SENSE_SKELETON;
    if (desc->autopilot || desc->body)
        return false;
    return device == SAMPLE_PLACE || device == SAMPLE_FACING || senses(shell, live) & SENSE_HELD ||
           (desc->stage->game->senses & SENSE_TILT && desc->players == 1);
}

static void sample(shell_t *shell, void *own, const sample_t *raw) {
    live_t *live = own;
    if (plays_with(shell, live, raw->device) && !live->ended && raw->time >= live->session->began)
        session_sample(live->session, *raw);
}

static void look(shell_t *shell, void *own, sight_t *sight) {
    live_t *live = own;
    const session_t *session = live->session;
    bool paused = stack_top(shell)->own != own;
    int64_t time = live->ended ? shell->now : tick_time(live, session->run.tick);
    double seconds = (double)session->run.tick / TICK_RATE;
    if (live->ended)
        seconds += (double)(shell->now - live->ended) / SECOND;
    *sight = (sight_t){live->set,
                       {&session->snapshot, seconds, live->events.items, live->events.count,
                        .hud = !paused, .players = session->desc.players},
                       .earlier = {live->ended ? &session->snapshot : &live->earlier,
                                   fmax(seconds - TICK_SECONDS, 0)},
                       .time = time,
                       .fresh = clampi(live->unheard, 0, live->events.count),
                       .frozen = paused || session->paused_by_plan,
                       .felt = !paused && !session->desc.autopilot,
                       .captures = !paused && !session->desc.autopilot,
                       .seamless = live->holding || session->desc.arrival};
    live->unheard = 0;
    haunting_show(shell, sight);
    if (!paused && !live->ended && (session->stressor || !session->paused_at))
        ordeal_show(shell, &live->ordeal, session, live->origin, sight);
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
    onward_end(shell, live);
    haunting_end(shell);
    party_play(shell, 0);
    session_free(live->session);
    set_hold(&live->set, NULL);
    free(live->events.items);
    arena_free(&live->arena);
    present_cut(shell);
}

void play_begin(shell_t *shell, const order_t *order) {
    static const screen_t screen = {.size = sizeof(live_t),
                                    .bare = true,
                                    .compose = compose,
                                    .sense = sense,
                                    .senses = senses,
                                    .sample = sample,
                                    .advance = advance,
                                    .interrupt = interrupt,
                                    .look = look,
                                    .paint = paint,
                                    .shown = shown,
                                    .close = close_play};
    stack_clear(shell);
    if (shell->proctor && !proctor_begin_trial(shell))
        return;
    live_t *live = stack_push(shell, &screen);
    live->order = *order;
    onward_begin(shell, live);
    const session_desc_t *desc = &live->session->desc;
    party_play(shell, desc->autopilot ? 1 : desc->players);
    // It waits for all its players, unless nobody may be there.
    live->tracked = play_is_last(live->session) ? 0 : (1U << desc->players) - 1;
    take_up_controls(shell, live);
    sound_hush(&shell->sound);
    present_cut(shell);
    // Only now, since beginning a session waits for the disk.
    live->origin = shell->now = clock_now();
    if (shell->window.unfocused)
        interrupt(shell, live, _("The window lost the focus."));
}
