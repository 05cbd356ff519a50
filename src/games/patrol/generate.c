// Makes the land of a generated level.
#include "games/patrol/generate.h"

#include "core/text.h"
#include "games/patrol/generate_sites.h"

#include <stdlib.h>

enum { MESAS = 9, KNOLLS = 3, WAY_POINTS = 11, FENCE_SIDES = 24, TRIES = 24 };

#define LEAST_BOUND 80.0f
#define MOST_BOUND 300.0f
#define SPACE_CELL 1.5f
#define SPACE_KNOWN 50.0f // Metres.
#define MEANDER 13.0f
#define TOUR_HEIGHT 21.0f

#define AMOUNT_FIELD(member, least, most) \
    FIELD(generation_t, member, INT), .min = (least), .max = (most)

static const field_t fields[] = {
    {AMOUNT_FIELD(sites, 1, 40), .required = true,
     .help = "A village, and then compounds, ruins, outposts, outcrops and oases."},
    {AMOUNT_FIELD(strays, 0, 1000), .fallback = "110",
     .help = "Boulders, walls and the like, in the open."},
    {AMOUNT_FIELD(starts, 1, 200), .fallback = "20", .help = "The player's."},
    {AMOUNT_FIELD(ally_areas, 0, 500), .fallback = "35",
     .help = "On the player's side of the land."},
    {AMOUNT_FIELD(enemy_areas, 1, 500), .fallback = "42", .help = "On the other."},
    {AMOUNT_FIELD(routes, 0, 200), .fallback = "14",
     .help = "Round each site, and then across the open."},
    {SIZE_FIELD(generation_t, gap, 0, 300), .fallback = "65",
     .help = "The least between a start and the middle of an enemy area."},
};
const schema_t generation_schema = {SCHEMA("generation", generation_t, fields),
                                    .help = "What a generated level has."};

static bool check(const content_t *content, settlement_t *settlement, fault_t *fault) {
    const patrol_level_t *level = content->root;
    const land_plan_t *plan = settlement->plan;
    const char *lacking = settlement_find_sorts(settlement);
    float half = plan->terrain.tiles * TERRAIN_TILE * plan->terrain.cell / 2;
    if (level->starts.count + level->ally_areas.count + level->enemy_areas.count +
            level->routes.count + level->cover.count + level->people.count + level->barriers.count >
        0)
        return content_fault(content, &level->generate, fault,
                             _("a generated level makes its own places, so it can list no starts, "
                               "areas, routes, cover, people or barriers"));
    if (lacking)
        return content_fault(content, level->info.use.items, fault,
                             _("to generate from, this land needs the sort \"%s\""), lacking);
    if (plan->bound < LEAST_BOUND || plan->bound > minf(MOST_BOUND, half))
        return content_fault(
            content, level->info.use.items, fault,
            _("to generate from, this land needs a bound from %.0f to %.0f m, within its terrain"),
            LEAST_BOUND, MOST_BOUND);
    return level->generate.gap <= plan->bound * 0.75f ||
           content_fault(content, &level->generate.gap, fault,
                         _("this land has room for a gap of %.0f m at most"),
                         floorf(plan->bound * 0.75f));
}

static bool is_in_the_way(const land_plan_t *plan, const hill_t *hill) {
    for (int i = 0; i < plan->roads.count * WAY_POINTS; i++)
        if (flat_distance(plan->roads.items[i / WAY_POINTS].points.items[i % WAY_POINTS],
                          hill->at) < 0.75f * hill->radius)
            return true;
    return false;
}

// Mesas and crags stand all round, with only their scree in bounds. The knolls within are gentle.
static void raise_hills(land_plan_t *plan, random_t *random, arena_t *arena) {
    hill_t *hills = ARENA_NEW(arena, hill_t, MESAS + KNOLLS);
    float first = random_between(random, -PI, PI);
    for (int i = 0; i < MESAS; i++) {
        float bearing = maths_wrap(first + (i + random_between(random, 0, 0.3f)) * TAU / MESAS);
        hills[i].radius = random_between(random, 46, 70);
        float out = plan->bound + hills[i].radius * random_between(random, 0.85f, 1.1f);
        hills[i].at = vec3_scale(vec3_from_angles(bearing, 0), out);
        hills[i].at.y = random_between(random, 24, 52);
        hills[i].crags = 0.85f;
        hills[i].table = random_below(random, 3) ? random_between(random, 0.35f, 0.6f) : 0;
        if (is_in_the_way(plan, &hills[i]))
            hills[i].at.y /= 8;
    }
    for (int i = MESAS; i < MESAS + KNOLLS; i++) {
        hills[i].at = vec3_scale(random_in_disc(random), plan->bound);
        hills[i].at.y = random_between(random, 2, 4.5f);
        hills[i].radius = random_between(random, 40, 60);
    }
    plan->terrain.hills.items = hills;
    plan->terrain.hills.count = MESAS + KNOLLS;
}

// It winds across the whole land.
static way_plan_t wind_way(float bound, float yaw, float width, random_t *random, arena_t *arena) {
    way_plan_t way = {{ARENA_NEW(arena, vec3_t, WAY_POINTS), WAY_POINTS}, width};
    float aside = bound * random_between(random, -0.4f, 0.4f);
    for (int i = 0; i < WAY_POINTS; i++) {
        vec3_t at = {aside + random_between(random, -MEANDER, MEANDER), 0,
                     1.8f * bound * (2.0f * i / (WAY_POINTS - 1) - 1)};
        way.points.items[i] = quat_rotate(quat_from_axis(VEC3_UP, yaw), at);
    }
    return way;
}

// The first is the wadi's bed, and the second a road that crosses it.
static void lay_ways(land_plan_t *plan, random_t *random, arena_t *arena) {
    way_plan_t *ways = ARENA_NEW(arena, way_plan_t, 2);
    float yaw = random_between(random, -PI, PI);
    float width = random_between(random, 7, 12);
    ways[0] = wind_way(plan->bound, yaw, width, random, arena);
    yaw = maths_wrap(yaw + random_between(random, 0.9f, PI - 0.9f));
    ways[1] = wind_way(plan->bound, yaw, 5.5f, random, arena);
    plan->terrain.wadis = (way_plans_t){ways, 1};
    plan->roads = (way_plans_t){ways, 2};
}

static void shape_ground(land_plan_t *plan, random_t *random, arena_t *arena) {
    terrain_plan_t *terrain = &plan->terrain;
    terrain->seed = random_below(random, 1 << 30);
    terrain->dunes.height *= random_between(random, 0.6f, 1.2f);
    terrain->dunes.yaw = random_between(random, -180, 180);
    terrain->rivers.count = plan->fields.count = 0;
    terrain->shore = 0;
    plan->atmosphere.sun_yaw = random_between(random, -180, 180);
    lay_ways(plan, random, arena);
    raise_hills(plan, random, arena);
}

// How far along the road the village is: near its middle, and clear of the wadi.
static float site_village(settlement_t *settlement) {
    const land_plan_t *plan = settlement->plan;
    const places_t *road = &plan->roads.items[1].points;
    float best = 0, most = -INFINITY;
    for (int i = 0; i < TRIES; i++) {
        float along = (WAY_POINTS - 1) * random_between(&settlement->random, 0.35f, 0.65f);
        float space = grid_at(&settlement->space, places_curve(road, along));
        if (space > most) {
            most = space;
            best = along;
        }
    }
    return best;
}

static flat_t level_site(settlement_t *settlement, vec3_t at) {
    at.y = settlement->plan->terrain.height + random_between(&settlement->random, 0.5f, 2.5f);
    return (flat_t){at, SITE_RADIUS, 18};
}

// Each site has a flat. All are placed before any is furnished, so that they keep apart, and one
// that finds no room is left out.
static void settle_sites(settlement_t *settlement, land_plan_t *plan, int count, arena_t *arena) {
    flat_t *flats = ARENA_NEW(arena, flat_t, count);
    const places_t *road = &plan->roads.items[1].points;
    grid_t *space = &settlement->space;
    ways_stamp(&plan->terrain.wadis, space, SPACE_KNOWN);
    float village = site_village(settlement);
    ways_stamp(&(way_plans_t){plan->roads.items + 1, 1}, space, SPACE_KNOWN);
    float *bare =
        arena_copy(arena, space->values, sizeof *bare * (space->cells + 1) * (space->cells + 1));
    int placed = 0;
    for (int i = 0; i < count; i++) {
        vec3_t at = i == 0 ? places_curve(road, village)
                           : settlement_find_space(settlement, (vec3_t){0},
                                                   plan->bound - SITE_RADIUS - 6, TRIES);
        if (i > 0 && grid_at(space, at) < SITE_RADIUS + 3)
            continue;
        flats[placed++] = level_site(settlement, at);
        grid_stamp(space, at, at, SITE_RADIUS, SPACE_KNOWN);
    }
    space->values = bare;
    settlement_add_village(settlement, road, village);
    for (int i = 1; i < placed; i++)
        settlement_add_site(settlement, vec3_flat(flats[i].at), i - 1);
    plan->terrain.flats.items = flats;
    plan->terrain.flats.count = placed;
}

// The model's horizon is kept, but turned, so that it gives no bearings.
static void turn_horizon(settlement_t *settlement, const land_plan_t *model) {
    float yaw = random_between(&settlement->random, -180, 180);
    for (int i = 0; i < model->props.count; i++) {
        prop_t prop = model->props.items[i];
        prop.at = quat_rotate(quat_from_axis(VEC3_UP, yaw * DEGREE), prop.at);
        prop.yaw += yaw;
        if (prop.aloft && vec3_length(vec3_flat(prop.at)) > model->bound)
            ARRAY_PUSH(&settlement->props, prop);
    }
}

static void fence_in(land_plan_t *plan, int sort, arena_t *arena) {
    places_t ring = {ARENA_NEW(arena, vec3_t, FENCE_SIDES + 1), FENCE_SIDES + 1};
    for (int i = 0; i <= FENCE_SIDES; i++)
        ring.items[i] = vec3_scale(vec3_from_angles(maths_wrap(i * TAU / FENCE_SIDES), 0),
                                   1.013f * plan->bound);
    plan->rows.items = arena_copy(arena, &(row_t){sort, ring, 6}, sizeof(row_t));
    plan->rows.count = 1;
}

// The model's was laid out for other rocks than these, and might pass through one.
static void raise_tour(land_plan_t *plan, arena_t *arena) {
    plan->tour.items = arena_copy(arena, plan->tour.items, sizeof(vec3_t) * plan->tour.count);
    plan->tour.items[0].y = maxf(plan->tour.items[0].y, plan->terrain.height + TOUR_HEIGHT);
}

const land_plan_t *generate_land(const content_t *content, const land_plan_t *model, arena_t *arena,
                                 fault_t *fault) {
    const patrol_level_t *level = content->root;
    land_plan_t *plan = arena_copy(arena, model, sizeof *model);
    settlement_t settlement = {
        plan, .random = {level->info.seeded ? level->info.seed : (uint64_t)model->terrain.seed}};
    if (!check(content, &settlement, fault))
        return NULL;
    // The rules draw on the same seed, and are not to have the same numbers.
    settlement.random.state = random_next(&settlement.random);
    shape_ground(plan, &settlement.random, arena);
    settlement.space =
        grid_make(maths_round(2 * plan->bound / SPACE_CELL), SPACE_CELL, SPACE_KNOWN, arena);
    settle_sites(&settlement, plan, level->generate.sites, arena);
    for (int i = 0; i < level->generate.strays; i++)
        settlement_add_stray(&settlement,
                             settlement_find_space(&settlement, (vec3_t){0}, plan->bound - 6, 4));
    turn_horizon(&settlement, model);
    raise_tour(plan, arena);
    fence_in(plan, settlement.sorts[PIECE_FENCE], arena);
    plan->props.items =
        arena_copy(arena, settlement.props.items, sizeof(prop_t) * settlement.props.count);
    plan->props.count = settlement.props.count;
    plan->paths.count = 0; // They went with the model's props.
    free(settlement.props.items);
    return plan;
}
