// Dresses what people have built: decks, palisades and gates.
#include "games/hook/view/carpentry.h"

enum { MEASURED_LIMIT = 48 };

#define GATE_WIDTH 12.0f
#define LAMP_HEIGHT 2.35f // A post's lantern hangs this high,
#define LAMP_REACH 0.75f  // and this far ahead of it.

// The first few decks, and palisades, are made to measure and carry their own shadows. Later ones
// borrow the nearest in size, so that memory stays bounded.
typedef struct {
    model_t (*make)(float width, float length, uint64_t seed, arena_t *arena);
    bool upright;
    int count;
    struct {
        float width, length;
        int model;
    } made[MEASURED_LIMIT];
} workshop_t;

static int nearest_made(const workshop_t *shop, float width, float length) {
    int best = 0;
    float least = INFINITY;
    for (int i = 0; i < shop->count; i++) {
        float across = width / shop->made[i].width, along = length / shop->made[i].length;
        float strain = across + 1 / across + along + 1 / along;
        best = strain < least ? i : best;
        least = minf(strain, least);
    }
    return best;
}

static void place_made(dresser_t *dresser, workshop_t *shop, pose_t pose, float width,
                       float length) {
    int index = shop->count;
    if (index < MEASURED_LIMIT) {
        model_t model = shop->make(width, length, random_next(&dresser->random), dresser->arena);
        for (int i = 0; i < model.lod_count; i++)
            bake_sun(&model.lods[i].mesh, pose, &dresser->sunlight);
        shop->made[index].width = width;
        shop->made[index].length = length;
        shop->made[shop->count++].model = dresser_add_model(dresser, model);
    } else {
        index = nearest_made(shop, width, length);
    }
    float across = width / shop->made[index].width, along = length / shop->made[index].length;
    vec3_t scale = {across, shop->upright ? along : 1, shop->upright ? 1 : along};
    ARRAY_PUSH(&dresser->instances,
               (instance_t){shop->made[index].model, pose, scale, COLOUR_PLAIN});
}

static void place_lit(dresser_t *dresser, instance_t instance, float variety) {
    instance.tint.a =
        bake_sun_at(&dresser->sunlight, vec3_along(instance.pose.position, VEC3_UP, 1));
    dresser_place(dresser, instance, variety);
}

// Corners count round the deck. `beyond` is how far outside it the point lies.
static vec3_t corner_of(const hook_deck_t *deck, int corner, float beyond, float y) {
    float right = (corner + 1) & 2 ? 1 : -1, back = corner & 2 ? 1 : -1;
    return pose_apply(hook_pose(deck->at, deck->yaw),
                      (vec3_t){right * (deck->width / 2 + beyond), y, back * deck->length / 2});
}

// Posts stand on the ends of beams, and ropes hang below the edge, out of a leaping player's way.
static void dress_corner(hook_set_t *set, dresser_t *dresser, const hook_deck_t *deck, int corner) {
    vec3_t foot = corner_of(deck, corner, 0.5f, 0);
    float yaw = vec3_yaw(vec3_sub(foot, corner_of(deck, corner, 0, 0))) +
                dresser_chance(dresser, -0.4f, 0.4f);
    place_lit(dresser, instance_at(KIT_POST, foot, yaw, 1), 0.1f);
    if (set->night > 0.5f)
        dresser_place(dresser, instance_at(KIT_GLOWCAP, corner_of(deck, corner, -0.3f, 0), yaw, 1),
                      0.1f);
    set->lamps.items[set->lamps.count++] =
        vec3_along(vec3_along(foot, VEC3_UP, LAMP_HEIGHT), vec3_from_angles(yaw, 0), LAMP_REACH);
    dresser_place(dresser,
                  instance_between(KIT_SWAG, corner_of(deck, corner, 0.5f, -0.5f),
                                   corner_of(deck, corner + 1, 0.5f, -0.5f), 1),
                  0.1f);
}

static void place_strut(dresser_t *dresser, const hook_deck_t *deck, const hook_tree_t *stump,
                        int corner) {
    vec3_t top = vec3_lerp(deck->at, corner_of(deck, corner, 0, 0), 0.72f);
    float drop = minf(vec3_distance(top, deck->at) * 1.3f, stump->height * 0.8f);
    top.y -= HOOK_DECK_THICKNESS;
    instance_t strut = instance_between(KIT_POLE, vec3_along(deck->at, VEC3_UP, -drop), top, 0.36f);
    strut.tint.a = 0.4f;
    dresser_place(dresser, strut, 0.15f);
}

// Leaves, and the grass on moss, gather toward the edges.
static void scatter_litter(dresser_t *dresser, const hook_deck_t *deck) {
    bool mossy = deck->material == HOOK_MOSS;
    int count = mossy ? clampi(maths_round(deck->width * deck->length / 10), 0, 64) : 10;
    if (minf(deck->width, deck->length) < 4)
        return;
    for (int i = 0; i < count; i++) {
        float edge = dresser_chance(dresser, mossy ? 0.25f : 0.45f, 1) * (i & 2 ? 1 : -1);
        float along = dresser_chance(dresser, -1, 1);
        vec3_t at = {(i % 2 ? edge : along) * (deck->width / 2 - 1.5f), 0,
                     (i % 2 ? along : edge) * (deck->length / 2 - 1.5f)};
        int model = mossy && i % 6 ? KIT_GRASS : KIT_LITTER;
        at = pose_apply(hook_pose(deck->at, deck->yaw), at);
        place_lit(dresser, instance_at(model, at, dresser_chance(dresser, 0, TAU), 1), 0.2f);
    }
}

static bool stands_on(const hook_deck_t *deck, vec3_t place) {
    vec3_t local = quat_rotate(quat_from_angles(-deck->yaw * DEGREE, 0), vec3_sub(place, deck->at));
    return fabsf(local.y) < 1 && fabsf(local.x) < deck->width / 2 &&
           fabsf(local.z) < deck->length / 2;
}

// A gate isn't solid, so it stands just beyond the edge that is furthest from the route.
static void place_gate(dresser_t *dresser, const hook_deck_t *deck, vec3_t route, float grandeur) {
    vec3_t from = {0}, to = {0};
    float furthest = -1;
    for (int corner = 0; corner < 4; corner++) {
        vec3_t a = corner_of(deck, corner, 0, 0), b = corner_of(deck, corner + 1, 0, 0);
        vec3_t out = vec3_unit(vec3_sub(vec3_lerp(a, b, 0.5f), deck->at));
        float away = vec3_dot(out, vec3_unit(vec3_sub(deck->at, route)));
        if (away >= furthest) {
            furthest = away;
            from = a;
            to = b;
        }
    }
    vec3_t middle = vec3_lerp(from, to, 0.5f), out = vec3_unit(vec3_sub(middle, deck->at));
    float scale = minf(vec3_distance(from, to) / GATE_WIDTH, 1.4f) * grandeur;
    dresser_place(
        dresser, instance_at(KIT_GATE, vec3_along(middle, out, 0.5f * scale), vec3_yaw(out), scale),
        0);
}

static void dress_deck(hook_set_t *set, dresser_t *dresser, int index) {
    const hook_level_t *level = set->world->level;
    const hook_deck_t *deck = &level->decks.items[index];
    for (int corner = 0; corner < 4; corner++) {
        dress_corner(set, dresser, deck, corner);
        place_strut(dresser, deck, &set->world->stumps.items[index], corner);
    }
    scatter_litter(dresser, deck);
    const checkpoint_t *course = level->checkpoints.items;
    int last = level->checkpoints.count - 1;
    if (last > 0 && !course[last].airborne && stands_on(deck, course[last].at))
        place_gate(dresser, deck, course[last - 1].at, 1.1f);
    // The start's is at its right, as a player may fly in from behind.
    else if (stands_on(deck, course[0].at))
        place_gate(dresser, deck,
                   vec3_along(deck->at, vec3_from_angles(course[0].yaw * DEGREE + PI / 2, 0), 1),
                   0.75f);
}

// Ties a corner to the nearest thing beside it or, with nothing there, to the canopy or the ground.
static void tie_corner(const hook_set_t *set, dresser_t *dresser, pose_t wall, vec3_t corner) {
    vec3_t from = pose_apply(wall, corner);
    float side = copysignf(1, corner.x), nearest = 22;
    vec3_t to = pose_apply(wall, vec3_add(corner, (vec3_t){0, copysignf(80, corner.y), 0}));
    for (int i = -6; i <= 6; i++) {
        vec3_t heading = {side, copysignf(0.45f, corner.y), i * 0.17f};
        heading = quat_rotate(wall.rotation, vec3_unit(heading));
        hit_t hit;
        if (collision_ray(dresser->sunlight.casters, vec3_along(from, heading, 0.3f), heading,
                          nearest, HOOK_LAYER_SOLID, &hit)) {
            nearest = hit.distance;
            to = vec3_along(hit.point, heading, 1);
        }
    }
    if (!hook_tour_meets(&set->tour, from, to))
        dresser_place(dresser, instance_between(KIT_ROPE, from, to, 0.16f), 0.1f);
}

static void dress_wall(const hook_set_t *set, dresser_t *dresser, workshop_t *shop,
                       const hook_wall_t *wall) {
    pose_t pose = hook_pose(wall->at, wall->yaw);
    place_made(dresser, shop, pose, wall->width, wall->height);
    for (int i = 0; i < 4; i++)
        tie_corner(
            set, dresser, pose,
            (vec3_t){(i % 2 - 0.5f) * wall->width, (i < 2 ? 0.36f : -0.36f) * wall->height, 0});
}

// Each is made to measure, and has no shadow baked in.
static void make_ferries(hook_set_t *set, dresser_t *dresser, const workshop_t *decks) {
    for (int i = 0; i < set->world->ferries.count; i++) {
        const hook_deck_t *deck = set->world->ferries.items[i].deck;
        const hook_wall_t *wall = set->world->ferries.items[i].wall;
        uint64_t seed = random_next(&dresser->random);
        set->ferries[i] = dresser_add_model(
            dresser,
            deck ? decks[deck->material].make(deck->width, deck->length, seed, dresser->arena)
                 : carpentry_palisade(wall->width, wall->height, seed, dresser->arena));
    }
}

static void dress_boxes(const hook_level_t *level, dresser_t *dresser) {
    if (level->boxes.count == 0)
        return;
    solids_t cube = {0};
    solids_box(&cube, (pose_t){.rotation = QUAT_IDENTITY}, (vec3_t){1, 1, 1}, (surface_t){0});
    int model = dresser_add_grey(dresser, &cube);
    for (int i = 0; i < level->boxes.count; i++) {
        const hook_zone_t *box = &level->boxes.items[i];
        instance_t instance = instance_at(model, box->at, box->yaw * DEGREE, 1);
        instance.scale = box->size;
        ARRAY_PUSH(&dresser->instances, instance);
    }
}

void hook_dress_timber(hook_set_t *set, dresser_t *dresser) {
    const hook_level_t *level = set->world->level;
    workshop_t decks[] = {[HOOK_PLANKS] = {carpentry_deck},
                          [HOOK_STONE] = {carpentry_terrace},
                          [HOOK_MOSS] = {carpentry_lawn}};
    workshop_t walls = {carpentry_palisade, .upright = true};
    set->lamps.items = ARENA_NEW(dresser->arena, vec3_t, 4 * level->decks.count);
    for (int i = 0; i < level->decks.count; i++) {
        const hook_deck_t *deck = &level->decks.items[i];
        place_made(dresser, &decks[deck->material], hook_pose(deck->at, deck->yaw), deck->width,
                   deck->length);
        dress_deck(set, dresser, i);
    }
    for (int i = 0; i < level->walls.count; i++)
        dress_wall(set, dresser, &walls, &level->walls.items[i]);
    dress_boxes(level, dresser);
    make_ferries(set, dresser, decks);
    for (int i = 0; i < level->checkpoints.count; i++) {
        const checkpoint_t *checkpoint = &level->checkpoints.items[i];
        if (!checkpoint->airborne)
            place_lit(dresser, instance_at(KIT_RING, checkpoint->at, checkpoint->yaw * DEGREE, 1),
                      0);
    }
    for (int i = 0; i < level->diaries.count; i++) {
        pose_t stand = hook_diary_pose(level, i);
        place_lit(dresser, (instance_t){KIT_LECTERN, stand, {1, 1, 1}, COLOUR_PLAIN}, 0);
    }
}
