// Where a shot would end.
#include "games/hook/player.h"

// Halo surfaces that one shot looks past.
enum { HALO_LIMIT = 4 };

typedef struct {
    const hook_player_t *player;
    const hook_world_t *world;
    space_t space;
    vec3_t origin;
} range_t;

static bool takes_hook(const range_t *range, const hit_t *hit) {
    if (!(hit->surface.layers & HOOK_LAYER_GRIP))
        return false;
    return range->world->grips.items[hit->surface.tag].kind != HOOK_PLATFORM || body_can_stand(hit);
}

static hook_shot_t shot_at(const range_t *range, const hit_t *hit, vec3_t direction) {
    int grip = hit->surface.tag;
    if (!takes_hook(range, hit)) {
        vec3_t rebound = vec3_along(direction, hit->normal, -2 * vec3_dot(direction, hit->normal));
        return (hook_shot_t){HOOK_EVENT_BOUNCE, -1, hit->point, rebound,
                             (int32_t)hook_material(hit->surface)};
    }
    // A crystal or a bulb holds at its middle, so that a swing depends on when it was shot, and not
    // on where.
    if (!(hit->surface.layers & HOOK_LAYER_SOLID))
        return (hook_shot_t){HOOK_EVENT_ATTACH, grip, range->world->grips.items[grip].from};
    vec3_t offset = hook_grip_swing(range->player, range->world, grip).offset;
    return (hook_shot_t){HOOK_EVENT_ATTACH, grip, vec3_sub(hit->point, offset)};
}

static hook_shot_t shoot(const range_t *range, vec3_t direction) {
    float reach = range->world->tuning->hook_range;
    hit_t hit;
    if (space_ray(&range->space, range->origin, direction, reach,
                  HOOK_LAYER_SOLID | HOOK_LAYER_GRIP, &hit))
        return shot_at(range, &hit, direction);
    return (hook_shot_t){HOOK_EVENT_MISS, -1, vec3_along(range->origin, direction, reach),
                         direction};
}

static vec3_t core_of(const range_t *range, const hit_t *halo) {
    const hook_grip_t *grip = &range->world->grips.items[halo->surface.tag];
    vec3_t offset = hook_grip_swing(range->player, range->world, halo->surface.tag).offset;
    return vec3_nearest_on_segment(halo->point, vec3_add(grip->from, offset),
                                   vec3_add(grip->to, offset));
}

// Leads a near miss to the first grip in range and in sight whose halo it enters.
static hook_shot_t assist(const range_t *range, vec3_t direction, hook_shot_t unaided) {
    float reach = vec3_distance(range->origin, unaided.place), gone = 0;
    hit_t halo;
    for (int i = 0; i < HALO_LIMIT && gone < reach; i++, gone += halo.distance + COLLISION_SKIN) {
        if (!space_ray(&range->space, vec3_along(range->origin, direction, gone), direction,
                       reach - gone, HOOK_LAYER_HALO, &halo))
            break;
        vec3_t core = core_of(range, &halo);
        bool entering = vec3_dot(halo.normal, vec3_sub(halo.point, core)) > 0;
        hook_shot_t led =
            entering ? shoot(range, vec3_unit(vec3_sub(core, range->origin))) : unaided;
        if (led.ending == HOOK_EVENT_ATTACH)
            return led;
    }
    return unaided;
}

hook_shot_t hook_aim(const hook_player_t *player, const hook_world_t *world, int side) {
    pose_t pose = hook_part(player, TRACKED_LEFT + side);
    range_t range;
    range.player = player;
    range.world = world;
    range.origin = pose.position;
    hook_shot_space(player, world, &range.space);
    vec3_t direction = vec3_unit(quat_rotate(pose.rotation, VEC3_AHEAD));
    hook_shot_t shot = shoot(&range, direction);
    return shot.ending == HOOK_EVENT_ATTACH ? shot : assist(&range, direction, shot);
}
