// Finds a generated level's starts, areas, routes and cover. All are taken from the largest region
// that can be walked, which is why they are connected.
#include "games/patrol/generate.h"

#include "games/patrol/generate_sites.h"

enum { SPREAD_TRIES = 8, TRY_LIMIT = 400, ROUTE_POINTS = 5 };

#define EDGE 8.0f      // Places keep this far within the bound.
#define ELBOW 0.85f    // From cover to the middle of one who hides behind it.
#define ROUTE_OUT 5.0f // From a site's flat to the route round it.

typedef struct {
    const land_t *land;
    const nav_t *nav;
    random_t random;
    float reach;
    vec3_t front; // The way toward the enemy.
    arena_t *arena;
} placer_t;

// Between two distances along the front.
typedef struct {
    float from, to;
    bool sited; // About half of its places are at sites.
} belt_t;

static bool is_open(const placer_t *placer, vec3_t place) {
    return nav_footing(placer->nav, place) == FOOTING_OPEN &&
           nav_region(placer->nav, place) == placer->nav->largest;
}

static vec3_t nearest_open(const placer_t *placer, vec3_t place) {
    nav_nearest(placer->nav, vec3_flat(place), placer->nav->largest, 3 * placer->reach, &place);
    return place;
}

static vec3_t any_place(placer_t *placer, belt_t belt, bool at_site) {
    const terrain_plan_t *terrain = &placer->land->plan->terrain;
    for (int i = 0; i < TRY_LIMIT; i++) {
        const flat_t *site =
            &terrain->flats.items[random_below(&placer->random, terrain->flats.count)];
        vec3_t place = random_in_disc(&placer->random);
        // There may be no site in the belt.
        place = at_site && i < TRY_LIMIT / 4 ? vec3_along(vec3_flat(site->at), place, site->radius)
                                             : vec3_scale(place, placer->reach);
        float along = vec3_dot(place, placer->front);
        if (along >= belt.from && along <= belt.to && is_open(placer, place))
            return place;
    }
    return nearest_open(placer, vec3_scale(placer->front, (belt.from + belt.to) / 2));
}

static float distance_to_nearest(const spawn_areas_t *areas, vec3_t place) {
    float least = WORLD_REACH;
    for (int i = 0; i < areas->count; i++)
        least = minf(least, vec3_distance(areas->items[i].at, place));
    return least;
}

// Each is the furthest from the others of a few tries, which spreads them out.
static spawn_areas_t spread_areas(placer_t *placer, int count, float radius, belt_t belt) {
    spawn_areas_t areas = {ARENA_NEW(placer->arena, spawn_area_t, count)};
    for (; areas.count < count; areas.count++) {
        float most = -1;
        for (int i = 0; i < SPREAD_TRIES; i++) {
            vec3_t place = any_place(placer, belt, belt.sited && areas.count % 2 == 0);
            float apart = distance_to_nearest(&areas, place);
            if (apart > most) {
                most = apart;
                areas.items[areas.count] = (spawn_area_t){"", place, radius};
            }
        }
    }
    return areas;
}

// A loop round a site or, once each has one, a wider loop about the middle of the land.
static beat_t make_route(placer_t *placer, int number) {
    const terrain_plan_t *terrain = &placer->land->plan->terrain;
    flat_t ring = {vec3_scale(random_in_disc(&placer->random), 0.5f * placer->reach),
                   0.33f * placer->reach};
    if (number < terrain->flats.count)
        ring = terrain->flats.items[number];
    beat_t route = {"", {ARENA_NEW(placer->arena, vec3_t, ROUTE_POINTS), ROUTE_POINTS}};
    float first = random_between(&placer->random, -PI, PI),
          step = (number % 2 ? TAU : -TAU) / ROUTE_POINTS;
    for (int i = 0; i < ROUTE_POINTS; i++) {
        float out = (ring.radius + ROUTE_OUT) * random_between(&placer->random, 0.7f, 1.2f);
        route.points.items[i] = nearest_open(
            placer, vec3_along(ring.at, vec3_from_angles(maths_wrap(first + i * step), 0), out));
    }
    return route;
}

static bool is_blocked(const land_t *land, vec3_t feet, float height, vec3_t way) {
    hit_t hit;
    return collision_ray(land->collision, vec3_along(feet, VEC3_UP, height), way, 3 * ELBOW,
                         LAND_SOLID, &hit);
}

// Each side of a prop is tried: it must hide one who crouches, and let one who stands fire over it.
static places_t find_cover(const placer_t *placer) {
    const land_t *land = placer->land;
    int count = land->plan->props.count;
    places_t cover = {ARENA_NEW(placer->arena, vec3_t, 2 * count)};
    for (int i = 0; i < 2 * count && cover.count < COVER_LIMIT; i++) {
        const prop_t *prop = &land->props.items[i / 2];
        const sort_t *sort = &land->plan->sorts.items[prop->sort];
        if (sort->bulks.count == 0)
            continue;
        vec3_t way = quat_rotate(prop_pose(prop).rotation, (vec3_t){i % 2 ? 1 : -1, 0, 0});
        vec3_t feet =
            vec3_along(prop->at, way, -sort->bulks.items[0].size.x * prop->scale / 2 - ELBOW);
        feet.y = land_floor(land, feet);
        if (is_open(placer, feet) && is_blocked(land, feet, CROUCHING_HEIGHT, way) &&
            !is_blocked(land, feet, STANDING_HEIGHT - BROW, way))
            cover.items[cover.count++] = feet;
    }
    return cover;
}

void generate_places(patrol_level_t *level, const land_t *land, const nav_t *nav, arena_t *arena) {
    const generation_t *wanted = &level->generate;
    float reach = land->plan->bound - EDGE;
    placer_t placer = {land, nav, {~(uint64_t)land->plan->terrain.seed}, reach, .arena = arena};
    placer.front = vec3_from_angles(random_between(&placer.random, -PI, PI), 0);
    float line = wanted->gap / 4 + reach * random_between(&placer.random, -0.1f, 0.1f);
    level->enemy_areas = spread_areas(&placer, wanted->enemy_areas, 4, (belt_t){line, reach, true});
    level->ally_areas = spread_areas(&placer, wanted->ally_areas, 4,
                                     (belt_t){-reach, line - 0.75f * wanted->gap, true});
    level->starts = spread_areas(&placer, wanted->starts, 2, (belt_t){-reach, line - wanted->gap});
    level->routes.items = ARENA_NEW(arena, beat_t, wanted->routes);
    level->routes.count = wanted->routes;
    for (int i = 0; i < wanted->routes; i++)
        level->routes.items[i] = make_route(&placer, i);
    level->cover = find_cover(&placer);
}
