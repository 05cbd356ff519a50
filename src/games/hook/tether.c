// The ropes that hold the player, and their reels.
#include "games/hook/player.h"

#define REEL_BRAKE 7.0f // The share of speed lost in a second.
// An anchor that moves on while a wall or the other rope holds the player stretches its rope by
// this much, and then draws more from the reel.
#define GIVE 0.05f

// A rope that hauls a platform, or that ends on the one underfoot, does not.
static bool holds_player(const hook_player_t *player, int side) {
    return hook_holds(player, side) && player->hauling != side + 1 &&
           (!player->riding || player->hands[side].shot.grip != player->riding - 1);
}

static bool is_taut(const rope_t *rope, vec3_t hip) {
    return vec3_distance(rope->anchor, hip) > rope->length - COLLISION_SKIN;
}

static void reel(hook_tether_t *tether, const ropes_t *idle, int place, const hook_player_t *player,
                 const hook_tuning_t *tuning) {
    winch_t winch = {tuning->reel_speed, tuning->reel_acceleration};
    const rope_t *own = &idle->items[place];
    float least = idle->count == 2 ? rope_least_beside(own, &idle->items[!place]) : 0;
    rope_t rope = rope_wind(*own, &winch, hook_hip(player), player->body.velocity,
                            maxf(least, HOOK_SHORTEST_ROPE));
    tether->ropes.items[place] = rope;
    tether->reeling |= rope.haul > 0;
    tether->braking |= rope.haul == 0 && is_taut(own, hook_hip(player));
}

hook_tether_t hook_tether_take(hook_player_t *player, const hook_world_t *world, uint32_t buttons,
                               event_list_t *events) {
    hook_tether_t tether = {0};
    for (int side = 0; side < HOOK_HANDS; side++) {
        const hook_hand_t *hand = &player->hands[side];
        if (!holds_player(player, side))
            continue;
        vec3_t drift = hook_grip_swing(player, world, hand->shot.grip).velocity;
        tether.drifting |= vec3_dot(drift, drift) > 0;
        tether.sides[tether.ropes.count] = side;
        tether.ropes.items[tether.ropes.count++] = (rope_t){hand->tip, hand->length, 0, drift};
    }
    // While hauling, the bracing hook stays put, so that one button for both reels still serves.
    const ropes_t idle = tether.ropes;
    for (int i = 0; i < idle.count; i++) {
        int side = tether.sides[i];
        hook_hand_t *hand = &player->hands[side];
        if (hook_hand_grip(player, world, side, HOOK_VINE))
            continue;
        if (buttons & HOOK_BUTTON_REEL << side &&
            !(player->hauling && buttons & HOOK_BUTTON_REEL << !side))
            reel(&tether, &idle, i, player, world->tuning);
        if (tether.ropes.items[i].haul > 0 && hand->haul == 0)
            event_emit(events, (event_t){HOOK_EVENT_REEL, side, hand->tip});
        hand->haul = tether.ropes.items[i].haul;
    }
    return tether;
}

// A shortening rope would whirl the player round its anchor ever faster, as a skater spins. This
// cancels that gain, and takes a little more. A reel that is held at the end of its rope brings the
// player to rest, once they are past the anchor and the chance of a fling is gone.
vec3_t hook_tether_drag(const hook_tether_t *tether, const hook_player_t *player,
                        const hook_tuning_t *tuning) {
    vec3_t velocity = vec3_sub(player->body.velocity, tether->ropes.items[0].drift), pull = {0};
    if (!tether->reeling)
        return vec3_scale(velocity, tether->braking ? -REEL_BRAKE : 0);
    float whirl = 0;
    for (int i = 0; i < tether->ropes.count; i++) {
        const rope_t *rope = &tether->ropes.items[i];
        if (rope->haul > 0)
            pull = vec3_add(pull, vec3_unit(vec3_sub(rope->anchor, hook_hip(player))));
        whirl = maxf(whirl, rope->haul / rope->length);
    }
    return vec3_scale(vec3_reject(velocity, vec3_unit(pull)), -tuning->reel_straightening - whirl);
}

// Otherwise it would snatch the player back as soon as it held them again.
static void pay_out(hook_hand_t *hand, vec3_t hip) {
    hand->length = maxf(hand->length, vec3_distance(hip, hand->tip));
    hand->haul = 0;
}

static bool is_tethered(const hook_tether_t *tether, int side) {
    for (int i = 0; i < tether->ropes.count; i++)
        if (tether->sides[i] == side)
            return true;
    return false;
}

void hook_tether_keep(hook_tether_t *tether, hook_player_t *player) {
    for (int side = 0; side < HOOK_HANDS; side++)
        if (hook_holds(player, side) && player->hauling != side + 1 && !is_tethered(tether, side))
            pay_out(&player->hands[side], hook_hip(player));
    for (int i = 0; i < tether->ropes.count; i++) {
        rope_t *rope = &tether->ropes.items[i];
        hook_hand_t *hand = &player->hands[tether->sides[i]];
        float distance = vec3_distance(hook_hip(player), hand->tip);
        if (distance > rope->length + COLLISION_SKIN / 10)
            rope->haul = 0;
        float most = tether->drifting ? maxf(hand->length, distance - GIVE) : hand->length;
        hand->length = rope->length = clampf(distance, rope->length, most);
    }
}
