#include "games/hook/pilot_search.h"

// Between the points of one move that become nodes.
enum { NODE_GAP = TICK_RATE / 5 };

static const hook_tuning_t *tuning_of(const search_t *search) {
    return search->outlook.world->tuning;
}

// Keeps those that lengthen the way to the goal least.
static void consider(search_t *search, landmark_t landmark) {
    vec3_t start = search->nodes[0].player.body.feet, goal = search->outlook.goal;
    vec3_t near = vec3_nearest_on_segment(vec3_lerp(start, goal, 0.5f), landmark.from, landmark.to);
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
    vec3_t feet = node->player.body.feet, goal = search->outlook.goal;
    vec3_t velocity = hook_player_velocity(&node->player, search->outlook.world);
    float summit = feet.y + vec3_dot(velocity, velocity) / (2 * tuning_of(search)->gravity);
    vec3_t ahead = vec3_along(feet, velocity, 0.8f);
    return vec3_distance(ahead, goal) + 1.5f * maxf(goal.y + 4 - summit, 0) +
           2.5f * node->ticks * TICK_SECONDS + 3.0f * node->depth;
}

// Returns its place, or -1 if there is no room.
static int add_node(search_t *search, const search_node_t *node, float cost) {
    if (node->depth >= PLAN_LIMIT - 1 || search->node_count == NODE_LIMIT)
        return -1;
    search->nodes[search->node_count] = *node;
    search->costs[search->node_count] = cost;
    return search->node_count++;
}

void search_begin(search_t *search, const hook_player_t *root, const outlook_t *outlook,
                  const plan_t *hint, uint64_t seed) {
    const hook_world_t *world = outlook->world;
    const hook_level_t *level = world->level;
    search->outlook = *outlook;
    search->random = (random_t){seed};
    search->hint = *hint;
    search->landmark_count = search->node_count = search->credit = search->best.count = 0;
    add_node(search, &(search_node_t){.player = *root, .parent = -1, .landmark = -1}, 0);
    for (int i = 0; i < world->grips.count; i++)
        consider(search, (landmark_t){world->grips.items[i].from, world->grips.items[i].to, i + 1});
    for (int i = 0; i < level->decks.count; i++)
        consider(search, (landmark_t){level->decks.items[i].at, level->decks.items[i].at});
    for (int i = 0; i < level->winds.count; i++)
        consider(search,
                 (landmark_t){level->winds.items[i].zone.at, level->winds.items[i].zone.at});
}

// The cheapest, where each use of a node or of its landmark makes it dearer. Now and then it is the
// root, so that a bad first move cannot hold the whole search.
static int choose_node(search_t *search) {
    int chosen = 0;
    float least = INFINITY;
    for (int i = search_chance(search, 0.15f) ? search->node_count : 1; i < search->node_count;
         i++) {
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

// Keeps the plan that ends with `last`, if it is the best so far. A plan costs its seconds, and
// more for what makes it risky: many moves, and coming to rest far from the middle.
static void offer(search_t *search, const search_node_t *last, const search_node_t *before) {
    const body_t *body = &last->player.body;
    vec3_t rest = vec3_along(body->feet, body->velocity,
                             vec3_length(body->velocity) / (2 * tuning_of(search)->walk_grip));
    float astray = maxf(vec3_distance(body->feet, search->outlook.goal),
                        vec3_distance(rest, search->outlook.goal));
    float cost = last->ticks * TICK_SECONDS + 0.5f * last->depth + 0.4f * astray;
    if (search->best.count > 0 && cost >= search->best_cost)
        return;
    search->best_cost = cost;
    search->best.count = last->depth;
    search->best.moves[last->depth - 1] = last->move;
    for (; before->depth > 0; before = &search->nodes[before->parent])
        search->best.moves[before->depth - 1] = before->move;
}

// A move being tried on a copy. `before` is the node at `node.parent`, or one not in the tree.
typedef struct {
    const search_node_t *before;
    search_node_t node;
    try_t try;
    try_status_t status;
} trial_t;

static void begin_trial(trial_t *trial, const search_node_t *before, int place, move_t move,
                        int landmark) {
    *trial = (trial_t){before,
                       {before->player, move, place, before->depth + 1, landmark, before->ticks}};
}

// One tick. Returns whether there is more to come.
static bool advance(search_t *search, trial_t *trial) {
    trial->status =
        move_imagine(&trial->node.move, &trial->try, &trial->node.player, &search->outlook);
    trial->node.ticks++;
    search->credit--;
    if (trial->node.player.checkpoint == trial->before->player.checkpoint)
        return trial->status == TRY_GOING;
    offer(search, &trial->node, trial->before);
    trial->status = TRY_FAILED;
    return false;
}

// The node at which the move would end now.
static search_node_t cut_short(const trial_t *trial) {
    search_node_t node = trial->node;
    node.move.hold = trial->try.held ? trial->try.held : trial->try.ticks;
    return node;
}

// How far from the goal letting go now would come down, or infinity.
static float miss_of(const search_t *search, const hook_player_t *player) {
    vec3_t landing;
    if ((player->airborne == 0 && !player->riding) ||
        !move_landing(player, search->outlook.world, search->outlook.goal, &landing))
        return INFINITY;
    return vec3_distance(landing, search->outlook.goal);
}

// Mere walking or falling is not worth a node: a move's own wait covers it.
static bool is_worth_a_node(const search_t *search, const trial_t *trial) {
    const hook_player_t *player = &trial->node.player;
    return trial->try.held > 0 || player->riding || move_in_wind(player, search->outlook.world);
}

static void try_landing(search_t *search, const search_node_t *from) {
    trial_t trial;
    begin_trial(&trial, from, -1, (move_t){MOVE_GO, GAIT_LEAP, search->outlook.goal}, -1);
    while (advance(search, &trial))
        continue;
}

// One try at a move gives a node for each of several moments at which it could end, and the moment
// that would come down nearest the goal is followed to the ground.
static void try_every_length(search_t *search, trial_t *trial) {
    search_node_t nearest = {0};
    float least = 16;
    bool going = trial->node.move.kind == MOVE_GO;
    int gap = going ? 2 * NODE_GAP : NODE_GAP;
    int due = search->outlook.delay + random_below(&search->random, gap);
    while (advance(search, trial)) {
        int age = going ? trial->try.ticks : trial->try.held;
        if (age < search->outlook.delay || !is_worth_a_node(search, trial))
            continue;
        float miss = age % 4 == 0 ? miss_of(search, &trial->node.player) : INFINITY;
        if (miss < least) {
            least = miss;
            nearest = cut_short(trial);
        }
        if (age >= due) {
            search_node_t node = cut_short(trial);
            add_node(search, &node, cost_of(search, &node));
            due = age + gap;
        }
    }
    if (trial->status == TRY_DONE && trial->node.move.hold == 0)
        add_node(search, &trial->node, cost_of(search, &trial->node));
    if (nearest.depth > 0 && nearest.depth < PLAN_LIMIT)
        try_landing(search, &nearest);
}

// Its earlier moves become nodes only so that a plan can lead through them.
static void try_idea(search_t *search, int place, const idea_t *idea) {
    trial_t trial;
    for (int i = 0; place >= 0; i++) {
        begin_trial(&trial, &search->nodes[place], place, idea->moves[i], idea->landmark);
        if (i == idea->count - 1) {
            try_every_length(search, &trial);
            return;
        }
        while (advance(search, &trial))
            continue;
        place = trial.status == TRY_DONE ? add_node(search, &trial.node, INFINITY) : -1;
    }
}

void search_run(search_t *search, int ticks) {
    for (search->credit += ticks; search->credit > 0; search->credit--) {
        // A full tree starts again, keeping the best plan.
        if (search->node_count == NODE_LIMIT)
            search->node_count = 1;
        int place = choose_node(search);
        idea_t idea = search_idea(search, &search->nodes[place]);
        try_idea(search, place, &idea);
    }
}
