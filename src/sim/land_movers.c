// The props of a land that follow paths, and meeting them where they now are.
#include "sim/land.h"
#include "sim/space.h"

#include <stdlib.h>

#define FOOTING 0.25f // Feet this near to a prop's top are carried by it.

static const collision_t *collision_of(const sort_t *sort, const prop_t *prop, arena_t *arena) {
    prop_t centred = *prop;
    solids_t solids = {0};
    centred.at = (vec3_t){0};
    for (int i = 0; i < sort->bulks.count; i++)
        if (!sort->bulks.items[i].soft)
            bulk_solids(&sort->bulks.items[i], &centred, &solids);
    const collision_t *collision =
        solids.count > 0 ? collision_build(solids.items, solids.count, arena) : NULL;
    free(solids.items);
    return collision;
}

void land_add_movers(land_t *land, arena_t *arena) {
    const land_plan_t *plan = land->plan;
    movers_t *movers = ARENA_NEW(arena, movers_t, 1);
    land->movers = movers;
    land->roamers.items = ARENA_NEW(arena, roamer_t, MOVER_LIMIT);
    land->seconds = -1;
    for (int i = 0; i < plan->props.count && plan->paths.count > 0; i++) {
        prop_t *prop = &land->props.items[i];
        mover_t start = {prop->id, .home = prop->at, .ground = prop->aloft ? NULL : &land->heights};
        movers_add(movers, &prop->follow, &plan->paths, start, arena);
        const collision_t *collision =
            prop->follow.mover ? collision_of(&plan->sorts.items[prop->sort], prop, arena) : NULL;
        if (collision)
            land->roamers.items[land->roamers.count++] = (roamer_t){prop, collision};
    }
}

static float turn_of(const prop_t *prop, double seconds) {
    return prop->follow.mover && prop->turns ? mover_turn(prop->follow.mover, seconds) : 0;
}

prop_t prop_at(const prop_t *prop, double seconds) {
    prop_t now = *prop;
    now.at = vec3_add(prop->at, mover_shift(prop->follow.mover, seconds));
    now.yaw += turn_of(prop, seconds) / DEGREE;
    return now;
}

static piece_t piece_of(const roamer_t *roamer, double seconds) {
    const prop_t *prop = roamer->prop;
    return (piece_t){roamer->collision,
                     vec3_add(prop->at, mover_shift(prop->follow.mover, seconds)),
                     turn_of(prop, seconds)};
}

static bool is_there(const roamer_t *roamer, double seconds) {
    return seconds >= 0 && !mover_is_away(roamer->prop->follow.mover, seconds);
}

void land_space(const land_t *land, space_t *out) {
    space_begin(out, land->collision);
    for (int i = 0; i < land->roamers.count; i++)
        if (is_there(&land->roamers.items[i], land->seconds))
            space_add(out, piece_of(&land->roamers.items[i], land->seconds));
}

bool land_cast(const land_t *land, vec3_t origin, vec3_t direction, float reach, hit_t *hit) {
    if (land->roamers.count == 0)
        return collision_ray(land->collision, origin, direction, reach, LAND_SOLID, hit);
    space_t space;
    land_space(land, &space);
    return space_ray(&space, origin, direction, reach, LAND_SOLID, hit);
}

bool land_sweep(const land_t *land, capsule_t capsule, vec3_t motion, hit_t *hit) {
    if (land->roamers.count == 0)
        return collision_sweep(land->collision, capsule, motion, LAND_SOLID, hit);
    space_t space;
    land_space(land, &space);
    return space_sweep(&space, capsule, motion, LAND_SOLID, hit);
}

// A prop that comes at a body is met as if it stood still and the body came at it.
static vec3_t shove(const roamer_t *roamer, double seconds, vec3_t feet, capsule_t body) {
    piece_t before = piece_of(roamer, seconds - seconds_at_tick(1)),
            now = piece_of(roamer, seconds);
    quat_t turn = quat_from_axis(VEC3_UP, maths_wrap(now.turn - before.turn));
    vec3_t step =
        vec3_sub(vec3_add(now.offset, quat_rotate(turn, vec3_sub(feet, before.offset))), feet);
    space_t space;
    hit_t hit;
    space.count = 0;
    space_add(&space, before);
    if (space_ray(&space, vec3_along(feet, VEC3_UP, FOOTING), (vec3_t){0, -1, 0}, 2 * FOOTING,
                  LAND_SOLID, &hit))
        return step;
    if (vec3_length(step) < 1e-5f ||
        !space_sweep(&space, body, vec3_scale(step, -1), LAND_SOLID, &hit))
        return (vec3_t){0};
    return vec3_flat(vec3_scale(step, 1 - hit.distance / vec3_length(step)));
}

// What stands still comes first: nobody is pushed through a wall.
vec3_t land_jostle(const land_t *land, vec3_t feet, capsule_t body) {
    vec3_t step = {0};
    for (int i = 0; i < land->roamers.count; i++) {
        const roamer_t *roamer = &land->roamers.items[i];
        if (is_there(roamer, land->seconds) && is_there(roamer, land->seconds - seconds_at_tick(1)))
            step = vec3_add(step, shove(roamer, land->seconds, feet, body));
    }
    float length = vec3_length(step);
    hit_t hit;
    if (length < 1e-5f)
        return feet;
    bool stopped = collision_sweep(land->collision, body, step, LAND_SOLID, &hit);
    return vec3_along(feet, step, stopped ? hit.distance / length : 1);
}
