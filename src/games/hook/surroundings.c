// The level as it is in this tick, with its moving parts where they have got to.
#include "games/hook/player.h"

// A wind gains its full strength over this depth, so that it has no hard edge.
#define WIND_EDGE 2.5f
// No mover's shape but a ferry's, halo and all, reaches farther from its middle.
#define MOVER_RADIUS 22.0f

static_assert(1 + HOOK_VINE_LIMIT + HOOK_DRIFTER_LIMIT + HOOK_PLATFORM_LIMIT + MOVER_LIMIT <=
                  SPACE_LIMIT,
              "room");

hook_swing_t hook_grip_swing(const hook_player_t *player, const hook_world_t *world, int grip) {
    if (grip < world->first_mover)
        return (hook_swing_t){0};
    const hook_grip_t *mover = &world->grips.items[grip];
    if (mover->kind == HOOK_VINE)
        return player->vines[mover->index].bulb;
    if (mover->kind == HOOK_PLATFORM)
        return player->platforms[mover->index];
    double seconds = seconds_at_tick(player->tick);
    if (mover->kind == HOOK_FERRY) {
        const mover_t *ferry = world->ferries.items[mover->index].mover;
        return (hook_swing_t){mover_shift(ferry, seconds), mover_velocity(ferry, seconds)};
    }
    const hook_drifter_t *drifter = &world->level->drifters.items[mover->index];
    return (hook_swing_t){vec3_sub(hook_drifter_place(drifter, seconds), drifter->at),
                          hook_drifter_velocity(drifter, seconds)};
}

// A vine takes a hook only at rest.
static void add_movers(const hook_player_t *player, const hook_world_t *world, int first,
                       vec3_t place, float reach, space_t *out) {
    for (int i = first; i < world->grips.count; i++) {
        const hook_grip_t *grip = &world->grips.items[i];
        if (grip->kind == HOOK_VINE && player->vines[grip->index].phase != HOOK_VINE_REST)
            continue;
        if (hook_grip_is_away(player, world, i))
            continue;
        vec3_t offset = hook_grip_swing(player, world, i).offset;
        if (grip->kind == HOOK_FERRY ||
            vec3_distance(vec3_add(grip->from, offset), place) < reach + MOVER_RADIUS)
            space_add(out, (piece_t){grip->collision, offset});
    }
}

void hook_shot_space(const hook_player_t *player, const hook_world_t *world, space_t *out) {
    space_begin(out, world->collision);
    add_movers(player, world, world->first_mover, hook_eye(player), world->tuning->hook_range + 2,
               out);
}

void hook_body_space(const hook_player_t *player, const hook_world_t *world, vec3_t place,
                     space_t *out) {
    space_begin(out, world->collision);
    if (player)
        add_movers(player, world, hook_first_ferry(world), place, 4, out);
}

bool hook_footing(const hook_world_t *world, const hook_player_t *player, vec3_t place,
                  vec3_t *feet) {
    space_t space;
    hit_t hit;
    hook_body_space(player, world, place, &space);
    if (!space_ray(&space, vec3_along(place, VEC3_UP, 1), (vec3_t){0, -1, 0}, 2, HOOK_LAYER_SOLID,
                   &hit))
        return false;
    *feet = vec3_along(hit.point, VEC3_UP, COLLISION_SKIN);
    return body_can_stand(&hit);
}

vec3_t hook_wind_force(const hook_player_t *player, const hook_world_t *world, vec3_t place,
                       vec3_t velocity) {
    vec3_t force = {0};
    for (int i = 0; i < world->level->winds.count; i++) {
        const hook_wind_t *wind = &world->level->winds.items[i];
        float depth = hook_zone_depth(&wind->zone, place);
        if (depth <= 0)
            continue;
        float share =
            minf(depth / WIND_EDGE, 1) * hook_wind_strength(wind, seconds_at_tick(player->tick));
        force =
            vec3_along(force, vec3_sub(wind->velocity, velocity), share * world->tuning->wind_grip);
    }
    // However many winds overlap, the pull stays bounded.
    return vec3_limit(force, 200);
}

vec3_t hook_player_velocity(const hook_player_t *player, const hook_world_t *world) {
    return vec3_add(player->body.velocity,
                    hook_grip_swing(player, world, player->riding - 1).velocity);
}
