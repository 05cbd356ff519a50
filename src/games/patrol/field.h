// The state of a play of Patrol, and what its parts ask of each other.
#pragma once
#include "core/random.h"
#include "games/patrol/aim.h"
#include "games/patrol/report.h"
#include "sim/body.h"

enum { NOBODY = -1, THE_PLAYER = -2 }; // In place of an agent's number.
enum { SENSE_TICKS = TICK_RATE / 10 };

#define CHEST 0.7f // Of a figure's height.

typedef enum {
    PLAN_HOLD,
    PLAN_PATROL,
    PLAN_SENT,
    PLAN_FLEE,
    PLAN_SEEK, // Something was heard.
    // Those from here on are in a fight.
    PLAN_PURSUE,
    PLAN_COVER,
    PLAN_FLANK,
} agent_plan_t;

PADDING_FORBIDDEN
// An agent, as the player has seen them.
typedef struct {
    uint32_t began, latest; // Ticks. `began` is 0 between encounters.
    int32_t engaged;
} encounter_t;

typedef struct {
    int32_t team, role, doing, health;
    vec3_t feet;
    float yaw, lift, low, walked, speed, raised, pitch;
    int32_t plan, moving, ducked;
    vec3_t goal;
    legs_t legs;
    int32_t route, waypoint, cover, area;
    int32_t foe;   // Who is in their sight.
    vec3_t threat; // Where one was last seen or heard.
    // Ticks at which: they may next fire, they next duck or rise, and they give their plan up.
    uint32_t ready, shift, weary;
    int32_t looted;
    encounter_t encounter;
} agent_t;

typedef struct {
    body_t body;
    aim_t aim;
    float health, crouch, scope, walked;
    int32_t grounded, scoped, rounds, spare, start;
    uint32_t buttons;
    // Ticks at which: the rifle is ready, a reload ends, they were last hit, and they respawn.
    uint32_t ready, reloaded, hurt, respawn;
    uint32_t rose; // The latest tick in which the scope was coming up, or 0.
} trooper_t;

// Each agent's is followed by each trigger's progress.
typedef struct {
    random_t random;
    uint32_t tick;
    int32_t cut, enemies, finished;
    prompt_t prompt;
    int32_t line, lines; // The one being spoken, or 0, and how many have been.
    int32_t briefing;    // The words that come back after a remark.
    int32_t board;       // The returning one that is up, or NOBODY.
    int32_t barriers[BARRIER_LIMIT], exposed[BARRIER_LIMIT];
} mission_t;

typedef struct {
    trooper_t player;
    agent_t agents[];
} company_t;
PADDING_ALLOWED

// All that a tick works on. Those who only read a state make one too, with no events.
typedef struct {
    const patrol_world_t *world;
    const patrol_tuning_t *tuning;
    mission_t *mission;
    trooper_t *player;
    agent_t *agents;
    trigger_progress_t *triggers;
    event_list_t *events;
} theatre_t;

static inline uint32_t patrol_ticks(float seconds) {
    return (uint32_t)maths_round(seconds * TICK_RATE);
}

static inline float approach(float value, float goal, float step) {
    return value + clampf(goal - value, -step, step);
}

static inline bool agent_is_up(const agent_t *agent) {
    return agent->doing != DOING_HIDDEN && agent->doing != DOING_DOWN;
}

// theatre.c

size_t theatre_size(const void *world);
theatre_t theatre_of(const void *state, const patrol_world_t *world, event_list_t *events);
// Whether this tick's events have room for one that can wait, or be left out.
bool theatre_has_room(const theatre_t *theatre);
void theatre_tell(const theatre_t *theatre, event_t event);
// The tick that is between a half and one and a half times `seconds` from now.
uint32_t theatre_soon(const theatre_t *theatre, float seconds);
// How far a ray goes, and the barrier that stops it or else -1.
float theatre_ray(const theatre_t *theatre, vec3_t origin, vec3_t direction, float reach,
                  int *barrier);
bool theatre_is_clear(const theatre_t *theatre, vec3_t from, vec3_t to);
// The place on the middle line of an agent or THE_PLAYER at a share of their height.
vec3_t figure_at(const theatre_t *theatre, int who, float share);
vec3_t figure_eye(const theatre_t *theatre, int who);
// Finds their chest, or else their head, if it can be seen from `eye`.
bool figure_shows(const theatre_t *theatre, int who, vec3_t eye, vec3_t *part);

// muster.c

void muster(const theatre_t *theatre);
void muster_player(const theatre_t *theatre);
// Brings back the soldiers and barriers whose time to respawn has come.
void muster_again(const theatre_t *theatre);

// trooper.c

void trooper_step(const theatre_t *theatre, const input_t *input);
void trooper_hurt(const theatre_t *theatre, int by, int damage);
float trooper_zoom(const theatre_t *theatre);

// rifle.c

void rifle_step(const theatre_t *theatre, const input_t *input, uint32_t pressed);

// encounter.c

// After all has moved.
void encounters_step(const theatre_t *theatre);
// Whether the player has them in sight now.
bool encounter_sees(const theatre_t *theatre, int who, vec3_t *part);

// agent.c

void agents_step(const theatre_t *theatre);
void agent_go(agent_t *agent, agent_plan_t plan, vec3_t goal);
void agent_show(const theatre_t *theatre, int who);
// Returns whether it brought them down.
bool agent_hurt(const theatre_t *theatre, int who, int by, int damage);

// tactics.c

// Ten times a second.
void tactics_think(const theatre_t *theatre, int who);
// A shot was fired at `target`.
void tactics_hear(const theatre_t *theatre, int shooter, vec3_t target);
// They were shot at,
void tactics_threaten(const theatre_t *theatre, int who, int by);
// or hit.
void tactics_sting(const theatre_t *theatre, int who, int by);

// direction.c

void direction_step(const theatre_t *theatre, const input_t *input, uint32_t pressed);

// snapshot.c

void patrol_snapshot(const void *state, const void *world, snapshot_t *out);
