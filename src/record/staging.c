// Apart from the rest of reading, so that a program that only reads recordings links no game.
#include "record/store.h"

#include "core/text.h"
#include "games/games.h"

#include <string.h>

const game_t *recording_game(const recording_t *recording, fault_t *fault) {
    const game_t *game = game_find(recording->header.game);
    if (!game)
        fault_set(fault, _("%s: this Limber has no game called \"%s\""), recording->store->path,
                  recording->header.game);
    return game;
}

stage_t *recording_stage(const recording_t *recording, fault_t *fault) {
    const char *path = recording->store->path;
    const game_t *game = recording_game(recording, fault);
    if (!game)
        return NULL;
    stage_t *stage = stage_open(game, &recording->header.script, fault);
    // A fault in a setting has no file of its own to name.
    if (!stage && !strstr(fault->text, path))
        fault_set(fault, "%s: %s", path, fault->text);
    return stage;
}
