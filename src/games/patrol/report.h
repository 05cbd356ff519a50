// What Patrol's rules tell its view and its measures. These numbers are stored in recordings.
#pragma once
#include "games/patrol/level.h"

enum {
    PATROL_BUTTON_FIRE = 1 << 0,
    PATROL_BUTTON_RELOAD = 1 << 1,
    PATROL_BUTTON_JUMP = 1 << 2,
    PATROL_BUTTON_CROUCH = 1 << 3,      // Held.
    PATROL_BUTTON_SCOPE = 1 << 4,       // Each press switches it.
    PATROL_BUTTON_RECALIBRATE = 1 << 5, // The rifle stays where it is while this is held.
    PATROL_BUTTON_SKIP = 1 << 6,        // Cuts short what is being said.
    PATROL_BUTTON_GLANCE = 1 << 7,      // While it is held, the view turns and the rifle stays.
};

typedef enum {
    SHOUT_CONTACT,
    SHOUT_COVER,
    SHOUT_FLANK,
    SHOUT_PURSUE,
    SHOUT_HIT,
    SHOUT_FRIENDLY,
    SHOUT_FLEE,
    SHOUT_COUNT
} shout_t;

// A subject is an agent unless it says otherwise. An encounter begins when an agent comes into the
// player's sight, and ends when they fall or have been out of it for two seconds.
enum {
    PATROL_MUSTER = EVENT_GAME, // In the first tick. value: how many enemies there are in all
    // The player fired. subject: whom it was meant for, or -1. place: where it ended.
    // value: degrees from that one's chest. One of the next five follows in the same tick.
    PATROL_SHOT,
    PATROL_HIT_ENEMY,
    PATROL_HIT_ALLY,
    PATROL_HIT_BYSTANDER,
    PATROL_HIT_BARRIER, // subject: which. It is a miss to the measures.
    PATROL_MISS,        // value: 1 if it struck the land, and 0 if nothing at all
    PATROL_KILL,        // The player brought down an enemy.
    PATROL_FOE_SEEN,    // An encounter began,
    PATROL_FRIEND_SEEN, // with an ally or a bystander.
    // The first shot of an encounter that was meant for them. value: the seconds from the tick in
    // which it began to the press, pauses left out
    PATROL_FOE_ENGAGED,
    PATROL_FRIEND_ENGAGED,
    PATROL_HURT, // The player was hit. subject: by whom. place: from where
    PATROL_DEATH,
    PATROL_RESPAWN,
    PATROL_EMPTY, // The magazine's last round went.
    PATROL_DRY,   // The trigger was pulled with none.
    PATROL_RELOAD,
    PATROL_RELOADED,
    PATROL_JUMP,
    PATROL_LAND,
    PATROL_CROUCH,
    PATROL_SCOPE, // It went up.
    PATROL_RECALIBRATED,
    PATROL_CRUMBLE, // subject: the barrier
    PATROL_CLEARED, // The last enemy who has been shown fell.
    // In a tick that is crowded with events, some of the rest are left out.
    PATROL_AGENT_SHOT, // place: where it ended. value: 1 if it was at the player
    PATROL_AGENT_DOWN,
    PATROL_SHOUT, // value: a shout_t
    PATROL_BOARD_UP,
    PATROL_ARRIVED, // Where a trigger sent them. It is never left out.
    PATROL_EVENT_END,
};

// Each agent has a pose, two values and a mark, after the rest.
enum {
    PATROL_POSE_SEAT, // At the player's eyes.
    PATROL_POSE_HEAD,
    PATROL_POSE_RIFLE, // Shots leave from here, along its -z.
    PATROL_POSE_FEET,
    PATROL_POSE_AGENTS, // At their feet, facing the way that they look.
};

enum {
    PATROL_VALUE_HEALTH, // From 0 to 1, as are the next three.
    PATROL_VALUE_SCOPE,
    PATROL_VALUE_RELOAD,
    PATROL_VALUE_CROUCH,
    PATROL_VALUE_WALKED, // Metres since the start.
    PATROL_VALUE_AGENTS,
};

enum {
    AGENT_VALUE_WALKED, // Metres since the start.
    AGENT_VALUE_LOW,    // From 0 to 1: how far they have crouched or, if down, fallen.
    // These three ease, so that a figure never snaps from one pose to another.
    AGENT_VALUE_SPEED,
    AGENT_VALUE_RAISED, // From 0 to 1: how far their rifle is up,
    AGENT_VALUE_PITCH,  // and how far above level it then points, in radians.
    AGENT_VALUE_COUNT,
};

enum {
    PATROL_MARK_ROUNDS,
    PATROL_MARK_SPARE,
    PATROL_MARK_ENEMIES,      // That are left.
    PATROL_MARK_SECONDS_LEFT, // Or -1.
    PATROL_MARK_DEAD,
    PATROL_MARK_RECALIBRATING,
    PATROL_MARK_TRACKED, // A bit for each tracked_t.
    PATROL_MARK_SAY,     // A prompt_t.
    PATROL_MARK_POINT,
    PATROL_MARK_LINE,     // The number of the line being spoken, for input's `heard`, or 0.
    PATROL_MARK_BARRIERS, // The hits that each has left.
    PATROL_MARK_AGENTS = PATROL_MARK_BARRIERS + BARRIER_LIMIT,
};

typedef enum {
    DOING_HIDDEN,
    DOING_STANDING,
    DOING_WALKING,
    DOING_RUNNING,
    DOING_JUMPING,
    DOING_DOWN
} doing_t;

// An agent's mark.
typedef struct {
    team_t team;
    role_t role;
    doing_t doing;
} agent_look_t;

static inline int32_t agent_look_pack(agent_look_t look) {
    return (int32_t)(look.team | look.role << 2 | look.doing << 4);
}

// Any mark is safe.
static inline agent_look_t agent_look_unpack(int32_t mark) {
    return (agent_look_t){(team_t)clampi(mark & 3, 0, TEAM_BYSTANDER),
                          (role_t)clampi(mark >> 2 & 3, 0, ROLE_BOARD),
                          (doing_t)clampi(mark >> 4 & 7, 0, DOING_DOWN)};
}
