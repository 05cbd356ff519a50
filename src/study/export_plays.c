// Makes a dataset of plays that are no part of a study, so that they are exported as trials are.
#include "study/export.h"

#include "core/text.h"
#include "record/name.h"
#include "study/kinematics.h"

#include <stdlib.h>
#include <string.h>

#define DAY (86400 * SECOND)

typedef struct {
    const char *participant;
    bool autopilot;
    study_trial_t trial;
} gathered_t;

static const char *scrubbed(const char *text, arena_t *arena) {
    return name_scrub(text, strlen(text), arena);
}

static void add_data(datum_list_t *list, const measure_t *measures, const double *values,
                     int count) {
    for (int i = 0; i < count; i++)
        if (isfinite(values[i]))
            list->items[list->count++] = (datum_t){measures[i].key, values[i]};
}

static datum_list_t data_of(const game_t *game, const double *values, int room, arena_t *arena) {
    datum_list_t list = {ARENA_NEW(arena, datum_t, game->measure_count + room)};
    add_data(&list, game->measures, values, game->measure_count);
    return list;
}

static void add_onsets(study_trial_t *trial, recording_t *recording, const game_t *game,
                       arena_t *arena) {
    episode_list_t all = recording_episodes(recording, game);
    trial->onsets.items = ARENA_NEW(arena, trial_onset_t, all.count);
    for (const episode_t *one = all.items; one < all.items + all.count; one++)
        if (one->stressor.state == STRESSOR_PRESENTED)
            trial->onsets.items[trial->onsets.count++] =
                (trial_onset_t){.name = scrubbed(one->stressor.name, arena),
                                .seconds = (double)one->stressor.tick / TICK_RATE,
                                .neutral = one->stressor.neutral,
                                .before = data_of(game, one->before.measures, 0, arena),
                                .after = data_of(game, one->after.measures, 0, arena)};
}

static bool measure(study_trial_t *trial, recording_t *recording, const game_t *game,
                    arena_t *arena, fault_t *fault) {
    double values[MEASURE_LIMIT], moves[KINEMATIC_COUNT];
    if (!kinematics_measure(recording, moves, fault))
        return false;
    recording_measure(recording, game, values);
    trial->measures = data_of(game, values, KINEMATIC_COUNT, arena);
    add_data(&trial->measures, kinematic_measures, moves, KINEMATIC_COUNT);
    add_onsets(trial, recording, game, arena);
    return true;
}

// A file's times may be any numbers.
static int64_t bounded(double time) {
    return (int64_t)fmin(fmax(time, 0), 1e17);
}

static study_trial_t describe(const recording_t *recording, const game_t *game, arena_t *arena) {
    const limb_header_t *header = &recording->header;
    study_trial_t trial = {.at = {.part = PART_MAIN, .round = 1},
                           .block = 1,
                           .attempt = 1,
                           .game = game->name,
                           .level = scrubbed(header->script.level_name, arena),
                           .seed = header->seed,
                           .began = bounded((double)header->utc),
                           .outcome = recording->end.outcome,
                           .seconds = (double)recording->end.ticks / TICK_RATE};
    double length = trial.seconds * SECOND;
    for (int i = 0; i < recording->pauses.count; i++) {
        length += (double)recording->pauses.items[i].to - (double)recording->pauses.items[i].from;
        trial.pauses += !recording->pauses.items[i].planned;
    }
    trial.ended = trial.began + bounded(length);
    return trial;
}

static bool gather(loose_play_t play, arena_t *arena, gathered_t *out, fault_t *fault) {
    recording_t *recording = recording_open(play.recording, fault);
    if (!recording)
        return false;
    const game_t *game = recording_game(recording, fault);
    if (game)
        *out = (gathered_t){play.participant, recording->header.autopilot,
                            describe(recording, game, arena)};
    out->trial.recording = play.recording;
    bool gathered = game && measure(&out->trial, recording, game, arena, fault);
    recording_close(recording);
    return gathered;
}

static int compare_plays(const void *first, const void *second) {
    const gathered_t *a = first, *b = second;
    int order = strcmp(a->participant, b->participant);
    int64_t later = a->trial.began - b->trial.began;
    return order   ? order
           : later ? (later > 0) - (later < 0)
                   : strcmp(a->trial.recording, b->trial.recording);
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
           a->trial.seed == b->trial.seed && a->trial.game == b->trial.game &&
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
