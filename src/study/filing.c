#include "study/filing.h"

#include "core/memory.h"
#include "record/name.h"
#include "study/kinematics.h"
#include "study/quantile.h"

#include <stdlib.h>
#include <string.h>

// No display is slower, so a steady crawl is dropping frames too.
#define SLOWEST_FRAME (SECOND / 30.0)

int frames_dropped(frame_time_list_t frames, pause_list_t pauses) {
    pile_t gaps = {0};
    for (int i = 1, pause = 0; i < frames.count; i++) {
        while (pause < pauses.count && pauses.items[pause].to < frames.items[i - 1])
            pause++;
        if (frames.items[i] > frames.items[i - 1] &&
            (pause == pauses.count || pauses.items[pause].from > frames.items[i]))
            pile_add(&gaps, (double)(frames.items[i] - frames.items[i - 1]));
    }
    double usual = fmin(pile_quantile(&gaps, 0.5), SLOWEST_FRAME), dropped = 0;
    for (int i = 0; i < gaps.count; i++)
        dropped += fmax(round(gaps.items[i] / usual) - 1, 0);
    free(gaps.items);
    return (int)fmin(dropped, INT32_MAX);
}

static void add_values(datum_list_t *list, const measure_t *measures, const double *values,
                       int count) {
    for (int i = 0; i < count; i++)
        if (isfinite(values[i]))
            list->items[list->count++] = (datum_t){measures[i].key, values[i]};
}

static datum_list_t flank_values(const game_t *game, const flank_t *flank, arena_t *arena) {
    datum_list_t list = {ARENA_NEW(arena, datum_t, game->measure_count)};
    if (flank->until > flank->after)
        add_values(&list, game->measures, flank->measures, game->measure_count);
    return list;
}

// "video+noise"
static const char *kind_of(const stressor_t *stressor, arena_t *arena) {
    const char *kind = "";
    for (int i = 0; i < STRESS_PART_COUNT; i++)
        if (stressor->parts >> i & 1)
            kind = arena_format(arena, "%s%s%s", kind, kind[0] ? "+" : "", stressor_part_name(i));
    return kind;
}

static void add_onsets(recording_t *recording, const game_t *game, arena_t *arena,
                       trial_result_t *out) {
    episode_list_t episodes = recording_episodes(recording, game);
    out->onsets.items = ARENA_NEW(arena, trial_onset_t, episodes.count);
    for (const episode_t *one = episodes.items; one < episodes.items + episodes.count; one++)
        if (one->stressor.state == STRESSOR_PRESENTED)
            out->onsets.items[out->onsets.count++] =
                (trial_onset_t){name_scrub(one->stressor.name, strlen(one->stressor.name), arena),
                                kind_of(&one->stressor, arena),
                                (double)one->stressor.tick / TICK_RATE,
                                one->stressor.neutral,
                                flank_values(game, &one->before, arena),
                                flank_values(game, &one->after, arena)};
    out->unreached = episodes.count - out->onsets.count;
}

bool filing_measure(recording_t *recording, arena_t *arena, trial_result_t *out, fault_t *fault) {
    const game_t *game = recording_game(recording, fault);
    double values[MEASURE_LIMIT];
    if (!game)
        return false;
    recording_measure(recording, game, values);
    arena_t scratch = {0};
    traces_t traces = traces_read(recording, &scratch);
    kinematics_t movement = kinematics_of_play(recording, &traces, &scratch);
    frame_time_list_t frames = recording_frames(recording, &scratch);
    *out = (trial_result_t){
        .outcome = recording->end.outcome,
        .began = recording->header.utc,
        .ended = recording->header.utc + recording->end.ticks * SECOND / TICK_RATE,
        .ticks = recording->end.ticks,
        .device = arena_format(arena, "%s", traces.device),
        .frames = frames.count,
        .dropped_frames = frames_dropped(frames, recording->pauses),
        .measures.items = ARENA_NEW(arena, datum_t, MEASURE_LIMIT + KINEMATIC_COUNT)};
    for (int i = 0; i < recording->pauses.count; i++)
        out->ended += recording->pauses.items[i].to - recording->pauses.items[i].from;
    add_values(&out->measures, game->measures, values, game->measure_count);
    add_values(&out->measures, kinematic_measures, movement.values, KINEMATIC_COUNT);
    add_onsets(recording, game, arena, out);
    arena_free(&scratch);
    return true;
}

static bool is_whole(const trial_result_t *result, trial_entry_t trial, trial_ending_t ending) {
    if (result->outcome == OUTCOME_INTERRUPTED)
        return false;
    return ending == TRIAL_PLAYED_OUT || result->outcome != OUTCOME_QUIT ||
           (trial.tick_limit > 0 && result->ticks >= trial.tick_limit);
}

bool filing_end_trial(ledger_t *ledger, trial_entry_t trial, trial_ending_t ending, filed_t *out,
                      fault_t *fault) {
    arena_t arena = {0};
    // A crash may have come before there was a file, or a header in it.
    recording_t *recording =
        recording_open(ledger_recording(ledger, trial.key, &arena), &(fault_t){0});
    trial_result_t result = {.outcome = OUTCOME_INTERRUPTED, .device = ""};
    bool filed = !recording || filing_measure(recording, &arena, &result, fault);
    result.whole = is_whole(&result, trial, ending);
    filed = filed && ledger_end_trial(ledger, trial.key, &result, fault);
    *out = (filed_t){result.whole, result.frames, result.dropped_frames};
    recording_close(recording);
    arena_free(&arena);
    return filed;
}
