#include "toy.h"

#include "core/random.h"
#include "support/test.h"

#include <stdio.h>

typedef struct {
    level_info_t info;
    int length;
} toy_level_t;

typedef struct {
    vec3_t place;
    float yaw;
    uint32_t tick, buttons, presses;
} toy_state_t;

typedef struct {
    double sums[TOY_MEASURES];
} toy_tally_t;

static const field_t level_fields[] = {LEVEL_INFO_FIELDS, {FIELD(toy_level_t, length, INT)}};
static const field_t tuning_fields[] = {TUNING_BASE_FIELDS};
static const schema_t level_schema = {SCHEMA("toy-level", toy_level_t, level_fields)};
static const schema_t tuning_schema = {SCHEMA("toy-tuning", tuning_base_t, tuning_fields)};

static const void *build(const content_t *level, const void *tuning, annexes_t *annexes,
                         arena_t *arena, fault_t *fault) {
    (void)annexes;
    (void)tuning, (void)arena, (void)fault;
    return level->root;
}

static size_t state_size(const void *world) {
    (void)world;
    return sizeof(toy_state_t);
}

static void start(void *state, const void *world, uint64_t seed) {
    (void)world;
    ((toy_state_t *)state)->place.y = (float)(seed % 10);
}

static void arrive(void *memory, const void *world, const arrival_t *arrival) {
    toy_state_t *state = memory;
    (void)world;
    state->place = arrival->velocity;
    state->yaw = arrival->yaw + arrival->pitch;
}

static outcome_t step(void *memory, const void *world, const input_t *inputs,
                      event_list_t *events) {
    toy_state_t *state = memory;
    state->place.x += input_stick(inputs, AXIS_RIGHT) / 7;
    state->place.z += input_stick(inputs, AXIS_FORWARD) / 7;
    state->yaw = maths_wrap(state->yaw + input_turn(inputs, AXIS_YAW));
    if (inputs->buttons & ~state->buttons)
        event_emit(events,
                   (event_t){TOY_EVENT_PRESS, (int)++state->presses, state->place, state->yaw});
    state->buttons = inputs->buttons;
    bool over = ++state->tick == (uint32_t)((const toy_level_t *)world)->length;
    return over ? OUTCOME_FINISHED : OUTCOME_PLAYING;
}

static void snapshot(const void *memory, const void *world, snapshot_t *out) {
    const toy_state_t *state = memory;
    (void)world;
    out->poses[0].position = state->place;
    out->values[0] = (float)state->tick;
    out->values[1] = state->yaw;
    out->marks[0] = (int32_t)state->presses;
}

// The sums depend on the order of events and snapshots, and on every bit of them.
static void tally_event(void *tally, const event_t *event) {
    double *sums = ((toy_tally_t *)tally)->sums;
    sums[0] += 1;
    sums[2] = sums[2] * 0.999 + event->value + event->place.x + (double)event->time;
}

static void tally_snapshot(void *tally, const snapshot_t *taken) {
    double *sums = ((toy_tally_t *)tally)->sums;
    sums[1] += 1;
    sums[2] = sums[2] * 0.998 + taken->poses[0].position.z + taken->tick;
}

static void measure(const void *tally, double *values) {
    memcpy(values, tally, sizeof(toy_tally_t));
}

const game_t toy_game = {
    .name = "toy",
    .rules_version = 3,
    .level_schema = &level_schema,
    .tuning_schema = &tuning_schema,
    .shape = {.poses = 1, .values = 2, .marks = 1},
    .build = build,
    .state_size = state_size,
    .start = start,
    .arrive = arrive,
    .step = step,
    .snapshot = snapshot,
    .measure_count = TOY_MEASURES,
    .tally_size = sizeof(toy_tally_t),
    .tally_event = tally_event,
    .tally_snapshot = tally_snapshot,
    .measure = measure,
};

stage_t *toy_stage(int length) {
    char level[80];
    snprintf(level, sizeof level, "kind: toy-level\ntitle: Toy\nlength: %d\n", length);
    const char *tuning = "kind: toy-tuning\n", *settings[] = {"snapshot_rate=30"};
    script_t script = {"rink",
                       {"/home/ada/rink.yaml", level, strlen(level)},
                       {"/home/ada/tuning.yaml", tuning, strlen(tuning)},
                       {settings, 1}};
    fault_t fault;
    stage_t *stage = stage_open(&toy_game, &script, &fault);
    if (!stage)
        fail_msg("%s", fault.text);
    return stage;
}

limb_header_t toy_header(const stage_t *stage, uint64_t seed) {
    return (limb_header_t){
        .game = toy_game.name,
        .rules_version = toy_game.rules_version,
        .seed = seed,
        .players = 1,
        .utc = 1800000000 * SECOND,
        .shape = toy_game.shape,
        .script = stage->script,
    };
}

static void take_snapshot(toy_play_t *play) {
    run_snapshot(&play->run, &play->snapshot);
    snapshot_pack(&play->snapshot, play->words);
    snapshot_unpack(&play->snapshot, play->words);
    recorder_snapshot(play->recorder, play->run.tick, play->words);
    tally_snapshot(play->tally, &play->snapshot);
}

toy_play_t toy_begin_as(const char *path, const stage_t *stage, limb_header_t header) {
    fault_t fault;
    toy_play_t play = {stage, recorder_open(path, &header, &fault)};
    if (!play.recorder)
        fail_msg("%s", fault.text);
    run_start(&play.run, stage, header.seed, &play.arena);
    if (header.arrived)
        run_arrive(&play.run, &header.arrival);
    play.snapshot = snapshot_make(toy_game.shape, &play.arena);
    play.words = ARENA_NEW(&play.arena, int32_t, snapshot_word_count(toy_game.shape));
    play.tally = arena_alloc(&play.arena, toy_game.tally_size);
    take_snapshot(&play);
    return play;
}

toy_play_t toy_begin(const char *path, const stage_t *stage, uint64_t seed) {
    return toy_begin_as(path, stage, toy_header(stage, seed));
}

static input_t choose_input(const run_t *run) {
    random_t random = {run->seed * TICK_LIMIT + run->tick};
    input_t input = {.buttons = run->tick % 30 < 10};
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        input.axes[axis] = (int16_t)(random_below(&random, 9) - 2);
    return input;
}

void toy_step(toy_play_t *play) {
    run_t *run = &play->run;
    input_t input = choose_input(run);
    int64_t time = (run->tick + 1) * SECOND / TICK_RATE;
    if (run->tick % 30 == 0)
        recorder_sample(play->recorder, &(sample_t){time - 100, 0, SAMPLE_GAMEPAD, 2, 1});
    if (run->tick % 2 == 0)
        recorder_frame(play->recorder, time);
    if (run->tick % 150 == 70)
        recorder_pause(play->recorder, &(pause_t){run->tick, time - 20, time - 10});
    run_step(run, &input, time);
    for (int i = 0; i < run->events.count; i++) {
        recorder_event(play->recorder, &run->events.items[i]);
        tally_event(play->tally, &run->events.items[i]);
    }
    if (stage_snapshot_due(play->stage, run->tick))
        take_snapshot(play);
    recorder_tick(play->recorder, &input, run->hash);
}

bool toy_end(toy_play_t *play, double *measures, fault_t *fault) {
    const run_t *run = &play->run;
    if (!stage_snapshot_due(play->stage, run->tick))
        take_snapshot(play);
    if (measures)
        measure(play->tally, measures);
    outcome_t outcome = run->outcome == OUTCOME_PLAYING ? OUTCOME_QUIT : run->outcome;
    arena_free(&play->arena);
    return recorder_close(play->recorder, &(limb_end_t){outcome, run->tick, run->hash}, fault);
}

const char *toy_record(const stage_t *stage, uint64_t seed, uint32_t ticks) {
    const char *path = fresh_path();
    toy_play_t play = toy_begin(path, stage, seed);
    while (play.run.tick < ticks)
        toy_step(&play);
    fault_t fault;
    if (!toy_end(&play, NULL, &fault))
        fail_msg("%s", fault.text);
    return path;
}

recording_t *must_open(const char *path) {
    fault_t fault;
    recording_t *recording = recording_open(path, &fault);
    if (!recording)
        fail_msg("%s", fault.text);
    return recording;
}

void must_verify(recording_t *recording, const stage_t *stage) {
    fault_t fault;
    if (!recording_verify(recording, stage, &fault))
        fail_msg("%s", fault.text);
}

const char *fresh_path(void) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "%d.limb", count++);
    return scratch_path(name);
}
