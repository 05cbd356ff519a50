#include "app/catalog.h"
#include "app/commands/commands.h"
#include "app/listening.h"
#include "app/result.h"
#include "app/shell/shell.h"
#include "app/tuner/search.h"
#include "core/text.h"
#include "core/words.h"
#include "games/games.h"
#include "games/views.h"
#include "online/ladders.h"
#include "record/ghost.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    call_t *call;
    bool troubled;
    ports_desc_t ports;
} telling_t;

static void answer_onward(call_t *call, const session_t *session) {
    json_t *play = result_json(&session->result);
    if (call->answer) {
        json_array_append_new(json_object_get(call->answer, "onward"), play);
    } else {
        call->answer = play;
        json_object_set_new(play, "onward", json_array());
        json_object_set_new(play, "credits", json_false());
    }
    if (session->run.outcome == OUTCOME_FINISHED && session->desc.stage->info->ending.count > 0)
        json_object_set_new(call->answer, "credits", json_true());
}

// A window may see several plays. Each is printed, and JSON gives the first: the one asked for.
// With --onward it carries the rest.
static void report(const session_t *session, void *context) {
    telling_t *so_far = context;
    call_t *call = so_far->call;
    if (call_text(call, "onward"))
        answer_onward(call, session);
    else if (!call->answer)
        call->answer = result_json(&session->result);
    if (!call->json)
        result_print(&session->result);
    if (session->troubled)
        call->fault = session->trouble;
    so_far->troubled |= session->troubled;
}

static bool choose_player(call_t *call, session_desc_t *desc) {
    player_t player = {0};
    desc->library = library_open(call_data(call), &call->fault);
    if (!desc->library || (!desc->autopilot && !desc->body &&
                           !library_choose_player(desc->library, call_text(call, "player"),
                                                  &call->arena, &player, &call->fault)))
        return false;
    desc->player = player.id;
    return true;
}

// Plays a level and, with --onward, those that follow it. False if one of them cannot be loaded.
static bool play_through(call_t *call, session_desc_t desc, telling_t *so_far) {
    stage_t *own = NULL;
    arrival_t arrival;
    for (bool more = true; more; desc.stage = own) {
        session_t *session = play_headless(&desc);
        report(session, so_far);
        more = call_text(call, "onward") && session->run.outcome == OUTCOME_FINISHED &&
               desc.stage->info->next[0];
        desc.arrival = session_leaves(session, &arrival) ? &arrival : NULL;
        session_free(session);
        stage_t *next = more ? catalog_stage_after(desc.stage, &call->fault) : NULL;
        stage_close(own);
        own = next;
        if (more && !next)
            return false;
    }
    return true;
}

static bool play_unseen(call_t *call, session_desc_t desc, telling_t *so_far) {
    // The autopilot's play is nobody's, as is a clip's, so with a file of its own it needs no
    // library.
    bool played = (((desc.autopilot || desc.body) && desc.record) || choose_player(call, &desc)) &&
                  play_through(call, desc, so_far);
    if (desc.library)
        library_close(desc.library);
    return played;
}

static bool play_in_window(call_t *call, session_desc_t desc, telling_t *so_far) {
    if (!call_text(call, "xr") && !shell_has_display())
        return fault_set(
            &call->fault,
            _("There is no display to open a window on. --autopilot --headless needs none."));
    shell_desc_t shell = {.data = call_data(call),
                          .player = call_text(call, "player"),
                          .xr = call_text(call, "xr"),
                          .ports = so_far->ports,
                          .play = desc,
                          .reseeds = !call_text(call, "seed"),
                          .ranked = call_text(call, "ranked"),
                          .ghost = call_text(call, "ghost"),
                          .onward = call_text(call, "onward"),
                          .ended = report,
                          .context = so_far};
    bool well = shell_run(&shell, &call->fault);
    call->told = well && so_far->troubled;
    return well;
}

static const game_t *choose_game(call_t *call) {
    const char *word = call->operands.items[0], *names[GAME_COUNT + 1] = {0};
    for (int i = 0; games[i]; i++)
        names[i] = games[i]->name;
    int place = word_find(word, names);
    if (place >= 0)
        return games[place];
    call_misused(call, _("unknown game %s; %s"), word_quote(word).text,
                 word_advice(word, names).text);
    return NULL;
}

static bool describe(call_t *call, session_desc_t *desc) {
    double seconds = 0;
    *desc = (session_desc_t){.seed = session_fresh_seed(),
                             .autopilot = call_text(call, "autopilot"),
                             .neutral = call_text(call, "neutral"),
                             .record = call_text(call, "record")};
    if (!call_seed(call, &desc->seed) ||
        !call_number(call, "seconds", 0.01, (double)TICK_LIMIT / TICK_RATE, &seconds))
        return false;
    desc->tick_limit = (uint32_t)lround(seconds * TICK_RATE);
    if (call_text(call, "headless") && call_text(call, "xr"))
        return fault_set(&call->fault, _("--headless shows nothing, so it cannot go with --xr"));
    if (call_text(call, "headless") && !desc->autopilot && !desc->tick_limit &&
        !call_text(call, "body"))
        return fault_set(&call->fault,
                         _("with --headless nobody plays: add --autopilot or --seconds"));
    if (call_text(call, "onward") && desc->record)
        return fault_set(&call->fault, _("--record names one file, and --onward makes one for each "
                                         "level: leave out --record"));
    if (call_text(call, "ranked") && (call_text(call, "seed") || call_text(call, "onward") ||
                                      call_text(call, "headless") || desc->autopilot))
        return fault_set(&call->fault, _("--ranked is for a person's play of one level, on its "
                                         "board's seed: leave out --seed, --onward, --headless "
                                         "and --autopilot"));
    if (desc->neutral && !call_text(call, "stressors"))
        return fault_set(&call->fault, _("--neutral needs --stressors, whose times it keeps"));
    if (call_text(call, "headless") && call_text(call, "ghost"))
        return fault_set(&call->fault,
                         _("with --headless nobody would see a ghost: leave out --ghost"));
    return true;
}

static bool check_body(call_t *call, const game_t *game) {
    if (!call_text(call, "body"))
        return true;
    if (!(game->senses & SENSE_SKELETON))
        return fault_set(&call->fault, _("%s is not played with the body: leave out --body"),
                         game->name);
    return !call_text(call, "autopilot") ||
           fault_set(&call->fault, _("--body and --autopilot would both play: leave out one"));
}

static bool count_players(call_t *call, const game_t *game, session_desc_t *desc) {
    double players = 1;
    if (call_text(call, "players") && game->most_players < 2)
        return fault_set(&call->fault, _("%s is for one player: leave out --players"), game->name);
    if (!call_number(call, "players", 1, game->most_players, &players))
        return false;
    desc->players = (int)players;
    if (desc->players != players)
        return fault_set(&call->fault, _("--players needs a whole number"));
    return desc->players == 1 || !call_text(call, "xr") ||
           fault_set(&call->fault, _("a headset is for one player: leave out --players or --xr"));
}

static bool read_body(call_t *call, session_desc_t *desc) {
    const char *path = call_text(call, "body");
    if (!path)
        return true;
    body_clip_t *clip = ARENA_NEW(&call->arena, body_clip_t, 1);
    if (!body_clip_read(path, &call->arena, clip, &call->fault))
        return false;
    desc->body = clip;
    if (call_text(call, "headless") && !desc->tick_limit)
        desc->tick_limit = mime_make(clip, desc->stage->game).end;
    return true;
}

static bool check_ghost(call_t *call, const game_t *game, const stage_t *stage) {
    const char *path = call_text(call, "ghost");
    if (!path)
        return true;
    if (!view_of(game)->haunt)
        return fault_set(&call->fault, _("%s has no ghosts: leave out --ghost"), game->name);
    if (stage->game != game)
        return fault_set(&call->fault, _("%s: this ghost is from the game \"%s\", not \"%s\""),
                         path, stage->game->name, game->name);
    recording_t *recording = recording_open(path, &call->fault);
    bool fits = recording && ghost_fits(recording, path, stage, &call->fault);
    recording_close(recording);
    return fits;
}

static bool check_board(call_t *call, const stage_t *stage) {
    if (!call_text(call, "ranked"))
        return true;
    venue_t venue = venue_read(call_data(call));
    ladders_t ladders = ladders_read(call_data(call), venue.url);
    bool found = ladders_find(&ladders, stage->script.level_name, stage->fingerprint);
    free(ladders.items);
    return found ||
           fault_set(&call->fault, "%s",
                     venue.url[0] ? _("The server has no board for this level with these settings, "
                                      "or has not been reached. Try: limber online test")
                                  : _("--ranked needs a server. Name one: limber online use URL"));
}

static stage_t *choose_stage(call_t *call, const game_t *game) {
    const char *level = call_text(call, "level"), *ghost = call_text(call, "ghost");
    settings_t settings = call_texts(call, "set");
    const char *file = call_text(call, "settings");
    if (file && !settings_load(file, game, settings, &call->arena, &settings, &call->fault))
        return NULL;
    return ghost && !level ? catalog_stage_to_race(ghost, settings, &call->fault)
                           : catalog_stage(game, level, settings, &call->fault);
}

static bool load_stress(call_t *call, const game_t *game, session_desc_t *desc,
                        stress_kit_t **kit) {
    const char *name = call_text(call, "stressors");
    if (!name)
        return true;
    desc->stress = *kit = stress_kit_open(name, NULL, &call->fault);
    return *kit && stress_kit_fits(*kit, game, call_text(call, "xr"), &call->fault);
}

static status_t run(call_t *call) {
    session_desc_t desc;
    const game_t *game = choose_game(call);
    telling_t so_far = {call};
    if (!game || !describe(call, &desc) || !check_body(call, game) ||
        !count_players(call, game, &desc) || !listening_parse(call, &so_far.ports))
        return STATUS_MISUSED;
    stage_t *stage = choose_stage(call, game);
    if (!stage)
        return strncmp(call->fault.text, "--set ", 6) == 0 ? STATUS_MISUSED : STATUS_FAILED;
    desc.stage = stage;
    stress_kit_t *stress = NULL;
    bool played = check_ghost(call, game, stage) && check_board(call, stage) &&
                  read_body(call, &desc) && load_stress(call, game, &desc, &stress) &&
                  (!desc.record || recorder_can_open(desc.record, &call->fault)) &&
                  (call_text(call, "headless") ? play_unseen : play_in_window)(call, desc, &so_far);
    stress_kit_close(stress);
    stage_close(stage);
    return played && !so_far.troubled ? STATUS_OK : STATUS_FAILED;
}

const command_t play_command = {
    .name = "play",
    .operands = "GAME",
    .summary = N_("Plays a level, and records it."),
    .least_operands = 1,
    .most_operands = 1,
    .flags =
        {
            {"level", "NAME|FILE",
             N_("a level from `limber list`, or your own (default: the first)")},
            {"player", "NAME", N_("who is playing (default: whoever played last)")},
            {"players", "N", N_("how many share the screen, in a game for several (default: 1)")},
            {"seed", "N", N_("fixes all that is left to chance (default: a new one)")},
            {"settings", "FILE", N_("changes the tuning by a file, such as `limber tune` writes")},
            {"set", "KEY=VALUE", N_("changes the tuning, as in gravity=9.8; may be repeated")},
            {"record", "FILE", N_("a new file for the recording (default: in the data folder)")},
            {"ghost", "FILE", N_("a recording to race; without --level, on its own level")},
            {"stressors", "NAME|FILE", N_("startle the player with this set, after a notice")},
            {"neutral", NULL, N_("only interrupt at the stressors' times, for a control")},
            {"ranked", NULL, N_("play on the seed of the named server's leaderboard")},
            {"onward", NULL, N_("go on through the levels that follow, to the end of the game")},
            {"autopilot", NULL, N_("let the autopilot play")},
            {"body", "FILE", N_("let a BVH or Kinect CSV file move the player's body")},
            {"headless", NULL, N_("no window or sound, and as fast as possible")},
            {"xr", NULL, N_("play in a headset, through OpenXR")},
            {"seconds", "LIMIT", N_("quit after this much play")},
            LISTENING_FLAGS,
        },
    .run = run,
};
