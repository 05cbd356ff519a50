#include "server/judge.h"

#include "core/words.h"
#include "games/games.h"
#include "record/library.h"
#include "record/store.h"
#include "server/boards.h"
#include "server/scrutiny.h"

#include <stdarg.h>
#include <string.h>

typedef struct {
    const char *path;
    recording_t *recording;
    const board_t *board;
    stage_t *stage;
    scrutiny_t scrutiny;
    verdict_t *verdict;
    arena_t arena;
} trial_t;

// Always returns false.
PRINTF_LIKE(3, 4) static bool decide(trial_t *trial, verdict_kind_t kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(trial->verdict->reason, sizeof trial->verdict->reason, format, arguments);
    va_end(arguments);
    trial->verdict->kind = kind;
    return false;
}

// The path means nothing to the player.
static bool reject_for(trial_t *trial, const fault_t *fault) {
    size_t length = strlen(trial->path);
    bool named = strncmp(fault->text, trial->path, length) == 0 && fault->text[length] == ':';
    return decide(trial, VERDICT_REJECTED, "It failed verification: %s",
                  fault->text + (named ? length + 2 : 0));
}

static bool check_rules(trial_t *trial, const game_t *game) {
    const limb_header_t *header = &trial->recording->header;
    if (!game)
        return decide(trial, VERDICT_UNCHECKED, "This server has no game %s",
                      word_quote(header->game).text);
    return header->rules_version == game->rules_version ||
           decide(trial, VERDICT_UNCHECKED,
                  "It was played under version %u of the rules, and this server has version %u",
                  header->rules_version, game->rules_version);
}

static bool find_board(trial_t *trial, board_list_t boards) {
    const limb_header_t *header = &trial->recording->header;
    const char *level = header->script.level_name;
    settings_t settings = header->script.settings;
    const board_t *board = boards_find(boards, header->game, level, "");
    if (!board || strcmp(board->level, level) != 0)
        return decide(trial, VERDICT_UNCHECKED, "This server has no level %s",
                      word_quote(level).text);
    const char *last = settings.count > 0 ? settings.items[settings.count - 1] : "";
    trial->board = boards_find(boards, header->game, level, last);
    return (trial->board && settings.count <= 1) ||
           decide(trial, VERDICT_UNCHECKED,
                  "It was played with a changed setting, %s. Only the game's own modes have boards",
                  word_quote(last).text);
}

static bool same_text(source_t a, source_t b) {
    return a.size == b.size && memcmp(a.text, b.text, a.size) == 0;
}

static bool check_script(trial_t *trial) {
    const script_t *theirs = &trial->recording->header.script, *ours = &trial->stage->script;
    const char *changed =
        !same_text(theirs->level, ours->level)     ? "Its level"
        : !same_text(theirs->tuning, ours->tuning) ? "Its tuning"
        : script_fingerprint(trial->stage->game, theirs) != trial->stage->fingerprint
            ? "A file that its level draws on"
            : NULL;
    return !changed ||
           decide(trial, VERDICT_UNCHECKED, "%s is not the same as this server's", changed);
}

static int64_t snapshots_due(const stage_t *stage, uint32_t ticks) {
    int64_t count = 1;
    for (uint32_t tick = 0; tick < ticks; tick++)
        count += stage_snapshot_due(stage, tick);
    return count;
}

// Verifying is lenient with these, for old files' sake. Here they could hide a part of the play
// from it, or tilt a measure.
static bool check_form(trial_t *trial) {
    const recording_t *recording = trial->recording;
    const game_t *game = trial->stage->game;
    if (recording->damage)
        return decide(trial, VERDICT_REJECTED, "%s", recording->damage);
    if (recording->header.players > 1 && recording->header.players > game->most_players)
        return decide(trial, VERDICT_REJECTED, "It has more players than the game can");
    return (memcmp(&recording->header.shape, &trial->stage->shape, sizeof(snapshot_shape_t)) == 0 &&
            recording->store->streams[STREAM_SNAPSHOTS].rows ==
                snapshots_due(trial->stage, recording->end.ticks)) ||
           decide(trial, VERDICT_REJECTED, "Its snapshots are not those that this level has");
}

static bool resimulate(trial_t *trial) {
    fault_t fault;
    return (recording_verify(trial->recording, trial->stage, &fault) &&
            scrutinise(trial->recording, trial->stage, &trial->scrutiny, &fault)) ||
           reject_for(trial, &fault);
}

// An attempt that begins with an arrival rests on a speed that nothing vouches for.
static void find_attempts(trial_t *trial) {
    const game_t *game = trial->stage->game;
    const limb_header_t *header = &trial->recording->header;
    int count = game->outline && header->players == 1
                    ? clampi(game->outline(trial->stage->world).course.count, 0, CHECKPOINT_LIMIT)
                    : 0;
    for (int i = 0; i < count; i++) {
        excerpt_t attempt;
        if (ghost_find_attempt(trial->recording, game, i, &attempt) &&
            !(header->arrived && attempt.from <= 1))
            trial->verdict->attempts[i] = attempt;
    }
}

// Times and pauses cannot be verified, so the measures are given none but those of the ticks.
static merit_t measure(recording_t *recording, const game_t *game) {
    double measures[MEASURE_LIMIT];
    for (int i = 0; i < recording->events.count; i++)
        recording->events.items[i].time = recording->events.items[i].tick * SECOND / TICK_RATE;
    recording->pauses.count = 0;
    recording_measure(recording, game, measures);
    return play_merit(game, recording->end.ticks, measures);
}

static bool rank(trial_t *trial) {
    const limb_header_t *header = &trial->recording->header;
    const game_t *game = trial->stage->game;
    play_t play = {.outcome = trial->recording->end.outcome,
                   .merit = measure(trial->recording, game),
                   .ranking = game->ranking};
    if (header->players > 1)
        return decide(trial, VERDICT_VERIFIED, "Only plays by one player are ranked");
    if (header->arrived)
        return decide(
            trial, VERDICT_VERIFIED,
            "It came in flight from the level before. Start this level by itself to rank");
    if (header->seed != trial->board->seed)
        return decide(trial, VERDICT_VERIFIED, "It was not played with the board's seed, %llu",
                      (unsigned long long)trial->board->seed);
    if (!isfinite(play_standing(&play)))
        return decide(trial, VERDICT_VERIFIED,
                      game->ranking == RANK_HIGHEST ? "It has no score" : "It did not finish");
    trial->verdict->kind = VERDICT_RANKED;
    trial->verdict->standing = play_standing(&play) + 0.0; // Never minus zero.
    trial->verdict->score =
        game->ranking == RANK_QUICKEST ? (double)play.merit.ticks / TICK_RATE : play.merit.score;
    return true;
}

static void weigh(trial_t *trial) {
    verdict_t *verdict = trial->verdict;
    if (!check_script(trial) || !check_form(trial) || !resimulate(trial))
        return;
    verdict->board = trial->board->number;
    verdict->autopilot = trial->scrutiny.autopilot;
    snprintf(verdict->picks, sizeof verdict->picks, "%s", trial->scrutiny.picks.text);
    find_attempts(trial);
    rank(trial);
}

static bool try_recording(trial_t *trial, fault_t *fault) {
    const game_t *game = game_find(trial->recording->header.game);
    board_list_t boards;
    script_t script;
    if (!check_rules(trial, game))
        return true;
    if (!boards_load(game, &trial->arena, &boards, fault))
        return false;
    if (!find_board(trial, boards))
        return true;
    if (!board_script(trial->board, &trial->arena, &script, fault))
        return false;
    script.seed = trial->recording->header.seed;
    trial->stage = stage_open(game, &script, fault);
    if (trial->stage)
        weigh(trial);
    else if (script.seed != trial->board->seed)
        return !decide(trial, VERDICT_UNCHECKED, "This server cannot make the level for its seed");
    return trial->stage;
}

bool judge_file(const char *path, verdict_t *out, fault_t *fault) {
    memset(out, 0, sizeof *out);
    trial_t trial = {path, recording_open(path, fault), .verdict = out};
    bool judged = trial.recording ? try_recording(&trial, fault) : !reject_for(&trial, fault);
    recording_close(trial.recording);
    stage_close(trial.stage);
    arena_free(&trial.arena);
    return judged;
}
