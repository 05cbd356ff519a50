#include "games/hook/view/sights.h"

enum { NEARBY_LIMIT = 48, VISIT_LIMIT = 400 };

#define CELL 100.0f
#define LONGEST_LINE 72.0f
#define NEAR 45.0f
#define LINE_ROOM 3.0f

typedef struct sight {
    vec3_t at;
    float room;
    const struct sight *next;
} sight_t;

// A hash table of square cells on the ground.
struct sights {
    const sight_t **buckets;
    uint32_t bucket_count;
    capsule_t tour;
};

typedef struct {
    const sight_t *items[NEARBY_LIMIT];
    int count, visits;
} nearby_t;

// Neighbouring cells never share a bucket, as there are more than nine.
static uint32_t bucket_of(const sights_t *sights, vec3_t place, int right, int back) {
    uint32_t x = (uint32_t)(maths_round(place.x / CELL) + right);
    uint32_t z = (uint32_t)(maths_round(place.z / CELL) + back);
    return (x * 1021 + z) & (sights->bucket_count - 1);
}

static void add_sight(sights_t *sights, vec3_t at, float room, arena_t *arena) {
    const sight_t **bucket = &sights->buckets[bucket_of(sights, at, 0, 0)];
    *bucket = arena_copy(arena, &(sight_t){at, room, *bucket}, sizeof(sight_t));
}

// A throw is too long for a line from sight to sight, so its flight is a chain of them.
static void add_flight(sights_t *sights, vec3_t from, vec3_t to, arena_t *arena) {
    float length = vec3_distance(from, to);
    int steps = clampi(maths_round(length / 36), 1, 8);
    for (int step = 1; step < steps; step++) {
        float t = (float)step / steps;
        add_sight(sights, vec3_along(vec3_lerp(from, to, t), VEC3_UP, 0.6f * length * t * (1 - t)),
                  8, arena);
    }
}

// A vine is pulled from the nearest checkpoint, and throws toward the next.
static void add_throw(sights_t *sights, const course_t *course, vec3_t bulb, arena_t *arena) {
    int from = course_nearest(course, bulb);
    if (from + 1 < course->count)
        add_flight(sights, bulb, course->items[from + 1].at, arena);
}

static void add_moving_parts(sights_t *sights, const hook_level_t *level, arena_t *arena) {
    for (int i = 0; i < level->vines.count; i++)
        add_throw(sights, &level->checkpoints, level->vines.items[i].at, arena);
    for (int i = 0; i < level->winds.count; i++) {
        const hook_zone_t *zone = &level->winds.items[i].zone;
        float room = minf(maxf(zone->size.x, zone->size.z) / 2, 14);
        add_sight(sights, vec3_along(zone->at, VEC3_UP, zone->size.y / 4), room, arena);
    }
    const checkpoint_t *start = &level->checkpoints.items[0],
                       *finish = &level->checkpoints.items[level->checkpoints.count - 1];
    if (finish->airborne)
        add_sight(sights, finish->at, minf(finish->radius, 30), arena);
    // The way in from the level before.
    vec3_t behind = vec3_along(start->at, vec3_from_angles(start->yaw * DEGREE, 0), -55);
    add_sight(sights, vec3_along(behind, VEC3_UP, 16), 6, arena);
}

// A grip that moves needs room for all of its path.
static float room_of(const hook_level_t *level, const hook_grip_t *grip) {
    if (grip->kind == HOOK_PLATFORM)
        return minf(0.6f * level->platforms.items[grip->index].ropes, 16);
    if (grip->kind != HOOK_DRIFTER)
        return 4;
    const hook_drifter_t *drifter = &level->drifters.items[grip->index];
    return 3 + minf(maxf(vec3_length(drifter->sway), vec3_length(drifter->orbit)), 25);
}

const sights_t *sights_gather(const hook_set_t *set, arena_t *arena) {
    const hook_world_t *world = set->world;
    sights_t *sights = ARENA_NEW(arena, sights_t, 1);
    sights->tour = (capsule_t){set->tour.from, set->tour.to, 7};
    sights->bucket_count = 4096;
    while (sights->bucket_count < (uint32_t)(world->grips.count + world->level->decks.count))
        sights->bucket_count *= 2;
    sights->buckets = ARENA_NEW(arena, const sight_t *, sights->bucket_count);
    for (int i = 0; i < world->level->decks.count; i++) {
        const hook_deck_t *deck = &world->level->decks.items[i];
        add_sight(sights, vec3_along(deck->at, VEC3_UP, 2), hypotf(deck->width, deck->length) / 2,
                  arena);
    }
    for (int i = 0; i < world->grips.count; i++) {
        hook_grip_t grip = world->grips.items[i];
        int steps = clampi(maths_round(vec3_distance(grip.from, grip.to) / 20), 0, 16);
        for (int step = 0; step <= steps; step++)
            add_sight(sights, vec3_lerp(grip.from, grip.to, step / maxf(steps, 1)),
                      room_of(world->level, &grip), arena);
    }
    add_moving_parts(sights, world->level, arena);
    return sights;
}

static bool collect(nearby_t *nearby, const sight_t *sight, vec3_t place) {
    for (; sight; sight = sight->next) {
        if (++nearby->visits > VISIT_LIMIT || nearby->count == NEARBY_LIMIT)
            return false;
        if (vec3_length(vec3_flat(vec3_sub(sight->at, place))) < CELL)
            nearby->items[nearby->count++] = sight;
    }
    return true;
}

static void add_line(sightlines_t *out, capsule_t line, vec3_t place) {
    place = vec3_flat(place);
    vec3_t nearest = vec3_nearest_on_segment(place, vec3_flat(line.from), vec3_flat(line.to));
    if (vec3_distance(nearest, place) > NEAR + line.radius)
        return;
    if (out->count < SIGHTLINE_LIMIT)
        out->lines[out->count++] = line;
    else
        out->crowded = true;
}

void sights_near(const sights_t *sights, vec3_t place, sightlines_t *out) {
    nearby_t nearby = {0};
    out->count = 0;
    out->crowded = false;
    for (int i = 0; i < 9 && !out->crowded; i++)
        out->crowded = !collect(
            &nearby, sights->buckets[bucket_of(sights, place, i % 3 - 1, i / 3 - 1)], place);
    add_line(out, sights->tour, place);
    for (int i = 0; i < nearby.count && !out->crowded; i++) {
        const sight_t *sight = nearby.items[i];
        add_line(out, (capsule_t){sight->at, sight->at, sight->room}, place);
        for (int j = 0; j < i; j++)
            if (vec3_distance(sight->at, nearby.items[j]->at) < LONGEST_LINE)
                add_line(out, (capsule_t){sight->at, nearby.items[j]->at, LINE_ROOM}, place);
    }
}

bool sightlines_clear(const sightlines_t *near, vec3_t centre, float radius) {
    for (int i = 0; i < near->count; i++) {
        capsule_t line = near->lines[i];
        vec3_t gap = vec3_sub(centre, vec3_nearest_on_segment(centre, line.from, line.to));
        // A swing dips well below the line.
        gap.y *= gap.y < 0 ? 0.45f : 1;
        if (vec3_length(gap) < line.radius + radius)
            return false;
    }
    return !near->crowded;
}
