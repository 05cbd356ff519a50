// Agents' bodies: walking their ways, firing and falling. tactics.c chooses for them.
#include "games/patrol/field.h"

#define ARRIVAL 0.4f
#define DUCK_SECONDS 0.3f
#define FALL_SECONDS 0.7f
#define CROUCHED_FALL 0.45f // How far through a fall one is as low as in a crouch.
#define BOARD_SECONDS 0.15f
// Between one board and the next, so that a late or second shot is not taken for a reaction.
#define LULL_SECONDS 0.7f
#define LEAP 3.5f     // Metres a second, up and down.
#define TAKE_OFF 0.6f // Metres before a hurdle.
#define ON_TARGET (10 * DEGREE)
#define EASY_RANGE 25.0f // Beyond it, the odds of a hit fall off with distance.
// Agents hit each other this much less, which leaves the fight to the player.
#define SKIRMISH 0.08f

void agent_go(agent_t *agent, agent_plan_t plan, vec3_t goal) {
    agent->plan = plan;
    agent->goal = goal;
    agent->legs = (legs_t){0};
    agent->moving = true;
    agent->ducked = false;
    agent->cover = -1;
}

static const placed_t *placing(const theatre_t *theatre, int who) {
    return &theatre->world->level->people.items[who];
}

static void raise_board(const theatre_t *theatre, int who) {
    agent_t *board = &theatre->agents[who];
    board->doing = DOING_STANDING;
    board->low = 0;
    board->weary = theatre->mission->tick + patrol_ticks(placing(theatre, who)->stays);
    theatre_tell(theatre, (event_t){PATROL_BOARD_UP, who, board->feet});
}

void agent_show(const theatre_t *theatre, int who) {
    agent_t *agent = &theatre->agents[who];
    if (agent->doing != DOING_HIDDEN)
        return;
    if (agent->role != ROLE_BOARD)
        agent->doing = DOING_STANDING;
    else if (placing(theatre, who)->returns > 0)
        agent->doing = DOING_DOWN;
    else
        raise_board(theatre, who);
}

static void end_turn(const theatre_t *theatre, int who) {
    theatre->mission->board = NOBODY;
    theatre->agents[who].shift = theatre_soon(theatre, placing(theatre, who)->returns);
    for (int i = 0; i < theatre->world->level->people.count; i++)
        if (placing(theatre, i)->returns > 0)
            theatre->agents[i].shift += patrol_ticks(LULL_SECONDS);
}

static void fall(const theatre_t *theatre, int who) {
    agent_t *agent = &theatre->agents[who];
    agent->doing = DOING_DOWN;
    agent->feet.y -= agent->lift;
    agent->lift = 0;
    agent->low *= CROUCHED_FALL;
    agent->cover = -1;
    if (theatre->mission->board == who)
        end_turn(theatre, who);
    if (who < theatre->world->level->people.count && placing(theatre, who)->follow.respawn > 0)
        agent->shift = theatre->mission->tick + patrol_ticks(placing(theatre, who)->follow.respawn);
    theatre_tell(theatre, (event_t){PATROL_AGENT_DOWN, who, agent->feet});
}

bool agent_hurt(const theatre_t *theatre, int who, int by, int damage) {
    agent_t *agent = &theatre->agents[who];
    agent->health -= agent->role == ROLE_SOLDIER ? damage : 0;
    if (agent->role != ROLE_BOARD)
        tactics_sting(theatre, who, by);
    if (agent->role != ROLE_BOARD && agent->health > 0)
        return false;
    fall(theatre, who);
    return true;
}

// Boards that return come up one at a time: the others' waits stand still meanwhile.
static void work_board(const theatre_t *theatre, int who) {
    mission_t *mission = theatre->mission;
    agent_t *board = &theatre->agents[who];
    const placed_t *placed = placing(theatre, who);
    const mover_t *mover = placed->follow.mover;
    double seconds = seconds_at_tick(mission->tick);
    bool away = mover_is_away(mover, seconds);
    if (mover)
        board->feet = vec3_add(mover->home, mover_shift(mover, seconds));
    if (agent_is_up(board)) {
        if (away || (placed->stays > 0 && board->weary && mission->tick >= board->weary))
            fall(theatre, who);
        return;
    }
    board->low = approach(board->low, 1, TICK_SECONDS / BOARD_SECONDS);
    if (placed->returns > 0 && mission->board != NOBODY) {
        board->shift++;
    } else if (placed->returns > 0 && mission->tick >= board->shift) {
        mission->board = who;
        raise_board(theatre, who);
    } else if (placed->follow.respawn > 0 && mission->tick >= board->shift && !away) {
        raise_board(theatre, who);
    }
}

static float turn_to(const theatre_t *theatre, agent_t *agent, vec3_t way) {
    float off = maths_wrap(vec3_yaw(way) - agent->yaw);
    float most = theatre->tuning->agents.turn_speed * DEGREE * TICK_SECONDS;
    agent->yaw = maths_wrap(agent->yaw + clampf(off, -most, most));
    return fabsf(off);
}

static bool is_barred(const theatre_t *theatre, const agent_t *agent, vec3_t way) {
    int barrier = -1;
    if (theatre->world->level->barriers.count > 0)
        theatre_ray(theatre, vec3_along(agent->feet, VEC3_UP, 1), way, 1, &barrier);
    return barrier >= 0;
}

static void stride(const theatre_t *theatre, agent_t *agent, vec3_t way) {
    const patrol_world_t *world = theatre->world;
    const soldiery_t *skill = &theatre->tuning->agents;
    bool hurried = agent->plan > PLAN_PATROL;
    bool leaping =
        nav_footing(&world->nav, agent->feet) == FOOTING_HURDLE ||
        (flat_distance(agent->feet, agent->legs.corners[agent->legs.next]) > TAKE_OFF &&
         nav_footing(&world->nav, vec3_along(agent->feet, way, TAKE_OFF)) == FOOTING_HURDLE);
    float step = (hurried ? skill->run : skill->walk) * TICK_SECONDS;
    agent->lift = approach(agent->lift, leaping ? NAV_HURDLE : 0, LEAP * TICK_SECONDS);
    agent->feet = vec3_along(agent->feet, way, step);
    agent->feet.y = land_floor(world->land, agent->feet) + agent->lift;
    agent->walked += step;
    agent->doing = agent->lift > 0 ? DOING_JUMPING : hurried ? DOING_RUNNING : DOING_WALKING;
}

// They turn before they step, so that feet never slide sideways.
static void walk(const theatre_t *theatre, agent_t *agent) {
    vec3_t way;
    agent->moving =
        nav_follow(&theatre->world->nav, &agent->legs, agent->feet, agent->goal, ARRIVAL, &way);
    if (agent->moving && turn_to(theatre, agent, way) < 40 * DEGREE &&
        !is_barred(theatre, agent, way))
        stride(theatre, agent, way);
}

static float odds_of_hitting(const theatre_t *theatre, int foe, float distance) {
    float odds = theatre->tuning->agents.accuracy * EASY_RANGE / maxf(distance, EASY_RANGE);
    if (foe != THE_PLAYER)
        return odds * SKIRMISH;
    const trooper_t *player = theatre->player;
    float pace = vec3_length(vec3_flat(player->body.velocity)) / theatre->tuning->speed;
    return odds * (1 - 0.35f * minf(pace, 1)) * (1 - 0.35f * player->crouch);
}

static void shoot(const theatre_t *theatre, int who) {
    const soldiery_t *skill = &theatre->tuning->agents;
    random_t *random = &theatre->mission->random;
    agent_t *agent = &theatre->agents[who];
    int foe = agent->foe;
    vec3_t eye = figure_eye(theatre, who), end;
    bool there = foe == THE_PLAYER ? !theatre->player->respawn : agent_is_up(&theatre->agents[foe]);
    if (!there || !theatre_has_room(theatre) || !figure_shows(theatre, foe, eye, &end))
        return;
    agent->ready = theatre_soon(theatre, skill->interval);
    bool hit =
        random_between(random, 0, 1) < odds_of_hitting(theatre, foe, vec3_distance(eye, end));
    if (!hit) {
        vec3_t way = vec3_unit(vec3_sub(end, eye));
        vec3_t wide = vec3_unit(vec3_reject(random_in_ball(random), way));
        way = vec3_unit(vec3_sub(vec3_add(end, wide), eye));
        end = vec3_along(eye, way,
                         theatre_ray(theatre, eye, way, theatre->tuning->rifle.range, &(int){0}));
    }
    event_emit(theatre->events, (event_t){PATROL_AGENT_SHOT, who, end, foe == THE_PLAYER});
    tactics_hear(theatre, who, agent->threat);
    if (hit && foe == THE_PLAYER)
        trooper_hurt(theatre, who, skill->damage);
    else if (hit)
        agent_hurt(theatre, foe, who, skill->damage);
}

static void stand(const theatre_t *theatre, int who) {
    agent_t *agent = &theatre->agents[who];
    agent->lift = approach(agent->lift, 0, LEAP * TICK_SECONDS);
    agent->feet.y = land_floor(theatre->world->land, agent->feet) + agent->lift;
    if (agent->role == ROLE_COMMANDER)
        turn_to(theatre, agent, vec3_sub(theatre->player->body.feet, agent->feet));
    if (agent->plan < PLAN_SEEK)
        return;
    bool aimed = turn_to(theatre, agent, vec3_sub(agent->threat, agent->feet)) < ON_TARGET;
    if (aimed && agent->foe != NOBODY && agent->low == 0 && theatre->mission->tick >= agent->ready)
        shoot(theatre, who);
}

static void ease(const soldiery_t *skill, agent_t *agent) {
    float speed = agent->doing == DOING_STANDING  ? 0
                  : agent->doing == DOING_WALKING ? skill->walk
                                                  : skill->run;
    // The slowest speeds pass slowly, as it is through those that a stride closes.
    agent->speed = approach(agent->speed, speed, (agent->speed < 0.25f ? 1.5f : 25) * TICK_SECONDS);
    bool aiming = agent->plan >= PLAN_SEEK && !agent->moving && !agent->ducked;
    agent->raised = approach(agent->raised, aiming, TICK_SECONDS / DUCK_SECONDS);
    if (aiming)
        agent->pitch = approach(agent->pitch, vec3_pitch(vec3_sub(agent->threat, agent->feet)),
                                skill->turn_speed * DEGREE * TICK_SECONDS);
}

static void live(const theatre_t *theatre, int who) {
    agent_t *agent = &theatre->agents[who];
    if ((theatre->mission->tick + (uint32_t)who) % SENSE_TICKS == 0)
        tactics_think(theatre, who);
    agent->doing = DOING_STANDING;
    agent->low = approach(agent->low, agent->ducked, TICK_SECONDS / DUCK_SECONDS);
    if (agent->moving)
        walk(theatre, agent);
    else
        stand(theatre, who);
    ease(&theatre->tuning->agents, agent);
}

void agents_step(const theatre_t *theatre) {
    for (int i = 0; i < theatre->world->agent_count; i++) {
        agent_t *agent = &theatre->agents[i];
        if (agent->doing == DOING_HIDDEN)
            continue;
        if (agent->role == ROLE_BOARD)
            work_board(theatre, i);
        else if (agent->doing == DOING_DOWN)
            agent->low = approach(agent->low, 1, TICK_SECONDS / FALL_SECONDS);
        else
            live(theatre, i);
    }
}
