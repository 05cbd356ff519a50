// The autopilot's planning. It grows a tree of moves from one state, trying each on a copy of the
// player, until some line of them lands at a later checkpoint. It knows only where the level's
// grips and decks are, and it works in slices, so that no tick takes long.
#pragma once
#include "core/random.h"
#include "games/hook/pilot_move.h"

enum { PLAN_LIMIT = 14, NODE_LIMIT = 3000, LANDMARK_LIMIT = 40 };

typedef struct {
    int count;
    move_t moves[PLAN_LIMIT];
} plan_t;

// The state after a move.
typedef struct {
    hook_player_t player;
    move_t move;
    int parent, depth;
    int landmark; // The one that the move used.
    int ticks;    // Since the root.
} search_node_t;

// A grip or a deck near the way to the goal.
typedef struct {
    hook_grip_t span;
    bool deck;
    float detour;
    int uses;
} landmark_t;

typedef struct {
    outlook_t outlook;
    random_t random;
    plan_t hint; // An earlier plan, whose moves are tried again with small changes.
    int landmark_count;
    landmark_t landmarks[LANDMARK_LIMIT];
    int node_count;
    search_node_t nodes[NODE_LIMIT];
    float costs[NODE_LIMIT]; // Low for the nodes most worth going on from.
    int credit;              // Ticks of trying left in this slice. An overdraft is carried over.
    plan_t best;             // Empty until one is found.
    float best_cost;
} search_t;

void search_begin(search_t *search, const hook_player_t *root, const outlook_t *outlook,
                  const plan_t *hint, uint64_t seed);
// Tries moves for about that many ticks of play.
void search_run(search_t *search, int ticks);
