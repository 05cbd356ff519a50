#include "app/result.h"

#include "app/progress.h"
#include "core/text.h"
#include "record/name.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

session_t *play_headless(const session_desc_t *desc) {
    // The play's clock is its ticks', as if it had been played at a person's pace.
    int64_t began = clock_now(), time = began;
    session_t *session = session_begin(desc, began);
    progress_t progress = {0};
    for (bool playing = true; playing;) {
        uint32_t tick = session->run.tick + 1;
        time = began + tick * SECOND / TICK_RATE;
        playing = session_step(session, (input_t){0}, time);
        if (tick % TICK_RATE == 0)
            progress_show(&progress, _("Playing %s: %u s"), session->result.level,
                          tick / TICK_RATE);
    }
    progress_end(&progress);
    session_end(session, time);
    return session;
}

result_t result_of(recording_t *recording, const game_t *game, const char *path) {
    const limb_header_t *header = &recording->header;
    result_t result = {game, header->script.level_name, path, header->seed, recording->end};
    recording_measure(recording, game, result.measures);
    return result;
}

double result_seconds(const result_t *result) {
    return (double)result->end.ticks / TICK_RATE;
}

json_t *json_text(const char *text) {
    arena_t arena = {0};
    json_t *json = json_string(text);
    if (!json)
        json = json_string(name_scrub(text, strlen(text), &arena));
    arena_free(&arena);
    return json;
}

static json_t *measure_json(const measure_t *measure, double value) {
    if (!isfinite(value))
        return json_null();
    return measure->unit[0] ? json_real(value) : json_integer((json_int_t)value);
}

json_t *result_json(const result_t *result) {
    const game_t *game = result->game;
    json_t *measures = json_object();
    for (int i = 0; i < game->measure_count; i++)
        json_object_set_new(measures, game->measures[i].key,
                            measure_json(&game->measures[i], result->measures[i]));
    // clang-format off
    return json_pack("{s:s, s:o, s:I, s:s, s:f, s:I, s:o, s:o?, s:o}",
                     "game", game->name,
                     "level", json_text(result->level),
                     "seed", (json_int_t)result->seed,
                     "outcome", outcome_name(result->end.outcome),
                     "seconds", result_seconds(result),
                     "ticks", (json_int_t)result->end.ticks,
                     "hash", json_sprintf("%016" PRIx64, result->end.hash),
                     "recording", json_string(result->recording),
                     "measures", measures);
    // clang-format on
}

void result_print(const result_t *result) {
    const game_t *game = result->game;
    printf(_("%s, %s, seed %llu: %s after %.2f s\n"), game->name, result->level,
           (unsigned long long)result->seed, outcome_name(result->end.outcome),
           result_seconds(result));
    for (int i = 0; i < game->measure_count; i++) {
        const measure_t *measure = &game->measures[i];
        if (isfinite(result->measures[i]))
            printf("  %-16s%.*f %s\n", measure->key, measure->decimals, result->measures[i],
                   measure->unit);
    }
    if (result->recording)
        printf("  %-16s%s\n", "recording", result->recording);
}
