// Makes a dataset of plays that are no part of a study, so that they are exported as trials are.
#include "study/export.h"

#include "core/text.h"
#include "record/name.h"
#include "study/filing.h"

#include <stdlib.h>
#include <string.h>

#define DAY (86400 * SECOND)

typedef struct {
    const char *participant;
    bool autopilot;
    study_trial_t trial;
} gathered_t;

static study_trial_t trial_of(const recording_t *recording, const trial_result_t *result,
                              arena_t *arena) {
    const limb_header_t *header = &recording->header;
    const char *level = header->script.level_name;
    study_trial_t trial = {.at = {.part = PART_MAIN, .round = 1},
                           .block = 1,
                           .attempt = 1,
                           .game = arena_format(arena, "%s", header->game),
                           .level = name_scrub(level, strlen(level), arena),
                           .seed = header->seed,
                           .began = result->began,
                           .ended = result->ended,
                           .outcome = result->outcome,
                           .seconds = (double)result->ticks / TICK_RATE,
                           .frames = result->frames,
                           .dropped_frames = result->dropped_frames,
                           .measures = result->measures,
                           .onsets = {result->onsets.items, result->onsets.count},
                           .unreached = result->unreached};
    for (int i = 0; i < recording->pauses.count; i++)
        trial.pauses += !recording->pauses.items[i].planned;
    return trial;
}

static bool gather(loose_play_t play, arena_t *arena, gathered_t *out, fault_t *fault) {
    recording_t *recording = recording_open(play.recording, fault);
    trial_result_t result;
    bool gathered = recording && filing_measure(recording, arena, &result, fault);
    if (gathered)
        *out = (gathered_t){play.participant, recording->header.autopilot,
                            trial_of(recording, &result, arena)};
    out->trial.recording = play.recording;
    recording_close(recording);
    return gathered;
}

static int compare_plays(const void *first, const void *second) {
    const gathered_t *a = first, *b = second;
    int order = strcmp(a->participant, b->participant);
    int later = (a->trial.began > b->trial.began) - (a->trial.began < b->trial.began);
    return order ? order : later ? later : strcmp(a->trial.recording, b->trial.recording);
}

static void add_trial(dataset_t *dataset, const gathered_t *play) {
    study_visit_t *visit =
        dataset->visits.items + dataset->visits.count - (dataset->visits.count > 0);
    bool same = dataset->visits.count > 0 && strcmp(visit->participant, play->participant) == 0;
    study_trial_t *trial = &dataset->trials.items[dataset->trials.count++];
    *trial = play->trial;
    if (same && visit->began / DAY == trial->began / DAY) {
        trial->number = trial[-1].number + 1;
    } else {
        study_visit_t next = {play->participant, "", .number = same ? visit->number + 1 : 1,
                              .began = trial->began};
        visit = &dataset->visits.items[dataset->visits.count++];
        *visit = next;
        trial->number = 1;
    }
    trial->number_in_block = trial->number;
    trial->at.visit = visit;
}

// A play that is named twice, or by a copy of its file, counts once.
static bool is_copy(const gathered_t *a, const gathered_t *b) {
    return strcmp(a->participant, b->participant) == 0 && a->trial.began == b->trial.began &&
           a->trial.seed == b->trial.seed && strcmp(a->trial.game, b->trial.game) == 0 &&
           a->trial.ended == b->trial.ended;
}

bool export_gather(loose_plays_t plays, arena_t *arena, dataset_t *out, fault_t *fault) {
    gathered_t *all = ARENA_NEW(arena, gathered_t, plays.count);
    for (int i = 0; i < plays.count; i++) {
        if (!gather(plays.items[i], arena, &all[i], fault))
            return false;
        if (all[i].autopilot != all->autopilot)
            return fault_set(
                fault, _("%s is the autopilot's play and %s is a person's: export them apart"),
                plays.items[all->autopilot ? 0 : i].recording,
                plays.items[all->autopilot ? i : 0].recording);
    }
    qsort(all, (size_t)plays.count, sizeof *all, compare_plays);
    *out = (dataset_t){"plays", plays.count > 0 && all->autopilot,
                       .visits = {ARENA_NEW(arena, study_visit_t, plays.count)},
                       .trials = {ARENA_NEW(arena, study_trial_t, plays.count)}};
    for (int i = 0; i < plays.count; i++)
        if (i == 0 || !is_copy(&all[i], &all[i - 1]))
            add_trial(out, &all[i]);
    return true;
}
