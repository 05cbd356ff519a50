// What the autopilot thinks of trying from a state. It knows how each kind of object is used, as a
// player does after meeting one, and picks among the objects at random.
#include "games/hook/pilot_search.h"

enum { LONGEST_HOLD = 9 * TICK_RATE / 2 };

// Sets of hook_grip_kind_t, and of the landmarks that are only places.
enum {
    FIXED_GRIPS = 1 << HOOK_CRYSTAL | 1 << HOOK_BOUGH,
    PLATFORMS = 1 << HOOK_PLATFORM | 1 << HOOK_FERRY,
    ALL_GRIPS = FIXED_GRIPS | PLATFORMS | 1 << HOOK_VINE | 1 << HOOK_DRIFTER,
    PLACES = 1 << 8,
};

static int ticks_between(search_t *search, float low, float high) {
    return maths_round(random_between(&search->random, low, high) * TICK_RATE);
}

static int kind_of(const search_t *search, const landmark_t *landmark) {
    return landmark->grip ? 1 << search->outlook.world->grips.items[landmark->grip - 1].kind
                          : PLACES;
}

// Aims the move at a random one of those kinds that may come within reach, with a lean toward the
// goal. Returns its place, or -1.
static int choose_landmark(search_t *search, const hook_player_t *player, int kinds, move_t *move) {
    const hook_world_t *world = search->outlook.world;
    vec3_t ahead = vec3_along(player->body.feet, hook_player_velocity(player, world), 0.7f);
    float reach = world->tuning->hook_range + (player->airborne ? 12 : 28), least = INFINITY;
    int chosen = -1;
    for (int tries = 0, found = 0; tries < 4 * search->landmark_count && found < 2; tries++) {
        int i = random_below(&search->random, search->landmark_count);
        const landmark_t *landmark = &search->landmarks[i];
        if (!(kind_of(search, landmark) & kinds))
            continue;
        vec3_t point =
            vec3_lerp(landmark->from, landmark->to, random_between(&search->random, 0.05f, 0.95f));
        vec3_t now = vec3_add(point, hook_grip_swing(player, world, landmark->grip - 1).offset);
        if (vec3_distance(now, ahead) > reach)
            continue;
        found += search_chance(search, 0.3f) ? 2 : 1;
        if (vec3_distance(now, search->outlook.goal) < least) {
            least = vec3_distance(now, search->outlook.goal);
            move->aim = point;
            move->grip = landmark->grip;
            chosen = i;
        }
    }
    return chosen;
}

static gait_t choose_gait(search_t *search) {
    static const gait_t gaits[] = {GAIT_STAND, GAIT_STOP, GAIT_RUN, GAIT_RUN, GAIT_LEAP, GAIT_LEAP};
    return gaits[random_below(&search->random, COUNT_OF(gaits))];
}

static void choose_reeling(search_t *search, move_t *move, int soonest) {
    move->hold = LONGEST_HOLD;
    if (!search_chance(search, move->kind == MOVE_JOIN ? 0.9f : 0.6f))
        return;
    move->reel_from = soonest + ticks_between(search, 0, search_chance(search, 0.5f) ? 0.4f : 2);
    move->reel_ticks = ticks_between(search, 0.2f, 2.6f);
}

static idea_t vary_hint(search_t *search, int depth) {
    int place = depth + (depth > 0 && search_chance(search, 0.2f));
    move_t move = search->hint.moves[clampi(place, 0, search->hint.count - 1)];
    move.wait =
        clampi(move.wait + ticks_between(search, -0.2f, 0.2f), search->outlook.delay, LONGEST_HOLD);
    if (move.reel_ticks > 0)
        move.reel_ticks =
            clampi(move.reel_ticks + ticks_between(search, -0.3f, 0.3f), 1, TICK_LIMIT);
    if (move.hold > 0)
        move.hold += LONGEST_HOLD / 2;
    return (idea_t){1, {move}, -1};
}

// Stands still, on a platform or for the right moment.
static move_t waiting(const search_t *search) {
    return (move_t){MOVE_GO, GAIT_STAND, search->outlook.goal, .hold = 2 * LONGEST_HOLD};
}

// Hooks a platform and something fixed, reels, gets on board if it is not, and lets go.
static bool think_of_hauling(search_t *search, const hook_player_t *player, idea_t *idea) {
    int delay = search->outlook.delay;
    move_t platform = {MOVE_SWING, GAIT_STOP, .wait = delay + 2 * TICK_RATE, .hold = delay};
    move_t fixed = {MOVE_JOIN, GAIT_STAND, .wait = delay, .reel_from = delay};
    idea->landmark = choose_landmark(search, player, PLATFORMS, &platform);
    if (idea->landmark < 0 || choose_landmark(search, player, FIXED_GRIPS, &fixed) < 0)
        return false;
    if (player->riding) {
        vec3_t middle = search->outlook.world->grips.items[player->riding - 1].from;
        platform = (move_t){MOVE_SWING,     GAIT_STAND, vec3_along(middle, VEC3_RIGHT, 0.9f),
                            player->riding, delay,      .hold = delay};
    }
    fixed.reel_ticks = ticks_between(search, 4, 8);
    fixed.hold = fixed.reel_from + fixed.reel_ticks;
    idea->moves[idea->count++] = platform;
    idea->moves[idea->count++] = fixed;
    if (!player->riding)
        idea->moves[idea->count++] =
            (move_t){MOVE_BOARD, search_chance(search, 0.5f) ? GAIT_LEAP : GAIT_RUN, platform.aim,
                     platform.grip};
    idea->moves[idea->count++] = waiting(search);
    return true;
}

static idea_t think_of_going(search_t *search, const hook_player_t *player) {
    move_t move = {MOVE_GO, GAIT_LEAP, search->outlook.goal};
    if (player->airborne == 0 && search_chance(search, 0.2f))
        return (idea_t){1, {waiting(search)}, -1};
    int landmark = search_chance(search, 0.5f)
                       ? choose_landmark(search, player, PLACES | PLATFORMS, &move)
                       : -1;
    return (idea_t){1, {move}, landmark};
}

static idea_t think_of_hooking(search_t *search, const hook_player_t *player) {
    bool standing = player->airborne == 0,
         one_rope = hook_holds(player, HOOK_LEFT) != hook_holds(player, HOOK_RIGHT);
    move_t move = {.gait = choose_gait(search)};
    int landmark = choose_landmark(search, player, ALL_GRIPS, &move);
    if (landmark < 0)
        return think_of_going(search, player);
    move.kind = one_rope && search_chance(search, standing ? 0.9f : 0.1f) ? MOVE_JOIN : MOVE_SWING;
    move.wait = search->outlook.delay +
                ticks_between(search, 0, standing && move.gait != GAIT_STAND ? 3 : 0.9f);
    choose_reeling(search, &move, search->outlook.delay);
    return (idea_t){1, {move}, landmark};
}

idea_t search_idea(search_t *search, const search_node_t *node) {
    const hook_player_t *player = &node->player;
    bool first = node->depth == 0;
    idea_t idea = {.landmark = -1};
    if (node->depth < search->hint.count && search_chance(search, 0.4f))
        return vary_hint(search, node->depth);
    if (hook_roped(player) && search_chance(search, first ? 0.7f : 0.05f)) {
        idea.moves[idea.count++] = (move_t){MOVE_HOLD, choose_gait(search)};
        choose_reeling(search, &idea.moves[0], first ? 0 : search->outlook.delay);
        return idea;
    }
    if (player->airborne == 0 && search_chance(search, 0.25f) &&
        think_of_hauling(search, player, &idea))
        return idea;
    return search_chance(search, player->riding ? 0.4f : 0.15f) ? think_of_going(search, player)
                                                                : think_of_hooking(search, player);
}
