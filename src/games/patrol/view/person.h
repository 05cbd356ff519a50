// One agent, as a snapshot has them, and how their body is posed.
#pragma once
#include "games/patrol/report.h"
#include "scene/stance.h"

// Places on either rifle, whose origin is on its bore and over its grip.
#define RIFLE_MUZZLE ((vec3_t){0, 0, -0.58f})

// Each has a model of its own. The first three are the teams'.
typedef enum { DRESS_COMMANDER = TEAM_COUNT, DRESS_COUNT } dress_t;

typedef struct {
    int number;
    agent_look_t look;
    pose_t feet;
    float walked, speed;
    float low, raised;  // From 0 to 1: how far they are crouched or fallen, and their rifle is up.
    float pitch;        // Of their rifle, above level.
    float kick, flinch; // From 1, as they fire or are hit, to 0.
} person_t;

// With no kick and no flinch, which only events tell of. The number must be an agent's.
person_t person_at(const snapshot_t *snapshot, int number);
// The event's subject. False if that is no agent.
bool person_of(const patrol_world_t *world, const snapshot_t *snapshot, const event_t *event,
               person_t *out);
dress_t person_dress(agent_look_t look);
// About where they speak and fire from.
vec3_t person_mouth(const person_t *person);
vec3_t person_muzzle(const person_t *person);
stance_t person_stance(const rig_t *rig, const person_t *person, double seconds);
