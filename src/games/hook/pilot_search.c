#include "games/hook/pilot_search.h"

enum {
    LONGEST_HOLD = 9 * TICK_RATE / 2,
    NODE_GAP = TICK_RATE / 5, // Between the points of one swing that become nodes.
};

static const hook_tuning_t *tuning_of(const search_t *search) {
    return search->outlook.world->tuning;
}

static int ticks_between(search_t *search, float low, float high) {
    return maths_round(random_between(&search->random, low, high) * TICK_RATE);
}

static bool chance(search_t *search, float probability) {
    return random_between(&search->random, 0, 1) < probability;
}

// Keeps those that lengthen the way to the goal least.
static void consider(search_t *search, landmark_t landmark) {
    vec3_t start = search->nodes[0].player.body.feet, goal = search->outlook.goal;
    vec3_t near =
        vec3_nearest_on_segment(vec3_lerp(start, goal, 0.5f), landmark.span.from, landmark.span.to);
    landmark.detour =
        vec3_distance(start, near) + vec3_distance(near, goal) - vec3_distance(start, goal);
    if (landmark.detour > 3 * tuning_of(search)->hook_range)
        return;
    int at = search->landmark_count - (search->landmark_count == LANDMARK_LIMIT);
    if (at < search->landmark_count && search->landmarks[at].detour <= landmark.detour)
        return;
    search->landmark_count = at + 1;
    for (; at > 0 && search->landmarks[at - 1].detour > landmark.detour; at--)
        search->landmarks[at] = search->landmarks[at - 1];
    search->landmarks[at] = landmark;
}

// In metres: how far its flight would leave it from the goal, and how much height it lacks.
static float cost_of(const search_t *search, const search_node_t *node) {
    const body_t *body = &node->player.body;
    vec3_t goal = search->outlook.goal;
    float summit =
        body->feet.y + vec3_dot(body->velocity, body->velocity) / (2 * tuning_of(search)->gravity);
    vec3_t ahead = vec3_along(body->feet, body->velocity, 0.8f);
    return vec3_distance(ahead, goal) + 1.5f * maxf(goal.y + 4 - summit, 0) +
           2.5f * node->ticks * TICK_SECONDS + 3.0f * node->depth;
}

static void add_node(search_t *search, const search_node_t *node) {
    if (node->depth >= PLAN_LIMIT - 1 || search->node_count == NODE_LIMIT)
        return;
    search->nodes[search->node_count] = *node;
    search->costs[search->node_count++] = cost_of(search, node);
}

void search_begin(search_t *search, const hook_player_t *root, const outlook_t *outlook,
                  const plan_t *hint, uint64_t seed) {
    const hook_world_t *world = outlook->world;
    search->outlook = *outlook;
    search->random = (random_t){seed};
    search->hint = *hint;
    search->landmark_count = search->node_count = search->credit = search->best.count = 0;
    add_node(search, &(search_node_t){.player = *root, .parent = -1, .landmark = -1});
    for (int i = 0; i < world->grips.count; i++)
        consider(search, (landmark_t){.span = world->grips.items[i]});
    for (int i = 0; i < world->level->decks.count; i++) {
        vec3_t middle = world->level->decks.items[i].at;
        consider(search, (landmark_t){.span = {middle, middle}, .deck = true});
    }
}

// The cheapest, where each use of a node or of its landmark makes it dearer. Now and then it is the
// root, so that a bad first move cannot hold the whole search.
static int choose_node(search_t *search) {
    int chosen = 0;
    float least = INFINITY;
    for (int i = chance(search, 0.15f) ? search->node_count : 1; i < search->node_count; i++) {
        int landmark = search->nodes[i].landmark;
        float cost =
            search->costs[i] + (landmark < 0 ? 0 : 0.6f * search->landmarks[landmark].uses);
        if (cost < least) {
            least = cost;
            chosen = i;
        }
    }
    search->costs[chosen] += 7;
    if (search->nodes[chosen].landmark >= 0)
        search->landmarks[search->nodes[chosen].landmark].uses++;
    search->credit -= search->node_count / 100;
    return chosen;
}

// A random one that may come within reach, with a lean toward the goal. -1 if it finds none.
static int choose_landmark(search_t *search, const search_node_t *node, vec3_t *place) {
    const body_t *body = &node->player.body;
    vec3_t ahead = vec3_along(body->feet, body->velocity, 0.7f), goal = search->outlook.goal;
    float reach = tuning_of(search)->hook_range + (node->player.airborne ? 12 : 28),
          least = INFINITY;
    int chosen = -1;
    for (int tries = 0, found = 0; tries < 4 * search->landmark_count && found < 2; tries++) {
        int i = random_below(&search->random, search->landmark_count);
        const landmark_t *landmark = &search->landmarks[i];
        vec3_t point = vec3_lerp(landmark->span.from, landmark->span.to,
                                 random_between(&search->random, 0.05f, 0.95f));
        if (vec3_distance(point, ahead) > reach || (landmark->deck && !chance(search, 0.15f)))
            continue;
        found += chance(search, 0.3f) ? 2 : 1;
        if (vec3_distance(point, goal) < least) {
            least = vec3_distance(point, goal);
            *place = point;
            chosen = i;
        }
    }
    return chosen;
}

static void choose_reeling(search_t *search, move_t *move) {
    move->hold = LONGEST_HOLD;
    if (!chance(search, move->kind == MOVE_JOIN ? 0.9f : 0.6f))
        return;
    move->reel_from =
        search->outlook.delay + ticks_between(search, 0, chance(search, 0.5f) ? 0.4f : 2);
    move->reel_ticks = ticks_between(search, 0.2f, 2.6f);
}

static move_t vary_hint(search_t *search, int depth) {
    int place = depth + (depth > 0 && chance(search, 0.2f));
    move_t move = search->hint.moves[clampi(place, 0, search->hint.count - 1)];
    int least = search->outlook.delay;
    move.wait = clampi(move.wait + ticks_between(search, -0.2f, 0.2f), least, LONGEST_HOLD);
    if (move.reel_ticks > 0)
        move.reel_ticks =
            clampi(move.reel_ticks + ticks_between(search, -0.3f, 0.3f), 1, LONGEST_HOLD);
    move.hold = LONGEST_HOLD;
    return move;
}

// Fills in the child's move and landmark.
static void choose_move(search_t *search, const search_node_t *parent, search_node_t *child) {
    const hook_player_t *player = &parent->player;
    bool standing = player->airborne == 0,
         one_rope = hook_holds(player, HOOK_LEFT) != hook_holds(player, HOOK_RIGHT);
    move_t *move = &child->move;
    child->landmark = -1;
    if (parent->depth < search->hint.count && chance(search, 0.4f)) {
        *move = vary_hint(search, parent->depth);
        return;
    }
    *move = (move_t){.kind = MOVE_HOLD,
                     .gait = chance(search, 0.25f)  ? GAIT_STAND
                             : chance(search, 0.5f) ? GAIT_LEAP
                                                    : GAIT_RUN};
    if (hook_roped(player) && chance(search, parent->depth == 0 ? 0.7f : 0.05f)) {
        choose_reeling(search, move);
        move->reel_from -= move->reel_ticks > 0 && parent->depth == 0 ? search->outlook.delay : 0;
        return;
    }
    child->landmark = choose_landmark(search, parent, &move->aim);
    if (child->landmark < 0 || search->landmarks[child->landmark].deck) {
        *move =
            (move_t){MOVE_GO, GAIT_LEAP, child->landmark < 0 ? search->outlook.goal : move->aim};
        return;
    }
    move->kind = one_rope && chance(search, standing ? 0.9f : 0.1f) ? MOVE_JOIN : MOVE_SWING;
    move->wait = search->outlook.delay +
                 ticks_between(search, 0, standing && move->gait != GAIT_STAND ? 2.8f : 0.9f);
    choose_reeling(search, move);
}

// Keeps the plan that ends with `last`, after `node`, if it is the best so far.
static void offer(search_t *search, const search_node_t *node, const move_t *last, float cost) {
    if (search->best.count > 0 && cost >= search->best_cost)
        return;
    search->best_cost = cost;
    search->best.count = node->depth + 1;
    search->best.moves[node->depth] = *last;
    for (; node->depth > 0; node = &search->nodes[node->parent])
        search->best.moves[node->depth - 1] = node->move;
}

// Tries a MOVE_GO after `node`. A plan costs its seconds, and more for what makes it risky: many
// moves, a landing far from the middle, and a high speed.
static void try_going(search_t *search, const search_node_t *node, int place, const move_t *move) {
    search_node_t child = {node->player, *move, place, node->depth + 1, -1, node->ticks};
    try_t try = {0};
    try_status_t status = TRY_GOING;
    for (; status == TRY_GOING && child.player.checkpoint == node->player.checkpoint; child.ticks++)
        status = move_imagine(move, &try, &child.player, &search->outlook);
    search->credit -= try.ticks;
    if (child.player.checkpoint != node->player.checkpoint) {
        const body_t *body = &child.player.body;
        vec3_t rest = vec3_along(body->feet, body->velocity,
                                 vec3_length(body->velocity) / (2 * tuning_of(search)->walk_grip));
        float astray = maxf(vec3_distance(body->feet, search->outlook.goal),
                            vec3_distance(rest, search->outlook.goal));
        offer(search, node, move, child.ticks * TICK_SECONDS + 0.5f * node->depth + 0.4f * astray);
    } else if (status == TRY_DONE && place >= 0) {
        add_node(search, &child);
    }
}

// How far from the goal letting go now would come down, or infinity.
static float miss_of(const search_t *search, const hook_player_t *player) {
    vec3_t landing;
    float seconds;
    if (player->airborne == 0 ||
        !move_landing(player, tuning_of(search), search->outlook.goal, &landing, &seconds))
        return INFINITY;
    return vec3_distance(landing, search->outlook.goal);
}

// One try at a swing gives a node for each of several moments at which it could end, and the moment
// that would come down nearest the goal is followed to the ground.
static void try_swinging(search_t *search, search_node_t *child) {
    const move_t move = child->move;
    search_node_t nearest = *child;
    float least = 16;
    try_t try = {0};
    int next_node = search->outlook.delay + random_below(&search->random, NODE_GAP);
    while (move_imagine(&move, &try, &child->player, &search->outlook) == TRY_GOING) {
        child->ticks++;
        child->move.hold = try.held;
        float miss = try.held >= search->outlook.delay ? miss_of(search, &child->player) : INFINITY;
        if (miss < least) {
            least = miss;
            nearest = *child;
        }
        if (try.held < next_node)
            continue;
        add_node(search, child);
        next_node += NODE_GAP;
        // Standing roped, nothing more will happen.
        if (child->player.airborne == 0 && move.gait == GAIT_STAND &&
            try.held > move.reel_from + move.reel_ticks)
            break;
    }
    search->credit -= try.ticks;
    if (nearest.move.hold != move.hold && nearest.depth < PLAN_LIMIT)
        try_going(search, &nearest, -1, &(move_t){MOVE_GO, GAIT_RUN, search->outlook.goal});
}

void search_run(search_t *search, int ticks) {
    for (search->credit += ticks; search->credit > 0; search->credit--) {
        // A full tree starts again, keeping the best plan.
        if (search->node_count == NODE_LIMIT)
            search->node_count = 1;
        int place = choose_node(search);
        const search_node_t *parent = &search->nodes[place];
        search_node_t child = {.player = parent->player,
                               .parent = place,
                               .depth = parent->depth + 1,
                               .ticks = parent->ticks};
        choose_move(search, parent, &child);
        if (child.move.kind == MOVE_GO)
            try_going(search, parent, place, &child.move);
        else
            try_swinging(search, &child);
    }
}
