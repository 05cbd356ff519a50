// The layout of a state, and what can be seen from where.
#include "games/patrol/field.h"

enum { SPARE_EVENTS = 24 }; // Kept for those that must never be left out.

size_t theatre_size(const void *world) {
    const patrol_world_t *own = world;
    return sizeof(mission_t) + sizeof(company_t) + sizeof(agent_t) * (size_t)own->agent_count +
           sizeof(trigger_progress_t) * (size_t)own->level->triggers.count;
}

theatre_t theatre_of(const void *state, const patrol_world_t *world, event_list_t *events) {
    mission_t *mission = (mission_t *)state;
    company_t *company = (company_t *)(mission + 1);
    return (theatre_t){
        world,           world->tuning,
        mission,         &company->player,
        company->agents, (trigger_progress_t *)(company->agents + world->agent_count),
        events};
}

bool theatre_has_room(const theatre_t *theatre) {
    return theatre->events->count < EVENT_LIMIT - SPARE_EVENTS;
}

void theatre_tell(const theatre_t *theatre, event_t event) {
    if (theatre_has_room(theatre))
        event_emit(theatre->events, event);
}

uint32_t theatre_soon(const theatre_t *theatre, float seconds) {
    mission_t *mission = theatre->mission;
    return mission->tick + patrol_ticks(seconds * random_between(&mission->random, 0.5f, 1.5f));
}

float theatre_ray(const theatre_t *theatre, vec3_t origin, vec3_t direction, float reach,
                  int *barrier) {
    const patrol_world_t *world = theatre->world;
    land_t land = land_at(world->land, seconds_at_tick(theatre->mission->tick));
    reach = land_ray(&land, origin, direction, reach);
    *barrier = -1;
    for (int i = 0; i < world->level->barriers.count; i++) {
        hit_t hit;
        if (theatre->mission->barriers[i] > 0 &&
            collision_ray(world->barriers[i], origin, direction, reach, LAND_SOLID, &hit)) {
            reach = hit.distance;
            *barrier = i;
        }
    }
    return reach;
}

bool theatre_is_clear(const theatre_t *theatre, vec3_t from, vec3_t to) {
    float distance = vec3_distance(from, to);
    return distance < 0.01f || theatre_ray(theatre, from, vec3_unit(vec3_sub(to, from)), distance,
                                           &(int){0}) >= distance;
}

vec3_t figure_at(const theatre_t *theatre, int who, float share) {
    bool player = who == THE_PLAYER;
    float low = player ? theatre->player->crouch : theatre->agents[who].low;
    return vec3_along(player ? theatre->player->body.feet : theatre->agents[who].feet, VEC3_UP,
                      share * lerpf(STANDING_HEIGHT, CROUCHING_HEIGHT, low));
}

vec3_t figure_eye(const theatre_t *theatre, int who) {
    return vec3_along(figure_at(theatre, who, 1), VEC3_UP, -BROW);
}

bool figure_shows(const theatre_t *theatre, int who, vec3_t eye, vec3_t *part) {
    *part = figure_at(theatre, who, CHEST);
    if (theatre_is_clear(theatre, eye, *part))
        return true;
    *part = figure_eye(theatre, who);
    return theatre_is_clear(theatre, eye, *part);
}
