#include "app/shell/seance.h"

#include "core/text.h"

enum { SEARCHED_PLAYS = 100, AUTOPILOT_SEEDS = 3 };

// In the order of preference.
typedef enum { BY_PLAYER, BY_ANOTHER, BY_AUTOPILOT, BY_NOBODY } author_t;

typedef struct {
    author_t author;
    recording_t *recording;
    excerpt_t attempt;
} guide_t;

static const stage_t *stage_of(const summons_t *summons) {
    return summons->set->exhibit->stage;
}

static void describe_rival(const recording_t *recording, const stage_t *stage, answer_t *answer) {
    const script_t *script = &recording->header.script;
    answer->faulty = recording->damage || recording->end.ticks > GHOST_TICK_LIMIT;
    if (recording->damage)
        fault_set(&answer->words, _("The ghost is not whole. %s"), recording->damage);
    else if (answer->faulty)
        fault_set(&answer->words, _("The ghost ends at the limit of one hour."));
    else if (script_fingerprint(stage->game, script) != stage->fingerprint)
        fault_set(&answer->words,
                  _("The ghost played another version of this level, or with other settings."));
}

static void fetch_file(const char *path, const stage_t *stage, answer_t *answer) {
    recording_t *recording = recording_open(path, &answer->words);
    answer->faulty = !recording || !ghost_fits(recording, path, stage, &answer->words);
    if (!answer->faulty) {
        answer->ghost =
            ghost_of_recording(recording, stage->game, (excerpt_t){0, recording->end.ticks});
        describe_rival(recording, stage, answer);
    }
    recording_close(recording);
}

static void fetch_best(library_t *library, const summons_t *summons, arena_t *arena,
                       answer_t *answer) {
    const stage_t *stage = stage_of(summons);
    play_t best;
    if (library && library_best_play(library, summons->player, stage->fingerprint, arena, &best))
        fetch_file(best.recording, stage, answer);
}

static uint32_t length_of(excerpt_t stretch) {
    return stretch.until - stretch.from;
}

// Keeps the play's attempt instead, if it has a better one. One that cannot be read has none.
static void consider(guide_t *guide, const play_t *play, const summons_t *summons) {
    const stage_t *stage = stage_of(summons);
    guide_t other = {!play->player                     ? BY_AUTOPILOT
                     : play->player == summons->player ? BY_PLAYER
                                                       : BY_ANOTHER};
    fault_t fault;
    if (other.author <= guide->author)
        other.recording = recording_open(play->recording, &fault);
    bool better =
        other.recording && ghost_fits(other.recording, play->recording, stage, &fault) &&
        ghost_find_attempt(other.recording, stage->game, summons->checkpoint, &other.attempt) &&
        (other.author < guide->author || length_of(other.attempt) < length_of(guide->attempt));
    recording_close(better ? guide->recording : other.recording);
    if (better)
        *guide = other;
}

static guide_t find_guide(seance_t *seance, library_t *library, arena_t *arena) {
    const summons_t *summons = &seance->work.summons;
    uint64_t fingerprint = stage_of(summons)->fingerprint;
    guide_t guide = {BY_NOBODY};
    play_list_t plays;
    if (!library ||
        !library_plays_of(library, fingerprint, SEARCHED_PLAYS, arena, &plays, &(fault_t){0}))
        return guide;
    // Their best may be older than any of those.
    play_t best;
    if (library_best_play(library, summons->player, fingerprint, arena, &best))
        consider(&guide, &best, summons);
    for (int i = 0; i < plays.count && !seance->withdrawn; i++)
        consider(&guide, &plays.items[i], summons);
    return guide;
}

static void fetch_guide(seance_t *seance, library_t *library, arena_t *arena) {
    static const char *const words[] = {
        [BY_PLAYER] = N_("Watch the ghost: this is how you got past before."),
        [BY_ANOTHER] = N_("Watch the ghost: this is how another player got past."),
        [BY_AUTOPILOT] = N_("Watch the ghost: this is how the autopilot gets past."),
    };
    const summons_t *summons = &seance->work.summons;
    const stage_t *stage = stage_of(summons);
    answer_t *answer = &seance->work.answer;
    guide_t guide = find_guide(seance, library, arena);
    if (guide.recording)
        answer->ghost = ghost_of_recording(guide.recording, stage->game, guide.attempt);
    else
        guide.author = BY_AUTOPILOT;
    recording_close(guide.recording);
    for (uint64_t seed = 1; !answer->ghost && seed <= AUTOPILOT_SEEDS; seed++)
        answer->ghost = ghost_of_autopilot(stage, seed, summons->checkpoint, &seance->withdrawn);
    if (answer->ghost)
        fault_set(&answer->words, "%s", _(words[guide.author]));
}

static void fetch_far(seance_t *seance, library_t *library) {
    const summons_t *summons = &seance->work.summons;
    best_t best = library ? library_best(library, summons->player, stage_of(summons)->fingerprint)
                          : (best_t){0};
    medium_fetch(summons, best, &seance->withdrawn, &seance->work.answer);
}

static void fetch(void *context) {
    seance_t *seance = context;
    const summons_t *summons = &seance->work.summons;
    if (summons->kind == SUMMON_FILE) {
        fetch_file(summons->path, stage_of(summons), &seance->work.answer);
        return;
    }
    thread_give_way();
    arena_t arena = {0};
    library_t *library = summons->data ? library_open(summons->data, &(fault_t){0}) : NULL;
    if (summons->kind == SUMMON_BEST)
        fetch_best(library, summons, &arena, &seance->work.answer);
    else if (summons->kind == SUMMON_GUIDE)
        fetch_guide(seance, library, &arena);
    else
        fetch_far(seance, library);
    library_close(library);
    arena_free(&arena);
}

// `to` holds no set yet.
static void copy_summons(summons_t *to, const summons_t *from) {
    *to = *from;
    to->set = NULL;
    set_hold(&to->set, from->set);
}

void seance_call(seance_t *seance, const summons_t *summons) {
    seance_dismiss(seance);
    copy_summons(&seance->summons, summons);
    seance->waiting = true;
}

void seance_dismiss(seance_t *seance) {
    ghost_free(seance->answer.ghost);
    seance->answer = (answer_t){0};
    set_hold(&seance->summons.set, NULL);
    seance->waiting = false;
    seance->withdrawn = true;
}

static bool take_answer(seance_t *seance) {
    if (seance->withdrawn)
        ghost_free(seance->work.answer.ghost);
    else
        seance->answer = seance->work.answer;
    seance->work.answer = (answer_t){0};
    set_hold(&seance->work.summons.set, NULL);
    return !seance->withdrawn;
}

bool seance_update(seance_t *seance) {
    bool answered = job_collect(&seance->job) && take_answer(seance);
    if (seance->waiting && !seance->job.busy) {
        seance->waiting = false;
        seance->withdrawn = false;
        copy_summons(&seance->work.summons, &seance->summons);
        job_start(&seance->job, fetch, seance);
    }
    return answered;
}

void seance_close(seance_t *seance) {
    seance_dismiss(seance);
    job_finish(&seance->job);
    take_answer(seance);
}
