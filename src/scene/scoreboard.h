// How rivals stand, in words and as a table: after a play, or in a cup.
#pragma once
#include "scene/overlay.h"
#include "sim/game.h"

typedef struct {
    int rival;         // Their place in the game's own list.
    int place, player; // As in a standing.
    char name[128];
    char figure[32], remark[32]; // A time or points, and what goes beside it.
    char details[2][192];        // A player's statistics, and their splits.
} placing_t;

// In order of place. It holds no pointers.
typedef struct {
    int count;
    placing_t rows[STANDING_LIMIT];
} scoreboard_t;

// It is empty for a game with no standings.
scoreboard_t scoreboard_of(const game_t *game, const void *world, const snapshot_t *snapshot);
// On a panel at the top of the box, which it shrinks to fit.
void scoreboard_draw(const scoreboard_t *board, box_t box, overlay_t *overlay);
// With no panel and no details.
void scoreboard_draw_brief(const scoreboard_t *board, box_t box, overlay_t *overlay);
// What marks a player out, wherever several are shown.
colour_t player_colour(int player);
