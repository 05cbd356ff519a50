#include "games/patrol/field.h"

#include <string.h>

static void report_player(const theatre_t *theatre, snapshot_t *out) {
    const trooper_t *player = theatre->player;
    const seat_t *seat = &player->aim.seat;
    vec3_t eye = figure_eye(theatre, THE_PLAYER);
    float reloading = (float)(player->reloaded - theatre->mission->tick) / TICK_RATE;
    out->poses[PATROL_POSE_SEAT] = seat_pose(seat, eye);
    out->poses[PATROL_POSE_HEAD] = seat_part(seat, TRACKED_HEAD, eye);
    out->poses[PATROL_POSE_RIFLE] = aim_rifle(&player->aim, eye);
    out->poses[PATROL_POSE_FEET] = (pose_t){player->body.feet, quat_from_axis(VEC3_UP, seat->yaw)};
    out->values[PATROL_VALUE_HEALTH] = player->health / theatre->tuning->health;
    out->values[PATROL_VALUE_SCOPE] = player->scope;
    out->values[PATROL_VALUE_RELOAD] =
        player->reloaded && !player->respawn ? 1 - reloading / theatre->tuning->rifle.reload : 0;
    out->values[PATROL_VALUE_CROUCH] = player->crouch;
    out->values[PATROL_VALUE_WALKED] = player->walked;
    out->marks[PATROL_MARK_ROUNDS] = player->rounds;
    out->marks[PATROL_MARK_SPARE] = player->spare;
    out->marks[PATROL_MARK_DEAD] = player->respawn != 0;
    out->marks[PATROL_MARK_RECALIBRATING] = (player->buttons & PATROL_BUTTON_RECALIBRATE) != 0;
    out->marks[PATROL_MARK_TRACKED] = seat_tracked(seat);
}

static void report_agent(const agent_t *agent, int who, snapshot_t *out) {
    float *values = out->values + PATROL_VALUE_AGENTS + who * AGENT_VALUE_COUNT;
    out->poses[PATROL_POSE_AGENTS + who] =
        (pose_t){agent->feet, quat_from_axis(VEC3_UP, agent->yaw)};
    values[AGENT_VALUE_WALKED] = agent->walked;
    values[AGENT_VALUE_LOW] = agent->low;
    values[AGENT_VALUE_SPEED] = agent->speed;
    values[AGENT_VALUE_RAISED] = agent->raised;
    values[AGENT_VALUE_PITCH] = agent->pitch;
    out->marks[PATROL_MARK_AGENTS + who] = agent_look_pack(
        (agent_look_t){(team_t)agent->team, (role_t)agent->role, (doing_t)agent->doing});
}

// One of the game's own shape has no room for agents, and gets none.
void patrol_snapshot(const void *state, const void *world, snapshot_t *out) {
    theatre_t theatre = theatre_of(state, world, NULL);
    const mission_t *mission = theatre.mission;
    uint32_t limit = theatre.world->tick_limit;
    out->cut = mission->cut;
    report_player(&theatre, out);
    out->marks[PATROL_MARK_ENEMIES] = mission->enemies;
    out->marks[PATROL_MARK_SECONDS_LEFT] =
        limit ? (int32_t)((limit - mission->tick + TICK_RATE - 1) / TICK_RATE) : -1;
    out->marks[PATROL_MARK_SAY] = mission->prompt.say;
    out->marks[PATROL_MARK_POINT] = mission->prompt.point;
    out->marks[PATROL_MARK_LINE] = mission->line;
    memcpy(out->marks + PATROL_MARK_BARRIERS, mission->barriers, sizeof mission->barriers);
    for (int i = 0; i < theatre.world->agent_count && PATROL_POSE_AGENTS + i < out->shape.poses;
         i++)
        report_agent(&theatre.agents[i], i, out);
}
