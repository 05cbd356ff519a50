// A hook's life: aimed, flying, attached, and drawn back.
#include "games/hook/player.h"

enum {
    RETURN_TICKS = TICK_RATE / 3,
    HALO_LIMIT = 4, // Halo surfaces that one shot looks past.
};

#define REBOUND_SPEED 14.0f

static hook_shot_t shot_at(const hook_world_t *world, const hit_t *hit, vec3_t direction) {
    if (!(hit->surface.layers & HOOK_LAYER_GRIP)) {
        vec3_t rebound = vec3_along(direction, hit->normal, -2 * vec3_dot(direction, hit->normal));
        return (hook_shot_t){HOOK_EVENT_BOUNCE, -1, hit->point, rebound};
    }
    // A crystal holds at its middle, so that a swing depends on when it was shot, not on where.
    bool crystal = !(hit->surface.layers & HOOK_LAYER_SOLID);
    return (hook_shot_t){HOOK_EVENT_ATTACH, hit->surface.tag,
                         crystal ? world->grips.items[hit->surface.tag].from : hit->point};
}

static hook_shot_t shoot(const hook_world_t *world, vec3_t eye, vec3_t direction) {
    float range = world->tuning->hook_range;
    hit_t hit;
    if (collision_ray(world->collision, eye, direction, range, HOOK_LAYER_SOLID | HOOK_LAYER_GRIP,
                      &hit))
        return shot_at(world, &hit, direction);
    return (hook_shot_t){HOOK_EVENT_MISS, -1, vec3_along(eye, direction, range), direction};
}

// Leads a near miss to the first grip in range and in sight whose halo it enters.
static hook_shot_t assist(const hook_world_t *world, vec3_t eye, vec3_t direction,
                          hook_shot_t unaided) {
    float reach = vec3_distance(eye, unaided.place), gone = 0;
    hit_t halo;
    for (int i = 0; i < HALO_LIMIT && gone < reach; i++, gone += halo.distance + COLLISION_SKIN) {
        if (!collision_ray(world->collision, vec3_along(eye, direction, gone), direction,
                           reach - gone, HOOK_LAYER_HALO, &halo))
            break;
        const hook_grip_t *grip = &world->grips.items[halo.surface.tag];
        vec3_t core = vec3_nearest_on_segment(halo.point, grip->from, grip->to);
        bool entering = vec3_dot(halo.normal, vec3_sub(halo.point, core)) > 0;
        hook_shot_t led = entering ? shoot(world, eye, vec3_unit(vec3_sub(core, eye))) : unaided;
        if (led.ending == HOOK_EVENT_ATTACH)
            return led;
    }
    return unaided;
}

hook_shot_t hook_aim(const hook_player_t *player, const hook_world_t *world) {
    vec3_t eye = hook_eye(player), direction = vec3_from_angles(player->yaw, player->pitch);
    hook_shot_t shot = shoot(world, eye, direction);
    return shot.ending == HOOK_EVENT_ATTACH ? shot : assist(world, eye, direction, shot);
}

static void launch(hook_player_t *player, int side, const hook_world_t *world,
                   event_list_t *events) {
    hook_hand_t *hand = &player->hands[side];
    *hand = (hook_hand_t){
        .phase = HOOK_FLYING, .shot = hook_aim(player, world), .tip = hook_hip(player)};
    float seconds = vec3_distance(hand->tip, hand->shot.place) / world->tuning->hook_speed;
    hand->ticks = maths_round(seconds * TICK_RATE) + 1;
    event_emit(events, (event_t){HOOK_EVENT_FIRE, side, hand->shot.place});
}

static void draw_back(hook_hand_t *hand) {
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
        draw_back(hand);
}

static void arrive(hook_player_t *player, int side, event_list_t *events) {
    hook_hand_t *hand = &player->hands[side];
    hand->tip = hand->shot.place;
    if (hand->shot.ending == HOOK_EVENT_ATTACH) {
        hand->phase = HOOK_ATTACHED;
        hand->length = maxf(vec3_distance(hook_hip(player), hand->tip), HOOK_SHORTEST_ROPE);
    } else {
        draw_back(hand);
    }
    event_emit(events, (event_t){hand->shot.ending, side, hand->tip, hand->length});
    if (hook_holds(player, HOOK_LEFT) && hook_holds(player, HOOK_RIGHT))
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
    if (fire && is_out(hand))
        hook_hand_let_go(player, side, events);
    else if (fire)
        launch(player, side, world, events);

    if (hand->phase == HOOK_RETURNING)
        come_home(hand, hook_hip(player));
    else if (hand->phase == HOOK_FLYING && hand->ticks > 1)
        hand->tip = vec3_lerp(hand->tip, hand->shot.place, 1.0f / hand->ticks--);
    else if (hand->phase == HOOK_FLYING)
        arrive(player, side, events);
}
