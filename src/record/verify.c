#include "record/store.h"

#include "core/text.h"
#include "sim/run.h"

#include <string.h>

enum { ARRIVAL_SPEED_LIMIT = 1000 }; // Metres a second.

typedef struct {
    recording_t *recording;
    run_t run;
    walk_t inputs, hashes, snapshots;
    int event;         // The next stored one.
    row_t stored;      // The next stored snapshot,
    bool has_snapshot; // if there is one.
    // Only the slots that both the file and the game have are compared.
    snapshot_t snapshot;
    snapshot_shape_t shared;
    int32_t *our_words, *stored_words;
    fault_t *fault;
} check_t;

static bool differs(const check_t *check, const char *how) {
    return fault_set(check->fault, _("%s: the replay first differs at tick %u (%.2f s): %s"),
                     check->recording->store->path, check->run.tick,
                     (double)check->run.tick / TICK_RATE, how);
}

static bool unreadable(const check_t *check) {
    return fault_set(check->fault, "%s: %s", check->recording->store->path,
                     check->recording->damage);
}

static bool check_events(check_t *check) {
    const recording_t *recording = check->recording;
    const event_list_t *ours = &check->run.events;
    const event_t *stored = recording->events.items;
    for (int i = 0; i < ours->count; i++, check->event++)
        if (check->event == recording->events.count ||
            !events_match(&ours->items[i], &stored[check->event]))
            return differs(check, _("the rules give other events"));
    if (check->event < recording->events.count && stored[check->event].tick == check->run.tick)
        return differs(check, _("the rules give other events"));
    return true;
}

static bool snapshot_matches(check_t *check) {
    run_snapshot(&check->run, &check->snapshot);
    snapshot_t shared = check->snapshot;
    shared.shape = check->shared;
    snapshot_pack(&shared, check->our_words);
    snapshot_from_row(check->stored, check->recording->header.shape, shared.shape,
                      check->stored_words);
    size_t size = sizeof(int32_t) * (size_t)snapshot_word_count(shared.shape);
    return memcmp(check->our_words, check->stored_words, size) == 0;
}

static bool snapshot_due(const check_t *check) {
    const limb_end_t *end = &check->recording->end;
    uint32_t tick = check->run.tick;
    if (tick == end->ticks && end->outcome != OUTCOME_INTERRUPTED)
        return true;
    // A crash in the first second leaves a header and nothing else.
    return end->ticks > 0 && stage_snapshot_due(check->run.stage, tick);
}

static bool check_snapshots(check_t *check) {
    if (snapshot_due(check) && !(check->has_snapshot && row_tick(check->stored) == check->run.tick))
        return check->recording->store->faulty
                   ? unreadable(check)
                   : differs(check, _("the recording lacks a snapshot"));
    while (check->has_snapshot && row_tick(check->stored) == check->run.tick) {
        if (!snapshot_matches(check))
            return differs(check, _("the rules give another snapshot"));
        check->has_snapshot = walk_next(&check->snapshots, &check->stored);
    }
    return true;
}

static bool check_tick(check_t *check) {
    row_t input_row, hash_row;
    input_t inputs[PLAYER_LIMIT] = {0};
    if (check->run.outcome != OUTCOME_PLAYING)
        return differs(check, _("the rules end the play here, but the recording goes on"));
    if (!walk_next(&check->inputs, &input_row) || !walk_next(&check->hashes, &hash_row))
        return unreadable(check);
    inputs_from_row(input_row, check->recording->header.players, inputs);
    run_step(&check->run, inputs, 0);
    if (row_cell(hash_row, 0) != hash_to_cell(check->run.hash))
        return differs(check, _("the rules give another state"));
    return check_events(check) && check_snapshots(check);
}

static bool check_end(const check_t *check) {
    const limb_end_t *end = &check->recording->end;
    if (check->recording->store->faulty)
        return unreadable(check);
    if (end->outcome == OUTCOME_INTERRUPTED)
        return true;
    if (check->run.outcome != (end->outcome == OUTCOME_QUIT ? OUTCOME_PLAYING : end->outcome)) {
        fault_t how;
        fault_set(&how, _("the recording says \"%s\", but the rules say \"%s\""),
                  outcome_name(end->outcome), outcome_name(check->run.outcome));
        return differs(check, how.text);
    }
    return end->hash == check->run.hash || differs(check, _("the rules give another final hash"));
}

static bool check_rules(const recording_t *recording, const game_t *game, fault_t *fault) {
    const limb_header_t *header = &recording->header;
    if (strcmp(header->game, game->name) != 0)
        return fault_set(fault, _("%s: this is not a recording of %s"), recording->store->path,
                         game->name);
    return header->rules_version == game->rules_version ||
           fault_set(fault,
                     _("%s: this was played under version %u of the rules, and this Limber has "
                       "version %u. It can be watched and measured, but not verified"),
                     recording->store->path, header->rules_version, game->rules_version);
}

static bool check_arrival(const recording_t *recording, const game_t *game, fault_t *fault) {
    const arrival_t *arrival = &recording->header.arrival;
    const char *path = recording->store->path;
    if (!recording->header.arrived)
        return true;
    if (!game->arrive)
        return fault_set(fault,
                         _("%s: this play arrives from another level, which no play of %s can"),
                         path, game->name);
    // Written so that NaN fails.
    return (vec3_length(arrival->velocity) <= ARRIVAL_SPEED_LIMIT &&
            fabsf(arrival->yaw) <= 2 * TAU && fabsf(arrival->pitch) <= PI) ||
           fault_set(fault,
                     _("%s: this play arrives from another level at an impossible speed or angle"),
                     path);
}

static snapshot_shape_t shared_shape(snapshot_shape_t a, snapshot_shape_t b) {
    return (snapshot_shape_t){clampi(a.poses, 0, b.poses), clampi(a.values, 0, b.values),
                              clampi(a.marks, 0, b.marks)};
}

bool recording_verify(recording_t *recording, const stage_t *stage, fault_t *fault) {
    if (!check_rules(recording, stage->game, fault) ||
        !check_arrival(recording, stage->game, fault))
        return false;
    arena_t arena = {0};
    snapshot_shape_t shape = stage->shape;
    check_t check = {
        .recording = recording,
        .inputs = {recording, STREAM_INPUTS},
        .hashes = {recording, STREAM_HASHES},
        .snapshots = {recording, STREAM_SNAPSHOTS},
        .snapshot = snapshot_make(shape, &arena),
        .shared = shared_shape(shape, recording->header.shape),
        .our_words = ARENA_NEW(&arena, int32_t, snapshot_word_count(shape)),
        .stored_words = ARENA_NEW(&arena, int32_t, snapshot_word_count(shape)),
        .fault = fault,
    };
    run_start(&check.run, stage, recording->header.seed, &arena);
    if (recording->header.arrived)
        run_arrive(&check.run, &recording->header.arrival);
    check.has_snapshot = walk_next(&check.snapshots, &check.stored);
    bool verified = check_snapshots(&check);
    while (verified && check.run.tick < recording->end.ticks)
        verified = check_tick(&check);
    verified = verified && check_end(&check);
    arena_free(&arena);
    return verified;
}
