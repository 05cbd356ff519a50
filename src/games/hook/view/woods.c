// Dresses the forest: trunks, foliage, boughs, crystals, and the ground that shows through the
// mist.
#include "core/noise.h"
#include "games/hook/view/sights.h"

// The sizes at which models.yaml draws things.
#define TRUNK_RADIUS 4.5f
#define TRUNK_HEIGHT 100.0f
#define STUMP_HEIGHT 40.0f
#define SPRAY_REACH 8.0f // From its root to the middle of its leaves.
#define SPRAY_RADIUS 7.0f
#define MAPLE_HEIGHT 24.0f
#define MAPLE_RADIUS 9.0f
#define CROWN_RADIUS 15.0f
#define CROWN_SKIRT 20.0f // Below the top.
#define KNOLL_HEIGHT 10.0f
#define CRUST_LENGTH 10.0f

typedef struct {
    dresser_t *dresser;
    const hook_level_t *level;
    float night;
    const sights_t *sights;
    sightlines_t near;
} woods_t;

static float chance(woods_t *woods, float low, float high) {
    return dresser_chance(woods->dresser, low, high);
}

static vec3_t on_trunk(const hook_tree_t *tree, float height, float yaw, float out) {
    float radius = tree->radius * lerpf(1, HOOK_TRUNK_TAPER, height / tree->height);
    return vec3_along(vec3_along(tree->at, VEC3_UP, height), vec3_from_angles(yaw, 0),
                      radius * 0.9f + out);
}

// Leaves turn from wine through crimson to orange in drifts across the forest.
static void place_foliage(woods_t *woods, instance_t instance, vec3_t middle, float radius) {
    if (!sightlines_clear(&woods->near, middle, radius))
        return;
    float turned = noise_at(vec3_scale(middle, 1 / 45.0f), 7) + chance(woods, -0.35f, 0.35f);
    instance.tint = turned > 0
                        ? colour_lerp(COLOUR_PLAIN, (colour_t){1.12f, 1.75f, 0.9f, 1}, turned)
                        : colour_lerp(COLOUR_PLAIN, (colour_t){0.7f, 0.7f, 1.05f, 1}, -turned);
    instance.tint.a = lerpf(0.45f, 1, bake_sun_at(&woods->dresser->sunlight, middle));
    dresser_place(woods->dresser, instance, 0.08f);
}

static void place_trunk(woods_t *woods, const hook_tree_t *tree, int model, float model_height) {
    instance_t trunk =
        instance_at(model, tree->at, chance(woods, 0, TAU), tree->radius / TRUNK_RADIUS);
    trunk.scale.y = tree->height / model_height;
    dresser_place(woods->dresser, trunk, 0.18f);
    float yaw = chance(woods, 0, TAU), height = tree->height * chance(woods, 0.3f, 0.62f);
    dresser_place(
        woods->dresser,
        instance_at(KIT_FUNGUS, on_trunk(tree, height, yaw, 0), yaw, minf(tree->radius / 4, 1.2f)),
        0.2f);
    for (int i = 0; i < 3 && woods->night > 0.5f && woods->near.count > 0; i++) {
        yaw += chance(woods, 1.5f, 2.5f);
        height = tree->height * chance(woods, 0.3f, 0.8f);
        instance_t caps = instance_at(KIT_GLOWCAP, on_trunk(tree, height, yaw, 0), yaw,
                                      chance(woods, 1.6f, 2.8f));
        caps.pose.rotation = quat_from_angles(yaw, -0.6f);
        dresser_place(woods->dresser, caps, 0.15f);
    }
}

static void place_sprays(woods_t *woods, const hook_tree_t *tree) {
    enum { SPRAYS = 4 };
    float yaw = chance(woods, 0, TAU);
    for (int i = 0; i < SPRAYS; i++) {
        float height = tree->height * lerpf(0.3f, 0.72f, (i + chance(woods, 0, 1)) / SPRAYS);
        float scale = chance(woods, 0.95f, 1.5f) * minf(tree->height / TRUNK_HEIGHT, 1.1f);
        yaw += chance(woods, 1.8f, 3);
        instance_t spray = instance_at(KIT_SPRAY, on_trunk(tree, height, yaw, -0.3f), yaw, scale);
        spray.pose.rotation = quat_from_angles(yaw, chance(woods, -0.15f, 0.2f));
        place_foliage(woods, spray, on_trunk(tree, height + 2, yaw, SPRAY_REACH * scale),
                      SPRAY_RADIUS * scale);
    }
}

static void place_crown(woods_t *woods, const hook_tree_t *tree) {
    float scale = tree->height / TRUNK_HEIGHT * chance(woods, 0.9f, 1.15f);
    vec3_t top = vec3_along(tree->at, VEC3_UP, tree->height);
    // Its skirt is its widest part. A smaller crown looks better than a bare pole.
    if (!sightlines_clear(&woods->near, vec3_along(top, VEC3_UP, -CROWN_SKIRT * scale),
                          CROWN_RADIUS * scale))
        scale *= 0.65f;
    place_foliage(woods, instance_at(KIT_CROWN, top, chance(woods, 0, TAU), scale),
                  vec3_along(top, VEC3_UP, -8 * scale), CROWN_RADIUS * scale * 0.7f);
}

// Maples stand out of the mist. Beneath the route, they stay low.
static void place_maple(woods_t *woods, const hook_tree_t *tree) {
    float yaw = chance(woods, 0, TAU), mist = woods->level->atmosphere.mist_height;
    vec3_t foot = vec3_flat(on_trunk(tree, 0, yaw, chance(woods, 8, 17)));
    float scale = clampf(mist / MAPLE_HEIGHT, 0.6f, 1.2f) * chance(woods, 0.95f, 1.6f);
    vec3_t top = vec3_along(foot, VEC3_UP, (MAPLE_HEIGHT - 4) * scale);
    if (!sightlines_clear(&woods->near, top, MAPLE_RADIUS * scale)) {
        scale *= 0.68f;
        top.y *= 0.68f;
    }
    place_foliage(woods, instance_at(KIT_MAPLE, foot, yaw * 5, scale), top,
                  MAPLE_RADIUS * scale * 0.5f);
}

// Ground rises round a trunk's foot, but never to where a player could meet it.
static void place_knoll(woods_t *woods, const hook_tree_t *tree) {
    float yaw = chance(woods, 0, TAU);
    instance_t knoll = instance_at(KIT_KNOLL, vec3_flat(on_trunk(tree, 0, yaw, 0)), yaw,
                                   chance(woods, 0.9f, 1.3f));
    knoll.scale.y =
        clampf(woods->level->fall_height / KNOLL_HEIGHT, 0.1f, 1.4f) * chance(woods, 0.75f, 1);
    dresser_place(woods->dresser, knoll, 0.15f);
}

static void dress_tree(woods_t *woods, const hook_tree_t *tree) {
    sights_near(woods->sights, tree->at, &woods->near);
    place_trunk(woods, tree, KIT_TRUNK, TRUNK_HEIGHT);
    place_crown(woods, tree);
    place_sprays(woods, tree);
    place_maple(woods, tree);
    if (woods->near.count > 0 && chance(woods, 0, 1) < 0.6f)
        place_knoll(woods, tree);
}

static void dress_stump(woods_t *woods, const hook_tree_t *stump) {
    sights_near(woods->sights, stump->at, &woods->near);
    place_trunk(woods, stump, KIT_STUMP, STUMP_HEIGHT);
    place_knoll(woods, stump);
    for (int i = 0; i < 2; i++)
        place_maple(woods, stump);
}

static void place_crust(woods_t *woods, const hook_bough_t *bough) {
    float length = vec3_distance(bough->from, bough->to);
    int count = clampi(maths_round(length / (CRUST_LENGTH * bough->radius * 0.7f)), 1, 12);
    for (int i = 0; i < count; i++) {
        float radius = bough->radius * lerpf(1, HOOK_BOUGH_TAPER, (i + 0.5f) / count);
        dresser_place(
            woods->dresser,
            instance_between(KIT_CRUST, vec3_lerp(bough->from, bough->to, (float)i / count),
                             vec3_lerp(bough->from, bough->to, (i + 1.0f) / count), radius),
            0.03f);
    }
}

static void dress_bough(woods_t *woods, const hook_bough_t *bough) {
    dresser_place(woods->dresser,
                  instance_between(KIT_BOUGH, bough->from, bough->to, bough->radius), 0.15f);
    if (bough->grip) {
        place_crust(woods, bough);
        return;
    }
    sights_near(woods->sights, bough->to, &woods->near);
    for (int i = 0; i < 2; i++) {
        float along = i ? 1 - i * chance(woods, 0.2f, 0.36f) : 0.98f;
        float scale = chance(woods, 0.8f, 1.25f);
        vec3_t root = vec3_lerp(bough->from, bough->to, along);
        place_foliage(woods, instance_at(KIT_TUFT, root, chance(woods, 0, TAU), scale),
                      vec3_along(root, VEC3_UP, 4 * scale), 3 * scale);
    }
}

// The forest is cleared round a grip, which would leave the mist below it bare.
static void plant_below(woods_t *woods, vec3_t place) {
    hook_tree_t below = {.at = vec3_flat(place), .height = 1};
    sights_near(woods->sights, below.at, &woods->near);
    place_maple(woods, &below);
}

static void dress_crystal(woods_t *woods, const hook_crystal_t *crystal) {
    dresser_place(woods->dresser,
                  instance_at(KIT_CRYSTAL, crystal->at, chance(woods, 0, TAU), crystal->radius),
                  0.02f);
    plant_below(woods, crystal->at);
    if (crystal->cord > crystal->radius)
        dresser_place(woods->dresser,
                      instance_between(KIT_ROPE, vec3_along(crystal->at, VEC3_UP, crystal->radius),
                                       vec3_along(crystal->at, VEC3_UP, crystal->cord), 0.1f),
                      0.1f);
}

// A shaft falls beside each deck and each crystal that the sun reaches.
static void find_shafts(hook_set_t *set, woods_t *woods) {
    const hook_level_t *level = woods->level;
    int count = level->decks.count + level->crystals.count;
    set->shafts.items = ARENA_NEW(woods->dresser->arena, vec3_t, count);
    sunlight_t sunlight = woods->dresser->sunlight;
    sunlight.dapple = 0;
    for (int i = 0; i < count; i++) {
        vec3_t at = i < level->decks.count ? level->decks.items[i].at
                                           : level->crystals.items[i - level->decks.count].at;
        at = vec3_along(at, vec3_from_angles(chance(woods, 0, TAU), 0), 16);
        if (bake_sun_at(&sunlight, at) > 0)
            set->shafts.items[set->shafts.count++] = at;
    }
}

void hook_dress_woods(hook_set_t *set, dresser_t *dresser) {
    const hook_world_t *world = set->world;
    arena_t scratch = {0};
    woods_t woods = {dresser, world->level, set->night, sights_gather(set, &scratch)};
    for (int i = 0; i < world->trees.count; i++)
        dress_tree(&woods, &world->trees.items[i]);
    for (int i = 0; i < world->stumps.count; i++)
        dress_stump(&woods, &world->stumps.items[i]);
    for (int i = 0; i < world->boughs.count; i++)
        dress_bough(&woods, &world->boughs.items[i]);
    for (int i = 0; i < world->level->crystals.count; i++)
        dress_crystal(&woods, &world->level->crystals.items[i]);
    for (int i = world->first_mover; i < world->grips.count; i++)
        plant_below(&woods, world->grips.items[i].from);
    find_shafts(set, &woods);
    arena_free(&scratch);
}
