#include "sim/circuit.h"

#include "core/text.h"
#include "sim/sketch.h"

#define LEAST_GAP 2.0f
#define DECK_HEIGHT \
    4.0f // A floor this near above the terrain, as a bridge's, counts as the ground.

static const field_t ring_fields[] = {
    {FIELD(circuit_ring_t, id, ID), .help = "A name for it."},
    {PLACE_FIELD(circuit_ring_t, at), .required = true,
     .help = "Its middle. Its height is above the ground."},
    {SIZE_FIELD(circuit_ring_t, radius, 0, 50), .help = "If it is not the level's."},
    FOLLOW_FIELDS(circuit_ring_t),
};
const schema_t ring_schema = {SCHEMA("ring", circuit_ring_t, ring_fields),
                              .roundness = ROUNDNESS_SHARED, .help = "It faces along the course."};

static vec3_t above_ground(const land_t *land, vec3_t place) {
    vec3_t over = {place.x, land_floor(land, place) + DECK_HEIGHT, place.z};
    hit_t hit;
    bool decked =
        collision_ray(land->collision, over, (vec3_t){0, -1, 0}, DECK_HEIGHT, LAND_SOLID, &hit);
    place.y += decked ? hit.point.y : over.y - DECK_HEIGHT;
    return place;
}

static void lay_course(circuit_t *circuit, arena_t *arena) {
    const circuit_level_t *level = circuit->level;
    int count = level->rings.count + 1;
    checkpoint_t *stops = ARENA_NEW(arena, checkpoint_t, count);
    for (int i = 0; i < count; i++) {
        circuit_ring_t own = i ? level->rings.items[i - 1] : (circuit_ring_t){"", level->start};
        stops[i] = (checkpoint_t){own.id, "", above_ground(circuit->kingdom.land, own.at),
                                  level->yaw, own.radius > 0 ? own.radius : level->radius};
    }
    for (int i = 0; i + 1 < count; i++)
        stops[i].yaw = vec3_yaw(vec3_sub(stops[i + 1].at, stops[i].at)) / DEGREE;
    circuit->course = (course_t){stops, count};
}

static bool check_stop(const circuit_t *circuit, int index, const content_t *content,
                       fault_t *fault) {
    const land_plan_t *plan = circuit->kingdom.land->plan;
    const checkpoint_t *stop = &circuit->course.items[index];
    const vec3_t *own = index ? &circuit->level->rings.items[index - 1].at : &circuit->level->start;
    if (vec3_length(vec3_flat(stop->at)) > MOUNT_ROOM * plan->bound ||
        stop->at.y > MOUNT_ROOM * plan->ceiling)
        return content_fault(content, own, fault,
                             _("this must be within %g m of the land's middle, and below %g m"),
                             MOUNT_ROOM * plan->bound, MOUNT_ROOM * plan->ceiling);
    if (own->y < 0)
        return content_fault(content, own, fault, _("this is under the ground"));
    if (!circuit_flies(circuit) && own->y > stop->radius)
        return content_fault(content, own, fault, _("this is too high to ride through"));
    if (index > 0 && vec3_distance(stop->at, stop[-1].at) < LEAST_GAP)
        return content_fault(content, own, fault,
                             _("this ring must be %g m or more from what comes before it"),
                             LEAST_GAP);
    return true;
}

static bool add_movers(circuit_t *circuit, const content_t *content, arena_t *arena,
                       fault_t *fault) {
    const circuit_level_t *level = circuit->level;
    const land_t *land = circuit->kingdom.land;
    circuit->movers = *land->movers;
    int count = circuit->movers.count;
    if (!paths_check(&level->paths, content, fault))
        return false;
    for (int i = 0; i < level->rings.count; i++) {
        circuit_ring_t *ring = &level->rings.items[i];
        if (!follow_check(&ring->follow, &level->paths, false, &count, content, fault))
            return false;
        mover_t start = {ring->id, .home = circuit->course.items[i + 1].at,
                         .ground = &land->heights};
        movers_add(&circuit->movers, &ring->follow, &level->paths, start, arena);
    }
    return true;
}

const void *circuit_build(const content_t *level, const void *tuning, annexes_t *annexes,
                          arena_t *arena, fault_t *fault) {
    circuit_t *circuit = ARENA_NEW(arena, circuit_t, 1);
    *circuit = (circuit_t){.level = level->root, .tuning = tuning};
    if (circuit->tuning->gold > circuit->tuning->silver) {
        fault_set(fault, _("gold (%g s) cannot be a longer time than silver (%g s): set both"),
                  circuit->tuning->gold, circuit->tuning->silver);
        return NULL;
    }
    if (!kingdom_load(&circuit->kingdom, level, annexes, arena, fault))
        return NULL;
    lay_course(circuit, arena);
    for (int i = 0; i < circuit->course.count; i++)
        if (!check_stop(circuit, i, level, fault))
            return NULL;
    return add_movers(circuit, level, arena, fault) ? circuit : NULL;
}

outline_t circuit_outline(const void *world) {
    const circuit_t *circuit = world;
    return (outline_t){circuit->course, .land = circuit->kingdom.land, .movers = &circuit->movers};
}

void circuit_sketch(const void *world, sketch_t *out) {
    const circuit_t *circuit = world;
    sketch_land(out, circuit->kingdom.land);
    sketch_course(out, &circuit->course);
}

meaning_t circuit_meaning(const event_t *event) {
    if (event->kind == EVENT_COUNTDOWN)
        return event->subject == 0 ? MEANING_CUE : MEANING_NONE;
    bool missed = event->kind == CIRCUIT_EVENT_BUMP || event->kind == CIRCUIT_EVENT_FADE;
    return event->kind == EVENT_CHECKPOINT ? MEANING_HIT : missed ? MEANING_MISS : MEANING_NONE;
}
