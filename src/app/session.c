#include "app/session.h"

#include "core/memory.h"
#include "core/random.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

// The first trouble is the cause, and what follows is usually its effect.
static void note_trouble(session_t *session, const fault_t *fault) {
    if (!session->troubled)
        fault_set(&session->trouble, _("This play is not being saved in full. %s"), fault->text);
    session->troubled = true;
}

static void begin_recording(session_t *session, const char *path, int64_t utc) {
    const session_desc_t *desc = &session->desc;
    const game_t *game = desc->stage->game;
    limb_header_t header = {.game = game->name,
                            .rules_version = game->rules_version,
                            .seed = desc->seed,
                            .autopilot = desc->autopilot,
                            .study = desc->study,
                            .players = desc->players,
                            .utc = utc,
                            .shape = desc->stage->shape,
                            .script = desc->stage->script,
                            .stress = session->result.stress,
                            .stressors = session->timetable.list};
    // The writing thread reads them, while the play changes its own.
    if (header.stress)
        header.stressors.items = arena_copy(&session->arena, header.stressors.items,
                                            sizeof(stressor_t) * (size_t)header.stressors.count);
    header.arrived = desc->arrival;
    header.arrival = desc->arrival ? *desc->arrival : (arrival_t){0};
    if (desc->hurried) {
        session->recorder = recorder_open_soon(path, &header);
        session->result.recording = path;
        return;
    }
    fault_t fault;
    session->recorder = recorder_open(path, &header, &fault);
    if (session->recorder)
        session->result.recording = path_resolve(path, &session->arena);
    else
        note_trouble(session, &fault);
}

// A play with stressors competes only with plays that had the same ones.
static uint64_t fingerprint_of(const session_desc_t *desc) {
    if (!desc->stress)
        return desc->stage->fingerprint;
    uint64_t stress = desc->stress->fingerprint + desc->neutral;
    return hash_bytes(desc->stage->fingerprint, &stress, sizeof stress);
}

// A play whose recording could not be made is still listed, so that its result counts.
static void begin_listing(session_t *session, const char *path, int64_t utc) {
    const session_desc_t *desc = &session->desc;
    const stage_t *stage = desc->stage;
    session->play = (play_t){
        .player = desc->autopilot || desc->body ? 0 : desc->player,
        .game = stage->game->name,
        .level = stage->script.level_name,
        .title = stage->info->title,
        .fingerprint = fingerprint_of(desc),
        .recording = session->result.recording ? session->result.recording : path,
        .utc = utc,
        .outcome = OUTCOME_INTERRUPTED,
        .ranking = stage->game->ranking,
        .assists = desc->assists.text,
    };
    fault_t fault;
    if (!desc->hurried && !library_begin_play(desc->library, &session->play, &fault))
        note_trouble(session, &fault);
}

// A fault can wait, since the listing is tried again as the play is saved.
void session_list(session_t *session, library_t *library) {
    library_begin_play(library, &session->play, &(fault_t){0});
}

// Measures see the snapshot as it is stored, so that a replay's come out the same to the last bit.
static void store_snapshot(session_t *session) {
    snapshot_pack(session_look(session), session->words);
    snapshot_unpack(&session->stored, session->words);
    session->stored.tick = session->run.tick;
    session->desc.stage->game->tally_snapshot(session->tally, &session->stored);
    timetable_snapshot(&session->timetable, session->run.tick, session->words);
    if (session->recorder)
        recorder_snapshot(session->recorder, session->run.tick, session->words);
}

// If this seed gives no world, the play takes the seed of the world that there is, and says so.
static void match_stage(session_t *session) {
    session_desc_t *desc = &session->desc;
    fault_t fault;
    if (stage_is_for(desc->stage, desc->seed))
        return;
    session->own_stage = stage_reseed(desc->stage, desc->seed, &fault);
    if (session->own_stage) {
        desc->stage = session->own_stage;
        return;
    }
    session->troubled = true;
    fault_set(&session->trouble, _("Seed %llu gives no world, so this play has seed %llu. %s"),
              (unsigned long long)desc->seed, (unsigned long long)desc->stage->script.seed,
              fault.text);
    desc->seed = desc->stage->script.seed;
}

session_t *session_begin(const session_desc_t *desc, int64_t now) {
    const game_t *game = desc->stage->game;
    int64_t utc = clock_utc() + now - clock_now();
    session_t *session = memory_alloc(sizeof *session);
    arena_t *arena = &session->arena;
    *session = (session_t){.desc = *desc, .began = now};
    match_stage(session);
    desc = &session->desc;
    session->desc.players = clampi(desc->players, 1, PLAYER_LIMIT);
    session->result =
        (result_t){.game = game, .level = desc->stage->script.level_name, .seed = desc->seed};
    run_start(&session->run, desc->stage, desc->seed, arena);
    if (desc->arrival)
        run_arrive(&session->run, desc->arrival);
    assert(!desc->drop || (!desc->library && !desc->record)); // No recording could replay it.
    if (desc->drop && game->drop)
        game->drop(session->run.state, desc->stage->world, desc->drop->position,
                   vec3_yaw(quat_rotate(desc->drop->rotation, VEC3_AHEAD)));
    session->snapshot = snapshot_make(desc->stage->shape, arena);
    session->stored = snapshot_make(desc->stage->shape, arena);
    session->words = ARENA_NEW(arena, int32_t, snapshot_word_count(desc->stage->shape));
    session->tally = arena_alloc(arena, game->tally_size);
    if (desc->stress) {
        session->timetable =
            timetable_make(desc->stress, desc->neutral, desc->stage, desc->seed, arena);
        session->result.stress = desc->stress->plan->title;
    }

    const char *path = desc->record;
    if (!path && desc->library)
        path = library_recording_path(desc->library, game->name, utc, arena);
    if (path)
        begin_recording(session, path, utc);
    if (desc->library)
        begin_listing(session, path, utc);
    if (session->play.player)
        session->earnings = earnings_begin(desc->library, desc->player, desc->stage);
    if (desc->body)
        session->mime = mime_make(desc->body, desc->stage->game);
    store_snapshot(session);
    return session;
}

static bool is_playing(const session_t *session) {
    uint32_t patience = session->desc.autopilot ? session->result.game->pilot_patience : 0;
    if (patience && session->run.tick - session->checkpoint.tick >= patience)
        return false;
    uint32_t limit = session->desc.tick_limit ? session->desc.tick_limit : TICK_LIMIT;
    return session->run.outcome == OUTCOME_PLAYING && session->run.tick < limit &&
           session->result.end.outcome == OUTCOME_PLAYING;
}

static void record_tick(session_t *session, const input_t *inputs) {
    fault_t fault;
    recorder_tick(session->recorder, inputs, session->run.hash);
    if (session->run.tick % (TICK_RATE / 4) == 0 && !recorder_healthy(session->recorder, &fault))
        note_trouble(session, &fault);
}

static void mime(session_t *session, input_t *input, int64_t time) {
    uint32_t tick = session->run.tick + 1;
    sample_t samples[SAMPLES_LIMIT];
    mime_fill(&session->mime, tick, input);
    for (int count; (count = mime_samples(&session->mime, tick, time, samples)) > 0;)
        for (int i = 0; i < count; i++)
            session_sample(session, samples[i]);
}

static void hamper(session_t *session) {
    const game_t *game = session->result.game;
    bool slowed = timetable_stressed(&session->timetable, session->run.tick + 1);
    if (game->hamper && slowed != session->slowed)
        game->hamper(session->run.pilot, slowed ? session->desc.slowing : 0);
    session->slowed = slowed;
}

static void complete_inputs(session_t *session, input_t *inputs, int64_t time) {
    const session_desc_t *desc = &session->desc;
    inputs->unlocked = session->earnings.had;
    if (desc->body)
        mime(session, inputs, time);
    if (desc->slowing != 0)
        hamper(session);
    for (int i = 0; i < desc->players; i++) {
        if (desc->autopilot)
            inputs[i] = i == 0 ? run_pilot(&session->run) : run_copilot(&session->run, i);
        inputs[i].seated = (int16_t)(i > 0);
        memcpy(inputs[i].choices, desc->choices[i], sizeof inputs->choices);
    }
}

static void take_event(session_t *session, const event_t *event) {
    const game_t *game = session->result.game;
    game->tally_event(session->tally, event);
    timetable_event(&session->timetable, event);
    if (event->kind == EVENT_CHECKPOINT)
        session->checkpoint = *event;
    if (session->recorder)
        recorder_event(session->recorder, event);
    markers_send(session->desc.markers, session->began + event->time, "event",
                 game_event_name(game, event->kind), event->subject);
}

static void record_stressor(session_t *session) {
    if (!session->recorder)
        return;
    recorder_stressor(session->recorder, session->stressor,
                      (int)(session->stressor - session->timetable.list.items));
    recorder_flush(session->recorder);
}

static void end_stressor(session_t *session, int64_t now) {
    stressor_t *stressor = session->stressor;
    if (!stressor)
        return;
    stressor->end = now - session->began;
    record_stressor(session);
    if (stressor->state == STRESSOR_PRESENTED)
        markers_send(session->desc.markers, now, "stressor_end", stressor->name,
                     session->timetable.begun);
    session->stressor = NULL;
}

static void follow_stressors(session_t *session, int64_t time) {
    if (session->stressor && session->run.tick >= timetable_end_tick(session->stressor))
        end_stressor(session, time);
    stressor_t *begun = timetable_tick(&session->timetable, session->run.tick);
    if (!begun)
        return;
    session->stressor = begun;
    begun->due = time - session->began;
    record_stressor(session);
    session->paused_by_plan = begun->pauses;
    session->paused_at = begun->pauses ? time : 0;
}

void session_presented(session_t *session, int64_t onset, int64_t sound) {
    stressor_t *stressor = session->stressor;
    if (stressor->state != STRESSOR_PRESENTED)
        markers_send(session->desc.markers, onset, stressor->neutral ? "neutral" : "stressor",
                     stressor->name, session->timetable.begun);
    stressor->state = STRESSOR_PRESENTED;
    stressor->onset = onset - session->began;
    stressor->sound = sound ? sound - session->began : 0;
    record_stressor(session);
}

bool session_step(session_t *session, input_t input, int64_t time) {
    return session_step_all(session, (input_t[PLAYER_LIMIT]){input}, time);
}

bool session_step_all(session_t *session, const input_t *given, int64_t time) {
    if (!is_playing(session))
        return false;
    run_t *run = &session->run;
    const stage_t *stage = session->desc.stage;
    input_t inputs[PLAYER_LIMIT] = {0};
    memcpy(inputs, given, (size_t)session->desc.players * sizeof *inputs);
    complete_inputs(session, inputs, time);
    run_step(run, inputs, time - session->began);
    earnings_follow(&session->earnings, &run->events);
    for (int i = 0; i < run->events.count; i++)
        take_event(session, &run->events.items[i]);
    if (stage_snapshot_due(stage, run->tick))
        store_snapshot(session);
    if (session->recorder)
        record_tick(session, inputs);
    if (is_playing(session))
        follow_stressors(session, time);
    return is_playing(session);
}

const snapshot_t *session_look(session_t *session) {
    run_snapshot(&session->run, &session->snapshot);
    return &session->snapshot;
}

void session_sample(session_t *session, sample_t sample) {
    sample.time -= session->began;
    if (session->recorder)
        recorder_sample(session->recorder, &sample);
}

void session_frame(session_t *session, int64_t time) {
    if (session->recorder)
        recorder_frame(session->recorder, time - session->began);
}

void session_pause(session_t *session, int64_t now) {
    end_stressor(session, now);
    if (session->paused_by_plan)
        session_resume(session, now);
    if (!session->paused_at) {
        session->paused_at = now;
        markers_send(session->desc.markers, now, "pause", "play", NAN);
    }
    if (session->recorder)
        recorder_flush(session->recorder);
}

static void take_pause(session_t *session, pause_t pause) {
    const game_t *game = session->result.game;
    if (game->tally_pause)
        game->tally_pause(session->tally, pause.tick);
    timetable_pause(&session->timetable, pause);
    if (session->recorder)
        recorder_pause(session->recorder, &pause);
    if (!pause.planned)
        markers_send(session->desc.markers, session->began + pause.to, "resume", "play", NAN);
}

void session_resume(session_t *session, int64_t now) {
    end_stressor(session, now);
    if (session->paused_at)
        take_pause(session, (pause_t){session->run.tick, session->paused_at - session->began,
                                      now - session->began, session->paused_by_plan});
    session->paused_at = 0;
    session->paused_by_plan = false;
}

merit_t result_merit(const result_t *result) {
    return play_merit(result->game, result->end.ticks, result->measures);
}

bool session_timed_out(const session_t *session) {
    return session->result.end.outcome == OUTCOME_QUIT && session->desc.capped &&
           session->run.tick == session->desc.tick_limit;
}

static void end_listing(session_t *session, library_t *library) {
    play_t *play = &session->play;
    fault_t fault;
    if (!earnings_end(&session->earnings, &fault))
        note_trouble(session, &fault);
    if (play->player)
        session->earlier_best = library_best(library, play->player, play->fingerprint);
    play->outcome = session->result.end.outcome;
    play->merit = result_merit(&session->result);
    play->timed_out = session_timed_out(session);
    play->checkpoint = session->checkpoint.subject;
    // A disk that was full at the start may have room by now.
    if ((!play->id && !library_begin_play(library, play, &fault)) ||
        !library_end_play(library, play, &fault))
        note_trouble(session, &fault);
}

void session_stop(session_t *session, int64_t now) {
    const run_t *run = &session->run;
    result_t *result = &session->result;
    if (result->end.outcome != OUTCOME_PLAYING)
        return;
    session_resume(session, now);
    if (session->stored.tick != run->tick)
        store_snapshot(session);
    result->end = (limb_end_t){run->outcome == OUTCOME_PLAYING ? OUTCOME_QUIT : run->outcome,
                               run->tick, run->hash};
    result->game->measure(session->tally, result->measures);
    result->episodes = timetable_close(&session->timetable, run->tick, &session->arena);
}

void session_save(session_t *session, library_t *library) {
    result_t *result = &session->result;
    if (session->saved)
        return;
    session->saved = true;
    fault_t fault;
    if (session->recorder && !recorder_close(session->recorder, &result->end, &fault))
        note_trouble(session, &fault);
    session->recorder = NULL;
    if (session->troubled && result->recording && !file_exists(result->recording))
        result->recording = NULL;
    if (session->desc.library)
        end_listing(session, library);
}

void session_end(session_t *session, int64_t now) {
    session_stop(session, now);
    session_save(session, session->desc.library);
}

bool session_is_best(const session_t *session) {
    best_t earlier = session->earlier_best;
    double standing = earlier.found ? earlier.standing : INFINITY;
    return session->play.player && play_standing(&session->play) < standing;
}

bool session_leaves(const session_t *session, arrival_t *out) {
    const run_t *run = &session->run;
    const game_t *game = run->stage->game;
    return run->outcome == OUTCOME_FINISHED && game->leave &&
           game->leave(run->state, run->stage->world, out);
}

void session_free(session_t *session) {
    if (!session)
        return;
    session_end(session, clock_now());
    arena_free(&session->arena);
    stage_close(session->own_stage);
    free(session);
}

// Nine digits: easy to type again, and exact in any reader of JSON.
uint64_t session_fresh_seed(void) {
    random_t random = {(uint64_t)clock_utc()};
    return (uint64_t)random_below(&random, 1000000000);
}
