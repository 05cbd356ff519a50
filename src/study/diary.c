#include "study/diary.h"

#include "core/crew.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"
#include "games/games.h"
#include "record/digest.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// Raise it when a measure's definition changes, so that old plays are measured again.
enum { DIGEST_VERSION = 1 };
enum { SHORTEST_PLAY = 10 * TICK_RATE };

typedef struct {
    const play_t *play;
    digest_t *digest;
} errand_t;

typedef struct {
    ARRAY_OF(errand_t) errands;
    arena_t *arenas; // One for each thread.
} backlog_t;

static const char *joined(const char *list, const char *item, arena_t *arena) {
    return arena_format(arena, "%s%s%s", list, list[0] && item[0] ? ", " : "", item);
}

// Stored, and so never translated.
static const char *conditions_of(const recording_t *recording, arena_t *arena) {
    const limb_header_t *header = &recording->header;
    const char *conditions = "";
    for (int i = 0; i < header->script.settings.count; i++)
        conditions = joined(conditions, header->script.settings.items[i], arena);
    if (header->players > 1)
        conditions = joined(conditions, arena_format(arena, "%d players", header->players), arena);
    if (header->stress)
        conditions =
            joined(conditions, arena_format(arena, "Stressors: %s", header->stress), arena);
    return conditions;
}

static const char *spell_measures(const double *values, arena_t *arena) {
    char text[KINEMATIC_COUNT * 64] = "";
    for (int i = 0; i < KINEMATIC_COUNT; i++)
        if (isfinite(values[i]))
            number_format(text + strlen(text), sizeof text - strlen(text), "%s=%.6g ",
                          kinematic_measures[i].key, values[i]);
    return arena_format(arena, "%s", text);
}

static void read_measures(const char *text, double *values, arena_t *arena) {
    char *rest, *word = strtok_r(arena_format(arena, "%s", text), " ", &rest);
    for (; word; word = strtok_r(NULL, " ", &rest)) {
        char *value = word + strcspn(word, "=");
        if (*value)
            *value++ = 0;
        for (int i = 0; i < KINEMATIC_COUNT; i++)
            if (strcmp(word, kinematic_measures[i].key) == 0 && number_is_decimal(value))
                values[i] = number_double(value);
    }
}

// A file that another play has since overwritten is not this one's.
static void run_errand(errand_t errand, arena_t *kept) {
    recording_t *recording = recording_open(errand.play->recording, &(fault_t){0});
    if (!recording)
        return;
    arena_t arena = {0};
    traces_t traces = traces_read(recording, &arena);
    kinematics_t kinematics = kinematics_of_play(recording, &traces, &arena);
    if (!recording->damage && recording->end.ticks == errand.play->merit.ticks)
        *errand.digest =
            (digest_t){errand.play->id, DIGEST_VERSION, arena_format(kept, "%s", traces.device),
                       conditions_of(recording, kept), spell_measures(kinematics.values, kept)};
    arena_free(&arena);
    recording_close(recording);
}

static void work(void *context, int item, int hand) {
    backlog_t *backlog = context;
    run_errand(backlog->errands.items[item], &backlog->arenas[hand]);
}

// A library that cannot be written to, as on a full disk, only makes the next report slower.
static void keep_fresh(library_t *library, const backlog_t *backlog) {
    ARRAY_OF(digest_t) fresh = {0};
    for (int i = 0; i < backlog->errands.count; i++)
        if (backlog->errands.items[i].digest->version == DIGEST_VERSION)
            ARRAY_PUSH(&fresh, *backlog->errands.items[i].digest);
    if (fresh.count > 0)
        library_keep_digests(library, fresh.items, fresh.count, &(fault_t){0});
    free(fresh.items);
}

static flaw_t flaw_of(const play_t *play) {
    return play->outcome == OUTCOME_INTERRUPTED ? FLAW_CUT_SHORT
           : play->merit.ticks < SHORTEST_PLAY  ? FLAW_BRIEF
                                                : FLAW_NONE;
}

// A play that was left early, or that ran out of time, has no fair score.
static double score_of(const play_t *play) {
    const game_t *game = game_find(play->game);
    if (!game || play->outcome == OUTCOME_QUIT)
        return NAN;
    if (game->ranking != RANK_QUICKEST)
        return play->merit.score;
    return play->outcome == OUTCOME_FINISHED ? (double)play->merit.ticks / TICK_RATE : NAN;
}

static diary_entry_t make_entry(const play_t *play, const digest_t *digest, arena_t *arena) {
    diary_entry_t entry = {*play, flaw_of(play), "", ""};
    for (int i = 0; i < DIARY_FIGURE_COUNT; i++)
        entry.figures[i] = NAN;
    if (!entry.flaw && digest->version != DIGEST_VERSION)
        entry.flaw = FLAW_UNREADABLE;
    if (entry.flaw)
        return entry;
    entry.device = arena_format(arena, "%s", digest->device);
    entry.conditions = joined(play->assists, digest->conditions, arena);
    read_measures(digest->measures, entry.figures, arena);
    entry.figures[DIARY_SCORE] = score_of(play);
    return entry;
}

bool diary_read(library_t *library, int64_t player, arena_t *arena, diary_t *out, fault_t *fault) {
    play_list_t plays;
    if (!library_plays(library, player, 0, INT_MAX, arena, &plays, fault))
        return false;
    digest_t *digests = ARENA_NEW(arena, digest_t, plays.count);
    backlog_t backlog = {0};
    for (int i = 0; i < plays.count; i++) {
        const play_t *play = &plays.items[i];
        library_digest(library, play->id, arena, &digests[i]);
        if (digests[i].version != DIGEST_VERSION && !flaw_of(play) && play->recording)
            ARRAY_PUSH(&backlog.errands, (errand_t){play, &digests[i]});
    }
    int hands = crew_size(backlog.errands.count);
    backlog.arenas = ARENA_NEW(arena, arena_t, hands);
    crew_share(backlog.errands.count, work, &backlog);
    keep_fresh(library, &backlog);
    *out = (diary_t){ARENA_NEW(arena, diary_entry_t, plays.count), plays.count};
    for (int i = 0; i < plays.count; i++)
        out->items[plays.count - 1 - i] = make_entry(&plays.items[i], &digests[i], arena);
    for (int i = 0; i < hands; i++)
        arena_free(&backlog.arenas[i]);
    free(backlog.errands.items);
    return true;
}

measure_t diary_score_measure(const game_t *game) {
    if (!game || game->ranking == RANK_QUICKEST)
        return (measure_t){"time", N_("Time to finish"), "s", 1};
    return game->measures[0];
}

static int day_of(int64_t utc) {
    struct tm date = {0};
    localtime_r(&(time_t){utc / SECOND}, &date);
    return date.tm_year * 366 + date.tm_yday;
}

int diary_day_end(diary_t diary, int first) {
    int end = first + 1, day = day_of(diary.items[first].play.utc);
    while (end < diary.count && day_of(diary.items[end].play.utc) == day)
        end++;
    return end;
}

int diary_count_days(diary_t diary) {
    int days = 0;
    for (int first = 0; first < diary.count; first = diary_day_end(diary, first))
        days++;
    return days;
}

diary_totals_t diary_totals(diary_t diary) {
    diary_totals_t totals = {0, NAN};
    for (int i = 0; i < diary.count; i++) {
        double moving = diary.items[i].figures[KINEMATIC_MOVING_TIME];
        totals.played += (double)diary.items[i].play.merit.ticks / TICK_RATE;
        if (isfinite(moving))
            totals.moving = fmax(totals.moving, 0) + moving;
    }
    return totals;
}
