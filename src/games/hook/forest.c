#include "games/hook/forest.h"

#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>

// A crystal with no tree this near hangs from a stub.
#define BOUGH_REACH 45.0f

typedef enum { PLOT_EMPTY, PLOT_WOODED, PLOT_CLEARED } plot_state_t;

// The ground is a grid of plots. Each has room for one of the forest's trees, at a place that
// depends only on the seed and the plot, so moving an object changes no tree far from it.
typedef struct {
    plot_state_t state;
    bool surrounded; // The plots around it are already wooded.
    int tree;        // One that stands in it, counted from 1.
} plot_t;

typedef struct {
    const hook_forest_t *forest;
    int half, side;
    plot_t *plots;
} ground_t;

typedef struct {
    int x, z;
} spot_t;

static spot_t spot_of(const ground_t *ground, vec3_t place) {
    float spacing = ground->forest->spacing;
    return (spot_t){maths_round(place.x / spacing), maths_round(place.z / spacing)};
}

static plot_t *plot_at(const ground_t *ground, spot_t spot) {
    assert(abs(spot.x) <= ground->half && abs(spot.z) <= ground->half);
    return &ground->plots[(spot.z + ground->half) * ground->side + spot.x + ground->half];
}

static int plots_within(const ground_t *ground, float distance) {
    return (int)(distance / ground->forest->spacing) + 1;
}

static hook_tree_t tree_for(const ground_t *ground, spot_t spot) {
    random_t random = {hash_bytes((uint64_t)ground->forest->seed, &spot, sizeof spot)};
    hook_tree_t tree = {.id = ""};
    tree.at.x = (spot.x + random_between(&random, -0.33f, 0.33f)) * ground->forest->spacing;
    tree.at.z = (spot.z + random_between(&random, -0.33f, 0.33f)) * ground->forest->spacing;
    tree.radius = random_between(&random, 3, 5.5f);
    tree.height = 66 + tree.radius * 8 + random_between(&random, 0, 14);
    return tree;
}

static void wood_around(ground_t *ground, spot_t middle) {
    if (plot_at(ground, middle)->surrounded)
        return;
    plot_at(ground, middle)->surrounded = true;
    float depth = ground->forest->depth / ground->forest->spacing;
    for (int z = -(int)depth; z <= (int)depth; z++)
        for (int x = -(int)depth; x <= (int)depth; x++) {
            plot_t *plot = plot_at(ground, (spot_t){middle.x + x, middle.z + z});
            if (plot->state == PLOT_EMPTY && x * x + z * z < depth * depth)
                plot->state = PLOT_WOODED;
        }
}

static void clear_around(ground_t *ground, vec3_t place, float radius) {
    spot_t middle = spot_of(ground, place);
    int reach = plots_within(ground, radius);
    wood_around(ground, middle);
    for (int z = -reach; z <= reach; z++)
        for (int x = -reach; x <= reach; x++) {
            spot_t spot = {middle.x + x, middle.z + z};
            plot_t *plot = plot_at(ground, spot);
            if (plot->state != PLOT_CLEARED &&
                vec3_distance(tree_for(ground, spot).at, vec3_flat(place)) < radius)
                plot->state = PLOT_CLEARED;
        }
}

static void clear_between(ground_t *ground, vec3_t from, vec3_t to, float radius) {
    int steps = (int)(vec3_distance(from, to) / 10) + 1;
    for (int i = 0; i <= steps; i++)
        clear_around(ground, vec3_lerp(from, to, (float)i / steps), radius);
}

static void clear_course(ground_t *ground, const hook_level_t *level) {
    float clearing = level->forest.clearing;
    for (int i = 1; i < level->checkpoints.count; i++)
        clear_between(ground, level->checkpoints.items[i - 1].at, level->checkpoints.items[i].at,
                      clearing);
    for (int i = 0; i < level->decks.count; i++) {
        const hook_deck_t *deck = &level->decks.items[i];
        clear_around(ground, deck->at, maxf(clearing, maxf(deck->width, deck->length) * 0.71f + 6));
    }
    for (int i = 0; i < level->crystals.count; i++)
        clear_around(ground, level->crystals.items[i].at, clearing);
    for (int i = 0; i < level->boughs.count; i++)
        if (level->boughs.items[i].grip)
            clear_between(ground, level->boughs.items[i].from, level->boughs.items[i].to, clearing);
    for (int i = 0; i < level->trees.count; i++)
        clear_around(ground, level->trees.items[i].at, level->trees.items[i].radius + 9);
}

static void clear_moving_parts(ground_t *ground, const hook_level_t *level) {
    float clearing = level->forest.clearing;
    for (int i = 0; i < level->vines.count; i++)
        clear_around(ground, level->vines.items[i].at, clearing);
    for (int i = 0; i < level->platforms.count; i++)
        clear_around(ground, level->platforms.items[i].at, clearing + 4);
    for (int i = 0; i < level->winds.count; i++)
        clear_around(ground, level->winds.items[i].zone.at, clearing);
    for (int i = 0; i < level->drifters.count; i++) {
        const hook_drifter_t *drifter = &level->drifters.items[i];
        for (int eighth = 0; eighth < 8 && !drifter->mover; eighth++)
            clear_around(ground, hook_drifter_place(drifter, drifter->period * eighth / 8),
                         clearing);
    }
    // The way in from the level before.
    const checkpoint_t *start = &level->checkpoints.items[0];
    clear_between(ground, start->at,
                  vec3_along(start->at, vec3_from_angles(start->yaw * DEGREE, 0), -HOOK_APPROACH),
                  9);
}

static void clear_paths(ground_t *ground, const movers_t *movers, float clearing) {
    const float stride = 4;
    for (const mover_t *mover = movers->items; mover < movers->items + movers->count; mover++) {
        vec3_t from = mover->home;
        clear_around(ground, from, clearing);
        for (int i = 0; i < mover->path->waymarks.count; i++) {
            // A path may lead out of the world, where there is no ground to clear.
            vec3_t to = vec3_add(mover->home, mover->path->waymarks.items[i].shift);
            to = (vec3_t){clampf(to.x, -WORLD_REACH, WORLD_REACH), to.y,
                          clampf(to.z, -WORLD_REACH, WORLD_REACH)};
            if (vec3_distance(from, to) < stride)
                continue;
            clear_between(ground, from, to, clearing);
            from = to;
        }
    }
}

static hook_trees_t plant(ground_t *ground, const hook_trees_t *given, arena_t *arena) {
    ARRAY_OF(hook_tree_t) trees = {0};
    for (int i = 0; i < given->count; i++)
        ARRAY_PUSH(&trees, given->items[i]);
    for (int z = -ground->half; z <= ground->half; z++)
        for (int x = -ground->half; x <= ground->half; x++)
            if (plot_at(ground, (spot_t){x, z})->state == PLOT_WOODED)
                ARRAY_PUSH(&trees, tree_for(ground, (spot_t){x, z}));
    hook_trees_t planted = {arena_copy(arena, trees.items, sizeof *trees.items * trees.count),
                            trees.count};
    for (int i = planted.count - 1; i >= 0; i--)
        plot_at(ground, spot_of(ground, planted.items[i].at))->tree = i + 1;
    free(trees.items);
    return planted;
}

// The nearest that is tall enough to carry a bough at `place`, or NULL.
static const hook_tree_t *nearest_tree(const ground_t *ground, const hook_trees_t *trees,
                                       vec3_t place) {
    const hook_tree_t *nearest = NULL;
    float least = BOUGH_REACH;
    spot_t middle = spot_of(ground, place);
    int reach = plots_within(ground, BOUGH_REACH);
    for (int z = -reach; z <= reach; z++)
        for (int x = -reach; x <= reach; x++) {
            int number = plot_at(ground, (spot_t){middle.x + x, middle.z + z})->tree;
            if (!number)
                continue;
            const hook_tree_t *tree = &trees->items[number - 1];
            float distance = vec3_length(vec3_flat(vec3_sub(tree->at, place)));
            if (distance < least && distance > 1 && tree->at.y + tree->height > place.y) {
                least = distance;
                nearest = tree;
            }
        }
    return nearest;
}

// It rises from the trunk and ends a little past the knot.
static hook_bough_t bough_through(vec3_t knot, const ground_t *ground, const hook_trees_t *trees) {
    const hook_tree_t *tree = nearest_tree(ground, trees, knot);
    vec3_t root = tree ? (vec3_t){tree->at.x, knot.y, tree->at.z} : vec3_along(knot, VEC3_RIGHT, 6);
    root.y -= vec3_distance(root, knot) * 0.12f;
    return (hook_bough_t){"", root, vec3_along(knot, vec3_unit(vec3_sub(knot, root)), 3), 1.1f};
}

static void add_bough(hook_world_t *world, const ground_t *ground, vec3_t below, float height) {
    world->boughs.items[world->boughs.count++] =
        bough_through(vec3_along(below, VEC3_UP, height), ground, &world->trees);
}

static void add_boughs(hook_world_t *world, const ground_t *ground, arena_t *arena) {
    const hook_level_t *level = world->level;
    int count =
        level->boughs.count + level->crystals.count + level->vines.count + level->platforms.count;
    world->boughs.items = ARENA_NEW(arena, hook_bough_t, count);
    for (int i = 0; i < level->boughs.count; i++)
        world->boughs.items[world->boughs.count++] = level->boughs.items[i];
    for (int i = 0; i < level->crystals.count; i++)
        add_bough(world, ground, level->crystals.items[i].at, level->crystals.items[i].cord);
    for (int i = 0; i < level->vines.count; i++)
        add_bough(world, ground, level->vines.items[i].at, level->vines.items[i].cord);
    for (int i = 0; i < level->platforms.count; i++)
        add_bough(world, ground, level->platforms.items[i].at, level->platforms.items[i].ropes);
}

void hook_forest_grow(hook_world_t *world, arena_t *arena) {
    const hook_level_t *level = world->level;
    ground_t ground = {.forest = &level->forest};
    ground.half = plots_within(&ground, WORLD_REACH + level->forest.depth + 350) + 1;
    ground.side = 2 * ground.half + 1;
    ground.plots = memory_alloc(sizeof *ground.plots * ground.side * ground.side);
    clear_course(&ground, level);
    clear_moving_parts(&ground, level);
    clear_paths(&ground, &world->movers, level->forest.clearing);
    world->trees = plant(&ground, &level->trees, arena);

    add_boughs(world, &ground, arena);
    free(ground.plots);
}
