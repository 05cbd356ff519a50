// The player's rifle. A shot goes exactly where it points.
#include "games/patrol/field.h"

#define LOOTING_REACH 2.0f

enum { SCOPE_REST = TICK_RATE / 3 };

typedef struct {
    vec3_t origin, direction;
    float distance;
    int struck, barrier;
} round_t;

static void tell(const theatre_t *theatre, int kind) {
    event_emit(theatre->events, (event_t){kind, NOBODY, figure_eye(theatre, THE_PLAYER)});
}

// A figure is an upright cylinder. Returns how far along the round it is met, or infinity.
static float meet(const round_t *round, vec3_t feet, float top) {
    vec3_t to = vec3_flat(vec3_sub(feet, round->origin)), way = vec3_flat(round->direction);
    float level = vec3_dot(way, way), along = vec3_dot(to, way);
    float room = along * along - level * (vec3_dot(to, to) - PERSON_RADIUS * PERSON_RADIUS);
    if (along <= 0 || room < 0 || level < 1e-8f)
        return INFINITY;
    float enters = maxf((along - sqrtf(room)) / level, 0), leaves = (along + sqrtf(room)) / level;
    float first = round->origin.y + round->direction.y * enters,
          last = round->origin.y + round->direction.y * leaves;
    return maxf(first, last) >= feet.y && minf(first, last) <= top ? enters : INFINITY;
}

static round_t trace(const theatre_t *theatre) {
    pose_t rifle = aim_rifle(&theatre->player->aim, figure_eye(theatre, THE_PLAYER));
    round_t round = {rifle.position, quat_rotate(rifle.rotation, VEC3_AHEAD), .struck = NOBODY};
    round.distance = theatre_ray(theatre, round.origin, round.direction,
                                 theatre->tuning->rifle.range, &round.barrier);
    for (int i = 0; i < theatre->world->agent_count; i++) {
        if (!agent_is_up(&theatre->agents[i]))
            continue;
        float distance = meet(&round, theatre->agents[i].feet, figure_at(theatre, i, 1).y);
        if (distance < round.distance) {
            round.distance = distance;
            round.struck = i;
        }
    }
    return round;
}

static float degrees_off(const theatre_t *theatre, const round_t *round, int who) {
    vec3_t to = vec3_sub(figure_at(theatre, who, CHEST), round->origin);
    return maths_atan2(vec3_length(vec3_cross(to, round->direction)),
                       vec3_dot(to, round->direction)) /
           DEGREE;
}

// Whom it struck, or else whoever of those being encountered was nearest to its line.
static int meant_for(const theatre_t *theatre, const round_t *round) {
    int meant = round->struck;
    float least = meant == NOBODY ? theatre->tuning->meant : 0;
    for (int i = 0; i < theatre->world->agent_count && least > 0; i++) {
        if (!theatre->agents[i].encounter.began)
            continue;
        float off = degrees_off(theatre, round, i);
        if (off < least) {
            least = off;
            meant = i;
        }
    }
    return meant;
}

static void engage(const theatre_t *theatre, int who, float early) {
    agent_t *agent = &theatre->agents[who];
    encounter_t *encounter = &agent->encounter;
    if (!encounter->began || encounter->engaged)
        return;
    encounter->engaged = true;
    float seconds = (float)(theatre->mission->tick - encounter->began) / TICK_RATE - early;
    event_emit(theatre->events,
               (event_t){agent->team == TEAM_ENEMY ? PATROL_FOE_ENGAGED : PATROL_FRIEND_ENGAGED,
                         who, agent->feet, maxf(seconds, 0)});
}

static void strike(const theatre_t *theatre, const round_t *round, vec3_t end) {
    const rifle_t *rifle = &theatre->tuning->rifle;
    mission_t *mission = theatre->mission;
    if (round->struck != NOBODY) {
        int team = theatre->agents[round->struck].team;
        event_emit(theatre->events, (event_t){PATROL_HIT_ENEMY + team, round->struck, end});
        if (agent_hurt(theatre, round->struck, THE_PLAYER, rifle->damage) && team == TEAM_ENEMY)
            event_emit(theatre->events, (event_t){PATROL_KILL, round->struck, end});
    } else if (round->barrier >= 0 && mission->exposed[round->barrier]) {
        event_emit(theatre->events, (event_t){PATROL_HIT_BARRIER, round->barrier, end});
        if (--mission->barriers[round->barrier] == 0)
            event_emit(theatre->events, (event_t){PATROL_CRUMBLE, round->barrier, end});
    } else {
        event_emit(theatre->events,
                   (event_t){PATROL_MISS, NOBODY, end, round->distance < rifle->range});
    }
}

// `early` is how long before this tick the trigger was pulled.
static void fire(const theatre_t *theatre, float early) {
    trooper_t *player = theatre->player;
    round_t round = trace(theatre);
    vec3_t end = vec3_along(round.origin, round.direction, round.distance);
    int meant = meant_for(theatre, &round);
    event_emit(theatre->events,
               (event_t){PATROL_SHOT, meant, end,
                         meant == NOBODY ? 0 : degrees_off(theatre, &round, meant)});
    if (meant != NOBODY)
        engage(theatre, meant, early);
    if (meant != round.struck)
        tactics_threaten(theatre, meant, THE_PLAYER);
    strike(theatre, &round, end);
    tactics_hear(theatre, THE_PLAYER, end);
    player->ready = theatre->mission->tick + patrol_ticks(theatre->tuning->rifle.interval);
    if (!theatre->world->level->bottomless && --player->rounds == 0)
        tell(theatre, PATROL_EMPTY);
}

static void reload(const theatre_t *theatre, uint32_t pressed) {
    const rifle_t *rifle = &theatre->tuning->rifle;
    trooper_t *player = theatre->player;
    int wanted = clampi(rifle->magazine - player->rounds, 0, player->spare);
    if (player->reloaded == theatre->mission->tick) {
        player->rounds += wanted;
        player->spare -= wanted;
        player->reloaded = 0;
        tell(theatre, PATROL_RELOADED);
    } else if (pressed & PATROL_BUTTON_RELOAD && !player->reloaded && wanted > 0) {
        player->reloaded = theatre->mission->tick + patrol_ticks(rifle->reload);
        tell(theatre, PATROL_RELOAD);
    }
}

// The last magazine trickles back, so that no play is left without a way to end.
static void restock(const theatre_t *theatre) {
    const rifle_t *rifle = &theatre->tuning->rifle;
    trooper_t *player = theatre->player;
    if (theatre->mission->tick % TICK_RATE == 0 && player->spare < rifle->magazine)
        player->spare++;
    for (int i = (int)(theatre->mission->tick % SENSE_TICKS); i < theatre->world->agent_count;
         i += SENSE_TICKS) {
        agent_t *agent = &theatre->agents[i];
        if (agent->doing == DOING_DOWN && agent->role == ROLE_SOLDIER &&
            agent->team != TEAM_BYSTANDER && !agent->looted &&
            flat_distance(agent->feet, player->body.feet) < LOOTING_REACH) {
            agent->looted = true;
            player->spare += rifle->magazine;
        }
    }
}

// The eyepiece darkens most of a screen, so it comes up no oftener than the flash limit allows.
static void work_scope(const theatre_t *theatre, uint32_t pressed) {
    trooper_t *player = theatre->player;
    if (pressed & PATROL_BUTTON_SCOPE && (player->scoped = !player->scoped))
        tell(theatre, PATROL_SCOPE);
    float scope = approach(player->scope, player->scoped && !player->reloaded,
                           TICK_SECONDS / theatre->tuning->rifle.scope_seconds);
    uint32_t since = theatre->mission->tick - player->rose;
    if (scope > player->scope && player->rose && since > 1 && since <= SCOPE_REST)
        return;
    if (scope > player->scope)
        player->rose = theatre->mission->tick;
    player->scope = scope;
}

void rifle_step(const theatre_t *theatre, const input_t *input, uint32_t pressed) {
    trooper_t *player = theatre->player;
    reload(theatre, pressed);
    restock(theatre);
    bool pulled = pressed & PATROL_BUTTON_FIRE;
    if (input->buttons & PATROL_BUTTON_FIRE && !player->reloaded) {
        if (player->rounds > 0 && theatre->mission->tick >= player->ready)
            fire(theatre, pulled ? clampf((float)input->buttons_age / 1e6f, 0, TICK_SECONDS) : 0);
        else if (player->rounds == 0 && pulled)
            tell(theatre, PATROL_DRY);
    }
    work_scope(theatre, pressed);
}
