#include "core/text.h"
#include "games/hook/forest.h"
#include "games/hook/player.h"
#include "sim/solids.h"

#include <stdlib.h>

static const surface_t solid = {HOOK_LAYER_SOLID, -1};

static hook_tree_t stump_under(const hook_deck_t *deck) {
    float radius = clampf(minf(deck->width, deck->length) * 0.42f, 0.5f, 8);
    return (hook_tree_t){"", vec3_flat(deck->at), radius, deck->at.y - HOOK_DECK_THICKNESS};
}

static void add_trunks(solids_t *solids, const hook_trees_t *trees) {
    for (int i = 0; i < trees->count; i++) {
        const hook_tree_t *tree = &trees->items[i];
        solids_tube(solids, tree->at, vec3_along(tree->at, VEC3_UP, tree->height), tree->radius,
                    tree->radius * HOOK_TRUNK_TAPER, solid);
    }
}

static void add_timber(solids_t *solids, const hook_level_t *level) {
    for (int i = 0; i < level->decks.count; i++) {
        const hook_deck_t *deck = &level->decks.items[i];
        pose_t middle = {vec3_along(deck->at, VEC3_UP, -HOOK_DECK_THICKNESS / 2),
                         quat_from_axis(VEC3_UP, deck->yaw * DEGREE)};
        solids_box(solids, middle, (vec3_t){deck->width, HOOK_DECK_THICKNESS, deck->length}, solid);
    }
    for (int i = 0; i < level->walls.count; i++) {
        const hook_wall_t *wall = &level->walls.items[i];
        pose_t middle = {wall->at, quat_from_axis(VEC3_UP, wall->yaw * DEGREE)};
        solids_box(solids, middle, (vec3_t){wall->width, wall->height, HOOK_WALL_THICKNESS}, solid);
    }
}

static int32_t add_grip(hook_world_t *world, vec3_t from, vec3_t to) {
    world->grips.items[world->grips.count] = (hook_grip_t){from, to};
    return world->grips.count++;
}

// They come first, so that a crystal's place in the level is also its place among the grips.
static void add_crystals(solids_t *solids, hook_world_t *world) {
    for (int i = 0; i < world->level->crystals.count; i++) {
        const hook_crystal_t *crystal = &world->level->crystals.items[i];
        int32_t grip = add_grip(world, crystal->at, crystal->at);
        solids_ball(solids, crystal->at, crystal->radius, (surface_t){HOOK_LAYER_GRIP, grip});
        solids_ball(solids, crystal->at, crystal->radius + world->tuning->aim_assist,
                    (surface_t){HOOK_LAYER_HALO, grip});
    }
}

static void add_boughs(solids_t *solids, hook_world_t *world) {
    float assist = world->tuning->aim_assist;
    for (int i = 0; i < world->boughs.count; i++) {
        const hook_bough_t *bough = &world->boughs.items[i];
        float root = bough->radius, tip = root * HOOK_BOUGH_TAPER;
        surface_t surface = solid;
        if (bough->grip) {
            surface = (surface_t){HOOK_LAYER_SOLID | HOOK_LAYER_GRIP,
                                  add_grip(world, bough->from, bough->to)};
            solids_tube(solids, bough->from, bough->to, root + assist, tip + assist,
                        (surface_t){HOOK_LAYER_HALO, surface.tag});
        }
        solids_tube(solids, bough->from, bough->to, root, tip, surface);
    }
}

static void build_collision(hook_world_t *world, arena_t *arena) {
    const hook_level_t *level = world->level;
    solids_t solids = {0};
    world->grips.items = ARENA_NEW(arena, hook_grip_t, level->crystals.count + level->boughs.count);
    add_crystals(&solids, world);
    add_boughs(&solids, world);
    add_timber(&solids, level);
    add_trunks(&solids, &world->trees);
    add_trunks(&solids, &world->stumps);
    world->collision = collision_build(solids.items, solids.count, arena);
    free(solids.items);
}

static bool check_objects(const content_t *content, fault_t *fault) {
    const hook_level_t *level = content->root;
    for (int i = 0; i < level->decks.count; i++)
        if (level->decks.items[i].at.y <= level->fall_height)
            return content_fault(content, &level->decks.items[i].at, fault,
                                 _("this deck is not above fall_height, which is %g m"),
                                 level->fall_height);
    for (int i = 0; i < level->boughs.count; i++) {
        const hook_bough_t *bough = &level->boughs.items[i];
        float length = vec3_distance(bough->from, bough->to);
        if (length < 0.5f || length > 200)
            return content_fault(content, &bough->to, fault,
                                 _("a bough must be from 0.5 to 200 m long, and this is %g m"),
                                 length);
    }
    return true;
}

static bool check_checkpoints(const hook_world_t *world, const content_t *content, fault_t *fault) {
    const course_t *course = &world->level->checkpoints;
    for (int i = 0; i < course->count; i++) {
        const checkpoint_t *checkpoint = &course->items[i];
        vec3_t feet;
        if (!hook_footing(world, checkpoint->at, &feet))
            return content_fault(
                content, &checkpoint->at, fault,
                _("there is no deck within a metre above or below this checkpoint"));
        if (i > 0 && vec3_distance(checkpoint->at, course->items[0].at) <= checkpoint->radius)
            return content_fault(content, &checkpoint->at, fault,
                                 _("the start is within this checkpoint's radius of %g m"),
                                 checkpoint->radius);
    }
    return true;
}

const hook_world_t *hook_world_build(const content_t *content, const hook_tuning_t *tuning,
                                     const vocabulary_t *words, arena_t *arena, fault_t *fault) {
    hook_level_t *level = content->root;
    if (!check_objects(content, fault) ||
        !triggers_prepare(&level->triggers, content, words, fault))
        return NULL;
    hook_world_t *world = ARENA_NEW(arena, hook_world_t, 1);
    *world = (hook_world_t){.level = level, .tuning = tuning};
    world->stumps.items = ARENA_NEW(arena, hook_tree_t, level->decks.count);
    for (int i = 0; i < level->decks.count; i++)
        world->stumps.items[world->stumps.count++] = stump_under(&level->decks.items[i]);
    hook_forest_grow(world, arena);
    build_collision(world, arena);
    return check_checkpoints(world, content, fault) ? world : NULL;
}
