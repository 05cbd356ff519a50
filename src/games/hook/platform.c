// Four equal, upright ropes keep a platform level, so it swings exactly as a point on one rope
// does. A player's rope moves it only while they are braced: on their feet, with one hook on the
// platform and the other on something else. Otherwise they are too light, and it is they who move.
// One that was hauled from afar then stays where it is, while its hook holds, until it is boarded.
#include "games/hook/player.h"

// The reel can lift a platform by this share of its ropes' length, which is 55 degrees of swing.
#define HIGHEST_HAUL 0.43f
#define HAUL_ACCELERATION 8.0f
#define DRAG 0.03f // The share of speed lost in a second.
// Platforms farther from the player than this are out of sight, and wait.
#define WAKING_DISTANCE 220.0f

// The platform that the player is braced to move, as a grip, or -1. Notes which rope does it.
static int brace(hook_player_t *player, const hook_world_t *world) {
    player->hauling = 0;
    if (player->airborne || !hook_holds(player, HOOK_LEFT) || !hook_holds(player, HOOK_RIGHT))
        return -1;
    for (int side = 0; side < HOOK_HANDS; side++) {
        int grip = player->hands[side].shot.grip, other = player->hands[!side].shot.grip;
        bool aboard = player->riding == grip + 1;
        if (grip < hook_first_platform(world) || other >= world->first_mover ||
            (player->riding && !aboard))
            continue;
        player->hauling = 1 + (aboard ? !side : side);
        return grip;
    }
    return -1;
}

static int hauling_side(const hook_player_t *player) {
    return player->hauling == 1 + HOOK_RIGHT ? HOOK_RIGHT : HOOK_LEFT;
}

// The hauling rope, as one that holds the platform's offset.
static rope_t hauling_rope(const hook_player_t *player, const hook_swing_t *swing) {
    const hook_hand_t *hand = &player->hands[hauling_side(player)];
    vec3_t span = vec3_sub(hand->tip, hook_hip(player));
    return (rope_t){vec3_along(swing->offset, span, player->riding ? 1 : -1), hand->length};
}

static void haul(hook_player_t *player, const hook_tuning_t *tuning, const hook_swing_t *swing,
                 ropes_t *ropes, uint32_t buttons) {
    int side = hauling_side(player);
    rope_t rope = hauling_rope(player, swing);
    if (buttons & HOOK_BUTTON_REEL << side &&
        swing->offset.y < HIGHEST_HAUL * ropes->items[0].length) {
        float least = maxf(rope_least_beside(&rope, &ropes->items[0]), HOOK_SHORTEST_ROPE);
        rope = rope_wind(rope, &(winch_t){tuning->haul_speed, HAUL_ACCELERATION}, swing->offset,
                         swing->velocity, least);
    }
    player->hands[side].length = rope.length;
    player->hands[side].haul = rope.haul;
    ropes->items[ropes->count++] = rope;
}

static void swing_on(hook_swing_t *swing, const ropes_t *ropes, vec3_t acceleration,
                     float top_speed) {
    vec3_t step =
        vec3_scale(vec3_along(swing->velocity, acceleration, TICK_SECONDS / 2), TICK_SECONDS);
    step = vec3_limit(ropes_limit_step(ropes, swing->offset, step), top_speed * TICK_SECONDS);
    swing->offset = vec3_add(swing->offset, step);
    swing->velocity = ropes_limit_velocity(
        ropes, swing->offset,
        vec3_along(vec3_scale(step, TICK_RATE), acceleration, TICK_SECONDS / 2));
}

// A platform carries its rider, and pushes aside anyone else whom it meets.
static void take_along(hook_player_t *player, const hook_world_t *world, int grip, vec3_t from,
                       const hook_swing_t *swing) {
    vec3_t step = vec3_sub(swing->offset, from);
    if (player->riding != grip + 1) {
        capsule_t capsule = body_capsule(vec3_sub(player->body.feet, from), &hook_shape);
        hit_t hit;
        if (!collision_sweep(world->grips.items[grip].collision, capsule, vec3_scale(step, -1),
                             HOOK_LAYER_SOLID, &hit))
            return;
        float lacking = vec3_dot(vec3_sub(swing->velocity, player->body.velocity), hit.normal);
        player->body.velocity = vec3_along(player->body.velocity, hit.normal, maxf(lacking, 0));
        step = vec3_scale(step, 1 - hit.distance / vec3_length(step));
    }
    space_t fixed;
    space_begin(&fixed, world->collision);
    body_t carried = {player->body.feet, step};
    body_move(&carried, &hook_shape, &fixed, 1);
    player->body.feet = carried.feet;
}

static bool holds(const hook_player_t *player, int grip) {
    for (int side = 0; side < HOOK_HANDS; side++)
        if (hook_holds(player, side) && player->hands[side].shot.grip == grip)
            return true;
    return false;
}

static void step_platform(hook_player_t *player, const hook_world_t *world, int grip, bool hauled,
                          uint32_t buttons) {
    int index = world->grips.items[grip].index;
    const hook_platform_t *platform = &world->level->platforms.items[index];
    hook_swing_t *swing = &player->platforms[index];
    vec3_t from = swing->offset;
    if (!hauled && player->moored == grip + 1) {
        swing->velocity = (vec3_t){0};
        return;
    }
    vec3_t acceleration =
        hook_wind_force(player, world, vec3_add(platform->at, from), swing->velocity);
    if (!hauled && vec3_dot(from, from) + vec3_dot(swing->velocity, swing->velocity) +
                           vec3_dot(acceleration, acceleration) ==
                       0)
        return;
    acceleration = vec3_along(vec3_along(acceleration, VEC3_UP, -world->tuning->gravity),
                              swing->velocity, -DRAG);
    ropes_t ropes = {1, {{{0, platform->ropes, 0}, platform->ropes}}};
    if (hauled)
        haul(player, world->tuning, swing, &ropes, buttons);
    swing_on(swing, &ropes, acceleration, world->tuning->top_speed);
    take_along(player, world, grip, from, swing);
}

static void step_ferries(hook_player_t *player, const hook_world_t *world) {
    for (int grip = hook_first_ferry(world); grip < hook_first_platform(world); grip++) {
        const mover_t *mover = hook_grip_mover(world, grip);
        double before = seconds_at_tick(player->tick - 1);
        hook_swing_t swing = hook_grip_swing(player, world, grip);
        if (!mover_is_away(mover, before) && vec3_length(swing.velocity) > 1e-3f)
            take_along(player, world, grip, mover_shift(mover, before), &swing);
    }
}

void hook_platforms_step(hook_player_t *player, const hook_world_t *world, uint32_t buttons,
                         event_list_t *events) {
    step_ferries(player, world);
    int hauled = brace(player, world);
    const hook_hand_t *hand = &player->hands[hauling_side(player)];
    bool idle = hand->haul == 0;
    if (hauled >= 0)
        player->moored = hauled + 1;
    if (player->riding || !holds(player, player->moored - 1))
        player->moored = 0;
    for (int grip = hook_first_platform(world); grip < world->grips.count; grip++)
        if (vec3_distance(world->grips.items[grip].from, player->body.feet) < WAKING_DISTANCE)
            step_platform(player, world, grip, grip == hauled, buttons);
    if (hauled < 0 || !idle || hand->haul == 0)
        return;
    const hook_grip_t *grip = &world->grips.items[hauled];
    player->moved |= 1u << (HOOK_VINE_LIMIT + grip->index);
    event_emit(events, (event_t){HOOK_EVENT_HAUL, player->hauling - 1,
                                 vec3_add(grip->from, player->platforms[grip->index].offset)});
}

// A rope is cut where it passes up through a platform from beneath.
void hook_platforms_cut(hook_player_t *player, const hook_world_t *world, event_list_t *events) {
    for (int side = 0; side < HOOK_HANDS && world->level->platforms.count; side++) {
        if (!hook_holds(player, side))
            continue;
        hook_hand_t *hand = &player->hands[side];
        vec3_t hip = hook_hip(player), span = vec3_sub(hand->tip, hip);
        for (int grip = hook_first_platform(world); grip < world->grips.count && span.y > 0;
             grip++) {
            const hook_grip_t *platform = &world->grips.items[grip];
            vec3_t offset = player->platforms[platform->index].offset;
            hit_t hit;
            if (hip.y > platform->from.y + offset.y ||
                !collision_ray(platform->collision, vec3_sub(hip, offset), vec3_unit(span),
                               vec3_length(span), HOOK_LAYER_SOLID, &hit) ||
                hit.normal.y > -0.7f)
                continue;
            hand->tip = vec3_add(hit.point, offset);
            event_emit(events, (event_t){HOOK_EVENT_CUT, side, hand->tip});
            hook_hand_draw_back(hand);
            break;
        }
    }
}
