// Brings a ghost from the server, and trusts it no more than a friend's file.
#include "app/shell/seance.h"

#include "core/text.h"
#include "online/customs.h"

// Far less than a tick, and more than rounding could make of an equal score.
#define SAME_SCORE 1e-4

// Of the board's first page, the last who beats the player. False if nobody does.
static bool choose_rival(remote_t *remote, const summons_t *summons, best_t best, entrant_t *out) {
    const game_t *game = summons->set->exhibit->stage->game;
    double own =
        game->ranking == RANK_QUICKEST ? (double)best.merit.ticks / TICK_RATE : best.merit.score;
    double sign = game->ranking == RANK_HIGHEST ? -1 : 1;
    leaders_t leaders;
    if (!remote_leaders(remote, &summons->ladder, 1, RIVALS_LIMIT, &leaders))
        return false;
    for (int i = leaders.entrants.count - 1; i >= 0; i--) {
        *out = leaders.entrants.items[i];
        if (!best.found || sign * (own - out->score) > SAME_SCORE)
            return true;
    }
    return false;
}

// The attempt is found afresh, rather than taken on the server's word.
static ghost_t *ghost_of(recording_t *recording, const summons_t *summons, const char *name,
                         fault_t *fault) {
    const stage_t *stage = summons->set->exhibit->stage;
    excerpt_t stretch = {0, recording->end.ticks};
    if (!ghost_fits(recording, name, stage, fault))
        return NULL;
    bool apt = script_fingerprint(stage->game, &recording->header.script) == stage->fingerprint &&
               (summons->kind == SUMMON_FAR_RIVAL ||
                ghost_find_attempt(recording, stage->game, summons->checkpoint, &stretch));
    ghost_t *ghost = apt ? ghost_of_recording(recording, stage->game, stretch) : NULL;
    if (ghost && !recording->damage)
        return ghost;
    ghost_free(ghost);
    fault_set(fault, "%s: %s", name,
              recording->damage ? recording->damage : _("it is not the play that was asked for"));
    return NULL;
}

static void welcome(source_t bytes, const summons_t *summons, const entrant_t *entrant,
                    answer_t *answer) {
    bytes.name = _("The server's ghost");
    recording_t *recording = customs_open(bytes, &answer->words);
    answer->ghost = recording ? ghost_of(recording, summons, bytes.name, &answer->words) : NULL;
    answer->faulty = !answer->ghost;
    recording_close(recording);
    if (answer->ghost && summons->kind == SUMMON_FAR_GUIDE)
        fault_set(&answer->words, _("Watch the ghost: this is how %s got past."),
                  entrant->nickname);
    else if (answer->ghost)
        fault_set(&answer->words, _("You are racing %s, who is number %lld."), entrant->nickname,
                  (long long)entrant->rank);
}

// A server that has no ghost, or does not answer, is worth a word only if the player chose one.
void medium_fetch(const summons_t *summons, best_t best, const atomic_bool *stop,
                  answer_t *answer) {
    arena_t arena = {0};
    remote_t remote = {summons->url, "", stop, &arena};
    entrant_t entrant = summons->entrant;
    bool guide = summons->kind == SUMMON_FAR_GUIDE, chosen = !guide && entrant.id.text[0];
    bool found = guide ? remote_guide(&remote, &summons->ladder, summons->checkpoint, &entrant)
                       : chosen || choose_rival(&remote, summons, best, &entrant);
    source_t bytes;
    if (found && remote_download(&remote, entrant.id, &bytes))
        welcome(bytes, summons, &entrant, answer);
    else if (chosen)
        *answer = (answer_t){.words = remote.fault, .faulty = true};
    arena_free(&arena);
}
