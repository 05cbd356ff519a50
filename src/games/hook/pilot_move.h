// The autopilot's hands: a move is an intention, and this turns it into one input a tick. The same
// code acts in the real play and in the copies on which moves are tried.
#pragma once
#include "games/hook/player.h"

typedef enum {
    MOVE_HOLD,  // Keeps whatever ropes there are.
    MOVE_SWING, // Lets go, and hooks `aim`.
    MOVE_JOIN,  // Hooks `aim` as well.
    MOVE_GO,    // Lets go, and walks or glides to `aim`.
    MOVE_BOARD, // Keeps only its hook on `grip`, and walks to `aim`.
} move_kind_t;

// At an edge it stops, runs off, or jumps.
typedef enum { GAIT_STAND, GAIT_STOP, GAIT_RUN, GAIT_LEAP } gait_t;

// Times are ticks. `wait` counts from the start of the move, and the rest from when it has hold.
typedef struct {
    move_kind_t kind;
    gait_t gait;
    vec3_t aim; // As if its grip were at rest.
    int grip;   // That the aim moves with, from 1, or 0.
    int wait;
    int reel_from, reel_ticks;
    int hold; // For a move with no shot, it counts from the start, and 0 is until it gets there.
} move_t;

// How a real try differs from what was meant.
typedef struct {
    int wait, reel_from, hold;
    float yaw, pitch;
} slip_t;

typedef enum { TRY_GOING, TRY_DONE, TRY_MISSED, TRY_FAILED } try_status_t;

// A move being made. A zeroed one is at its start.
typedef struct {
    int ticks;
    int seen; // Ticks for which no fog has hidden the aim.
    int held; // Ticks with hold.
    bool fired;
    int side; // The hand that fired.
    slip_t slip;
} try_t;

// What every move shares.
typedef struct {
    const hook_world_t *world;
    vec3_t goal; // The next checkpoint.
    int delay;   // The autopilot's reaction, in ticks.
} outlook_t;

input_t move_input(const move_t *move, try_t *try, const hook_player_t *player,
                   const outlook_t *outlook);
// Call it after the step that took move_input's input.
try_status_t move_judge(const move_t *move, try_t *try, const hook_player_t *player,
                        const hook_world_t *world);
// Both, and the step between them, on a copy of the player.
try_status_t move_imagine(const move_t *move, try_t *try, hook_player_t *copy,
                          const outlook_t *outlook);
// Where free flight would come down through the height of `place`. False if it never gets so high.
bool move_landing(const hook_player_t *player, const hook_world_t *world, vec3_t place,
                  vec3_t *landing);
bool move_in_wind(const hook_player_t *player, const hook_world_t *world);
