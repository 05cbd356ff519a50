// Puts everyone in their place at the start.
#include "games/patrol/field.h"

enum { PLACING_TRIES = 8 };

static vec3_t place_in(const theatre_t *theatre, const spawn_area_t *area) {
    const patrol_world_t *world = theatre->world;
    random_t *random = &theatre->mission->random;
    for (int i = 0; i < PLACING_TRIES; i++) {
        float bearing = random_between(random, -PI, PI);
        float out = area->radius * sqrtf(random_between(random, 0, 1));
        vec3_t place = vec3_along(area->at, vec3_from_angles(bearing, 0), out);
        place.y = land_floor(world->land, place);
        if (nav_footing(&world->nav, place) == FOOTING_OPEN &&
            nav_region(&world->nav, place) == nav_region(&world->nav, area->at))
            return place;
    }
    return area->at;
}

static agent_t recruit(const theatre_t *theatre, team_t team, vec3_t at, int route) {
    return (agent_t){.team = team,
                     .doing = DOING_STANDING,
                     .health = theatre->tuning->agents.health,
                     .feet = at,
                     .plan = route < 0 ? PLAN_HOLD : PLAN_PATROL,
                     .route = route,
                     .waypoint = -1,
                     .cover = -1,
                     .area = -1,
                     .foe = NOBODY};
}

static agent_t spawn(const theatre_t *theatre, team_t team, const spawn_areas_t *areas, int area) {
    random_t *random = &theatre->mission->random;
    int routes = theatre->world->level->routes.count;
    vec3_t at = place_in(theatre, &areas->items[area]);
    agent_t agent = recruit(theatre, team, at, routes > 0 ? random_below(random, routes) : -1);
    agent.yaw = random_between(random, -PI, PI);
    agent.shift = theatre_soon(theatre, 2);
    agent.area = area;
    return agent;
}

// The shuffled areas each take a random number, round after round. No side's total is more than its
// areas hold, so this ends.
static agent_t *fill(const theatre_t *theatre, team_t team, const spawn_areas_t *areas,
                     agent_t *next) {
    random_t *random = &theatre->mission->random;
    int order[SPAWN_AREA_LIMIT] = {0}, held[SPAWN_AREA_LIMIT] = {0};
    for (int i = 0; i < areas->count; i++) {
        int other = random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    const agent_t *end = next + theatre->world->spawned[team];
    for (int i = 0; next < end; i = (i + 1) % areas->count) {
        int count = random_below(random, theatre->tuning->area_most - held[i] + 1);
        for (; count > 0 && next < end; count--, held[i]++)
            *next++ = spawn(theatre, team, areas, order[i]);
    }
    return next;
}

static agent_t *place_people(const theatre_t *theatre) {
    const patrol_level_t *level = theatre->world->level;
    for (int i = 0; i < level->people.count; i++) {
        const placed_t *placed = &level->people.items[i];
        agent_t *agent = &theatre->agents[i];
        *agent = recruit(theatre, placed->team, placed->at, placed->route);
        agent->role = placed->role;
        agent->yaw = placed->yaw * DEGREE;
        if (placed->hidden || placed->returns > 0)
            agent->doing = placed->hidden ? DOING_HIDDEN : DOING_DOWN;
        agent->low = agent->doing == DOING_DOWN;
        agent->shift = theatre_soon(theatre, placed->returns);
    }
    return theatre->agents + level->people.count;
}

// One who has fallen comes back beside the commander, where there is one.
static vec3_t rallying_place(const theatre_t *theatre, const spawn_area_t *start) {
    for (int i = 0; i < theatre->world->level->people.count && theatre->mission->tick > 0; i++)
        if (theatre->agents[i].role == ROLE_COMMANDER &&
            nav_footing(&theatre->world->nav, theatre->agents[i].feet) == FOOTING_OPEN)
            return place_in(theatre, &(spawn_area_t){"", theatre->agents[i].feet, 2});
    return place_in(theatre, start);
}

void muster_player(const theatre_t *theatre) {
    const patrol_level_t *level = theatre->world->level;
    const patrol_tuning_t *tuning = theatre->tuning;
    trooper_t *player = theatre->player;
    int start = random_below(&theatre->mission->random, level->starts.count);
    vec3_t feet = rallying_place(theatre, &level->starts.items[start]);
    // A gun controller stays lined up with the rifle only if a respawn leaves the aim alone.
    *player = (trooper_t){.body = {feet},
                          .aim = player->aim,
                          .health = tuning->health,
                          .walked = player->walked,
                          .grounded = true,
                          .rounds = tuning->rifle.magazine,
                          .spare = tuning->rifle.spare,
                          .start = start,
                          .buttons = player->buttons};
    if (theatre->mission->tick == 0)
        player->aim.seat.yaw =
            level->starts.count > 1 ? vec3_yaw(vec3_scale(feet, -1)) : level->facing * DEGREE;
}

void muster(const theatre_t *theatre) {
    const patrol_level_t *level = theatre->world->level;
    mission_t *mission = theatre->mission;
    agent_t *next = fill(theatre, TEAM_ENEMY, &level->enemy_areas, place_people(theatre));
    next = fill(theatre, TEAM_ALLY, &level->ally_areas, next);
    // Where a bystander stands must say nothing of whose ground it is.
    for (int i = 0; i < theatre->world->spawned[TEAM_BYSTANDER]; i++) {
        int area =
            random_below(&mission->random, level->ally_areas.count + level->enemy_areas.count);
        bool ours = area < level->ally_areas.count;
        *next++ = spawn(theatre, TEAM_BYSTANDER, ours ? &level->ally_areas : &level->enemy_areas,
                        ours ? area : area - level->ally_areas.count);
    }
    for (int i = 0; i < level->barriers.count; i++) {
        mission->barriers[i] = level->barriers.items[i].hits;
        mission->exposed[i] = !level->barriers.items[i].hidden;
    }
    mission->board = NOBODY;
    muster_player(theatre);
}

void muster_again(const theatre_t *theatre) {
    const patrol_level_t *level = theatre->world->level;
    mission_t *mission = theatre->mission;
    for (int i = 0; i < level->people.count; i++) {
        const placed_t *placed = &level->people.items[i];
        agent_t *agent = &theatre->agents[i];
        if (placed->follow.respawn == 0 || placed->role != ROLE_SOLDIER ||
            agent->doing != DOING_DOWN || mission->tick < agent->shift)
            continue;
        *agent = recruit(theatre, placed->team, placed->at, placed->route);
        agent->yaw = placed->yaw * DEGREE;
    }
    // The hits that are left of one that has crumbled count its ticks, down from 0.
    for (int i = 0; i < level->barriers.count; i++) {
        const barrier_t *barrier = &level->barriers.items[i];
        if (barrier->respawn > 0 && mission->barriers[i] <= 0 &&
            --mission->barriers[i] < -(int32_t)patrol_ticks(barrier->respawn))
            mission->barriers[i] = barrier->hits;
    }
}
