#include "app/catalog.h"
#include "app/commands/commands.h"
#include "app/result.h"
#include "core/text.h"
#include "games/games.h"

#include <stdio.h>

enum { STUDY = 2 * GAME_COUNT };

// A game goes by its own name, or by the kind of its levels. -1 on a wrong call.
static int find_kind(call_t *call, const char *word) {
    const char *names[STUDY + 2] = {[STUDY] = "study"};
    for (int i = 0; i < GAME_COUNT; i++) {
        names[i] = games[i]->name;
        names[GAME_COUNT + i] = games[i]->level_schema->name;
    }
    int place = word_find(word, names);
    if (place < 0)
        call_misused(call, _("unknown kind %s; %s"), word_quote(word).text,
                     word_advice(word, names).text);
    return place;
}

// A game with no start of its own gives its first level.
static bool read_start(call_t *call, const game_t *game, script_t *out) {
    const char *start =
        catalog_path(arena_format(&call->arena, "%s/start.yaml", game->name), &call->arena);
    return catalog_script(game, file_exists(start) ? start : NULL, &call->arena, out, &call->fault);
}

static bool write_study(call_t *call, const char *path) {
    source_t start;
    if (!file_read(catalog_path("study-start.yaml", &call->arena), CONTENT_SIZE_LIMIT, &call->arena,
                   &start, &call->fault) ||
        !file_write(path, start.text, start.size, &call->fault))
        return false;
    call->answer = json_pack("{s:n, s:o}", "game", "file", json_text(path));
    if (!call->json)
        printf(_("Wrote %s. To run it: limber study run %s --participant ID\n"), path, path);
    return true;
}

static bool write_level(call_t *call, const game_t *game, const char *path) {
    script_t script;
    if (!read_start(call, game, &script) ||
        !file_write(path, script.level.text, script.level.size, &call->fault))
        return false;
    call->answer = json_pack("{s:s, s:o}", "game", game->name, "file", json_text(path));
    if (!call->json)
        printf(_("Wrote %s. To play it: limber play %s --level %s\n"), path, game->name, path);
    return true;
}

static status_t run(call_t *call) {
    const char *path = call->operands.items[1];
    int kind = find_kind(call, call->operands.items[0]);
    if (kind < 0)
        return STATUS_MISUSED;
    if (file_exists(path)) {
        fault_set(&call->fault, _("%s: this file exists already, and has been left as it is"),
                  path);
        return STATUS_FAILED;
    }
    bool written =
        kind == STUDY ? write_study(call, path) : write_level(call, games[kind % GAME_COUNT], path);
    return written ? STATUS_OK : STATUS_FAILED;
}

const command_t new_command = {
    .name = "new",
    .operands = "KIND FILE",
    .summary = N_("Writes a start: a study, an audio-game, or a level of a game."),
    .least_operands = 2,
    .most_operands = 2,
    .run = run,
};
