#include "server/scrutiny.h"

#include "sim/run.h"

#include <stdio.h>
#include <string.h>

// No person makes this many of the autopilot's moves, each on its very tick, with no other between.
enum { TELLING_MOVES = 20 };

// The autopilot plays beside the recording, for as long as their states are the same.
typedef struct {
    run_t theirs, pilot;
    bool apart;
    input_t first, last; // The recording's first input, and the autopilot's latest.
    int moves, shared_moves;
    bool begun, fickle;
} shadow_t;

static bool same_move(const input_t *a, const input_t *b) {
    return a->buttons == b->buttons && memcmp(a->axes, b->axes, sizeof a->axes) == 0 &&
           memcmp(a->poses, b->poses, sizeof a->poses) == 0;
}

static void keep_pace(shadow_t *shadow, const input_t *inputs) {
    input_t ours[PLAYER_LIMIT] = {run_pilot(&shadow->pilot)};
    memcpy(ours->choices, inputs->choices, sizeof ours->choices);
    bool moved = !same_move(ours, &shadow->last);
    shadow->moves += moved;
    shadow->shared_moves += moved && same_move(ours, inputs);
    shadow->last = ours[0];
    run_step(&shadow->pilot, ours, 0);
    run_step(&shadow->theirs, (input_t[PLAYER_LIMIT]){inputs[0]}, 0);
    shadow->apart = shadow->pilot.hash != shadow->theirs.hash;
}

static void follow(void *context, const input_t *inputs) {
    shadow_t *shadow = context;
    if (!shadow->begun)
        shadow->first = inputs[0];
    shadow->begun = true;
    shadow->fickle |= inputs->unlocked != shadow->first.unlocked ||
                      memcmp(inputs->choices, shadow->first.choices, sizeof inputs->choices) != 0;
    if (!shadow->apart && shadow->shared_moves < TELLING_MOVES)
        keep_pace(shadow, inputs);
}

// The second test sees through inputs that were changed in ways that do nothing.
static bool is_autopilot(const shadow_t *shadow) {
    return shadow->shared_moves >= TELLING_MOVES ||
           (!shadow->apart &&
            (shadow->moves >= TELLING_MOVES || shadow->pilot.outcome == OUTCOME_FINISHED));
}

static bool name_picks(const stage_t *stage, const int16_t *picks, phrase_t *out) {
    outline_t outline = stage->game->outline ? stage->game->outline(stage->world) : (outline_t){0};
    for (int i = 0; i < CHOICE_LIMIT; i++) {
        if (picks[i] == 0)
            continue;
        if (i >= outline.choices.count || picks[i] < 0 ||
            picks[i] > outline.choices.items[i].options.count)
            return false;
        const choice_t *choice = &outline.choices.items[i];
        size_t used = strlen(out->text);
        snprintf(out->text + used, sizeof out->text - used, "%s%s: %s", used ? ", " : "",
                 choice->title, choice->options.items[picks[i] - 1]);
    }
    return true;
}

bool scrutinise(recording_t *recording, const stage_t *stage, scrutiny_t *out, fault_t *fault) {
    const limb_header_t *header = &recording->header;
    arena_t arena = {0};
    shadow_t shadow = {.apart = header->autopilot || header->players > 1};
    run_start(&shadow.theirs, stage, header->seed, &arena);
    run_start(&shadow.pilot, stage, header->seed, &arena);
    if (header->arrived) {
        run_arrive(&shadow.theirs, &header->arrival);
        run_arrive(&shadow.pilot, &header->arrival);
    }
    recording_inputs(recording, follow, &shadow);
    arena_free(&arena);
    *out = (scrutiny_t){header->autopilot || is_autopilot(&shadow)};
    if (shadow.fickle)
        return fault_set(fault, "its picks or unlocks change during the play");
    return name_picks(stage, shadow.first.choices, &out->picks) ||
           fault_set(fault, "it picks something that the level does not offer");
}
