#include "games/games.h"

#include <string.h>

#define GAME(name) extern const game_t name##_game;
#include "games/list.inc"
#undef GAME

const game_t *const games[] = {
#define GAME(name) &name##_game,
#include "games/list.inc" // NOLINT(readability-duplicate-include)
    NULL,
};

const game_t *game_find(const char *name) {
    for (int i = 0; games[i]; i++)
        if (strcmp(games[i]->name, name) == 0)
            return games[i];
    return NULL;
}

int game_place(const game_t *game) {
    int place = 0;
    while (games[place] != game)
        place++;
    return place;
}
