#include "app/catalog.h"
#include "app/commands/commands.h"
#include "app/result.h"
#include "app/shell/shell.h"
#include "core/text.h"
#include "core/words.h"
#include "games/games.h"

#include <string.h>

typedef struct {
    call_t *call;
    bool troubled;
} report_t;

// A window may see several plays. Each is printed, and JSON gives the first: the one asked for.
static void report(const session_t *session, void *context) {
    report_t *so_far = context;
    call_t *call = so_far->call;
    if (!call->answer)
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
    if (!desc->library || (!desc->autopilot && !library_choose_player(desc->library, call_text(call, "player"), &call->arena, &player, &call->fault)))
        return false;
    desc->player = player.id;
    return true;
}

static bool play_unseen(call_t *call, session_desc_t desc, report_t *so_far) {
    // The autopilot's play is nobody's, so with a file of its own it needs no library.
    bool ready = (desc.autopilot && desc.record) || choose_player(call, &desc);
    if (ready) {
        session_t *session = play_headless(&desc);
        report(session, so_far);
        session_free(session);
    }
    if (desc.library)
        library_close(desc.library);
    return ready;
}

static bool play_in_window(call_t *call, session_desc_t desc, report_t *so_far) {
    if (!shell_has_display())
        return fault_set(&call->fault, _("There is no display to open a window on. --autopilot --headless needs none."));
    shell_desc_t shell = {.data = call_data(call), .player = call_text(call, "player"), .play = desc, .ended = report, .context = so_far};
    return shell_run(&shell, &call->fault);
}

static const game_t *choose_game(call_t *call) {
    const char *word = call->operands.items[0], *names[GAME_COUNT + 1] = {0};
    for (int i = 0; games[i]; i++)
        names[i] = games[i]->name;
    int place = word_find(word, names);
    if (place >= 0)
        return games[place];
    call_misused(call, _("unknown game %s; %s"), word_quote(word).text, word_advice(word, names).text);
    return NULL;
}

static bool describe(call_t *call, session_desc_t *desc) {
    double seconds = 0;
    *desc = (session_desc_t){.seed = session_fresh_seed(), .autopilot = call_text(call, "autopilot"), .record = call_text(call, "record")};
    if (!call_seed(call, &desc->seed) || !call_number(call, "seconds", 0.01, (double)TICK_LIMIT / TICK_RATE, &seconds))
        return false;
    desc->tick_limit = (uint32_t)lround(seconds * TICK_RATE);
    if (call_text(call, "headless") && !desc->autopilot && !desc->tick_limit)
        return fault_set(&call->fault, _("with --headless nobody plays: add --autopilot or --seconds"));
    return true;
}

static status_t run(call_t *call) {
    session_desc_t desc;
    const game_t *game = choose_game(call);
    if (!game || !describe(call, &desc))
        return STATUS_MISUSED;
    stage_t *stage = catalog_stage(game, call_text(call, "level"), call_texts(call, "set"), &call->fault);
    if (!stage)
        return strncmp(call->fault.text, "--set ", 6) == 0 ? STATUS_MISUSED : STATUS_FAILED;
    desc.stage = stage;
    report_t so_far = {call};
    bool played = (!desc.record || recorder_can_open(desc.record, &call->fault)) && (call_text(call, "headless") ? play_unseen : play_in_window)(call, desc, &so_far);
    stage_close(stage);
    return played && !so_far.troubled ? STATUS_OK : STATUS_FAILED;
}

const command_t play_command = {
    .name = "play",
    .operands = "GAME",
    .summary = N_("Plays a level, and records it."),
    .least_operands = 1,
    .most_operands = 1,
    .flags = {
        {"level", "NAME|FILE", N_("a level from `limber list`, or your own (default: the first)")},
        {"player", "NAME", N_("who is playing (default: whoever played last)")},
        {"seed", "N", N_("fixes all that is left to chance (default: a new one)")},
        {"set", "KEY=VALUE", N_("changes the tuning, as in gravity=9.8; may be repeated")},
        {"record", "FILE", N_("a new file for the recording (default: in the data folder)")},
        {"autopilot", NULL, N_("let the autopilot play")},
        {"headless", NULL, N_("no window or sound, and as fast as possible")},
        {"seconds", "LIMIT", N_("quit after this much play")},
    },
    .run = run,
};
