#include "app/result.h"

#include "app/progress.h"
#include "core/text.h"
#include "record/name.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// Nothing is shown, heard or sent: a stressor is taken to come just when it is due. Returns how
// long it pauses the play for.
static int64_t pass_stressor(session_t *session, int64_t time) {
    const stressor_t *stressor = session->stressor;
    if (!stressor || stressor->state == STRESSOR_PRESENTED)
        return 0;
    session_presented(session, time, 0);
    if (stressor->pauses)
        session_resume(session, time + stressor->length);
    return stressor->pauses ? stressor->length : 0;
}

static session_t *play_out(const session_desc_t *desc, progress_t *progress) {
    // The play's clock is its ticks', as if it had been played at a person's pace.
    int64_t began = clock_now(), time = began;
    session_t *session = session_begin(desc, began);
    for (bool playing = true; playing;) {
        uint32_t tick = session->run.tick + 1;
        time = began + tick * SECOND / TICK_RATE;
        playing = session_step(session, (input_t){0}, time);
        began += pass_stressor(session, time);
        if (progress && tick % TICK_RATE == 0)
            progress_show(progress, _("Playing %s: %u s"), session->result.level, tick / TICK_RATE);
    }
    session_end(session, time);
    return session;
}

session_t *play_headless(const session_desc_t *desc) {
    progress_t progress = {0};
    session_t *session = play_out(desc, &progress);
    progress_end(&progress);
    return session;
}

session_t *play_unwatched(const session_desc_t *desc) {
    return play_out(desc, NULL);
}

result_t result_of(recording_t *recording, const game_t *game, const char *path) {
    const limb_header_t *header = &recording->header;
    result_t result = {game, header->script.level_name, path, header->seed, recording->end};
    recording_measure(recording, game, result.measures);
    result.stress = header->stress;
    result.episodes = recording_episodes(recording, game);
    return result;
}

double result_seconds(const result_t *result) {
    return (double)result->end.ticks / TICK_RATE;
}

static json_t *measure_json(const measure_t *measure, double value) {
    if (!isfinite(value))
        return json_null();
    return measure->unit[0] ? json_real(value) : json_integer((json_int_t)value);
}

static json_t *measures_json(const game_t *game, const double *values) {
    json_t *measures = json_object();
    for (int i = 0; i < game->measure_count; i++)
        json_object_set_new(measures, game->measures[i].key,
                            measure_json(&game->measures[i], values[i]));
    return measures;
}

static json_t *flank_json(const game_t *game, const flank_t *flank) {
    if (flank->until == flank->after)
        return json_null();
    return json_pack("{s:f, s:b, s:o}", "seconds",
                     (double)(flank->until - flank->after) / TICK_RATE, "mixed", flank->mixed,
                     "measures", measures_json(game, flank->measures));
}

static json_t *seconds_json(bool known, int64_t count, int64_t rate) {
    return known ? json_real((double)count / (double)rate) : json_null();
}

static json_t *parts_json(unsigned parts) {
    json_t *list = json_array();
    for (int i = 0; i < STRESS_PART_COUNT; i++)
        if (parts >> i & 1)
            json_array_append_new(list, json_string(stressor_part_name(i)));
    return list;
}

static json_t *episode_json(const game_t *game, const episode_t *episode) {
    const stressor_t *own = &episode->stressor;
    bool reached = own->state != STRESSOR_UNREACHED, shown = own->state == STRESSOR_PRESENTED;
    // clang-format off
    return json_pack("{s:o, s:s, s:o, s:b, s:b, s:f, s:s?, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}",
                     "name", json_text(own->name),
                     "state", stressor_state_name(own->state),
                     "parts", parts_json(own->parts),
                     "neutral", own->neutral,
                     "pause", own->pauses,
                     "seconds", (double)own->length / SECOND,
                     "event", own->event < 0 ? NULL : game_event_name(game, own->event),
                     "planned_at", seconds_json(own->planned, own->planned, TICK_RATE),
                     "at", seconds_json(reached, own->tick, TICK_RATE),
                     "planned_onset", seconds_json(reached, own->due, SECOND),
                     "onset", seconds_json(shown, own->onset, SECOND),
                     "sound_onset", seconds_json(own->sound, own->sound, SECOND),
                     "end", seconds_json(own->end, own->end, SECOND),
                     "before", flank_json(game, &episode->before),
                     "after", flank_json(game, &episode->after));
    // clang-format on
}

json_t *result_json(const result_t *result) {
    const game_t *game = result->game;
    // clang-format off
    json_t *json = json_pack("{s:s, s:o, s:I, s:s, s:f, s:I, s:o, s:o?, s:o}",
                             "game", game->name,
                             "level", json_text(result->level),
                             "seed", (json_int_t)result->seed,
                             "outcome", outcome_name(result->end.outcome),
                             "seconds", result_seconds(result),
                             "ticks", (json_int_t)result->end.ticks,
                             "hash", json_sprintf("%016" PRIx64, result->end.hash),
                             "recording", json_string(result->recording),
                             "measures", measures_json(game, result->measures));
    // clang-format on
    if (result->episodes.count > 0)
        json_object_set_new(json, "stressors", json_array());
    for (int i = 0; i < result->episodes.count; i++)
        json_array_append_new(json_object_get(json, "stressors"),
                              episode_json(game, &result->episodes.items[i]));
    return json;
}

static void print_stressor(const stressor_t *stressor) {
    double at = (double)(stressor->state ? stressor->tick : stressor->planned) / TICK_RATE;
    printf("  %-19s%s", stressor->neutral ? "neutral" : "stressor", stressor->name);
    if (at > 0)
        printf(_(" at %.2f s"), at);
    if (stressor->state == STRESSOR_PRESENTED)
        printf(_(", presented %+.1f ms from its plan\n"),
               (double)(stressor->onset - stressor->due) / 1000);
    else
        printf(", %s\n", stressor_state_name(stressor->state));
}

void result_print(const result_t *result) {
    const game_t *game = result->game;
    printf(_("%s, %s, seed %llu: %s after %.2f s\n"), game->name, result->level,
           (unsigned long long)result->seed, outcome_name(result->end.outcome),
           result_seconds(result));
    for (int i = 0; i < game->measure_count; i++) {
        const measure_t *measure = &game->measures[i];
        if (isfinite(result->measures[i]))
            printf("  %-18s %.*f %s\n", measure->key, measure->decimals, result->measures[i],
                   measure->unit);
    }
    for (int i = 0; i < result->episodes.count; i++)
        print_stressor(&result->episodes.items[i].stressor);
    if (result->recording)
        printf("  %-19s%s\n", "recording", result->recording);
}
