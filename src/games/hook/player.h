// The player, their two hooks and what they can move: all of Hook's state but its triggers. The
// autopilot tries its moves on a copy of this.
#pragma once
#include "games/hook/level.h"
#include "games/hook/report.h"
#include "sim/body.h"
#include "sim/rope.h"
#include "sim/seat.h"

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
    vec3_t place;   // On a grip that moves, as if that were at rest.
    vec3_t rebound; // The way that it then goes.
    int32_t material;
} hook_shot_t;

typedef struct {
    int32_t phase; // A hook_phase_t.
    int32_t ticks; // Left of flying or returning.
    hook_shot_t shot;
    vec3_t tip;
    float length; // Of the rope, while attached.
    float haul;   // The speed at which it is being reeled in.
} hook_hand_t;

typedef enum {
    HOOK_VINE_REST,
    HOOK_VINE_HELD,
    HOOK_VINE_THROWING,
    HOOK_VINE_SETTLING
} hook_vine_phase_t;

// A vine's bulb or a platform, from its rest.
typedef struct {
    vec3_t offset, velocity;
} hook_swing_t;

typedef struct {
    int32_t phase; // A hook_vine_phase_t.
    hook_swing_t bulb;
    vec3_t thrust; // The acceleration of a throw.
} hook_vine_state_t;

typedef struct {
    body_t body; // While riding, its velocity is relative to the platform.
    seat_t seat;
    hook_hand_t hands[HOOK_HANDS];
    uint32_t buttons;  // Those held in the last tick.
    int32_t airborne;  // Ticks since there was a floor underfoot.
    int32_t jump_wish; // Ticks for which a press of jump still waits for a floor.
    float stride;      // Metres walked since the left foot came down.
    int32_t checkpoint;
    int32_t respawns;
    int32_t falling;  // Ticks until a respawn, or 0.
    int32_t waking;   // Ticks left of fading back in.
    int32_t material; // Of the last floor.
    int32_t riding;   // The grip that is the floor, from 1, or 0.
    int32_t hauling;  // The hand whose rope holds a platform rather than the player, from 1, or 0.
    int32_t moored;   // The grip that was hauled from afar, and waits to be boarded, from 1, or 0.

    uint32_t tick;
    int32_t diaries, diary, diary_tick; // As the snapshot's marks,
    uint32_t moved;                     // and this.
    hook_vine_state_t vines[HOOK_VINE_LIMIT];
    hook_swing_t platforms[HOOK_PLATFORM_LIMIT];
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
// From 0 to 1: how far the player is into the mist of a fall, or the fog between two levels.
float hook_player_fade(const hook_player_t *player, const hook_world_t *world);

// passage.c and snapshot.c: the game's functions of those names.
bool hook_leave(const void *state, const void *world, arrival_t *out);
void hook_arrive(void *state, const void *world, const arrival_t *arrival);
void hook_snapshot(const void *state, const void *world, snapshot_t *out);

// surroundings.c

// Where a grip is now, from its rest, and its velocity. Both are zero for -1.
hook_swing_t hook_grip_swing(const hook_player_t *player, const hook_world_t *world, int grip);
// What the player's shots could meet, and what their body could at `place`.
void hook_shot_space(const hook_player_t *player, const hook_world_t *world, space_t *out);
void hook_body_space(const hook_player_t *player, const hook_world_t *world, vec3_t place,
                     space_t *out);
// Finds where feet rest on a floor within a metre of `place`. With no player, only fixed ones
// count.
bool hook_footing(const hook_world_t *world, const hook_player_t *player, vec3_t place,
                  vec3_t *feet);
// The acceleration that winds give to something with that velocity.
vec3_t hook_wind_force(const hook_player_t *player, const hook_world_t *world, vec3_t place,
                       vec3_t velocity);
// In the world, whatever the player rides.
vec3_t hook_player_velocity(const hook_player_t *player, const hook_world_t *world);

// aim.c
hook_shot_t hook_aim(const hook_player_t *player, const hook_world_t *world, int side);

// hand.c
void hook_hand_step(hook_player_t *player, int side, const hook_world_t *world, bool fire,
                    event_list_t *events);
// Does nothing to a hook that is not out.
void hook_hand_let_go(hook_player_t *player, int side, event_list_t *events);
// Leaves a hook that is out to come home, with no event.
void hook_hand_draw_back(hook_hand_t *hand);
// The grip that a hand holds, if it is of that kind, or NULL.
const hook_grip_t *hook_hand_grip(const hook_player_t *player, const hook_world_t *world, int side,
                                  hook_grip_kind_t kind);

// vine.c. Returns the vine that is throwing the player, or NULL.
const hook_vine_state_t *hook_vines_step(hook_player_t *player, const hook_world_t *world,
                                         uint32_t buttons, event_list_t *events);

// platform.c
void hook_platforms_step(hook_player_t *player, const hook_world_t *world, uint32_t buttons,
                         event_list_t *events);
void hook_platforms_cut(hook_player_t *player, const hook_world_t *world, event_list_t *events);

// tether.c

// The ropes that hold the player in this tick.
typedef struct {
    ropes_t ropes;
    int sides[HOOK_HANDS];
    bool reeling, braking;
    bool drifting; // An anchor is moving, and so can do work.
} hook_tether_t;

hook_tether_t hook_tether_take(hook_player_t *player, const hook_world_t *world, uint32_t buttons,
                               event_list_t *events);
// The acceleration with which the reels steady the player.
vec3_t hook_tether_drag(const hook_tether_t *tether, const hook_player_t *player,
                        const hook_tuning_t *tuning);
// After the move: a rope shortens only as far as the player really came, and one that held
// nothing pays out.
void hook_tether_keep(hook_tether_t *tether, hook_player_t *player);

// motion.c
extern const body_shape_t hook_shape;
void hook_move(hook_player_t *player, const hook_world_t *world, const input_t *input,
               event_list_t *events);
// Moves the player with a vine that throws them, instead.
void hook_move_thrown(hook_player_t *player, const hook_world_t *world,
                      const hook_vine_state_t *vine, event_list_t *events);

static inline hook_material_t hook_material(surface_t surface) {
    return (hook_material_t)(surface.layers >> HOOK_MATERIAL_SHIFT);
}

static inline vec3_t hook_eye(const hook_player_t *player) {
    return vec3_along(player->body.feet, VEC3_UP, HOOK_EYE_HEIGHT);
}

static inline vec3_t hook_hip(const hook_player_t *player) {
    return vec3_along(player->body.feet, VEC3_UP, HOOK_HIP_HEIGHT);
}

static inline pose_t hook_part(const hook_player_t *player, tracked_t part) {
    return seat_part(&player->seat, part, hook_eye(player));
}

// Whether it has vanished at the end of its path. The grip may be -1.
static inline bool hook_grip_is_away(const hook_player_t *player, const hook_world_t *world,
                                     int grip) {
    return world->movers.count > 0 &&
           mover_is_away(hook_grip_mover(world, grip), seconds_at_tick(player->tick));
}

static inline bool hook_holds(const hook_player_t *player, int side) {
    return player->hands[side].phase == HOOK_ATTACHED;
}

static inline bool hook_roped(const hook_player_t *player) {
    return hook_holds(player, HOOK_LEFT) || hook_holds(player, HOOK_RIGHT);
}
