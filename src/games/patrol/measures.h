// What a play of Patrol measures, from its stored events and snapshots alone. A tally may be given
// any stretch of a play. docs/patrol-measures.md defines each measure.
#pragma once
#include "games/patrol/level.h"

enum {
    PATROL_MEASURE_KILLS,
    PATROL_MEASURE_ENEMIES,
    PATROL_MEASURE_SHOTS,
    PATROL_MEASURE_ENEMY_HITS,
    PATROL_MEASURE_ALLY_HITS,
    PATROL_MEASURE_BYSTANDER_HITS,
    PATROL_MEASURE_MISSES,
    PATROL_MEASURE_ACCURACY,
    PATROL_MEASURE_ENEMY_ACCURACY,
    PATROL_MEASURE_AIM_ERROR,
    PATROL_MEASURE_HITS_TAKEN,
    PATROL_MEASURE_DEATHS,
    PATROL_MEASURE_REACTION_TIME,
    PATROL_MEASURE_REACTION_MEDIAN,
    PATROL_MEASURE_REACTION_SD,
    PATROL_MEASURE_REACTIONS,
    PATROL_MEASURE_REACTIONS_LEFT_OUT,
    PATROL_MEASURE_FOES_SEEN,
    PATROL_MEASURE_FOES_ENGAGED,
    PATROL_MEASURE_FRIENDS_SEEN,
    PATROL_MEASURE_FRIENDS_ENGAGED,
    PATROL_MEASURE_D_PRIME,
    PATROL_MEASURE_CRITERION,
    PATROL_MEASURE_DISTANCE,
    PATROL_MEASURE_GROUND,
    PATROL_MEASURE_COUNT,
};

enum { GROUND_SQUARES = 1024 };  // Along a side of the map of where the player has been.
enum { REACTION_LIMIT = 32768 }; // More than the range has in the longest play.

typedef struct {
    double values[PATROL_MEASURE_COUNT]; // The counts.
    double aimed, aim_errors;            // Shots that were meant for someone, and their sum.
    double reaction_sum, reaction_squares;
    float reactions[REACTION_LIMIT]; // From the quickest.
    int64_t resumed;                 // The first tick after the latest pause, or 0.
    bool met[AGENT_LIMIT];           // An encounter began within the stretch, and has had no shot.
    bool begun;                      // There has been a snapshot.
    float walked_before;             // At the first,
    vec3_t feet;                     // and these at the latest.
    int32_t cut;
    uint8_t trodden[GROUND_SQUARES][GROUND_SQUARES / 8];
} patrol_tally_t;

extern const measure_t patrol_measures[PATROL_MEASURE_COUNT];

void patrol_tally_event(void *tally, const event_t *event);
void patrol_tally_snapshot(void *tally, const snapshot_t *snapshot);
void patrol_tally_pause(void *tally, uint32_t tick);
void patrol_measure(const void *tally, double *values);
