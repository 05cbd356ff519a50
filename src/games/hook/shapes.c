#include "games/hook/shapes.h"

#include "sim/solids.h"

#include <stdlib.h>

static surface_t solid(hook_material_t material) {
    return (surface_t){HOOK_LAYER_SOLID | (uint32_t)material << HOOK_MATERIAL_SHIFT, -1};
}

static surface_t gripping(surface_t surface, int32_t grip) {
    return (surface_t){surface.layers | HOOK_LAYER_GRIP, grip};
}

static void add_trunks(solids_t *solids, const hook_trees_t *trees) {
    for (int i = 0; i < trees->count; i++) {
        const hook_tree_t *tree = &trees->items[i];
        solids_tube(solids, tree->at, vec3_along(tree->at, VEC3_UP, tree->height), tree->radius,
                    tree->radius * HOOK_TRUNK_TAPER, solid(HOOK_BARK));
    }
}

static void add_floor(solids_t *solids, vec3_t top, float yaw, vec3_t size, surface_t surface) {
    pose_t middle = {vec3_along(top, VEC3_UP, -size.y / 2), quat_from_axis(VEC3_UP, yaw * DEGREE)};
    solids_box(solids, middle, size, surface);
}

// `grip` is -1 for one that stands still.
static void add_deck(solids_t *solids, const hook_deck_t *deck, int32_t grip) {
    add_floor(solids, deck->at, deck->yaw, (vec3_t){deck->width, HOOK_DECK_THICKNESS, deck->length},
              (surface_t){solid(deck->material).layers, grip});
}

static void add_wall(solids_t *solids, const hook_wall_t *wall, int32_t grip) {
    pose_t middle = {wall->at, quat_from_axis(VEC3_UP, wall->yaw * DEGREE)};
    solids_box(solids, middle, (vec3_t){wall->width, wall->height, HOOK_WALL_THICKNESS},
               (surface_t){solid(HOOK_LOGS).layers, grip});
}

static void add_timber(solids_t *solids, const hook_level_t *level) {
    for (int i = 0; i < level->decks.count; i++)
        add_deck(solids, &level->decks.items[i], -1);
    for (int i = 0; i < level->walls.count; i++)
        add_wall(solids, &level->walls.items[i], -1);
    for (int i = 0; i < level->boxes.count; i++) {
        const hook_zone_t *box = &level->boxes.items[i];
        solids_box(solids, (pose_t){box->at, quat_from_axis(VEC3_UP, box->yaw * DEGREE)}, box->size,
                   solid(HOOK_STONE));
    }
}

static int32_t add_grip(hook_world_t *world, hook_grip_t grip) {
    world->grips.items[world->grips.count] = grip;
    return world->grips.count++;
}

static void add_ball(solids_t *solids, hook_world_t *world, hook_grip_kind_t kind, int index,
                     vec3_t at, float radius) {
    int32_t grip = add_grip(world, (hook_grip_t){at, at, kind, index});
    solids_ball(solids, at, radius, (surface_t){HOOK_LAYER_GRIP, grip});
    solids_ball(solids, at, radius + world->tuning->aim_assist, (surface_t){HOOK_LAYER_HALO, grip});
}

static void add_boughs(solids_t *solids, hook_world_t *world) {
    float assist = world->tuning->aim_assist;
    for (int i = 0; i < world->boughs.count; i++) {
        const hook_bough_t *bough = &world->boughs.items[i];
        float root = bough->radius, tip = root * HOOK_BOUGH_TAPER;
        surface_t surface = solid(HOOK_BARK);
        if (bough->grip) {
            surface = gripping(
                surface, add_grip(world, (hook_grip_t){bough->from, bough->to, HOOK_BOUGH, i}));
            solids_tube(solids, bough->from, bough->to, root + assist, tip + assist,
                        (surface_t){HOOK_LAYER_HALO, surface.tag});
        }
        solids_tube(solids, bough->from, bough->to, root, tip, surface);
    }
}

// Empties the solids.
static const collision_t *build(solids_t *solids, arena_t *arena) {
    const collision_t *collision = collision_build(solids->items, solids->count, arena);
    solids->count = 0;
    return collision;
}

static void add_movers(solids_t *solids, hook_world_t *world, arena_t *arena) {
    const hook_level_t *level = world->level;
    world->first_mover = world->grips.count;
    hook_grip_t *next = &world->grips.items[world->first_mover];
    for (int i = 0; i < level->vines.count; i++) {
        add_ball(solids, world, HOOK_VINE, i, level->vines.items[i].at, HOOK_BULB_RADIUS);
        next++->collision = build(solids, arena);
    }
    for (int i = 0; i < level->drifters.count; i++) {
        add_ball(solids, world, HOOK_DRIFTER, i, level->drifters.items[i].at,
                 level->drifters.items[i].radius);
        next++->collision = build(solids, arena);
    }
    for (int i = 0; i < world->ferries.count; i++) {
        const hook_ferry_t *ferry = &world->ferries.items[i];
        int32_t grip =
            add_grip(world, (hook_grip_t){ferry->mover->home, ferry->mover->home, HOOK_FERRY, i});
        if (ferry->deck)
            add_deck(solids, ferry->deck, grip);
        else
            add_wall(solids, ferry->wall, grip);
        next++->collision = build(solids, arena);
    }
    for (int i = 0; i < level->platforms.count; i++) {
        const hook_platform_t *platform = &level->platforms.items[i];
        int32_t grip = add_grip(world, (hook_grip_t){platform->at, platform->at, HOOK_PLATFORM, i});
        add_floor(solids, platform->at, platform->yaw,
                  (vec3_t){platform->width, HOOK_PLATFORM_THICKNESS, platform->length},
                  gripping(solid(HOOK_BAMBOO), grip));
        next++->collision = build(solids, arena);
    }
}

void hook_shapes_build(hook_world_t *world, arena_t *arena) {
    const hook_level_t *level = world->level;
    int movers =
        level->vines.count + level->drifters.count + world->ferries.count + level->platforms.count;
    world->grips.items =
        ARENA_NEW(arena, hook_grip_t, level->crystals.count + level->boughs.count + movers);
    solids_t solids = {0};
    // Crystals come first, so that one's place in the level is also its place among the grips.
    for (int i = 0; i < level->crystals.count; i++)
        add_ball(&solids, world, HOOK_CRYSTAL, i, level->crystals.items[i].at,
                 level->crystals.items[i].radius);
    add_boughs(&solids, world);
    add_timber(&solids, level);
    add_trunks(&solids, &world->trees);
    add_trunks(&solids, &world->stumps);
    world->collision = build(&solids, arena);
    add_movers(&solids, world, arena);
    free(solids.items);
}
