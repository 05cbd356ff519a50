// What agents see and hear, and what they choose to do about it.
#include "games/patrol/field.h"

enum { GLANCES = 3 };    // How many of the nearest foes are looked for at a time.
enum { LAST_STAND = 4 }; // So few enemies come for the player, who need not comb the desert.

#define ELBOW_ROOM 4.0f // Anyone this near is noticed, even from behind.
#define FIGHTING_RANGE 22.0f
#define COVER_REACH 25.0f
#define PLAYER_BIAS 0.25f // Enemies take the player to be so much nearer, in choosing a foe.
#define FLIGHT 30.0f
#define MEMORY 12.0f // Seconds for which a lost foe is still fought.

static void shout(const theatre_t *theatre, int who, shout_t what) {
    theatre_tell(theatre, (event_t){PATROL_SHOUT, who, figure_eye(theatre, who), what});
}

static int team_of(const theatre_t *theatre, int who) {
    return who == THE_PLAYER ? TEAM_ALLY : theatre->agents[who].team;
}

static bool is_fighter(const agent_t *agent) {
    return agent->role == ROLE_SOLDIER && agent->team != TEAM_BYSTANDER && agent_is_up(agent);
}

static bool is_within(vec3_t a, vec3_t b, float reach) {
    vec3_t apart = vec3_sub(a, b);
    return vec3_dot(apart, apart) < reach * reach;
}

// Somewhere near a place, so that those who are bound for it don't stand in each other.
static vec3_t about(const theatre_t *theatre, vec3_t place, float spread) {
    return vec3_along(place, vec3_flat(random_in_ball(&theatre->mission->random)), spread);
}

static bool is_taken(const theatre_t *theatre, int cover) {
    for (int i = 0; i < theatre->world->agent_count; i++)
        if (theatre->agents[i].cover == cover)
            return true;
    return false;
}

// The nearest free place that hides a crouching agent from their threat, or -1.
static int find_cover(const theatre_t *theatre, const agent_t *agent) {
    const places_t *places = &theatre->world->level->cover;
    vec3_t threat = vec3_along(agent->threat, VEC3_UP, STANDING_HEIGHT - BROW);
    float least = COVER_REACH;
    int best = -1;
    for (int i = 0; i < places->count; i++) {
        vec3_t head = vec3_along(places->items[i], VEC3_UP, CROUCHING_HEIGHT - BROW);
        if (is_within(places->items[i], agent->feet, least) &&
            !is_within(head, threat, FIGHTING_RANGE / 3) &&
            !theatre_is_clear(theatre, head, threat) && !is_taken(theatre, i)) {
            least = vec3_distance(places->items[i], agent->feet);
            best = i;
        }
    }
    return best;
}

static vec3_t flank_of(const theatre_t *theatre, const agent_t *agent) {
    float side = random_below(&theatre->mission->random, 2) ? 1 : -1;
    vec3_t back = vec3_flat(vec3_sub(agent->feet, agent->threat));
    float out = clampf(vec3_length(back) * 0.7f, FIGHTING_RANGE / 2, FIGHTING_RANGE * 1.5f);
    return about(
        theatre,
        vec3_along(agent->threat, vec3_from_angles(vec3_yaw(back) + side * 55 * DEGREE, 0), out),
        3);
}

static shout_t choose_tactic(const theatre_t *theatre, agent_t *agent) {
    const soldiery_t *odds = &theatre->tuning->agents;
    float pick =
        random_between(&theatre->mission->random, 0, odds->cover + odds->flank + odds->pursue);
    int cover = pick < odds->cover ? find_cover(theatre, agent) : -1;
    agent->weary = theatre_soon(theatre, MEMORY);
    if (cover >= 0) {
        agent_go(agent, PLAN_COVER, theatre->world->level->cover.items[cover]);
        agent->cover = cover;
        return SHOUT_COVER;
    }
    if (pick >= odds->cover && pick < odds->cover + odds->flank) {
        agent_go(agent, PLAN_FLANK, flank_of(theatre, agent));
        return SHOUT_FLANK;
    }
    agent_go(agent, PLAN_PURSUE, about(theatre, agent->threat, 4));
    return SHOUT_PURSUE;
}

// Those whom they alert don't pass it on, or one sighting would empty the whole desert.
static void raise_alarm(const theatre_t *theatre, int who) {
    agent_t *agent = &theatre->agents[who];
    shout_t tactic = choose_tactic(theatre, agent);
    shout(theatre, who, random_below(&theatre->mission->random, 2) ? SHOUT_CONTACT : tactic);
    for (agent_t *other = theatre->agents; other < theatre->agents + theatre->world->agent_count;
         other++)
        if (other->team == agent->team && other->plan < PLAN_PURSUE && is_fighter(other) &&
            is_within(other->feet, agent->feet, theatre->tuning->agents.alert)) {
            other->threat = agent->threat;
            choose_tactic(theatre, other);
        }
}

static void flee(const theatre_t *theatre, int who, vec3_t from) {
    agent_t *agent = &theatre->agents[who];
    if (agent->plan == PLAN_FLEE)
        return;
    vec3_t away = vec3_unit(vec3_flat(vec3_sub(agent->feet, from)));
    agent_go(agent, PLAN_FLEE, about(theatre, vec3_along(agent->feet, away, FLIGHT), 8));
    agent->weary = theatre_soon(theatre, MEMORY);
    shout(theatre, who, SHOUT_FLEE);
}

void tactics_hear(const theatre_t *theatre, int shooter, vec3_t target) {
    vec3_t from = figure_at(theatre, shooter, 0);
    for (int i = 0; i < theatre->world->agent_count; i++) {
        agent_t *agent = &theatre->agents[i];
        if (agent->plan > PLAN_PATROL || agent->role != ROLE_SOLDIER || !agent_is_up(agent) ||
            !is_within(agent->feet, from, theatre->tuning->agents.hearing))
            continue;
        if (agent->team == TEAM_BYSTANDER) {
            flee(theatre, i, from);
        } else if (agent->team != team_of(theatre, shooter) || shooter != THE_PLAYER) {
            agent->threat = agent->team == team_of(theatre, shooter) ? target : from;
            agent_go(agent, PLAN_SEEK, about(theatre, agent->threat, 6));
            agent->weary = theatre_soon(theatre, MEMORY);
        }
    }
}

void tactics_threaten(const theatre_t *theatre, int who, int by) {
    agent_t *agent = &theatre->agents[who];
    if (agent->role != ROLE_SOLDIER || agent->team == team_of(theatre, by))
        return;
    agent->threat = figure_at(theatre, by, 0);
    if (agent->team == TEAM_BYSTANDER)
        flee(theatre, who, agent->threat);
    else if (agent->plan < PLAN_PURSUE)
        raise_alarm(theatre, who);
}

void tactics_sting(const theatre_t *theatre, int who, int by) {
    const agent_t *agent = &theatre->agents[who];
    if (agent->health > 0)
        shout(theatre, who, team_of(theatre, by) == agent->team ? SHOUT_FRIENDLY : SHOUT_HIT);
    tactics_threaten(theatre, who, by);
}

// The nearest foes who are in an agent's cone, in order.
typedef struct {
    vec3_t eye, gaze;
    float reach, narrowness;
    int count, foes[GLANCES + 1];
    float distances[GLANCES + 1];
} glance_t;

static void consider(glance_t *glance, int foe, vec3_t feet, float bias) {
    vec3_t to = vec3_flat(vec3_sub(feet, glance->eye));
    if (vec3_dot(to, to) > glance->reach * glance->reach)
        return;
    float distance = vec3_length(to);
    if (distance > ELBOW_ROOM && vec3_dot(to, glance->gaze) < distance * glance->narrowness)
        return;
    int at = glance->count;
    for (; at > 0 && glance->distances[at - 1] > distance * bias; at--) {
        glance->distances[at] = glance->distances[at - 1];
        glance->foes[at] = glance->foes[at - 1];
    }
    glance->distances[at] = distance * bias;
    glance->foes[at] = foe;
    glance->count += glance->count < GLANCES;
}

// They favour whom they already have in sight. In a fight they keep an eye on the threat as they
// run.
static int look(const theatre_t *theatre, int who) {
    const soldiery_t *skill = &theatre->tuning->agents;
    const agent_t *agent = &theatre->agents[who];
    vec3_t gaze = agent->plan >= PLAN_PURSUE
                      ? vec3_unit(vec3_flat(vec3_sub(agent->threat, agent->feet)))
                      : vec3_from_angles(agent->yaw, 0);
    glance_t glance = {figure_eye(theatre, who), gaze,
                       skill->sight * (agent->plan >= PLAN_PURSUE ? 1.5f : 1),
                       maths_cos(skill->cone * DEGREE / 2)};
    if (agent->team == TEAM_ENEMY && !theatre->player->respawn)
        consider(&glance, THE_PLAYER, theatre->player->body.feet, PLAYER_BIAS);
    for (int i = 0; i < theatre->world->agent_count; i++)
        if (theatre->agents[i].team != agent->team && is_fighter(&theatre->agents[i]))
            consider(&glance, i, theatre->agents[i].feet, agent->foe == i ? 0.5f : 1);
    for (int i = 0; i < glance.count; i++)
        if (theatre_is_clear(theatre, glance.eye, figure_eye(theatre, glance.foes[i])))
            return glance.foes[i];
    return NOBODY;
}

static int nearest_point(const places_t *points, vec3_t place) {
    int nearest = 0;
    for (int i = 1; i < points->count; i++)
        if (flat_distance(points->items[i], place) < flat_distance(points->items[nearest], place))
            nearest = i;
    return nearest;
}

// They halt for a moment at each point.
static void keep_watch(const theatre_t *theatre, agent_t *agent) {
    if (agent->moving)
        agent->shift = theatre->mission->tick + TICK_RATE * 3 / 2;
    if (theatre->mission->tick < agent->shift)
        return;
    if (agent->team == TEAM_ENEMY && agent->area >= 0 && theatre->mission->enemies <= LAST_STAND) {
        agent->threat = theatre->player->body.feet;
        agent_go(agent, PLAN_SEEK, about(theatre, agent->threat, 6));
        agent->weary = theatre_soon(theatre, MEMORY);
    } else if (agent->route >= 0) {
        const places_t *points = &theatre->world->level->routes.items[agent->route].points;
        agent->waypoint = agent->waypoint < 0 ? nearest_point(points, agent->feet)
                                              : (agent->waypoint + 1) % points->count;
        agent_go(agent, PLAN_PATROL, about(theatre, points->items[agent->waypoint], 2));
    }
}

static void stand_down(agent_t *agent) {
    agent_go(agent, PLAN_HOLD, agent->feet);
    agent->moving = false;
    agent->waypoint = -1;
}

// A pursuer comes on in rushes, halting to fire. One in cover ducks and rises by turns.
static void fight(const theatre_t *theatre, agent_t *agent) {
    uint32_t tick = theatre->mission->tick;
    bool sees = agent->foe != NOBODY,
         near = is_within(agent->feet, agent->threat, FIGHTING_RANGE / 2);
    bool grounded = nav_footing(&theatre->world->nav, agent->feet) == FOOTING_OPEN;
    if (agent->moving && sees && grounded &&
        (near || (agent->plan == PLAN_PURSUE && tick >= agent->shift))) {
        agent->moving = false;
        agent->shift = theatre_soon(theatre, 3);
    } else if (agent->moving || tick < agent->shift) {
        return;
    } else if (agent->plan == PLAN_COVER) {
        agent->ducked = !agent->ducked;
        agent->shift = theatre_soon(theatre, agent->ducked ? 1.5f : 3);
    } else if (!sees || !is_within(agent->feet, agent->threat,
                                   FIGHTING_RANGE * (agent->plan == PLAN_FLANK ? 2 : 1))) {
        agent_go(agent, PLAN_PURSUE, about(theatre, agent->threat, 4));
        agent->shift = theatre_soon(theatre, 2);
    }
}

static void watch(const theatre_t *theatre, int who) {
    agent_t *agent = &theatre->agents[who];
    int foe = look(theatre, who);
    if (foe != NOBODY) {
        agent->threat = figure_at(theatre, foe, 0);
        agent->weary = theatre->mission->tick + patrol_ticks(MEMORY);
        if (foe != agent->foe)
            agent->ready = theatre_soon(theatre, theatre->tuning->agents.reaction);
        if (agent->plan < PLAN_PURSUE)
            raise_alarm(theatre, who);
    }
    agent->foe = foe;
}

void tactics_think(const theatre_t *theatre, int who) {
    agent_t *agent = &theatre->agents[who];
    if (is_fighter(agent))
        watch(theatre, who);
    if (agent->plan <= PLAN_PATROL) {
        keep_watch(theatre, agent);
    } else if (agent->plan == PLAN_SENT) {
        if (!agent->moving && theatre_has_room(theatre)) {
            event_emit(theatre->events, (event_t){PATROL_ARRIVED, who, agent->feet});
            stand_down(agent);
        }
    } else if (theatre->mission->tick >= agent->weary && agent->lift == 0) {
        stand_down(agent);
    } else if (agent->plan == PLAN_FLEE) {
        agent->ducked = !agent->moving;
    } else if (agent->plan != PLAN_SEEK) {
        fight(theatre, agent);
    }
}
