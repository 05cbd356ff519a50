// A hook's life: flying, attached, and drawn back.
#include "games/hook/player.h"

enum { RETURN_TICKS = TICK_RATE / 3 };

#define REBOUND_SPEED 14.0f

static vec3_t target_of(const hook_player_t *player, const hook_world_t *world,
                        const hook_hand_t *hand) {
    return vec3_add(hand->shot.place, hook_grip_swing(player, world, hand->shot.grip).offset);
}

const hook_grip_t *hook_hand_grip(const hook_player_t *player, const hook_world_t *world, int side,
                                  hook_grip_kind_t kind) {
    const hook_grip_t *grip =
        hook_holds(player, side) ? &world->grips.items[player->hands[side].shot.grip] : NULL;
    return grip && grip->kind == kind ? grip : NULL;
}

static void launch(hook_player_t *player, int side, const hook_world_t *world,
                   event_list_t *events) {
    hook_hand_t *hand = &player->hands[side];
    *hand = (hook_hand_t){
        .phase = HOOK_FLYING, .shot = hook_aim(player, world, side), .tip = hook_hip(player)};
    if (seat_tracked(&player->seat) & 1 << (TRACKED_LEFT + side))
        hand->tip = hook_part(player, TRACKED_LEFT + side).position;
    vec3_t target = target_of(player, world, hand);
    hand->ticks =
        maths_round(vec3_distance(hand->tip, target) / world->tuning->hook_speed * TICK_RATE) + 1;
    event_emit(events, (event_t){HOOK_EVENT_FIRE, side, target});
}

void hook_hand_draw_back(hook_hand_t *hand) {
    hand->phase = HOOK_RETURNING;
    hand->ticks = RETURN_TICKS;
    hand->length = hand->haul = 0;
}

static bool is_out(const hook_hand_t *hand) {
    return hand->phase == HOOK_FLYING || hand->phase == HOOK_ATTACHED;
}

void hook_hand_let_go(hook_player_t *player, int side, event_list_t *events) {
    hook_hand_t *hand = &player->hands[side];
    if (hand->phase == HOOK_ATTACHED)
        event_emit(events, (event_t){HOOK_EVENT_RELEASE, side, hand->tip,
                                     vec3_length(player->body.velocity)});
    if (is_out(hand))
        hook_hand_draw_back(hand);
}

// A vine takes one hook only, and the other may have got there first.
static bool takes_hold(const hook_player_t *player, int side, const hook_world_t *world) {
    const hook_shot_t *shot = &player->hands[side].shot;
    return shot->ending == HOOK_EVENT_ATTACH &&
           hook_hand_grip(player, world, !side, HOOK_VINE) != &world->grips.items[shot->grip];
}

static void arrive(hook_player_t *player, int side, const hook_world_t *world,
                   event_list_t *events) {
    hook_hand_t *hand = &player->hands[side];
    hand->tip = target_of(player, world, hand);
    if (!takes_hold(player, side, world)) {
        int ending = hand->shot.ending == HOOK_EVENT_MISS ? HOOK_EVENT_MISS : HOOK_EVENT_BOUNCE;
        event_emit(events, (event_t){ending, side, hand->tip, (float)hand->shot.material});
        hook_hand_draw_back(hand);
        return;
    }
    hand->phase = HOOK_ATTACHED;
    hand->length = maxf(vec3_distance(hook_hip(player), hand->tip), HOOK_SHORTEST_ROPE);
    event_emit(events, (event_t){HOOK_EVENT_ATTACH, side, hand->tip, hand->length});
    if (hook_holds(player, !side))
        event_emit(events, (event_t){HOOK_EVENT_BOTH, side, hand->tip});
}

// It carries on with its rebound at first, and the pull home takes over.
static void come_home(hook_hand_t *hand, vec3_t hip) {
    float left = (float)hand->ticks / RETURN_TICKS;
    hand->tip = vec3_along(hand->tip, hand->shot.rebound, REBOUND_SPEED * TICK_SECONDS * left);
    hand->tip = vec3_lerp(hand->tip, hip, minf(2 * (1 - left) / hand->ticks, 1));
    if (--hand->ticks == 0)
        *hand = (hook_hand_t){.phase = HOOK_IDLE};
}

void hook_hand_step(hook_player_t *player, int side, const hook_world_t *world, bool fire,
                    event_list_t *events) {
    hook_hand_t *hand = &player->hands[side];
    if (is_out(hand) && (fire || hook_grip_is_away(player, world, hand->shot.grip)))
        hook_hand_let_go(player, side, events);
    else if (fire)
        launch(player, side, world, events);

    if (hand->phase == HOOK_RETURNING)
        come_home(hand, hook_hip(player));
    else if (hand->phase == HOOK_FLYING && hand->ticks > 1)
        hand->tip = vec3_lerp(hand->tip, target_of(player, world, hand), 1.0f / hand->ticks--);
    else if (hand->phase == HOOK_FLYING)
        arrive(player, side, world, events);
    else if (hand->phase == HOOK_ATTACHED)
        hand->tip = target_of(player, world, hand);
}
