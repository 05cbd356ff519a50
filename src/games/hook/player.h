// The player and their two hooks: all of Hook's state but its triggers. The autopilot tries its
// moves on a copy of this.
#pragma once
#include "games/hook/level.h"
#include "games/hook/report.h"
#include "sim/body.h"

// Stored in recordings. Shift a left hand's button by HOOK_RIGHT for the right hand's.
enum {
    HOOK_BUTTON_FIRE = 1 << 0,
    HOOK_BUTTON_REEL = 1 << 2,
    HOOK_BUTTON_JUMP = 1 << 4,
    HOOK_BUTTON_RESPAWN = 1 << 5,
};

#define HOOK_SHORTEST_ROPE 2.5f

PADDING_FORBIDDEN
// Where a shot ends. It is settled at the moment of firing, so no speed can make it miss.
typedef struct {
    int32_t ending; // HOOK_EVENT_ATTACH, HOOK_EVENT_BOUNCE or HOOK_EVENT_MISS.
    int32_t grip;   // The one that it takes, or -1.
    vec3_t place;
    vec3_t rebound; // The way that it then goes.
} hook_shot_t;

typedef struct {
    int32_t phase; // A hook_phase_t.
    int32_t ticks; // Left of flying or returning.
    hook_shot_t shot;
    vec3_t tip;
    float length; // Of the rope, while attached.
    float haul;   // The speed at which it is being reeled in.
} hook_hand_t;

typedef struct {
    body_t body;
    float yaw, pitch;
    hook_hand_t hands[HOOK_HANDS];
    uint32_t buttons;  // Those held in the last tick.
    int32_t airborne;  // Ticks since there was a floor underfoot.
    int32_t jump_wish; // Ticks for which a press of jump still waits for a floor.
    float stride;      // Metres walked since the left foot came down.
    int32_t checkpoint;
    int32_t respawns;
    int32_t falling; // Ticks until a respawn, or 0.
    int32_t waking;  // Ticks left of fading back in.
} hook_player_t;

typedef struct {
    hook_player_t player;
    prompt_t prompt;
    trigger_progress_t triggers[];
} hook_state_t;
PADDING_ALLOWED

// player.c
void hook_player_start(hook_player_t *player, const hook_world_t *world);
void hook_player_step(hook_player_t *player, const hook_world_t *world, const input_t *input,
                      event_list_t *events);
// Finds where feet rest on a floor within a metre of `place`.
bool hook_footing(const hook_world_t *world, vec3_t place, vec3_t *feet);
// From 0 to 1: how far a fall has taken the player into the mist.
float hook_player_fade(const hook_player_t *player, const hook_tuning_t *tuning);

// hand.c
hook_shot_t hook_aim(const hook_player_t *player, const hook_world_t *world);
void hook_hand_step(hook_player_t *player, int side, const hook_world_t *world, bool fire,
                    event_list_t *events);
// Does nothing to a hook that is not out.
void hook_hand_let_go(hook_player_t *player, int side, event_list_t *events);

// motion.c
void hook_move(hook_player_t *player, const hook_world_t *world, const input_t *input,
               event_list_t *events);

static inline vec3_t hook_eye(const hook_player_t *player) {
    return vec3_along(player->body.feet, VEC3_UP, HOOK_EYE_HEIGHT);
}

static inline vec3_t hook_hip(const hook_player_t *player) {
    return vec3_along(player->body.feet, VEC3_UP, HOOK_HIP_HEIGHT);
}

static inline bool hook_holds(const hook_player_t *player, int side) {
    return player->hands[side].phase == HOOK_ATTACHED;
}

static inline bool hook_roped(const hook_player_t *player) {
    return hook_holds(player, HOOK_LEFT) || hook_holds(player, HOOK_RIGHT);
}
