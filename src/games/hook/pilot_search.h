// The autopilot's planning. It grows a tree of moves from one state, trying each on a copy of the
// player, until some line of them reaches a later checkpoint. It knows only where the level's
// objects are, and it works in slices, so that no tick takes long.
#pragma once
#include "core/random.h"
#include "games/hook/pilot_move.h"

enum { PLAN_LIMIT = 16, IDEA_LIMIT = 4, NODE_LIMIT = 3000, LANDMARK_LIMIT = 40 };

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

// A grip, a deck or a wind near the way to the goal.
typedef struct {
    vec3_t from, to;
    int grip; // From 1, or 0 for a place to go to.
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

// Moves to make one after another. The last is tried for every length.
typedef struct {
    int count;
    move_t moves[IDEA_LIMIT];
    int landmark; // The one that it uses, or -1.
} idea_t;

void search_begin(search_t *search, const hook_player_t *root, const outlook_t *outlook,
                  const plan_t *hint, uint64_t seed);
// Tries moves for about that many ticks of play.
void search_run(search_t *search, int ticks);
// In pilot_ideas.c: something to try from a node.
idea_t search_idea(search_t *search, const search_node_t *node);

static inline bool search_chance(search_t *search, float probability) {
    return random_between(&search->random, 0, 1) < probability;
}
