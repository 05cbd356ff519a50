#include "games/patrol/generate_sites.h"

#include <string.h>

#define WALL_LENGTH 4.0f
#define SANDBAG_LENGTH 2.8f
#define SPACE_REACH 12.0f // A prop is felt this far off.

static const char *const piece_ids[PIECE_COUNT] = {
    "wall", "low-wall", "fallen-wall", "sandbags", "gate",   "tower", "house",
    "dome", "ruin",     "well",        "cart",     "crates", "stall", "boulder",
    "crag", "cliff",    "palm",        "thorn",    "fence"};

vec3_t random_in_disc(random_t *random) {
    float bearing = random_between(random, -PI, PI);
    return vec3_scale(vec3_from_angles(bearing, 0), sqrtf(random_between(random, 0, 1)));
}

const char *settlement_find_sorts(settlement_t *settlement) {
    const land_plan_t *plan = settlement->plan;
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        int sort = 0;
        while (sort < plan->sorts.count &&
               strcmp(plan->sorts.items[sort].id, piece_ids[piece]) != 0)
            sort++;
        if (sort == plan->sorts.count)
            return piece_ids[piece];
        settlement->sorts[piece] = sort;
    }
    return NULL;
}

static float chance(settlement_t *settlement, float low, float high) {
    return random_between(&settlement->random, low, high);
}

static int pick(settlement_t *settlement, int least, int most) {
    return least + random_below(&settlement->random, most - least + 1);
}

vec3_t settlement_find_space(settlement_t *settlement, vec3_t middle, float radius, int tries) {
    vec3_t best = middle;
    for (int i = 0; i < tries; i++) {
        vec3_t at = vec3_along(middle, random_in_disc(&settlement->random), radius);
        if (i == 0 || grid_at(&settlement->space, at) > grid_at(&settlement->space, best))
            best = at;
    }
    return best;
}

static float room_of(const settlement_t *settlement, piece_t piece) {
    return settlement->plan->sorts.items[settlement->sorts[piece]].room;
}

// `yaw` is in radians.
static void put(settlement_t *settlement, piece_t piece, vec3_t at, float yaw, float scale) {
    grid_stamp(&settlement->space, at, at, room_of(settlement, piece) * scale, SPACE_REACH);
    ARRAY_PUSH(&settlement->props, (prop_t){"", settlement->sorts[piece], at, yaw / DEGREE, scale});
}

// Any that finds no room is left out. Cover keeps its size, which is what makes it cover.
static void strew(settlement_t *settlement, piece_t piece, int count, vec3_t middle, float radius) {
    bool varies = piece >= PIECE_CRAG;
    for (int i = 0; i < count; i++) {
        vec3_t at = settlement_find_space(settlement, middle, radius, 4);
        float yaw = chance(settlement, -PI, PI);
        float scale = varies ? chance(settlement, 0.75f, 1.2f) : 1;
        if (grid_at(&settlement->space, at) > 0.8f * room_of(settlement, piece) * scale)
            put(settlement, piece, at, yaw, scale);
    }
}

// Here and there a length has fallen, or gone.
static void lay_wall(settlement_t *settlement, piece_t piece, vec3_t from, vec3_t to) {
    int count = maths_round(vec3_distance(from, to) / WALL_LENGTH);
    for (int i = 0; i < count; i++) {
        int fate = pick(settlement, 0, 11);
        if (fate > 0)
            put(settlement,
                fate == 1   ? PIECE_FALLEN_WALL
                : fate == 2 ? PIECE_LOW_WALL
                            : piece,
                vec3_lerp(from, to, (i + 0.5f) / count), vec3_yaw(vec3_sub(to, from)), 1);
    }
}

static vec3_t offset(vec3_t middle, float yaw, float x, float z) {
    return vec3_add(middle, quat_rotate(quat_from_axis(VEC3_UP, yaw), (vec3_t){x, 0, z}));
}

static piece_t any_dwelling(settlement_t *settlement) {
    return pick(settlement, 0, 1) ? PIECE_HOUSE : PIECE_DOME;
}

static void add_clutter(settlement_t *settlement, vec3_t middle, float radius) {
    strew(settlement, PIECE_WELL, pick(settlement, 0, 1), middle, radius);
    strew(settlement, PIECE_CART, pick(settlement, 1, 2), middle, radius);
    strew(settlement, PIECE_CRATES, pick(settlement, 1, 3), middle, radius);
}

// The gate is in the middle of its front, and the dwellings along its back.
static void add_compound(settlement_t *settlement, vec3_t middle, float yaw) {
    float x = 3 + WALL_LENGTH * pick(settlement, 2, 3);
    float z = WALL_LENGTH / 2 * pick(settlement, 5, 6);
    for (int side = -1; side <= 1; side += 2) {
        vec3_t front = offset(middle, yaw, side * x, -z), back = offset(middle, yaw, side * x, z);
        lay_wall(settlement, PIECE_WALL, offset(middle, yaw, side * 3.0f, -z), front);
        lay_wall(settlement, PIECE_WALL, front, back);
        lay_wall(settlement, PIECE_WALL, back, offset(middle, yaw, 0, z));
        put(settlement, any_dwelling(settlement), offset(middle, yaw, side * (x - 5.8f), z - 5),
            yaw, 1);
        if (pick(settlement, 0, 2) > 0)
            put(settlement, PIECE_TOWER, x > 12 ? front : back, yaw, 1);
    }
    put(settlement, PIECE_GATE, offset(middle, yaw, 0, -z), yaw + PI / 2, 1);
    add_clutter(settlement, offset(middle, yaw, 0, -2), 7);
}

static void add_ruins(settlement_t *settlement, vec3_t middle, float yaw) {
    lay_wall(settlement, PIECE_LOW_WALL, offset(middle, yaw, -8, 13), offset(middle, yaw, 8, 13));
    strew(settlement, PIECE_GATE, 1, middle, 6);
    strew(settlement, PIECE_RUIN, pick(settlement, 4, 7), middle, 16);
    strew(settlement, PIECE_THORN, 2, middle, 18);
}

// A ring of sandbags, in which every fourth is left out.
static void add_outpost(settlement_t *settlement, vec3_t middle, float yaw) {
    int count = 4 * pick(settlement, 5, 7);
    float radius = count * SANDBAG_LENGTH / TAU;
    for (int i = 0; i < count; i++) {
        float bearing = maths_wrap(yaw + i * TAU / count);
        if (i % 4 > 0)
            put(settlement, PIECE_SANDBAGS, offset(middle, bearing, radius, 0), bearing, 1);
    }
    put(settlement, pick(settlement, 0, 1) ? PIECE_TOWER : PIECE_DOME, offset(middle, yaw, 0, 2),
        yaw, 1);
    strew(settlement, PIECE_CRATES, 3, middle, radius - 3);
}

static void add_oasis(settlement_t *settlement, vec3_t middle, float yaw) {
    put(settlement, PIECE_WELL, middle, yaw, 1);
    put(settlement, any_dwelling(settlement), offset(middle, yaw, -4, 12), yaw, 1);
    lay_wall(settlement, PIECE_LOW_WALL, offset(middle, yaw, 14, -6), offset(middle, yaw, 14, 6));
    strew(settlement, PIECE_STALL, 1, middle, 10);
    strew(settlement, PIECE_CART, 1, middle, 14);
    strew(settlement, PIECE_PALM, pick(settlement, 8, 14), middle, 15);
}

static void add_outcrop(settlement_t *settlement, vec3_t middle, float yaw) {
    for (int i = pick(settlement, 0, 1); i < 3; i++) {
        float across = chance(settlement, -3, 3);
        float scale = chance(settlement, 0.6f, 1.15f);
        put(settlement, PIECE_CLIFF, offset(middle, yaw, 7.0f * (i - 1), across), yaw + i, scale);
    }
    strew(settlement, PIECE_CRAG, pick(settlement, 2, 5), middle, 17);
    strew(settlement, PIECE_BOULDER, 4, middle, 18);
}

void settlement_add_site(settlement_t *settlement, vec3_t middle, int number) {
    static void (*const kinds[])(settlement_t *, vec3_t, float) = {
        add_compound, add_ruins, add_outpost, add_outcrop, add_compound, add_oasis};
    kinds[number % COUNT_OF(kinds)](settlement, middle, chance(settlement, -PI, PI));
}

void settlement_add_village(settlement_t *settlement, const places_t *road, float along) {
    vec3_t middle = places_curve(road, along);
    float yaw =
        vec3_yaw(vec3_sub(places_curve(road, along + 0.2f), places_curve(road, along - 0.2f)));
    for (int plot = 0; plot < 8; plot++) {
        float side = plot % 2 ? 1 : -1, down = 10.5f * (float)(plot >> 1) - 15.75f;
        vec3_t at = offset(middle, yaw, side * chance(settlement, 9.5f, 12.5f), down);
        piece_t piece = pick(settlement, 0, 5) ? any_dwelling(settlement) : PIECE_RUIN;
        if (grid_at(&settlement->space, at) > 3.5f)
            put(settlement, piece, at, yaw + side * PI / 2, 1);
    }
    for (int side = -1; side <= 1; side += 2)
        lay_wall(settlement, PIECE_LOW_WALL, offset(middle, yaw, side * 19.0f, -8),
                 offset(middle, yaw, side * 19.0f, 8));
    strew(settlement, PIECE_STALL, 2, middle, 12);
    add_clutter(settlement, middle, SITE_RADIUS);
    strew(settlement, PIECE_PALM, 6, middle, SITE_RADIUS);
}

void settlement_add_stray(settlement_t *settlement, vec3_t at) {
    static const piece_t pieces[] = {PIECE_BOULDER, PIECE_BOULDER, PIECE_BOULDER,  PIECE_BOULDER,
                                     PIECE_BOULDER, PIECE_BOULDER, PIECE_LOW_WALL, PIECE_LOW_WALL,
                                     PIECE_CART,    PIECE_RUIN,    PIECE_CRAG,     PIECE_THORN};
    strew(settlement, pieces[pick(settlement, 0, COUNT_OF(pieces) - 1)], 1, at, 0);
}
