#include "app/catalog.h"
#include "app/commands/commands.h"
#include "core/text.h"
#include "games/games.h"

#include <stdio.h>
#include <string.h>

static json_t *game_json(const game_t *game, const catalog_levels_t *levels) {
    json_t *list = json_array();
    for (int i = 0; i < levels->count; i++) {
        const catalog_level_t *level = &levels->items[i];
        json_array_append_new(list, json_pack("{s:o?, s:o?, s:s, s:s}", "name",
                                              json_string(level->name), "file",
                                              json_string(level->file), "title", level->info.title,
                                              "series", game_series(game, &level->info)));
    }
    return json_pack("{s:s, s:o}", "game", game->name, "levels", list);
}

static void print_game(const game_t *game, const catalog_levels_t *levels) {
    printf("%-14s%s\n", game->name, _(game->summary));
    for (int i = 0; i < levels->count; i++) {
        const catalog_level_t *level = &levels->items[i];
        const char *series = game_series(game, &level->info);
        printf("  %-11s ", level->name);
        if (strcmp(series, game->title) != 0 && strcmp(series, level->info.title) != 0)
            printf("%s: ", _(series));
        printf("%s. %s\n", _(level->info.title), _(level->info.summary));
    }
}

static status_t run(call_t *call) {
    json_t *answer = json_array();
    for (const game_t *const *game = games; *game; game++) {
        catalog_levels_t levels;
        if (!catalog_levels(*game, &call->arena, &levels, &call->fault)) {
            json_decref(answer);
            return STATUS_FAILED;
        }
        if (call->fault.text[0])
            fprintf(stderr, "%s\n", call->fault.text);
        call->fault.text[0] = '\0';
        json_array_append_new(answer, game_json(*game, &levels));
        if (!call->json)
            print_game(*game, &levels);
    }
    call->answer = answer;
    return STATUS_OK;
}

const command_t list_command = {
    .name = "list",
    .operands = "",
    .summary = N_("Lists the games and their levels."),
    .run = run,
};
