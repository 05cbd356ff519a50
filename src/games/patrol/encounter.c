// Notes when each agent comes into the player's sight, from which reaction times are counted.
#include "games/patrol/field.h"

enum { FORGETTING = 2 * TICK_RATE };

typedef struct {
    vec3_t eye, gaze;
    float reach, narrowness; // The cosine of half the view.
} outlook_t;

static outlook_t outlook_of(const theatre_t *theatre) {
    pose_t head =
        seat_part(&theatre->player->aim.seat, TRACKED_HEAD, figure_eye(theatre, THE_PLAYER));
    float zoom = trooper_zoom(theatre);
    return (outlook_t){head.position, quat_rotate(head.rotation, VEC3_AHEAD),
                       theatre->tuning->notice * zoom,
                       maths_cos(theatre->tuning->view * DEGREE / 2 / zoom)};
}

static bool is_in_sight(const theatre_t *theatre, const outlook_t *outlook, int who, vec3_t *part) {
    vec3_t to = vec3_sub(figure_at(theatre, who, CHEST), outlook->eye);
    float distance = vec3_length(to);
    return distance <= outlook->reach &&
           vec3_dot(to, outlook->gaze) >= distance * outlook->narrowness &&
           figure_shows(theatre, who, outlook->eye, part);
}

bool encounter_sees(const theatre_t *theatre, int who, vec3_t *part) {
    outlook_t outlook = outlook_of(theatre);
    return agent_is_up(&theatre->agents[who]) && is_in_sight(theatre, &outlook, who, part);
}

// The start of an encounter is looked for in every tick, but its end only ten times a second.
void encounters_step(const theatre_t *theatre) {
    uint32_t tick = theatre->mission->tick;
    outlook_t outlook = outlook_of(theatre);
    for (int i = 0; i < theatre->world->agent_count; i++) {
        agent_t *agent = &theatre->agents[i];
        encounter_t *encounter = &agent->encounter;
        vec3_t part;
        if (!agent_is_up(agent) || theatre->player->respawn ||
            (encounter->began && tick - encounter->latest > FORGETTING)) {
            *encounter = (encounter_t){0};
        } else if (encounter->began) {
            if ((tick + (uint32_t)i) % SENSE_TICKS == 0 && is_in_sight(theatre, &outlook, i, &part))
                encounter->latest = tick;
        } else if (theatre_has_room(theatre) && is_in_sight(theatre, &outlook, i, &part)) {
            *encounter = (encounter_t){tick, tick};
            event_emit(theatre->events,
                       (event_t){agent->team == TEAM_ENEMY ? PATROL_FOE_SEEN : PATROL_FRIEND_SEEN,
                                 i, agent->feet});
        }
    }
}
